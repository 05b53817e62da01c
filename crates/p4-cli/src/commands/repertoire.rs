//! `p4 repertoire`: the first player's whole win, to print and study.

use p4_app::{Advice, REPERTOIRE, Scene, lines};

use super::{Run, json};
use crate::line;

/// Prints every entry with its grid, in the order of the course, after the rules that they share.
pub fn run(is_json: bool, run: &Run) -> anyhow::Result<()> {
    if is_json {
        return json::print(&json::repertoire(REPERTOIRE.entries()));
    }
    let lang = run.lang;
    line::print(&lines(lang.repertoire_preface()))?;
    for entry in REPERTOIRE.entries() {
        let game = &entry.position;
        let mut scene = Scene::anonymous(game.clone().into());
        let advice = REPERTOIRE
            .advice(game)
            .expect("the repertoire leads to each of its entries");
        scene.advice = Advice::of_repertoire(game, &advice);
        let (heading, grid) = (lang.entry(entry), line::position(run.look, &scene, lang));
        let answer = lang.repertoire_move(game, &advice);
        line::print(&format!("\n{heading}\n{grid}{answer}\n"))?;
    }
    Ok(())
}

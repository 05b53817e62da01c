//! The end of a match in words: its result, and what that changes.

use p4_core::{BoardGame, PerPlayer, Player};

use crate::{
    Context, Occupant, Scene, Tone,
    play::{Match, Report, strength},
};

/// The games that each side has won since the last one that was not a rematch.
pub type Series = PerPlayer<usize>;

/// A game that has just ended.
#[derive(Clone, Debug)]
pub struct Ending {
    /// Its last position.
    pub scene: Scene,
    /// The result, and what it changes.
    pub news: Vec<String>,
    /// The next level, when the player is ready for it.
    pub offer: Option<Occupant>,
    /// The running score, with this game.
    pub series: Series,
}

impl Ending {
    /// The end of `game`, once the player has been told of the `report` of recording it, if it was
    /// recorded. A rematch has a `series` to add to.
    pub fn of(
        game: &Match,
        report: Option<Report>,
        series: Option<Series>,
        context: &mut Context,
    ) -> Self {
        let (is_recorded, report) = (report.is_some(), report.unwrap_or_default());
        let (lang, scene, players) = (context.lang, &game.scene, &game.scene.players);
        for aside in &report.set_aside {
            context.tell(Tone::Warning, lang.set_aside(aside));
        }
        for (write, error) in &report.failures {
            context.fail(lang.write_failure(*write, error));
        }
        if report.is_resumable {
            context.tell(Tone::Warning, lang.resume_to_record());
        }
        let (winner, mut news) = (scene.status().winner(), vec![lang.result(scene)]);
        if game.has_beaten_perfect_play() {
            news.push(lang.beat_perfect_play());
        }
        if let (Some(winner), Some(scored)) = (winner, report.scored) {
            news.push(lang.scored(&players[winner], scored));
        }
        if let (Some(pupil), Some(settings)) = (scene.pupil(), report.rated)
            && let Occupant::Sparring(before) = players[pupil.opponent()].occupant
        {
            let after = strength(&settings, scene.game.kind());
            news.push(lang.strength_change(&lang.label(&players[pupil]), before, after));
            context.setup.learn(settings);
        }
        let mut score = series.unwrap_or_default();
        if let Some(winner) = winner.filter(|_| is_recorded) {
            score[winner] += 1;
        }
        // The running score is told from the first rematch on.
        if series.is_some() {
            let [first, second] = Player::ALL.map(|side| lang.label(&players[side]));
            news.push(lang.running_score(first, score.first, second, score.second));
        }
        news.extend(report.offer.is_some().then(|| lang.three_in_a_row()));
        Self {
            scene: scene.clone(),
            news,
            offer: report.offer,
            series: score,
        }
    }
}

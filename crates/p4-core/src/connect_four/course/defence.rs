//! An opponent who never gives away a draw or a win, but does not always defend in the same way.

use rand::{RngExt, distr::weighted::WeightedIndex};

use crate::{Choice, Engine, Game, Outcome, Score, SearchError, Stop};

/// Each move by which a defence loses sooner than the longest halves its chance, this often at most.
const HALVINGS: usize = 10;

impl Engine {
    /// A move that keeps the best outcome, drawn from the game's seed. In a lost game, the longer
    /// a defence lasts the likelier it is, except that every reply to the first move is as likely.
    ///
    /// Each column's chance is also multiplied by its `liking`, which counts as 1 at least.
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or the table cannot be allocated.
    pub fn defend(
        &mut self,
        game: &Game,
        liking: impl Fn(usize) -> u16,
        stop: impl Stop,
    ) -> Result<Choice, SearchError> {
        let scores = self.score_columns(game, stop)?;
        let best = *scores.iter().flatten().max().ok_or(SearchError::GameOver)?;
        let plies = |score: Score| score.plies().unwrap_or(0);
        let weight = |column: usize| {
            let halvings = match scores[column] {
                Some(score) if score == best => 0,
                Some(_) if best.outcome() != Outcome::Loss => return 0,
                Some(_) if game.ply() == 1 => 0,
                // Not blocking a threat would look like a gift.
                None | Some(Score::Loss { plies: 2 }) => return 0,
                Some(score) => HALVINGS.min((plies(best) - plies(score)) / 2),
            };
            u32::from(liking(column).max(1)) << (HALVINGS - halvings)
        };
        let weights = WeightedIndex::new((0..scores.len()).map(weight));
        let weights = weights.or(Err(SearchError::GameOver))?;
        let column = game.grid.dice().sample(weights);
        Ok(Choice::plain(game.top_of(column)))
    }
}

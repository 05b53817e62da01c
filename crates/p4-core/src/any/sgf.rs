//! Records of five in a row in the Smart Game Format: `(;GM[4]SZ[15];B[hh];W[ii])`.

use alloc::string::String;

use sgf_parse::{GameTree, SimpleText, unknown_game::Prop};

use super::{RecordError, transcript::Transcript};
use crate::{Cell, Guess, Player, PositionError};

/// The most nodes that are parsed. `sgf_parse` frees a tree by recursion, with a call for each.
const MAX_NODES: usize = 2000;
/// The `GM` of five in a row.
const GOMOKU: i64 = 4;

/// What the main line of the record says.
pub fn read(text: &str) -> Result<Transcript, RecordError> {
    if text.matches(';').count() > MAX_NODES {
        return Err(RecordError::TooLarge);
    }
    let trees = sgf_parse::parse(text).map_err(|_| RecordError::BadSgf)?;
    let root = match &trees[..] {
        [GameTree::Unknown(root)] => root,
        [GameTree::GoGame(_)] => return Err(other_game(1)),
        _ => return Err(PositionError::SeveralGames.into()),
    };
    let mut record = Transcript::default();
    if root.main_variation().any(|node| node.children.len() > 1) {
        record.guesses.push(Guess::MainLine);
    }
    if let Some(&Prop::GM(number)) = root.get_property("GM")
        && number != GOMOKU
    {
        return Err(other_game(number));
    }
    for property in root.main_variation().flat_map(|node| &node.properties) {
        match property {
            Prop::SZ((width, height)) => record.size = Some(((*width).into(), (*height).into())),
            Prop::RU(rule) => record.rule = Some(trimmed(rule)),
            Prop::PB(name) => record.names[0] = Some(trimmed(name)),
            Prop::PW(name) => record.names[1] = Some(trimmed(name)),
            Prop::B(point) => add_move(&mut record, Player::First, point)?,
            Prop::W(point) => add_move(&mut record, Player::Second, point)?,
            Prop::AB(_) | Prop::AW(_) | Prop::AE(_) => return Err(RecordError::SetUpStones),
            // A fault elsewhere, as in the `TE` that c-gomoku-cli fills with words, changes no move.
            Prop::Invalid(key, _) if ["SZ", "RU", "B", "W", "AB", "AW"].contains(&&**key) => {
                return Err(RecordError::BadSgf);
            }
            _ => {}
        }
    }
    Ok(record)
}

/// Adds the move of `player` at `point`: a letter for the column, and one for the row from the top.
fn add_move(record: &mut Transcript, player: Player, point: &str) -> Result<(), RecordError> {
    let (index, point) = (record.moves.len(), point.trim());
    if point.is_empty() || player != Player::at_ply(index) {
        return Err(RecordError::OutOfTurn { index });
    }
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.as_bytes() else {
        return Err(RecordError::BadSgf);
    };
    let cell = Cell::new((column - b'a').into(), (row - b'a').into());
    record.moves.push(cell);
    Ok(())
}

/// A value without the spaces round it.
fn trimmed(value: &SimpleText) -> String {
    value.text.trim().into()
}

/// The refusal of the game that has this `GM`.
fn other_game(number: i64) -> RecordError {
    let name = match number {
        1 => Some("Go"),
        2 => Some("Othello"),
        3 => Some("Chess"),
        6 => Some("Backgammon"),
        7 => Some("Xiangqi"),
        8 => Some("Shogi"),
        11 => Some("Hex"),
        _ => None,
    };
    RecordError::OtherGame { number, name }
}

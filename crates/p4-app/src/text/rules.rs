//! The words of "how to play", for a child of eight.

use p4_core::morpion::ShapeKind;

use super::Language;
use crate::Topic;

messages! {
    idea_heading(number, all, title) => "How to play, {number} of {all}: {title}", "Comment jouer, {number} sur {all} : {title}";
    try_it() => "Try it", "À moi d'essayer";
    next_idea(title) => "Next: {title}", "La suite : {title}";

    line_title() => "a line", "un alignement";
    four_idea() => "Take turns to drop a disc in a column. It falls to the bottom. Line up four of yours and you win: across, upward or slanting.",
        "Chacun son tour, on lâche un jeton dans une colonne. Il tombe tout en bas. Alignez quatre de vos jetons pour gagner : en ligne, en colonne ou en diagonale.";
    line_idea() => "Take turns to mark an empty cell. Line up three of yours and you win: across, down or slanting. On bigger grids it takes four or five.",
        "Chacun son tour, on marque une case vide. Alignez trois de vos symboles pour gagner : en ligne, en colonne ou en diagonale. Sur les grandes grilles, il en faut quatre ou cinq.";
    line_goal() => "Your turn: win with one move.", "À vous : gagnez en un seul coup.";

    block_title() => "blocking", "bloquer";
    block_idea() => "This line lacks just one. That is a threat. When your opponent has a threat, play there first: that blocks it.",
        "Il ne manque qu'une case à cet alignement. C'est une menace. Quand l'adversaire a une menace, jouez dans cette case avant lui : il est bloqué.";
    block_goal() => "Your turn: your opponent is about to win. Block!", "À vous : l'adversaire va gagner. Bloquez-le !";

    two_threats_title() => "two threats", "deux menaces";
    two_threats_idea() => "Here are two threats at once. Your opponent can block only one. You play the other, and win!",
        "Voici deux menaces à la fois. L'adversaire ne peut en bloquer qu'une. Vous jouez l'autre, et c'est gagné !";
    two_threats_goal() => "Your turn: make two threats with one move.", "À vous : faites deux menaces en un seul coup.";

    stacked_title() => "one threat above another", "deux menaces l'une sur l'autre";
    stacked_idea() => "Here one threat is just above another. Your opponent must block the lower one. Your disc then lands on theirs, and wins!",
        "Ici, une menace est juste au-dessus d'une autre. L'adversaire doit bloquer celle du bas. Votre jeton tombe alors sur le sien, et c'est gagné !";
    stacked_goal() => "Your turn: make one threat just above another.", "À vous : faites deux menaces l'une sur l'autre.";

    parity_title() => "odd and even rows", "lignes paires et impaires";
    parity_idea() => "A threat high up has to wait. In the end, someone must play under it. Count the rows from the bottom. If you started, make threats on odd rows: 3 or 5. If not, on even rows: 2, 4 or 6.",
        "Une menace en hauteur doit attendre. À la fin, quelqu'un devra jouer dessous. Comptez les lignes depuis le bas. Si vous avez commencé, visez les lignes impaires : 3 ou 5. Sinon, les lignes paires : 2, 4 ou 6.";
    parity_goal() => "You started. Your turn: make a threat on row 3.", "Vous avez commencé. À vous : faites une menace sur la ligne 3.";

    four_in_five_idea() => "On big grids it takes five in a row. Here, one more stone would make five. That is a four: your opponent must block it at once.",
        "Sur les grandes grilles, il faut en aligner cinq. Ici, il n'en manque qu'un. C'est un quatre : l'adversaire doit le bloquer tout de suite.";
    open_three_idea() => "Three in a row with room at both ends is an open three. Block it now, or it becomes a four with two open ends, which nobody can stop.",
        "Trois symboles alignés, avec de la place aux deux bouts : c'est un trois ouvert. Il faut le bloquer, sinon il devient un quatre ouvert des deux côtés, que personne n'arrête.";
    broken_three_idea() => "A three can have a gap: that is a broken three. It is as dangerous as an open three, and harder to see.",
        "Un trois peut avoir un trou : c'est un trois brisé. Il est aussi dangereux qu'un trois ouvert, et plus difficile à voir.";
    double_three_idea() => "One stone can make two threes at once: a double three. Your opponent can block only one of them.",
        "Un seul coup peut faire deux trois à la fois : c'est un double trois. L'adversaire ne peut en bloquer qu'un.";
    four_three_idea() => "One stone can make a four and a three: a four-three. Your opponent must block the four, and then the three wins.",
        "Un seul coup peut faire un quatre et un trois : c'est un quatre-trois. L'adversaire doit bloquer le quatre, et le trois gagne.";
    shape_goal(shape) => "Your turn: make {shape}.", "À vous : faites {shape}.";
}

/// What is said of one idea of the rules.
#[derive(Debug)]
pub struct Wording {
    /// Its name.
    pub title: String,
    /// What its diagram shows.
    pub idea: String,
    /// What its position asks for.
    pub goal: String,
}

impl Language {
    /// What is said of `topic`.
    pub fn topic(self, topic: Topic) -> Wording {
        let [title, idea, goal] = match topic {
            Topic::Four => [self.line_title(), self.four_idea(), self.line_goal()],
            Topic::Line => [self.line_title(), self.line_idea(), self.line_goal()],
            Topic::Block => [self.block_title(), self.block_idea(), self.block_goal()],
            Topic::TwoThreats => [
                self.two_threats_title(),
                self.two_threats_idea(),
                self.two_threats_goal(),
            ],
            Topic::Stacked => [
                self.stacked_title(),
                self.stacked_idea(),
                self.stacked_goal(),
            ],
            Topic::Shape(kind) => {
                let idea = match kind {
                    ShapeKind::OpenThree => self.open_three_idea(),
                    ShapeKind::BrokenThree => self.broken_three_idea(),
                    ShapeKind::DoubleThree => self.double_three_idea(),
                    ShapeKind::FourThree => self.four_three_idea(),
                    _ => self.four_in_five_idea(),
                };
                [self.shape(kind), idea, self.shape_goal(self.shape(kind))]
            }
            Topic::Parity => [self.parity_title(), self.parity_idea(), self.parity_goal()],
        };
        Wording { title, idea, goal }
    }
}

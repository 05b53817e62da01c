//! The words of the repertoire, of a sheet, and of the exam.

use p4_core::coach::{Rule, Rules, Side};
use p4_core::course::{Advice, Basis, Entry, Motive};
use p4_core::{Focus, Game, GameKind};

use super::Language;
use crate::course::{COLUMNS, Chapter, LESSONS, MARKED_SHEET, Pupil, Topic, example, lessons};

messages! {
    the_course() => "The course: from the rules to a sure win", "Le cours : des règles à la victoire assurée";
    all_lessons() => "All the lessons", "Toutes les leçons";
    repertoire() => "The repertoire", "Le répertoire";
    the_repertoire() => "The repertoire: learn a whole win", "Le répertoire : apprendre à gagner à coup sûr";
    repertoire_idea() => "Whoever starts can win against any defence. The repertoire shows how. Each of its entries is a position, with a move to remember or a sheet.",
        "Qui commence peut gagner contre toute défense. Le répertoire montre comment. Chacune de ses entrées est une position, avec un coup à retenir ou une fiche.";
    entries_known(chapter, known, all) => "{chapter}: {known} of {all} known", "{chapter} : {known} sur {all}";
    entries_due(progress, due) => "{progress}, {due} to see again", "{progress}, {due} à revoir";
    lessons_done(done, all) => "Lessons: {done} of {all} done.", "Leçons : {done} sur {all}.";
    nothing_to_learn() => "You know all of this, and nothing is to be seen again today.", "Vous savez tout cela, et rien n'est à revoir aujourd'hui.";
    exam() => "Final exam: win with no help", "Examen final : gagner sans aide";
    exam_rules() => "This is the exam: win with no hint, no undo and no stopped move.", "C'est l'examen : gagnez sans indice, sans annuler et sans laisser échapper la victoire.";

    stops(; n) => "The coach stopped {n} move{n:#} that gave up the win.", "L'entraîneur a arrêté {n} coup{n:#} pour garder la victoire.";
    open_lesson(number) => "Open lesson {number}", "Ouvrir la leçon {number}";

    recall_move() => "Which move does the repertoire play here?", "Quel coup le répertoire joue-t-il ici ?";
    recall_sheet() => "Play this position's sheet from memory. A hint shows it again.", "Jouez de mémoire la fiche de cette position. Un indice la remontre.";
    see_quick_win(; n) => "You can win in {n} move{n:#}: no more need for rules.", "Vous pouvez gagner en {n} coup{n:#} : plus besoin de règles.";
    line_won() => "You won. Well done!", "C'est gagné. Bravo !";
    line_ends() => "Well done! What follows is in other entries.", "Bravo ! La suite est dans d'autres entrées.";
    line_comes_back() => "This will come back in a few days, to be sure.", "Cela reviendra dans quelques jours, pour vérifier.";
    from_memory() => "Play it again from memory", "Rejouer de mémoire";
    next_line() => "The next entries", "Les entrées suivantes";
    leaves_repertoire(column) => "That wins too, but it leaves the repertoire, which plays column {column}.",
        "Ce coup gagne aussi, mais il quitte le répertoire, qui joue en colonne {column}.";
    entry_order() => "At each turn, win within three moves if you can. Else use the entry of this position, if it has one. Else go on with the last sheet that you met, or with no marks after a move to remember. An entry also serves its mirror, with left and right swapped.",
        "À chaque tour, gagnez en trois coups au plus si c'est possible. Sinon, prenez l'entrée de cette position, si elle en a une. Sinon, continuez avec la dernière fiche rencontrée, ou sans marques après un coup à retenir. Une entrée vaut aussi quand la gauche et la droite sont échangées.";
    not_in_repertoire() => "the repertoire does not lead to this position with the first player to move", "le répertoire ne mène pas à cette position avec le premier joueur au trait";
    guided_needs_usual_board() => "a guided game is of Connect Four on 7×6", "une partie guidée se joue au Puissance 4 sur 7×6";
    guided_needs_a_win() => "a guided game needs a position that the player to move can win, and this is not one",
        "une partie guidée demande une position gagnante pour celui qui doit jouer, et celle-ci ne l'est pas";

    play_column(column, reason) => "Play column {column}. {reason}", "Jouez en colonne {column}. {reason}";

    your_rules() => "Follow the first rule that applies:", "Suivez la première règle qui s'applique :";
    rule_first() => "Win, else block. Never play under your opponent's threat.", "Gagner, sinon bloquer. Ne jamais jouer sous une menace adverse.";
    rule_take(side) => "Play a cell to take, the furthest {side} first.", "Jouer une case à prendre, la plus à {side} d'abord.";
    rule_pairs() => "If your opponent plays a paired cell, play its twin.", "Si l'adversaire joue une case jumelle, jouer l'autre.";
    rule_on_top() => "Answer on top, but not under your own threat.", "Répondre par-dessus, mais pas sous sa propre menace.";
    rule_on_top_or_leave() => "Answer on top, but not on a cell to leave or under your own threat.",
        "Répondre par-dessus, sauf case à laisser ou sous sa propre menace.";
    rule_wait(side) => "Wait in the column furthest {side}, keeping off those same cells.", "Attendre dans la colonne la plus à {side}, en évitant ces mêmes cases.";
}

wordings! {
    /// What a move of the repertoire visibly does.
    motive(lang, motive: &Motive) => match motive {
        Motive::Threat(Focus::Blocks(_)) => lang.blocks();
        Motive::Threat(Focus::StopsFork { .. }) => lang.prevents();
        Motive::Threat(_) => "It makes a threat.", "Ce coup fait une menace.";
        Motive::Cuts(_) => "It cuts the marked line, where your opponent has two discs.",
            "Ce coup coupe l'alignement marqué, où l'adversaire a deux jetons.";
        Motive::Centre => "It takes the centre.", "Ce coup prend le centre.";
        Motive::Builds(_) => "It adds a disc to the marked line.", "Ce coup ajoute un jeton à l'alignement marqué.";
        Motive::Waits => "It waits, and spoils nothing.", "Ce coup attend, sans rien gâcher.";
    }

    /// Why `rule` gives a move, on a sheet where this `side` wins a tie.
    rule_applied(lang, rule: Rule, side: Side) => match rule {
        Rule::Win => lang.wins_now();
        Rule::Block => lang.blocks();
        Rule::Take => "That cell is one to take.", "C'est une case à prendre.";
        Rule::Pair => "It is the twin of the cell just played.", "C'est la jumelle de la case qui vient d'être jouée.";
        Rule::OnTop => "It answers on top.", "Ce coup répond par-dessus.";
        Rule::Wait => "No other rule applies, so wait as far {side} as you may.",
            "Aucune autre règle ne s'applique : on attend le plus à {side} possible.", side = lang.side(side);
    }

    /// A side of the board.
    side(lang, side: Side) => match side {
        Side::Left => "left", "gauche";
        Side::Right => "right", "droite";
    }

    /// The heading of `entry` in the printed repertoire.
    entry(lang, entry: &Entry) => match (entry.index + 1, entry.position.notation()) {
        (1, _) => "Entry 1, the empty board", "Entrée 1, la grille vide";
        (number, moves) => "Entry {number}, after {moves}", "Entrée {number}, après {moves}";
    }

    /// The name of `chapter`, or else of the whole repertoire in its own order.
    chapter(lang, chapter: Option<Chapter>) => match chapter {
        None => "The most useful first", "Les plus utiles d'abord";
        Some(chapter) if chapter.reply == chapter.mirrored_reply() => "Reply in the centre", "Réponse au centre";
        Some(chapter) => "Reply in column {left} or {right}",
            "Réponse en colonne {left} ou {right}", left = chapter.reply + 1, right = chapter.mirrored_reply() + 1;
    }

    /// How far `pupil` is in the exam.
    exam_progress(lang, pupil: &Pupil) => match (COLUMNS - pupil.replies_to_beat().len(), COLUMNS) {
        (beaten, all) if beaten < all => "Final exam, with no help: {beaten} of {all} replies beaten",
            "Examen final, sans aide : {beaten} sur {all} réponses battues";
        _ => "Final exam: passed, against all seven replies!", "Examen final : réussi, contre les sept réponses !";
    }
}

impl Language {
    /// The `rules` of a sheet under a `heading`, a numbered line each. Its marks are on the grid.
    pub fn sheet(self, heading: String, rules: &Rules) -> Vec<String> {
        let side = self.side(rules.side());
        let on_top = if rules.leave().is_empty() {
            self.rule_on_top()
        } else {
            self.rule_on_top_or_leave()
        };
        let sentences = [
            Some(self.rule_first()),
            (!rules.take().is_empty()).then(|| self.rule_take(&side)),
            (!rules.pairs().is_empty()).then(|| self.rule_pairs()),
            Some(on_top),
            rules.waits().then(|| self.rule_wait(&side)),
        ];
        let numbered = (1..).zip(sentences.into_iter().flatten());
        let numbered = numbered.map(|(number, rule): (u8, _)| format!("{number}. {rule}"));
        [heading].into_iter().chain(numbered).collect()
    }

    /// How to read the printed repertoire.
    pub fn repertoire_preface(self) -> Vec<String> {
        let preface = vec![self.repertoire_idea(), self.entry_order()];
        let marked = example(MARKED_SHEET);
        let rules = &marked.entries()[0].rules;
        [preface, self.sheet(self.your_rules(), rules)].concat()
    }

    /// The move of `advice` in `game`, and what there is to see of it.
    pub fn repertoire_move(self, game: &Game, advice: &Advice) -> String {
        let is_later = advice.entry.position.ply() < game.ply();
        let reason = match advice.basis {
            Basis::QuickWin { moves } if is_later => self.wins_in(moves),
            Basis::Rule(rule) if is_later => self.rule_applied(rule, advice.entry.rules.side()),
            _ => self.motive(&Motive::of(game, advice.cell)),
        };
        self.play_column(advice.cell.column + 1, reason)
    }

    /// The lesson to turn to for `topic`.
    pub(crate) fn topic(self, topic: Topic) -> String {
        let lesson = &lessons(GameKind::ConnectFour)[topic as usize - 1];
        self.see_lesson(topic as usize, (lesson.title)(self))
    }

    /// How much `pupil` knows of `chapter`, or else of the whole repertoire, after its `name`.
    pub fn chapter_progress(self, name: &str, pupil: &Pupil, chapter: Option<Chapter>) -> String {
        let (known, all) = (pupil.known(chapter), Chapter::entries(chapter).count());
        match pupil.due(chapter) {
            0 => self.entries_known(name, known, all),
            due => self.entries_due(self.entries_known(name, known, all), due),
        }
    }

    /// How far `pupil` is in the course, if they have begun it.
    pub fn course_progress(self, pupil: &Pupil) -> Option<String> {
        let lessons = self.lessons_done(pupil.lessons_done(), LESSONS);
        let entries = self.chapter_progress(&self.repertoire(), pupil, None);
        (pupil.lessons_done() + pupil.known(None) > 0).then(|| format!("{lessons} {entries}."))
    }
}

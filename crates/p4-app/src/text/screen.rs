//! The words that only the full screen uses.

messages! {
    key_enter() => "Enter", "Entrée";
    key_escape() => "Esc", "Échap";
    key_pages() => "PgUp/PgDn", "Page↑↓";
    to_choose() => "choose", "choisir";
    to_confirm() => "confirm", "valider";
    to_go_back() => "back", "retour";
    to_aim() => "aim", "viser";
    to_play() => "play", "jouer";
    to_step() => "step", "parcourir";
    to_see_rules() => "rules", "règles";
    press_again(action) => "Press again for “{action}”.", "Appuyez encore pour «\u{a0}{action}\u{a0}».";

    column_begun(digit) => "Column {digit}…: type another digit, or Space.",
        "Colonne {digit}…\u{a0}: tapez un autre chiffre, ou Espace.";
    column_off_grid(number, side) => "There is no column {number}: type 1 to {side}.",
        "Il n'y a pas de colonne {number}\u{a0}: tapez de 1 à {side}.";
    column_typed(column) => "Column {column}: now type the row.", "Colonne {column}\u{a0}: tapez maintenant la ligne.";
    row_begun(column, digit) => "Column {column}, row {digit}…: type another digit, or Space.",
        "Colonne {column}, ligne {digit}…\u{a0}: tapez un autre chiffre, ou Espace.";
    row_off_grid(column, number, side) => "Column {column} has no row {number}: type 1 to {side}.",
        "La colonne {column} n'a pas de ligne {number}\u{a0}: tapez de 1 à {side}.";


    saving_waits() => "Saving waits for the disk, or for another p4. Ctrl-C quits.",
        "La sauvegarde attend le disque, ou un autre p4. Ctrl-C pour quitter.";
    left_before_saving() => "Saving was still waiting, so the last move may not be kept.",
        "La sauvegarde attendait encore\u{a0}: le dernier coup n'est peut-être pas gardé.";
    window_too_small(width, height) => "Window too small: {width}×{height} needed.",
        "Fenêtre trop petite : il faut {width}×{height}.";
    terminal_cannot_draw(name) => "This terminal (TERM={name}) cannot draw a full screen. Leave out --tui to play line by line.",
        "Ce terminal (TERM={name}) ne sait pas dessiner en plein écran. Retirez --tui pour jouer ligne par ligne.";
    full_screen() => "Full screen, with arrows and mouse", "Plein écran, aux flèches et à la souris";
}

//! The words of a game with a friend at another computer.

use std::io;

use p4_scores::Name;

use super::Language;
use crate::{
    Bind, Invitation,
    remote::{Reason, VERSION},
};

messages! {
    play_a_friend() => "Play a friend on another computer", "Jouer avec un ami sur un autre ordinateur";
    ask_role() => "One of you invites, and the other joins.", "L'un de vous invite, et l'autre le rejoint.";
    host_a_game() => "Invite a friend", "Inviter un ami";
    join_a_game() => "Join a friend who invited me", "Rejoindre un ami qui m'invite";
    ask_invitation() => "Type the line that your friend sent:", "Tapez la ligne que votre ami a envoyée :";
    bad_invitation() => "An invitation is an address, then a code: p4 join HOST:PORT CODE.",
        "Une invitation, c'est une adresse puis un code : p4 join HÔTE:PORT CODE.";
    send_this() => "Send your friend this line:", "Envoyez cette ligne à votre ami :";
    other_addresses(addresses) => "From another network, the address may be {addresses}.", "Depuis un autre réseau, l'adresse peut être {addresses}.";
    a_friend() => "Friend", "Ami";
    your_friend() => "your friend", "votre ami";
    your_friend_first() => "Your friend", "Votre ami";
    calling() => "Calling your friend…", "Appel de votre ami…";
    calling_again() => "p4 calls again by itself, and the game will go on.", "p4 rappelle tout seul, et la partie reprendra.";
    waiting_for(name) => "Waiting for {name}…", "On attend {name}…";
    friend_is_there(name) => "{name} is here.", "{name} est là.";
    friend_left(name) => "{name} has left.", "{name} a quitté la partie.";
    connection_lost() => "The connection has dropped. No move is lost.", "La connexion est coupée, mais aucun coup n'est perdu.";
    wants_rematch(name) => "{name} would like to play again.", "{name} propose une revanche.";
    rematch_asked() => "Waiting for your friend to agree…", "On attend l'accord de votre ami…";
    not_your_turn() => "It is not your turn. You can wait, resign or quit.", "Ce n'est pas votre tour. Vous pouvez attendre, abandonner ou quitter.";
    remote_not_in_top10() => "With a friend, there is no hint, no undo and no TOP 10.", "Avec un ami, il n'y a ni indice, ni coup annulé, ni TOP 10.";
    join_again() => "Your friend keeps the game: join it again to go on.", "Votre ami garde la partie : rejoignez-la de nouveau pour continuer.";

    port_in_use(port) => "Port {port} is in use by another program. Close that one, or choose another port with --port.",
        "Le port {port} est déjà pris par un autre programme. Fermez-le, ou choisissez un autre port avec --port.";
    cannot_listen(cause) => "p4 cannot wait for a friend at this address: {cause}", "p4 ne peut pas attendre un ami à cette adresse : {cause}";
    unreachable(address, cause) => "Nobody answers at {address} ({cause}). Check the address, and that your friend is waiting.",
        "Personne ne répond à {address} ({cause}). Vérifiez l'adresse, et que votre ami vous attend.";
    wrong_code() => "That is not the code that your friend's p4 shows.", "Ce n'est pas le code qu'affiche le p4 de votre ami.";
    too_many_tries() => "Too many wrong codes were tried. Wait half a minute, then try again.", "Trop de mauvais codes ont été essayés. Attendez une demi-minute, puis réessayez.";
    update_yours() => "Your friend has a newer p4: you must update yours.", "Votre ami a un p4 plus récent : c'est à vous de mettre le vôtre à jour.";
    update_theirs() => "Your friend has an older p4: they must update theirs.", "Votre ami a un p4 plus ancien : c'est à lui de le mettre à jour.";
    replaced() => "Someone has joined with the same code, and taken your place.", "Quelqu'un est arrivé avec le même code, et a pris votre place.";
    we_cut(what) => "The other side sent {what}, so the connection was cut.", "L'autre côté a envoyé {what} : la connexion a été coupée.";
    they_cut(what) => "The other side cut the connection: it received {what}.", "L'autre côté a coupé la connexion : il a reçu {what}.";
    an_illegal_move() => "an illegal move", "un coup interdit";
    a_move_out_of_turn() => "a move out of turn", "un coup joué hors de son tour";
    a_bad_name() => "a name that no player can have", "un nom impossible";
    some_nonsense() => "a message that makes no sense", "un message incompréhensible";
}

impl Language {
    /// The friend with this `name`, at the start of a sentence.
    pub(crate) fn friend(self, name: Option<&Name>) -> String {
        name.map_or_else(|| self.your_friend_first(), Name::to_string)
    }

    /// The first of `invitations` on a line of its own, then the other addresses.
    pub(crate) fn invitation(self, invitations: &[Invitation]) -> Vec<String> {
        let mut lines = vec![self.send_this()];
        lines.extend(invitations.first().map(Invitation::to_string));
        let others: Vec<_> = invitations
            .iter()
            .skip(1)
            .map(|other| other.address.clone())
            .collect();
        lines.extend(
            (!others.is_empty()).then(|| self.other_addresses(super::list(&others, &self.or()))),
        );
        lines
    }

    /// Why a host cannot listen as `bind` asks.
    pub(crate) fn listen_error(self, bind: Bind, error: &io::Error) -> String {
        match (error.kind(), bind.port) {
            (io::ErrorKind::AddrInUse, Some(port)) => self.port_in_use(port),
            _ => self.cannot_listen(error),
        }
    }

    /// Why the other side, which speaks this `version`, hung up.
    pub(crate) fn hung_up(self, reason: Reason, version: u32) -> String {
        match reason {
            _ if version > VERSION => self.update_yours(),
            _ if version < VERSION => self.update_theirs(),
            Reason::WrongCode => self.wrong_code(),
            Reason::TooManyTries => self.too_many_tries(),
            Reason::Replaced => self.replaced(),
            _ => self.they_cut(self.offence(reason)),
        }
    }

    /// Why this side hung up.
    pub(crate) fn refused(self, reason: Reason) -> String {
        self.we_cut(self.offence(reason))
    }

    /// What one side sent that made the other hang up for `reason`.
    fn offence(self, reason: Reason) -> String {
        match reason {
            Reason::IllegalMove => self.an_illegal_move(),
            Reason::OutOfTurn => self.a_move_out_of_turn(),
            Reason::BadName => self.a_bad_name(),
            _ => self.some_nonsense(),
        }
    }
}

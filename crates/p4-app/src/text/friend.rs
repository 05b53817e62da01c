//! The words of a game with a friend at another computer.

use std::io;
use std::io::ErrorKind::{AddrInUse, HostUnreachable, PermissionDenied, TimedOut};

use p4_core::BoardGame;
use p4_scores::printable;

use super::{Language, list};
use crate::{
    Bind, Invitation, Note, Tone,
    remote::{Cut, Friend, Notice, Presence, Reason, VERSION},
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
    your_friend() => "your friend", "votre ami";
    calling() => "Calling your friend…", "Appel de votre ami…";
    calling_again() => "p4 calls again by itself, and the game will go on.", "p4 rappelle tout seul, et la partie reprendra.";
    waiting_for(name) => "Waiting for {name}…", "On attend {name}…";
    waiting_for_return(name) => "Waiting for {name} to come back…", "On attend le retour de {name}…";
    end_to_give(name) => "{name:#} does not have this result yet. You can wait, or quit: p4 resume will give it later.",
        "{name:#} n'a pas encore ce résultat. Vous pouvez attendre, ou quitter : p4 resume le lui donnera plus tard.";
    end_to_confirm(name) => "The game counts once {name} has its end. You can wait, or quit and use p4 resume later.",
        "La partie comptera quand {name} en aura reçu la fin. Vous pouvez attendre, ou quitter et taper p4 resume plus tard.";
    may_claim(name) => "{name} has been away for a minute. You can claim the win, or quit and keep the game for later.",
        "{name} n'est plus là depuis une minute. Vous pouvez réclamer la victoire, ou quitter et garder la partie pour plus tard.";
    claimed(name) => "You were away for over a minute, so {name} claimed the win. It counts as your resignation.",
        "Après plus d'une minute sans vous, {name} a réclamé la victoire. Cela compte comme un abandon.";
    friend_is_there(name) => "{name} is here.", "{name} est là.";
    friend_left(name) => "{name} has left.", "{name} a quitté la partie.";
    connection_lost() => "The connection has dropped. No move is lost.", "La connexion est coupée, mais aucun coup n'est perdu.";
    wants_rematch(name) => "{name} would like to play again.", "{name} propose une revanche.";
    rematch_asked() => "Waiting for your friend to agree…", "On attend l'accord de votre ami…";
    not_your_turn() => "It is not your turn. You can wait, resign or quit.", "Ce n'est pas votre tour. Vous pouvez attendre, abandonner ou quitter.";
    remote_not_in_top10() => "With a friend, there is no hint, no undo and no TOP 10.", "Avec un ami, il n'y a ni indice, ni coup annulé, ni TOP 10.";

    unreachable(address, cause) => "Nobody answers at {address} ({cause}). Check the address, and that your friend is waiting.",
        "Personne ne répond à {address} ({cause}). Vérifiez l'adresse, et que votre ami vous attend.";
}

wordings! {
    /// Why a host cannot listen as `bind` asks.
    listen_error(lang, bind: Bind, cause: &io::Error) => match (cause.kind(), bind.port) {
        (AddrInUse, Some(port)) => "Port {port} is in use by another program. Close that one, or choose another port with --port.",
            "Le port {port} est déjà pris par un autre programme. Fermez-le, ou choisissez un autre port avec --port.";
        _ => "p4 cannot wait for a friend at this address: {cause}", "p4 ne peut pas attendre un ami à cette adresse : {cause}";
    }

    /// Why a call to or from the host at `address` has ended.
    cut(lang, cut: &Cut, address: &str) => match cut {
        Cut::Lost(error) if matches!(error.kind(), HostUnreachable | TimedOut | PermissionDenied) => "{nobody} A firewall may be in the way. On macOS, the terminal also needs the Local Network permission.",
            "{nobody} Un pare-feu bloque peut-être l'appel. Sur macOS, le terminal a aussi besoin de l'autorisation « Réseau local ».", nobody = lang.unreachable(printable(address), error);
        Cut::Lost(error) => lang.unreachable(printable(address), error);
        Cut::Version(version) if *version > VERSION => "Your friend has a newer p4: you must update yours.",
            "Votre ami a un p4 plus récent : c'est à vous de mettre le vôtre à jour.";
        Cut::Version(_) => "Your friend has an older p4: they must update theirs.",
            "Votre ami a un p4 plus ancien : c'est à lui de le mettre à jour.";
        Cut::ByThem(Reason::WrongCode) => "That is not the code that your friend's p4 shows.",
            "Ce n'est pas le code qu'affiche le p4 de votre ami.";
        Cut::ByThem(Reason::TooManyTries) => "Too many wrong codes were tried, so this code no longer works. Ask your friend to invite you again.",
            "Trop de mauvais codes ont été essayés : celui-ci ne marche plus. Demandez à votre ami de vous inviter de nouveau.";
        Cut::ByUs(Reason::TooManyTries) => "Too many wrong codes were tried, so yours no longer works. If your friend has not joined, quit and invite them again.",
            "Trop de mauvais codes ont été essayés : le vôtre ne marche plus. Si votre ami n'est pas encore venu, quittez et invitez-le de nouveau.";
        Cut::ByThem(Reason::Busy) => "Somebody is already playing this game with your friend.",
            "Quelqu'un joue déjà cette partie avec votre ami.";
        Cut::ByThem(reason) => "The other side cut the connection: it received {what}.",
            "L'autre côté a coupé la connexion : il a reçu {what}.", what = lang.offence(*reason);
        Cut::ByUs(reason) => "The other side sent {what}, so the connection was cut.",
            "L'autre côté a envoyé {what} : la connexion a été coupée.", what = lang.offence(*reason);
    }

    /// What one side sent that made the other hang up for this reason.
    offence(lang, reason: Reason) => match reason {
        Reason::IllegalMove => "an illegal move", "un coup interdit";
        Reason::OutOfTurn => "a move out of turn", "un coup joué hors de son tour";
        Reason::BadName => "a name that no player can have", "un nom impossible";
        _ => "a message that makes no sense", "un message incompréhensible";
    }
}

impl Language {
    /// The first of `invitations` on a line of its own, then the other addresses.
    pub(crate) fn invitation(self, invitations: &[Invitation]) -> Vec<String> {
        let mut lines = vec![self.send_this()];
        lines.extend(invitations.first().map(Invitation::to_string));
        if let [_, others @ ..] = invitations
            && !others.is_empty()
        {
            let addresses = others.iter().map(|other| &other.address);
            lines.push(self.other_addresses(list(addresses, &self.or())));
        }
        lines
    }

    /// What to tell of a `notice` about `friend`.
    pub(crate) fn notice(self, notice: &Notice, friend: &Friend) -> Option<Note> {
        let name = self.friend(friend.name.as_ref());
        let trouble = match friend.presence {
            Presence::Gone => Tone::Failure,
            _ => Tone::Warning,
        };
        let (tone, text) = match notice {
            Notice::Arrived => (Tone::Info, self.friend_is_there(name)),
            Notice::Began(scene) => (Tone::Info, self.introduction(scene)),
            Notice::Moved(scene) => {
                let cell = scene.game.last_cell()?;
                (Tone::Move(cell), self.last_move(scene, cell))
            }
            Notice::WantsRematch => (Tone::Info, self.wants_rematch(name)),
            Notice::MayClaim => (Tone::Info, self.may_claim(name)),
            Notice::Claimed(scene) => (Tone::Info, self.claimed(self.who(scene, scene.friend()?))),
            Notice::Went(Cut::ByThem(Reason::Left)) => (Tone::Info, self.friend_left(name)),
            Notice::Went(Cut::Lost(_)) => (Tone::Info, self.connection_lost()),
            Notice::Went(cut) | Notice::CallFailed(cut) => {
                (trouble, self.cut(cut, &friend.host.address))
            }
            Notice::NotSaved(error) => (Tone::Failure, self.game_not_saved(self.file_error(error))),
        };
        Some(Note { tone, text })
    }
}

#[test]
fn no_route_to_the_host_names_the_firewall_and_the_permission() {
    let cut = Cut::Lost(HostUnreachable.into());
    let text = Language::English.cut(&cut, "mac:4004");
    assert!(
        text.contains("firewall") && text.contains("Local Network"),
        "{text}"
    );
}

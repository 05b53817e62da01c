//! Games between two real processes, over loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, ChildStdin},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use crate::support::{Home, assert_says, spawn};

/// How long a line may take before the test fails. It is no measure of speed.
const PATIENCE: Duration = Duration::from_mins(1);
const HOST: &str = "host --bind 127.0.0.1 --port 0 --name Ann";

/// A running `p4`, which is killed when dropped.
struct Side {
    child: Child,
    keyboard: ChildStdin,
    /// Its output and its errors.
    lines: Receiver<String>,
}

impl Side {
    fn start(home: &Home, arguments: &str) -> Self {
        let (mut child, (sender, lines)) = (spawn(&mut home.command(arguments)), mpsc::channel());
        let streams: [Box<dyn Read + Send>; 2] = [
            Box::new(child.stdout.take().unwrap()),
            Box::new(child.stderr.take().unwrap()),
        ];
        for stream in streams {
            let sender = sender.clone();
            thread::spawn(move || {
                BufReader::new(stream)
                    .lines()
                    .map_while(Result::ok)
                    .try_for_each(|line| sender.send(line))
            });
        }
        let keyboard = child.stdin.take().unwrap();
        Self {
            child,
            keyboard,
            lines,
        }
    }

    /// Reads up to the next line that holds `text`, and gives it.
    #[track_caller]
    fn wait_for(&self, text: &str) -> String {
        let mut seen = String::new();
        loop {
            let line = self.lines.recv_timeout(PATIENCE);
            let line = line.unwrap_or_else(|_| panic!("no {text:?} in:\n{seen}"));
            assert!(
                !line.contains("panicked") && !line.contains('\x1b'),
                "{line}"
            );
            if line.contains(text) {
                return line;
            }
            seen = seen + &line + "\n";
        }
    }

    /// The address and the code that a host shows.
    fn invitation(&self) -> String {
        self.wait_for("p4 join ").replace("p4 join ", "")
    }

    /// Types `answers`, with `/` for Enter.
    fn types(&mut self, answers: &str) {
        self.keyboard
            .write_all(answers.replace('/', "\n").as_bytes())
            .unwrap();
    }
}

impl Drop for Side {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// The other end of a connection, played by the test.
struct Mock(BufReader<TcpStream>);

impl Mock {
    fn new(stream: TcpStream) -> Self {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    /// Calls the host of `invitation`, and says hello with these `changes`.
    fn calls(invitation: &str, changes: &Value) -> Self {
        let (address, code) = invitation.split_once(' ').unwrap();
        let mut mock = Self::new(TcpStream::connect(address).unwrap());
        mock.send(&changed(
            json!({"type": "hello", "version": 1, "code": code, "name": "Bob"}),
            changes,
        ));
        mock
    }

    /// Joins the game of `invitation`, and gives its state.
    fn joins(invitation: &str) -> (Self, Value) {
        let mut mock = Self::calls(invitation, &json!({}));
        let state = mock.next("state");
        (mock, state)
    }

    fn send(&mut self, message: &Value) {
        writeln!(self.0.get_mut(), "{message}").unwrap();
    }

    /// The next message of this type.
    fn next(&mut self, kind: &str) -> Value {
        let messages = (&mut self.0)
            .lines()
            .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        messages
            .into_iter()
            .find(|message| message["type"] == kind)
            .expect(kind)
    }
}

/// `message` with the keys of `changes`.
fn changed(mut message: Value, changes: &Value) -> Value {
    message
        .as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    message
}

/// Ann, who hosts with these `flags`, her invitation, and Bob, who has joined her.
fn pair(homes: &[Home; 2], flags: &str) -> (Side, String, Side) {
    let host = Side::start(&homes[0], &format!("{HOST} {flags}"));
    let invitation = host.invitation();
    let guest = Side::start(&homes[1], &format!("join {invitation} --name Bob"));
    (host, invitation, guest)
}

#[test]
fn a_game_and_its_rematch_are_kept_on_both_sides_and_in_no_top_10() {
    let homes = [Home::new(), Home::new()];
    let mut host = Side::start(&homes[0], HOST);
    let mut guest = Side::start(
        &homes[1],
        &format!("join {} --name Bob --lang fr", host.invitation()),
    );
    host.types("hint/1/1/1/1/");
    guest.types("2/2/2/");
    host.wait_for("Ann wins in 4 moves");
    guest.wait_for("Ann gagne en 4 coups");
    guest.types("r/");
    guest.wait_for("Il y avait mieux");
    host.types("p/");
    guest.wait_for("Ann propose une revanche");
    guest.types("p/4/");
    host.wait_for("Bob plays column 4");
    guest.types("abandonner/");
    host.wait_for("Bob resigns: Ann wins");
    host.wait_for("Score: Bob 0, Ann 2");
    guest.wait_for("Bob abandonne");
    for home in &homes {
        let games = &home.json("history")["games"];
        assert_eq!(
            (
                &games[0]["moves"],
                &games[0]["resigned"],
                &games[1]["moves"]
            ),
            (&json!("4"), &json!(true), &json!("1212121"))
        );
        assert_eq!(
            games[0]["players"],
            json!([{"name": "Bob", "kind": "human"}, {"name": "Ann", "kind": "human"}])
        );
        assert_eq!(home.json("scores")["top10"], json!([]));
        assert!(home.saves().is_empty());
    }
}

#[test]
fn the_host_chooses_the_game_and_a_guest_who_comes_back_counts_it_once() {
    let homes = [Home::new(), Home::new()];
    let (mut host, invitation, mut guest) =
        pair(&homes, "--game morpion --size 15 --align 3 --exact");
    host.types("a1/a2/a4/a3/o15/o14/o13/");
    guest.types("c1/e1/g1/i1/k1/m1/");
    guest.wait_for("exactly 3 in a row");
    guest.wait_for("Ann (X) wins in 7 moves");
    drop(guest);
    Side::start(&homes[1], &format!("join {invitation} --name Bob")).wait_for("Ann (X) wins");
    assert_eq!(
        homes[1].json("history")["games"].as_array().unwrap().len(),
        1
    );
}

#[test]
fn the_game_goes_on_after_either_side_is_killed() {
    let homes = [Home::new(), Home::new()];
    let (mut host, invitation, mut guest) = pair(&homes, "");
    host.types("1/");
    guest.types("2/");
    host.wait_for("Bob plays column 2");
    drop(guest);
    host.wait_for("connection has dropped");
    let mut guest = Side::start(&homes[1], &format!("join {invitation} --name Bob"));
    host.types("1/");
    guest.wait_for("Ann plays column 1, row 2");
    drop(host);
    guest.wait_for("connection has dropped");
    let mut host = Side::start(&homes[0], "resume");
    assert_eq!(host.invitation(), invitation);
    host.types("1/1/");
    guest.types("2/2/");
    guest.wait_for("Ann wins");
    assert_eq!(homes[0].json("history")["games"][0]["moves"], "1212121");
}

#[test]
fn a_connection_that_falls_silent_is_lost_on_both_sides() {
    let home = Home::new();
    let (host, listener) = (
        Side::start(&home, HOST),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let guest = Side::start(&home, &format!("join {} 1", listener.local_addr().unwrap()));
    let (_silent_guest, state) = Mock::joins(&host.invitation());
    let mut silent_host = Mock::new(listener.accept().unwrap().0);
    silent_host.send(&json!({"type": "welcome"}));
    silent_host.send(&state);
    host.wait_for("connection has dropped");
    guest.wait_for("connection has dropped");
    assert_eq!(
        Mock::new(listener.accept().unwrap().0).next("hello")["code"],
        "1"
    );
}

#[test]
fn the_wait_can_be_left_and_only_a_game_that_began_is_kept() {
    let homes = [Home::new(), Home::new()];
    assert_says(&homes[0].play(HOST, "quit/"), &["p4 join 127.0.0.1:"]);
    assert!(homes[0].saves().is_empty());
    let (mut host, _, guest) = pair(&homes, "");
    host.types("4/quit/");
    host.wait_for("The game is saved");
    guest.wait_for("Ann has left");
    assert_eq!(homes[0].saves().len(), 1);
}

#[test]
fn a_guest_who_breaks_the_rules_is_cut_off_and_the_host_waits_on() {
    let home = Home::new();
    let mut host = Side::start(&home, HOST);
    let invitation = host.invitation();
    let offend = |changes: Value, reason: &str, complaint| {
        let (mut mock, state) = Mock::joins(&invitation);
        mock.send(&changed(state, &changes));
        assert_eq!(mock.next("bye")["reason"], reason);
        host.wait_for(complaint);
    };
    offend(json!({"moves": "4"}), "out-of-turn", "a move out of turn");
    offend(
        json!({"resigned": "first"}),
        "out-of-turn",
        "a move out of turn",
    );
    offend(json!({"moves": "9"}), "illegal-move", "an illegal move");
    offend(json!({"size": "5x4"}), "nonsense", "makes no sense");
    offend(
        json!({"padding": " ".repeat(4096)}),
        "nonsense",
        "makes no sense",
    );
    let (mut mock, state) = Mock::joins(&invitation);
    host.types("4/");
    host.wait_for("Ann plays column 4");
    mock.send(&changed(state, &json!({"moves": "34"})));
    host.wait_for("an illegal move");
}

#[test]
fn strangers_learn_no_name_and_hold_nobody_up() {
    let homes = [Home::new(), Home::new()];
    let mut host = Side::start(&homes[0], HOST);
    let invitation = host.invitation();
    let address = invitation.split(' ').next().unwrap();
    let connect = || TcpStream::connect(address).unwrap();
    let _silent: Vec<_> = (0..50).map(|_| connect()).collect();
    for nonsense in [
        &b"GET / HTTP/1.1\r\nHost: p4\r\n\r\n"[..],
        &vec![b'x'; 100_000],
        b"\n",
    ] {
        let (mut stranger, mut answer) = (connect(), Vec::new());
        stranger.write_all(nonsense).ok();
        stranger.read_to_end(&mut answer).ok();
        assert_eq!(answer, b"");
    }
    let errors = homes[1]
        .run(&format!("join {address} 1234567"), "")
        .failure(1);
    assert_says(&errors, &["not the code"]);
    let refusal = Mock::calls(&invitation, &json!({"name": "\x1b[2JBob"})).next("bye");
    assert_eq!(
        refusal,
        json!({"type": "bye", "version": 1, "reason": "bad-name"})
    );

    let mut guest = Side::start(&homes[1], &format!("join {invitation}"));
    host.types("1/1/");
    guest.wait_for("Ann plays column 1");
    let guesses: Vec<_> = (0..12)
        .map(|_| Mock::calls(&invitation, &json!({"code": "x"})))
        .collect();
    let reasons: Vec<_> = guesses
        .into_iter()
        .map(|mut guess| guess.next("bye")["reason"].take())
        .collect();
    assert!(reasons.contains(&json!("too-many-tries")), "{reasons:?}");
    guest.types("2/");
    host.wait_for("Your friend plays column 2");
}

#[test]
fn each_side_is_told_who_must_update() {
    let home = Home::new();
    let (host, listener) = (
        Side::start(&home, HOST),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let invitation = host.invitation();
    for (version, advice) in [(2, "you must update"), (0, "they must update")] {
        assert_eq!(
            Mock::calls(&invitation, &json!({"version": version})).next("bye")["reason"],
            "version"
        );
        host.wait_for(advice);
    }
    let guest = Side::start(&home, &format!("join {} 1", listener.local_addr().unwrap()));
    Mock::new(listener.accept().unwrap().0)
        .send(&json!({"type": "bye", "version": 2, "reason": "brand-new"}));
    guest.wait_for("you must update");
}

#[test]
fn a_port_in_use_and_a_host_that_is_not_there_are_named() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (home, address) = (Home::new(), listener.local_addr().unwrap());
    let errors = home
        .run(&format!("{HOST} --port {}", address.port()), "")
        .failure(1);
    assert_says(&errors, &[&format!("Port {} is in use", address.port())]);
    drop(listener);
    assert_says(
        &home.run(&format!("join {address} 1"), "").failure(1),
        &["Nobody answers at 127.0.0.1"],
    );
}

#[test]
fn mangled_messages_crash_neither_side() {
    let (home, mut chance) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(4));
    let mut mangled = |message: &Value| {
        let mut bytes = message.to_string().into_bytes();
        for _ in 0..chance.random_range(1..3) {
            let (place, noise) = (
                chance.random_range(0..bytes.len()),
                b"0123456789x-\"{}[],: \n\x1b\xff",
            );
            bytes[place] = noise[chance.random_range(0..noise.len())];
        }
        [bytes, b"\n".to_vec()].concat()
    };
    let mut host = Side::start(&home, HOST);
    let (invitation, listener) = (host.invitation(), TcpListener::bind("127.0.0.1:0").unwrap());
    let bye = json!({"type": "bye", "version": 1, "reason": "replaced"});
    for _ in 0..60 {
        let (mut mock, state) = Mock::joins(&invitation);
        mock.0.get_mut().write_all(&mangled(&state)).unwrap();

        let guest = spawn(&mut home.command(&format!("join {} 1", listener.local_addr().unwrap())));
        let mut mock = Mock::new(listener.accept().unwrap().0);
        mock.next("hello");
        mock.send(&json!({"type": "welcome"}));
        mock.0
            .get_mut()
            .write_all(&mangled(&changed(state, &json!({"moves": "4453"}))))
            .unwrap();
        writeln!(mock.0.get_mut(), "{bye}").ok();
        let run = crate::support::Run::finish(guest, b"");
        assert!(matches!(run.status, Some(0 | 1)), "{run:?}");
    }
    let _guest = Side::start(&home, &format!("join {invitation} --name Zoé"));
    host.wait_for("Zoé is here");
    host.types("4/");
    host.wait_for("Ann plays column 4");
}

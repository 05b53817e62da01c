//! Runs a program on a real pseudo-terminal, and reads the screen as a terminal would show it.

use std::{
    io::{Read, Write},
    process::{Child, Command, ExitStatus},
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use pty_process::{Size, blocking::Pty};
use rustix::{
    process::{Signal, kill_process_group},
    termios::{LocalModes, tcgetattr, tcgetpgrp},
};

/// How long a program may say nothing before a test gives up on it.
const PATIENCE: Duration = Duration::from_secs(30);

/// A terminal with a program running in it.
pub struct Terminal {
    pty: Arc<Pty>,
    child: Child,
    output: mpsc::Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// The modes of the terminal before the program started.
    modes: LocalModes,
}

impl Terminal {
    /// Starts `command` in a window of this size.
    pub fn run(command: &Command, width: u16, height: u16) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(height, width)).unwrap();
        let modes = tcgetattr(&pty).unwrap().local_modes;
        let mut attached =
            pty_process::blocking::Command::new(command.get_program()).args(command.get_args());
        for (name, value) in command.get_envs() {
            attached = match value {
                Some(value) => attached.env(name, value),
                None => attached.env_remove(name),
            };
        }
        let child = attached.spawn(pts).unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let reader = Arc::clone(&pty);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        Self {
            pty,
            child,
            output,
            emulator: vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0),
            modes,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn press(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    /// Sends `signal` to the job in the foreground.
    pub fn signal(&self, signal: Signal) {
        kill_process_group(tcgetpgrp(&*self.pty).unwrap(), signal).unwrap();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        let (rows, columns) = (height.try_into().unwrap(), width.try_into().unwrap());
        self.emulator.screen_mut().set_size(rows, columns);
        self.pty.resize(Size::new(height, width)).unwrap();
    }

    /// Reads until the screen shows `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    /// Reads until the screen is `ready`.
    #[track_caller]
    pub fn wait_until(&mut self, ready: impl Fn(&vt100::Screen) -> bool) {
        let start = Instant::now();
        while !ready(self.screen()) {
            // A spinner keeps writing, so silence alone would never end the wait.
            assert!(
                self.read(PATIENCE) && start.elapsed() < PATIENCE,
                "the screen stays so:\n{}",
                self.screen().contents()
            );
        }
    }

    /// Takes in the next output, if any comes within `delay`.
    pub fn read(&mut self, delay: Duration) -> bool {
        self.output
            .recv_timeout(delay)
            .map(|bytes| self.emulator.process(&bytes))
            .is_ok()
    }

    /// Reads until the program ends.
    pub fn finish(&mut self) -> ExitStatus {
        while self.read(PATIENCE) {}
        let has_ended = self.output.try_recv() == Err(mpsc::TryRecvError::Disconnected);
        assert!(has_ended, "the program does not end");
        self.child.wait().unwrap()
    }

    /// Whether the modes, the screen, the cursor and the mouse are as a shell expects them.
    pub fn is_as_it_was(&self) -> bool {
        let screen = self.screen();
        tcgetattr(&*self.pty).unwrap().local_modes - LocalModes::PENDIN == self.modes
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

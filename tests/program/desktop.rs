//! A private X server with the game's real window on it, driven by xdotool, and a private Wayland one.

use std::io::{BufRead, BufReader};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// The longest that a test waits for anything. Only a failing test waits this long.
const TIME_LIMIT: Duration = Duration::from_secs(40);

/// Calls `poll` until it gives a value, and fails with `failure` if that takes too long.
#[track_caller]
pub(crate) fn wait_for<T>(failure: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIME_LIMIT;
    while Instant::now() < deadline {
        if let Some(value) = poll() {
            return value;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("{failure}")
}

/// A child process that is killed when this is dropped.
struct Process(Child);

impl Process {
    #[track_caller]
    fn wait_for_exit(&mut self, failure: &str) -> ExitStatus {
        wait_for(failure, || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    pub display: String,
    _server: Process,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"]);
        let mut server = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed: run scripts/test");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: Process(server) }
    }

    /// Returns what it prints.
    pub(crate) fn xdotool(&self, arguments: &str) -> String {
        let mut command = Command::new("xdotool");
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.display);
        // With `--sync`, xdotool waits for ever for a window that never appears.
        let mut xdotool = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let status = xdotool.wait_for_exit(&format!("xdotool {arguments} did not end"));
        assert!(status.success(), "xdotool {arguments}");
        std::io::read_to_string(xdotool.0.stdout.take().unwrap()).unwrap()
    }

    /// The game in a window of 500×360 pixels, which is laid out as a phone on its side, at the screen's origin.
    pub(crate) fn open(&self, folder: &TempDir, arguments: &str, first_screen: &str) -> RunningGame {
        let mut command = crate::program(folder, &format!("{arguments} --size 500x360"));
        // A test's own programs come first, and no dialog of the real desktop is reached.
        let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
        command.env("PATH", path).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        self.put_pointer_away();
        let game = RunningGame::start(command.env("DISPLAY", &self.display));
        game.expect_screen(first_screen);
        self.xdotool("search --sync --onlyvisible --name ^Space.Elevator$ windowfocus --sync");
        game
    }

    /// Inside the window it would steer a satellite, or choose from a menu.
    pub(crate) fn put_pointer_away(&self) {
        self.xdotool("mousemove 600 5");
    }

    pub(crate) fn clipboard(&self) -> String {
        let pasted = Command::new("xclip")
            .args(["-display", &self.display, "-selection", "clipboard", "-out"])
            .output();
        String::from_utf8(pasted.unwrap().stdout).unwrap()
    }

    /// Presses keys one after another.
    pub(crate) fn press(&self, keys: &str) {
        for key in keys.split_whitespace() {
            self.xdotool(&format!("sleep 0.4 key {key}"));
        }
    }
}

/// Weston with no screen and no keyboard.
pub(crate) struct Compositor {
    pub socket: PathBuf,
    _server: Process,
}

impl Compositor {
    pub(crate) fn new(folder: &TempDir) -> Self {
        let mut command = Command::new("weston");
        command.args(["--backend=headless-backend.so", "--socket=wayland", "--no-config"]);
        let server = command.env("XDG_RUNTIME_DIR", folder.path()).stderr(Stdio::null()).spawn();
        let server = Process(server.expect("Weston is installed: run scripts/test"));
        let socket = folder.path().join("wayland");
        wait_for("Weston did not start", || UnixStream::connect(&socket).ok());
        Self { socket, _server: server }
    }
}

/// The running game, and the events that it prints.
pub(crate) struct RunningGame {
    game: Process,
    events: Receiver<Value>,
}

impl RunningGame {
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut game = command.arg("--events").stdout(Stdio::piped()).spawn().unwrap();
        let (sender, events) = mpsc::channel();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || {
            lines.map(|line| serde_json::from_str(&line).unwrap()).try_for_each(|event| sender.send(event))
        });
        Self { game: Process(game), events }
    }

    /// The next event of this kind.
    #[track_caller]
    pub(crate) fn expect(&self, kind: &str) -> Value {
        let deadline = Instant::now() + TIME_LIMIT;
        let next = || self.events.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok();
        std::iter::from_fn(next)
            .find(|event| event["event"] == kind)
            .unwrap_or_else(|| panic!("no {kind} event"))
    }

    /// The kinds of the events that come before the next of this kind.
    #[track_caller]
    pub(crate) fn kinds_until(&self, kind: &str) -> Vec<String> {
        let mut kinds = Vec::new();
        wait_for(&format!("no {kind} event"), || {
            kinds.extend(self.events.try_recv().map(|event| event["event"].as_str().unwrap().to_owned()));
            kinds.pop_if(|last| last == kind)
        });
        kinds
    }

    #[track_caller]
    pub(crate) fn expect_screen(&self, name: &str) {
        assert_eq!(self.expect("screen")["name"], name);
    }

    #[track_caller]
    pub(crate) fn expect_clean_exit(mut self) {
        assert!(self.game.wait_for_exit("the game is still running").success());
    }
}

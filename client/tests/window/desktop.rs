//! A virtual display, a server, and the real game on that display, driven by keys and mouse.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tallyho_pilot::{Options, Pilot};
use tallyho_server::Server;
use tempfile::TempDir;
use x11rb::protocol::xproto::ConnectionExt;

use crate::screenshot::Screenshot;

/// Only a broken game takes this long over anything.
const TIMEOUT: Duration = Duration::from_secs(180);

const KOREAN: &str = "ko_KR.UTF-8";

/// Drawing in software takes every core, so only one test runs a window at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A child process that is killed when this is dropped.
pub struct ChildProcess(pub Child);

impl Drop for ChildProcess {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    game: Option<ChildProcess>,
    /// The offset in the game's log from which the next wait searches.
    read_to: usize,
    pub server: Server,
    display: String,
    input_method: Option<ChildProcess>,
    _screen: ChildProcess,
    folder: TempDir,
    _lock: MutexGuard<'static, ()>,
}

/// Polls until `poll` returns a value.
pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(began.elapsed() < TIMEOUT, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

/// Runs a command to its end, and returns its exit status and standard error.
pub fn run_to_end(command: &mut Command) -> (Option<i32>, String) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut running = ChildProcess(command.stderr(log.reopen().unwrap()).spawn().unwrap());
    let status = wait_for("the game to end", || running.0.try_wait().unwrap());
    (status.code(), fs::read_to_string(log.path()).unwrap())
}

impl Desktop {
    /// Starts a display, and a server with these flags. Its rounds have no time limit, and it has
    /// no bots unless the flags give a `--fill`.
    pub fn new(match_flags: &str) -> Desktop {
        let _lock = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let mut screen = Command::new("Xvfb");
        screen.args("-displayfd 1 -screen 0 640x480x24 -nolisten tcp -noreset".split(' '));
        let mut screen =
            ChildProcess(screen.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(screen.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();

        let fill = if match_flags.contains("--fill") { "" } else { "--fill 0" };
        let flags = format!(
            "--bind 127.0.0.1:0 --http 127.0.0.1:0 --no-lan {fill} --round-seconds 0 --visibility all {match_flags} --data-dir"
        );
        let server = Server::start(flags.split_whitespace().chain(folder.path().to_str())).unwrap();
        Desktop {
            game: None,
            read_to: 0,
            server,
            display: format!(":{}", number.trim()),
            input_method: None,
            _screen: screen,
            folder,
            _lock,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    /// The game's command, on this display and with this test's data folder.
    pub fn command(&self, arguments: &str) -> Command {
        let mut game = self.bare_command();
        game.args(arguments.split_whitespace())
            .args(["--no-lan", "--data-dir"])
            .arg(self.folder.path());
        game
    }

    /// The game's command, on this display.
    pub fn bare_command(&self) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_tallyho"));
        game.current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG")
            .env("LANGUAGE", "en")
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("XMODIFIERS", "@im=none");
        if self.input_method.is_some() {
            game.env("XMODIFIERS", "@im=uim")
                .env("LOCPATH", self.folder.path())
                .env("LC_ALL", KOREAN);
        }
        game
    }

    /// Starts a Korean input method on this display, for the games that are launched from now on.
    pub fn start_input_method(&mut self) {
        // uim serves only programs in a language's locale. Any UTF-8 locale will do under that
        // name.
        std::os::unix::fs::symlink("/usr/lib/locale/C.utf8", self.path(KOREAN)).unwrap();
        let mut server = Command::new("uim-xim");
        server.arg("--engine=byeoru").env("DISPLAY", &self.display).env("LC_ALL", KOREAN);
        server.env("LOCPATH", self.folder.path());
        server.env("HOME", self.folder.path()).env("XDG_RUNTIME_DIR", self.folder.path());
        let server = server.stdout(Stdio::null()).spawn().expect("uim-xim is installed");
        self.input_method = Some(ChildProcess(server));
        let (screen, _) = x11rb::connect(Some(&self.display)).unwrap();
        let name = screen.intern_atom(false, b"@server=uim").unwrap().reply().unwrap().atom;
        wait_for("the input method", || {
            (screen.get_selection_owner(name).ok()?.reply().ok()?.owner != 0).then_some(())
        });
    }

    /// Starts the game as "Ace", and returns once it has logged `phrase` and has the keyboard
    /// focus.
    pub fn launch(&mut self, arguments: &str, phrase: &str) {
        self.launch_command(self.command(arguments), phrase);
    }

    pub fn launch_command(&mut self, mut game: Command, phrase: &str) {
        game.args(["--name", "Ace", "--size", "640x480"]);
        let log = fs::File::create(self.path("log")).unwrap();
        game.env("RUST_LOG", "error,tallyho=debug").stdout(log.try_clone().unwrap()).stderr(log);
        self.game = Some(ChildProcess(game.spawn().unwrap()));
        self.read_to = 0;
        self.await_log(phrase);
        self.xdotool("search --sync --name ^Tallyho$ windowmove 0 0 windowfocus --sync");
    }

    /// Joins the match from the command line.
    pub fn join_match(&mut self, flags: &str) {
        self.launch(&format!("join {} {flags}", self.server.address()), "in flight");
    }

    /// Waits until the game logs `phrase`, later than the last phrase that was waited for. Returns
    /// the rest of that line.
    pub fn await_log(&mut self, phrase: &str) -> String {
        wait_for(phrase, || {
            let log = self.log();
            assert!(self.exit_status().is_none(), "the game ended: {log}");
            let start = self.read_to + log[self.read_to..].find(phrase)? + phrase.len();
            let (rest, _) = log[start..].split_once('\n')?;
            self.read_to = start;
            Some(rest.to_owned())
        })
    }

    /// Waits until mouse aim works: the aircraft has left the holding pattern for its spawn, which
    /// resets the aim, and a frame has grabbed the pointer. Each screenshot waits for a frame.
    pub fn await_mouse_aim(&mut self) {
        self.await_log("protection is over");
        self.screenshot();
        self.screenshot();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// Runs an `xdotool` command, and asserts that the next screen to open is `screen`.
    pub fn navigate(&mut self, xdotool: &str, screen: &str) {
        self.xdotool(xdotool);
        assert_eq!(self.await_log("screen: "), screen, "after {xdotool}");
    }

    /// Sends the game SIGHUP, as closing its terminal would.
    pub fn hang_up(&self) {
        let id = self.game.as_ref().unwrap().0.id();
        assert!(
            Command::new("sh").args(["-c", &format!("kill -HUP {id}")]).status().unwrap().success()
        );
    }

    pub fn end_game(&mut self) {
        self.game = None;
    }

    /// Gives the server a command, as its host.
    pub fn admin(&self, command: &str) -> String {
        let server = Path::new(env!("CARGO_BIN_EXE_tallyho")).with_file_name("tallyho-server");
        let http = self.server.http_address().unwrap().to_string();
        let mut admin = Command::new(server);
        admin.args(["admin", "--http", &http, "--data-dir"]).arg(self.folder.path());
        let output = admin.args(command.split(' ')).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.game.as_mut()?.0.try_wait().unwrap()
    }

    pub fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("xdotool");
        let status = xdotool.args(arguments.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed").success());
    }

    /// Joins the match, and opens what `--screenshot` saves.
    pub fn first_frame(&self, flags: &str) -> Screenshot {
        let arguments =
            format!("join {} --size 480x360 --screenshot first.png {flags}", self.server.address());
        let (status, stderr) = run_to_end(&mut self.command(&arguments));
        assert_eq!(status, Some(0), "{stderr}");
        Screenshot::open(&self.path("first.png")).unwrap()
    }

    /// Presses F12, and opens what the game saves.
    pub fn screenshot(&self) -> Screenshot {
        self.xdotool("key F12");
        wait_for("a screenshot", || {
            let path = fs::read_dir(self.path("screenshots")).ok()?.next()?.ok()?.path();
            let screenshot = Screenshot::open(&path)?;
            fs::remove_file(path).unwrap();
            Some(screenshot)
        })
    }

    /// Joins a headless pilot, through whom a test sees the game's aircraft as the server sends it.
    pub fn join_observer(&self) -> Pilot {
        Pilot::join(
            &self.server.address().to_string(),
            Options::default().data_dir(self.path("observer")),
        )
        .unwrap()
    }
}

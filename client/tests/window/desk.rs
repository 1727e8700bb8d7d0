//! A display, a server and a game on it, which a test works as a person would.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tallyho_pilot::{Options, Pilot};
use tallyho_server::Server;
use tempfile::TempDir;
use x11rb::protocol::xproto::ConnectionExt;

use crate::picture::Picture;

/// Only a broken game takes this long over anything.
const PATIENCE: Duration = Duration::from_secs(180);

const KOREAN: &str = "ko_KR.UTF-8";

/// Drawing in software takes every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desk {
    game: Option<Running>,
    /// How much of its log has been waited for.
    read_to: usize,
    pub server: Server,
    display: String,
    input_method: Option<Running>,
    _screen: Running,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Runs a command to its end, and gives its exit status and standard error.
pub fn finish(command: &mut Command) -> (Option<i32>, String) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut running = Running(command.stderr(log.reopen().unwrap()).spawn().unwrap());
    let status = wait_for("the game to end", || running.0.try_wait().unwrap());
    (status.code(), fs::read_to_string(log.path()).unwrap())
}

impl Desk {
    /// With a match that has no end, no bots unless they are asked for, and these further flags.
    pub fn new(match_flags: &str) -> Desk {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let mut screen = Command::new("Xvfb");
        screen.args("-displayfd 1 -screen 0 640x480x24 -nolisten tcp -noreset".split(' '));
        let mut screen = Running(screen.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(screen.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();

        let fill = if match_flags.contains("--fill") { "" } else { "--fill 0" };
        let flags = format!(
            "--bind 127.0.0.1:0 --http off --no-lan {fill} --round-seconds 0 {match_flags} --data-dir"
        );
        let server = Server::start(flags.split_whitespace().chain(folder.path().to_str())).unwrap();
        Desk {
            game: None,
            read_to: 0,
            server,
            display: format!(":{}", number.trim()),
            input_method: None,
            _screen: screen,
            folder,
            _turn,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The game's command, on this display and with this desk's data folder.
    pub fn command(&self, arguments: &str) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_tallyho"));
        game.args(arguments.split_whitespace())
            .args(["--no-lan", "--data-dir"])
            .arg(self.folder.path());
        game.current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG")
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
        // It serves only programs in a language's locale. Any in UTF-8 will do, under that name.
        std::os::unix::fs::symlink("/usr/lib/locale/C.utf8", self.path(KOREAN)).unwrap();
        let mut server = Command::new("uim-xim");
        server.arg("--engine=byeoru").env("DISPLAY", &self.display).env("LC_ALL", KOREAN);
        server.env("LOCPATH", self.folder.path());
        server.env("HOME", self.folder.path()).env("XDG_RUNTIME_DIR", self.folder.path());
        let server = server.stdout(Stdio::null()).spawn().expect("uim-xim is installed");
        self.input_method = Some(Running(server));
        let (screen, _) = x11rb::connect(Some(&self.display)).unwrap();
        let name = screen.intern_atom(false, b"@server=uim").unwrap().reply().unwrap().atom;
        wait_for("the input method", || {
            (screen.get_selection_owner(name).ok()?.reply().ok()?.owner != 0).then_some(())
        });
    }

    /// Starts the game as "Ace", and returns once it has said these words and has the keyboard.
    pub fn launch(&mut self, arguments: &str, words: &str) {
        let mut game = self.command(&format!("{arguments} --name Ace --size 640x480"));
        let log = fs::File::create(self.path("log")).unwrap();
        game.env("RUST_LOG", "error,tallyho=debug").stdout(log.try_clone().unwrap()).stderr(log);
        (self.game, self.read_to) = (Some(Running(game.spawn().unwrap())), 0);
        self.await_log(words);
        self.xdotool("search --sync --name ^Tallyho$ windowmove 0 0 windowfocus --sync");
    }

    /// Joins the match from the command line.
    pub fn fly(&mut self, flags: &str) {
        self.launch(&format!("join {} {flags}", self.server.address()), "in flight");
    }

    /// Waits until the game says these words, after those that were last waited for. Gives the rest of
    /// their line.
    pub fn await_log(&mut self, words: &str) -> String {
        wait_for(words, || {
            let log = self.log();
            assert!(self.exit_status().is_none(), "the game ended: {log}");
            let start = self.read_to + log[self.read_to..].find(words)? + words.len();
            let (rest, _) = log[start..].split_once('\n')?;
            self.read_to = start;
            Some(rest.to_owned())
        })
    }

    /// Waits until the mouse aims: the aircraft has left the holding pattern for its spawn, which
    /// resets the aim, and a frame has caught the pointer.
    pub fn await_mouse_aim(&mut self) {
        self.await_log("protection is over");
        self.screenshot();
        self.screenshot();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// Works keys and mouse, and waits for the screen that this leads to.
    pub fn go(&mut self, xdotool: &str, screen: &str) {
        self.xdotool(xdotool);
        assert_eq!(self.await_log("screen: "), screen, "after {xdotool}");
    }

    /// Sends the game the signal that a closed terminal does.
    pub fn hang_up(&self) {
        let id = self.game.as_ref().unwrap().0.id();
        assert!(
            Command::new("sh").args(["-c", &format!("kill -HUP {id}")]).status().unwrap().success()
        );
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
    pub fn first_frame(&self, flags: &str) -> Picture {
        let arguments =
            format!("join {} --size 480x360 --screenshot first.png {flags}", self.server.address());
        let (status, said) = finish(&mut self.command(&arguments));
        assert_eq!(status, Some(0), "{said}");
        Picture::open(&self.path("first.png")).unwrap()
    }

    /// Presses F12, and opens what the game saves.
    pub fn screenshot(&self) -> Picture {
        self.xdotool("key F12");
        wait_for("a screenshot", || {
            let path = fs::read_dir(self.path("screenshots")).ok()?.next()?.ok()?.path();
            let picture = Picture::open(&path)?;
            fs::remove_file(path).unwrap();
            Some(picture)
        })
    }

    /// A second pilot, who sees what the server makes of the game's aircraft.
    pub fn witness(&self) -> Pilot {
        Pilot::join(
            &self.server.address().to_string(),
            Options::default().data_dir(self.path("witness")),
        )
        .unwrap()
    }
}

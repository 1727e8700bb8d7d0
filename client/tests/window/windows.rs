//! The programs for Windows, under Wine, together with those for Linux. `scripts/test --windows`
//! builds them and runs these tests.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tallyho_server::server::server_handle;

use crate::desktop::{ChildProcess, Desktop, wait_until};
use crate::screenshot::ALL;

/// A Windows of its own, on a [`Desktop`]'s display. Its processes end when it is dropped.
struct Wine {
    prefix: PathBuf,
    display: String,
}

impl Wine {
    fn boot(desktop: &Desktop) -> Wine {
        let wine = Wine { prefix: desktop.path("wine"), display: desktop.display().to_owned() };
        assert!(wine.command("wineboot").arg("--init").output().unwrap().status.success());
        // Xvfb has no refresh rate, and winit insists on one. Without XRandR, Wine reports 60 Hz.
        let key = r"HKCU\Software\Wine\X11 Driver";
        stdout_of(wine.command("wine").args(["reg", "add", key, "/v", "UseXRandR", "/d", "N"]));
        stdout_of(wine.command("wineserver").arg("--wait"));
        let library = wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/wine_gaps.c");
        let flags = ["-Wall", "-Werror", "-shared", source, "-lws2_32", "-o"];
        stdout_of(Command::new("x86_64-w64-mingw32-gcc").args(flags).arg(library));
        wine
    }

    fn command(&self, tool: &str) -> Command {
        let mut command = Command::new(tool);
        command.env("WINEPREFIX", &self.prefix).env("DISPLAY", &self.display);
        // No Mono, Gecko or menu entries. Wine's DirectX 12 is too old for the game.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=;bcryptprimitives=n");
        command.env("WINEDEBUG", "-all").env("WGPU_BACKEND", "vulkan");
        command.current_dir(self.prefix.parent().unwrap());
        command
    }

    fn program(&self, name: &str, arguments: &str) -> Command {
        let folder = env::var_os("TALLYHO_WINDOWS_PROGRAMS").expect("run scripts/test --windows");
        let mut command = self.command("wine");
        command.arg(Path::new(&folder).join(name).with_extension("exe"));
        command.args(arguments.split_whitespace());
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.command("wineserver").arg("--kill").status().ok();
        self.command("wineserver").arg("--wait").status().ok();
    }
}

fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn json_of(command: &mut Command) -> Value {
    serde_json::from_str(&stdout_of(command)).unwrap()
}

#[test]
#[ignore = "needs the programs for Windows"]
fn the_server_hosts_a_pilot_of_each_system_and_simulates_the_same_bits() {
    let desktop = Desktop::new("");
    let wine = Wine::boot(&desktop);
    let linux = |name: &str, arguments: &str| {
        let mut command =
            Command::new(Path::new(env!("CARGO_BIN_EXE_tallyho")).with_file_name(name));
        command.args(arguments.split(' ')).current_dir(desktop.path(""));
        command
    };
    for round in ["--mode ffa", "--mode conquest --world alpine --weather storm"] {
        let flags = format!("simulate --seed 7 --seconds 60 --json {round}");
        let [there, here] =
            [wine.program("tallyho-server", &flags), linux("tallyho-server", &flags)]
                .map(|mut command| json_of(&mut command)["state_hash"].take());
        assert!(there.is_string() && there == here, "{there} and {here}");
    }

    let flags = "--bind 127.0.0.1:0 --http off --no-lan --fill 4 --data-dir served";
    let mut server = wine.program("tallyho-server", flags);
    let mut server = ChildProcess(server.stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let invitation =
        lines.find_map(|line| Some(line[line.find("tallyho://")?..].trim().to_owned()));
    let flags = format!("{} --seconds 5 --json --data-dir pilot", invitation.unwrap());
    for mut pilot in [linux("tallyho-pilot", &flags), wine.program("tallyho-pilot", &flags)] {
        let report = json_of(&mut pilot);
        assert!(report["snapshots_per_s"].as_f64() > Some(0.0), "{report}");
    }
}

#[test]
#[ignore = "needs the programs for Windows"]
fn the_game_joins_a_linux_server_flies_and_scores() {
    let mut desktop = Desktop::new("--fill 8 --bot-skill rookie --seed 3");
    let wine = Wine::boot(&desktop);
    assert!(stdout_of(&mut wine.program("tallyho", "--help")).contains("Join a match"));

    let address = desktop.server.address();
    let flags = format!("join {address} --quality low --autopilot --no-lan --data-dir .");
    desktop.launch_command(wine.program("tallyho", &flags), "in flight");
    wait_until("a kill", || {
        let status = server_handle(&desktop.server).status();
        status.pilots.iter().any(|pilot| pilot.name == "Ace" && pilot.kills > 0)
    });
    let screenshot = desktop.screenshot();
    screenshot.keep_as("windows");
    assert!(screenshot.percent(ALL, |[red, _, blue]| blue > red + 20) > 10.0, "no sky is drawn");
}

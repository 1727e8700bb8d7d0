//! What the game plays, through ALSA and a sound server of the test's own.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use crate::desktop::{ChildProcess, Desktop, wait_for, wait_until};

/// Starts a PulseAudio whose only device is a pipe, and returns when sound has come out of that.
fn play_until_heard(desktop: &Desktop, channels: u8) -> ChildProcess {
    let pipe = desktop.path(&format!("speaker-{channels}"));
    fs::remove_file(&pipe).ok();
    let socket = desktop.path("pulse");
    let mut server = Command::new("pulseaudio");
    server.args(["-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"]);
    server.arg(format!(
        "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
        socket.display()
    ));
    server.arg(format!(
        "--load=module-pipe-sink use_system_clock_for_timing=yes format=s16le channels={channels} file={}",
        pipe.display()
    ));
    server.env("HOME", desktop.path("")).env("PULSE_RUNTIME_PATH", desktop.path("pulse-runtime"));
    let server =
        ChildProcess(server.stderr(Stdio::null()).spawn().expect("PulseAudio is installed"));

    let mut speaker = wait_for("the speaker", || fs::File::open(&pipe).ok());
    wait_until("sound", || {
        let mut bytes = [0; 16_384];
        speaker.read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().any(|&sample| i16::from_le_bytes(sample).unsigned_abs() > 300)
    });
    server
}

#[test]
fn sound_starts_when_a_device_appears_and_returns_after_it_was_lost() {
    let mut desktop = Desktop::new("--ruggedness 0");
    let device = format!(
        "pcm.!default {{ type pulse server \"unix:{}\" }}",
        desktop.path("pulse").display()
    );
    fs::write(desktop.path("alsa.conf"), device).unwrap();
    let mut game =
        desktop.command(&format!("join {} --quality low --autopilot", desktop.server.address()));
    game.env("ALSA_CONFIG_PATH", desktop.path("alsa.conf"));
    desktop.launch_command(game, "in flight");

    // If the device goes just while the game is reopening it with a larger buffer, none is lost.
    let was_lost = (0..3).any(|_| {
        let device = play_until_heard(&desktop, 2);
        let so_far = desktop.log().len();
        drop(device);
        wait_until("silence", || desktop.log()[so_far..].contains("there is no sound"));
        desktop.log().contains("sound has stopped: Lost")
    });
    assert!(was_lost);
    play_until_heard(&desktop, 1);
}

//! Whatever stops the game gets one message with cause and remedy, and never a panic.

use std::process::Command;

use crate::desktop::{Desktop, run_to_end};

fn assert_refused(command: &mut Command, status: i32, phrases: &[&str]) {
    let (code, stderr) = run_to_end(command);
    assert_eq!(code, Some(status), "{stderr}");
    assert_eq!(stderr.matches("error:").count(), 1, "{stderr}");
    assert!(
        phrases.iter().all(|phrase| stderr.contains(phrase)) && !stderr.contains("panicked"),
        "{stderr}"
    );
}

#[test]
fn a_machine_without_a_display_or_a_driver_is_told_which() {
    let desktop = Desktop::new("");
    assert_refused(desktop.command("play").env_remove("DISPLAY"), 1, &["no display", "DISPLAY"]);
    assert_refused(desktop.command("play").env("DISPLAY", "nonsense"), 1, &["no display"]);
    let nowhere = desktop.path("no-driver.json");
    let mut driverless = desktop.command("play");
    driverless.env("VK_ICD_FILENAMES", &nowhere).env("VK_DRIVER_FILES", &nowhere);
    assert_refused(&mut driverless, 1, &["no graphics driver", "mesa-vulkan-drivers"]);
}

#[test]
fn wrong_flags_are_named() {
    let desktop = Desktop::new("");
    for (arguments, phrase) in [
        ("play --size big", "1280x720"),
        ("play --quality ultra", "low, medium, high"),
        ("play --world mars", "archipelago"),
        ("play --screenshot shot.bmp", ".png"),
        ("play --after 3", "--screenshot"),
        ("join host:port", "1 to 65535"),
        ("watch any.replay --at soon", "2:30"),
        ("host --config none.toml", "none.toml"),
    ] {
        assert_refused(&mut desktop.command(arguments), 2, &[phrase]);
    }
}

#[test]
fn a_port_in_use_a_full_server_and_a_wrong_key_are_each_explained() {
    let desktop = Desktop::new("--max-pilots 1");
    let address = desktop.server.address();
    let _seated = desktop.join_observer();
    assert_refused(
        &mut desktop.command(&format!("host --bind {address}")),
        1,
        &["in use", "--bind"],
    );
    assert_refused(&mut desktop.command(&format!("join {address}")), 1, &["full", "--max-pilots"]);
    let wrong_key = format!("join {address} --fingerprint {}", "0".repeat(64));
    assert_refused(&mut desktop.command(&wrong_key), 1, &[&desktop.server.fingerprint()]);
}

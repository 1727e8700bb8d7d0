//! Gives a test a network or mounts of its own, which it may change without being root.

use std::process::Command;
use std::{env, thread};

/// Set for the test's second run.
const INSIDE: &str = "INSIDE_NAMESPACE";

/// Runs the calling test again under this flag of `unshare`. Only that second run calls `test`.
pub fn in_namespace(flag: &str, test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let output = Command::new("unshare")
        .args(["--user", "--map-root-user", flag])
        .arg(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--color", "never"])
        .args(["--include-ignored", "--nocapture"])
        // Keeps out any proxy and any `TALLYHO_` variable.
        .env_clear()
        .env("PATH", env::var("PATH").unwrap() + ":/usr/sbin:/sbin")
        .env("TMPDIR", env::temp_dir())
        .envs(env::var_os("SCREENSHOTS").map(|folder| ("SCREENSHOTS", folder)))
        .env(INSIDE, "1")
        .output()
        .expect("this test needs `unshare`, from util-linux");
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(
        report.contains("running 1 test"),
        "this test needs `unshare --user {flag}`, which the system refused: {report}"
    );
    println!("{report}");
    assert!(output.status.success() && report.contains("1 passed"), "it failed in its namespace");
}

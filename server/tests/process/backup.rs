//! `backup`, while the match runs and its data changes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crate::recording::{info, replays};
use crate::server_process::{ServerProcess, assert_contains, path_str, temp_dir, wait_until};
use crate::statistics::{crash, leaderboard};

#[test]
fn a_backup_under_load_starts_a_server_with_the_same_key_lists_and_statistics() {
    let server = ServerProcess::start(&["--fill", "16"]);
    let (keys, backups) = (temp_dir(), temp_dir());
    let pilots = ["Ann", "Bob", "Cy"].map(|name| server.join(name, &keys).unwrap());
    for command in ["role Ann admin", "mute Bob forever spam", "ban 192.0.2.9"] {
        server.admin(command);
    }
    crash(&pilots[2]);
    server.admin("restart");
    wait_until(|| leaderboard(&server).as_array().is_some_and(|rows| !rows.is_empty()));
    let deaths = |server: &ServerProcess| {
        let rows = leaderboard(server);
        rows.as_array().unwrap().iter().map(|row| row["deaths"].as_u64().unwrap()).sum::<u64>()
    };
    let deaths_before = deaths(&server);

    let folder = backups.path().join("new folder");
    let (address, token) = (server.http_address(), server.token());
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            for command in ["ban 198.51.100.7", "restart", "unban 198.51.100.7"].iter().cycle() {
                let request =
                    attohttpc::post(format!("http://{address}/admin")).bearer_auth(&token);
                let request = request.proxy_settings(attohttpc::ProxySettings::builder().build());
                assert!(
                    request
                        .text(serde_json::json!({ "command": command }).to_string())
                        .send()
                        .unwrap()
                        .is_success()
                );
                if is_done.load(Ordering::Relaxed) && command.starts_with("unban") {
                    break;
                }
            }
        });
        server.await_log("198.51.100.7");
        let reply = server.try_admin(&format!("backup {}", folder.display()));
        is_done.store(true, Ordering::Relaxed);
        assert_contains(&reply.1, &["Backed up to"]);
    });
    assert_contains(&server.try_admin(&format!("backup {}", folder.display())).1, &["not empty"]);
    assert!(pilots.iter().all(|pilot| pilot.sky().is_ok()));

    let restored = ServerProcess::start(&["--data-dir", path_str(&folder)]);
    assert_eq!((restored.fingerprint(), restored.token()), (server.fingerprint(), token));
    assert_eq!([restored.admin("roles"), restored.admin("mutes")], ["Ann, admin", "Bob: spam"]);
    assert!(restored.admin("bans").starts_with("the address 192.0.2.9"));
    assert!(deaths_before > 0 && deaths(&restored) >= deaths_before);
    assert_eq!(info(&replays(&folder)[0])["complete"], true);
}

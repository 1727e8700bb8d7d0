//! Tests joining: by invitation, in the background, and with several addresses for one server.

use std::net::UdpSocket;
use std::process::Command;

use tallyho_pilot::error_category::{ErrorCategory, categorise, explain};
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::joining::Joining;
use tallyho_pilot::net::{JoinPlan, fly};
use tallyho_pilot::{Error, Options, Pilot};
use tallyho_server::server::invitations;
use tallyho_tests::loopback::{LoopbackServer, wait_for};
use tallyho_transport::invitation;
use tallyho_transport::quic::Fingerprint;

const OTHER_KEY: Fingerprint = Fingerprint([7; 32]);

fn join(server: &str, options: Options, pin: bool) -> Result<Pilot, Error> {
    let joining = Joining::start(server.parse().unwrap(), options, pin);
    wait_for("the join ends", || joining.poll())
}

fn key_of(field: &LoopbackServer) -> Fingerprint {
    field.server.fingerprint().parse().unwrap()
}

fn pins(field: &LoopbackServer) -> String {
    std::fs::read_to_string(field.folder.path().join("Moth/pins.toml")).unwrap_or_default()
}

#[test]
fn an_invitation_replaces_a_pin_as_a_given_fingerprint_does() {
    let field = LoopbackServer::start("--fill 0");
    let stale = format!("version = 1\n[servers]\n\"{}\" = \"{OTHER_KEY}\"\n", field.address());
    std::fs::create_dir(field.folder.path().join("Moth")).unwrap();
    std::fs::write(field.folder.path().join("Moth/pins.toml"), stale).unwrap();
    let refusal = field.join("Moth").err().unwrap();
    assert_eq!(categorise(&refusal), ErrorCategory::KeyChanged { shown: key_of(&field) });

    Pilot::join(&format!(" <{}>\n", invitations(&field.server).lan), field.options("Moth"))
        .unwrap();
    assert!(pins(&field).contains(&field.server.fingerprint()));
}

#[test]
fn an_invitation_with_another_key_is_refused_until_the_new_one_is_trusted() {
    let field = LoopbackServer::start("--fill 0");
    let stale = invitation::write("127.0.0.1", field.server.address().port(), OTHER_KEY);
    let refusal = join(&stale, field.options("Moth"), true).err().unwrap();
    let ErrorCategory::KeyChanged { shown } = categorise(&refusal) else { panic!("{refusal}") };
    assert_eq!(pins(&field), "");
    join(&stale, field.options("Moth").fingerprint(&shown.to_string()), true).unwrap();
    assert!(pins(&field).contains(&field.server.fingerprint()));
}

#[test]
fn the_program_takes_an_invitation_unquoted_from_a_shell() {
    let field = LoopbackServer::start("--fill 0");
    let line = format!("\"$0\" {} --seconds 0 --data-dir \"$1\"", invitations(&field.server).lan);
    let mut shell = Command::new("sh");
    shell.args(["-c", &line, env!("CARGO_BIN_EXE_tallyho-pilot")]);
    let output = shell.arg(field.folder.path().join("Moth")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(pins(&field).contains(&field.server.fingerprint()));
}

#[test]
fn a_menu_can_ask_for_the_password_and_join_without_pinning() {
    let field = LoopbackServer::start("--fill 0 --password bandit");
    let refusal = join(&field.address(), field.options("Moth"), false).err().unwrap();
    assert_eq!(categorise(&refusal), ErrorCategory::Password);
    assert_eq!(explain(&refusal), "The password is wrong or missing.");
    let pilot = join(&field.address(), field.options("Moth").password("bandit"), false).unwrap();
    assert!(pilot.sky().is_ok());
    assert_eq!(pins(&field), "");
}

#[test]
fn a_cancelled_join_frees_the_pilots_identity_at_once() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let invitation: Invitation = silent.local_addr().unwrap().to_string().parse().unwrap();
    let joining = Joining::start(invitation, Options::default().data_dir(folder.path()), true);
    silent.recv(&mut [0; 1500]).unwrap();
    let lock = tallyho_platform::storage::lock_file(&folder.path().join("pilot-key.in-use.toml"));
    let lock = lock.unwrap();
    assert!(lock.try_lock().is_err());
    drop(joining);
    assert!(lock.try_lock().is_ok());
}

#[tokio::test]
async fn every_address_is_tried_whatever_the_others_do() {
    let field = LoopbackServer::start("--fill 0");
    let stranger = LoopbackServer::start("--fill 0");
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unusable = "127.0.0.1:0".parse().unwrap();
    let others = vec![unusable, silent.local_addr().unwrap(), stranger.server.address()];
    let join = async |addresses| {
        let expected = Some(key_of(&field));
        let (handle, task) = fly(JoinPlan { expected, ..JoinPlan::new(addresses, "Moth") });
        tokio::spawn(task);
        handle.joined().await
    };
    let all = [&others[..], &[field.server.address()]].concat();
    assert_eq!(join(all).await.unwrap(), key_of(&field));
    let refusal = join(others).await.unwrap_err();
    assert_eq!(categorise(&refusal), ErrorCategory::KeyChanged { shown: key_of(&stranger) });
}

//! Chat, its rate limits, the server's greeting, and the pings beside pilots' names.

use tallyho_protocol::Request;
use tallyho_server_core::session::HostCommand;
use tallyho_sim::events::MAX_CHAT_CHARS;
use tallyho_sim::ids::Team;
use tallyho_tests::{Conditions, Scene, TestClient, run_for, settings, within};

fn say(client: &TestClient, text: &str, team_only: bool) {
    client.handle.send_request(Request::Chat { text: text.to_owned(), team_only });
}

#[tokio::test(start_paused = true)]
async fn lines_reach_everyone_once_in_order_and_sanitised_on_a_bad_link() {
    let scene = Scene::new("--fill 4");
    let clients = scene.join_many(3, Conditions::BAD).await;
    for text in ["Tally ho!", " \u{200b} ", "Zoe\u{308}\x1b[2J\r\n\u{202e}on your six"] {
        say(&clients[0], text, false);
    }
    run_for(3.0).await;
    scene.command(HostCommand::Say("Last round".to_owned()));
    run_for(3.0).await;
    for client in &clients {
        assert_eq!(
            client.take_chat(),
            ["Red 1: Tally ho!", "Red 1: Zoë[2J on your six", "* Last round"]
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_line_for_the_team_never_reaches_the_other_side() {
    let scene = Scene::new("--fill 0 --mode teams");
    let speaker = scene.join_team(Team::Blue, "Moth").await;
    let friend = scene.join_team(Team::Blue, "Wren").await;
    let foe = scene.join_team(Team::Orange, "Kite").await;
    say(&speaker, "go left", true);
    run_for(1.0).await;
    assert_eq!([speaker.take_chat(), friend.take_chat()], [["(Moth) go left"]; 2]);
    assert_eq!(foe.take_chat(), [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_line_that_is_too_long_is_refused_and_only_its_sender_is_told() {
    let scene = Scene::new("--fill 0");
    let clients = scene.join_many(2, Conditions::GOOD).await;
    let longest = "𝄞".repeat(MAX_CHAT_CHARS);
    say(&clients[0], &longest.repeat(50), false);
    say(&clients[0], &longest, false);
    run_for(1.0).await;
    let line = format!("Red 1: {longest}");
    assert_eq!(clients[0].take_chat(), ["* Not sent: a line has at most 120 characters.", &line]);
    assert_eq!(clients[1].take_chat(), [line]);
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_exceeds_the_chat_rate_is_told_the_limit_and_can_speak_again_later() {
    let scene = Scene::new("--fill 0");
    let clients = scene.join_many(2, Conditions::GOOD).await;
    (1..=6).for_each(|number| say(&clients[0], &number.to_string(), false));
    run_for(2.2).await;
    assert!(clients[0].take_chat()[5].contains("5 lines at once, and then one every 2 seconds"));
    say(&clients[0], "7", false);
    run_for(1.0).await;
    assert_eq!(clients[1].take_chat(), [1, 2, 3, 4, 5, 7].map(|number| format!("Red 1: {number}")));
}

#[tokio::test(start_paused = true)]
async fn a_shared_rate_limit_keeps_a_talking_crowd_from_flooding_a_listener() {
    let scene = Scene::new("--fill 0");
    let clients = scene.join_many(11, Conditions::PERFECT).await;
    for client in &clients[1..] {
        (0..5).for_each(|_| say(client, "me too", false));
    }
    run_for(1.0).await;
    assert_eq!(clients[0].take_chat().len(), 30);
    let refusals =
        clients.iter().flat_map(TestClient::take_chat).filter(|line| line.contains("too many"));
    assert_eq!(refusals.count(), 20);
}

#[tokio::test(start_paused = true)]
async fn only_a_newcomer_is_greeted_and_not_again_after_an_outage() {
    let mut settings = settings("--fill 0");
    settings.greeting = vec!["Welcome!".to_owned(), "No ramming.".to_owned()];
    let scene = Scene::with(settings);
    let first = scene.join("Moth", Conditions::POOR).await;
    let second = scene.spectate("Owl", Conditions::GOOD).await;
    first.link.cut();
    run_for(15.0).await;
    first.link.restore();
    within(20.0, "the return", || first.is_connected()).await;
    run_for(2.0).await;
    assert_eq!([first.take_chat(), second.take_chat()], [["* Welcome!", "* No ramming."]; 2]);
}

#[tokio::test(start_paused = true)]
async fn everyone_knows_each_persons_ping_and_sees_it_change() {
    let scene = Scene::new("--fill 4");
    let far = scene.join_many(1, Conditions::new(200.0, 0.0, 0.0)).await.remove(0);
    let near = scene.join("Moth", Conditions::new(20.0, 0.0, 0.0)).await;
    let ping = |of: &TestClient| near.view().roster.ping_ms(of.view().seat).unwrap_or(0);
    assert!((180..240).contains(&ping(&far)), "a newcomer is told {}", ping(&far));
    within(3.0, "the newcomer's own ping is known", || (18..40).contains(&ping(&near))).await;
    far.link.set_conditions(Conditions::new(90.0, 0.0, 0.0));
    within(5.0, "the new ping arrives", || (80..110).contains(&ping(&far))).await;
    let roster = near.view().roster.clone();
    assert!(roster.pilots().all(|pilot| roster.ping_ms(pilot.seat).is_some() != pilot.bot));
}

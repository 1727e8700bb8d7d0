//! What pilots say to each other, and the pings beside their names.

use tallyho_protocol::Request;
use tallyho_server_core::session::HostCommand;
use tallyho_sim::events::MAX_CHAT_CHARS;
use tallyho_sim::ids::Team;
use tallyho_tests::{Conditions, Flyer, Scene, pass, within};

fn say(flyer: &Flyer, text: &str, team_only: bool) {
    flyer.handle.ask(Request::Chat { text: text.to_owned(), team_only });
}

#[tokio::test(start_paused = true)]
async fn lines_reach_everyone_once_in_order_and_cleaned_on_a_bad_link() {
    let scene = Scene::new("--fill 4");
    let flyers = scene.squadron(3, Conditions::BAD).await;
    for text in ["Tally ho!", " \u{200b} ", "Zoe\u{308}\x1b[2J\r\n\u{202e}on your six"] {
        say(&flyers[0], text, false);
    }
    pass(3.0).await;
    scene.order(HostCommand::Say("Last round".to_owned()));
    pass(3.0).await;
    for flyer in &flyers {
        assert_eq!(
            flyer.heard(),
            ["Red 1: Tally ho!", "Red 1: Zoë[2J on your six", "* Last round"]
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_line_for_the_team_never_reaches_the_other_side() {
    let scene = Scene::new("--fill 0 --mode teams");
    let speaker = scene.join_on(Team::Blue, "Moth").await;
    let (friend, foe) =
        (scene.join_on(Team::Blue, "Wren").await, scene.join_on(Team::Orange, "Kite").await);
    say(&speaker, "go left", true);
    pass(1.0).await;
    assert_eq!([speaker.heard(), friend.heard()], [["(Moth) go left"]; 2]);
    assert_eq!(foe.heard(), [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_line_that_is_too_long_is_refused_in_words_to_its_speaker_alone() {
    let scene = Scene::new("--fill 0");
    let flyers = scene.squadron(2, Conditions::GOOD).await;
    let longest = "𝄞".repeat(MAX_CHAT_CHARS);
    say(&flyers[0], &longest.repeat(50), false);
    say(&flyers[0], &longest, false);
    pass(1.0).await;
    let line = format!("Red 1: {longest}");
    assert_eq!(flyers[0].heard(), ["* Not sent: a line has at most 120 characters.", &line]);
    assert_eq!(flyers[1].heard(), [line]);
}

#[tokio::test(start_paused = true)]
async fn a_chatterbox_is_told_the_limit_and_can_speak_again_after_a_breath() {
    let scene = Scene::new("--fill 0");
    let flyers = scene.squadron(2, Conditions::GOOD).await;
    (1..=6).for_each(|number| say(&flyers[0], &number.to_string(), false));
    pass(2.2).await;
    assert!(flyers[0].heard()[5].contains("5 lines at once, and then one every 2 seconds"));
    say(&flyers[0], "7", false);
    pass(1.0).await;
    assert_eq!(flyers[1].heard(), [1, 2, 3, 4, 5, 7].map(|number| format!("Red 1: {number}")));
}

#[tokio::test(start_paused = true)]
async fn a_crowd_that_talks_at_once_cannot_fill_a_listeners_line() {
    let scene = Scene::new("--fill 0");
    let flyers = scene.squadron(11, Conditions::PERFECT).await;
    for flyer in &flyers[1..] {
        (0..5).for_each(|_| say(flyer, "me too", false));
    }
    pass(1.0).await;
    assert_eq!(flyers[0].heard().len(), 30);
    let refusals = flyers.iter().flat_map(Flyer::heard).filter(|line| line.contains("too many"));
    assert_eq!(refusals.count(), 20);
}

#[tokio::test(start_paused = true)]
async fn everyone_knows_each_persons_ping_and_sees_it_change() {
    let scene = Scene::new("--fill 4");
    let far = scene.squadron(1, Conditions::new(200.0, 0.0, 0.0)).await.remove(0);
    let near = scene.join("Moth", Conditions::new(20.0, 0.0, 0.0)).await;
    let ping = |of: &Flyer| near.view().roster.ping_ms(of.view().seat).unwrap_or(0);
    assert!((180..240).contains(&ping(&far)), "a newcomer is told {}", ping(&far));
    within(3.0, "their own is known", || (18..40).contains(&ping(&near))).await;
    far.line.set(Conditions::new(90.0, 0.0, 0.0));
    within(5.0, "the change is told", || (80..110).contains(&ping(&far))).await;
    let roster = near.view().roster.clone();
    assert!(roster.pilots().all(|pilot| roster.ping_ms(pilot.seat).is_some() != pilot.bot));
}

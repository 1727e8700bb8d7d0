//! A host changes the match while it runs, and nobody is disconnected.

use tallyho_server::map::draw_map;
use tallyho_server_core::game::Mode;
use tallyho_server_core::session::HostCommand;
use tallyho_sim::bots::Skill;
use tallyho_sim::ids::Team;
use tallyho_sim::random::Seed;
use tallyho_sim::world::TimeOfDay;
use tallyho_tests::{Conditions, Flyer, Scene, pass, within};

fn bots(flyer: &Flyer) -> usize {
    flyer.view().roster.pilots().filter(|pilot| pilot.bot).count()
}

fn new_round(mode: Option<Mode>, world: Option<&str>, ruggedness: Option<f64>) -> HostCommand {
    HostCommand::NewRound { mode, world: world.map(str::to_owned), seed: None, ruggedness }
}

/// Gives an order that starts a round, and waits until everyone is flying in it.
async fn restart(scene: &Scene, flyers: &[Flyer], order: HostCommand) {
    let number = scene.server.status().round + 1;
    scene.order(order);
    let flies = |one: &Flyer| one.view().level.round.number == number && one.view().own().is_some();
    within(3.0, "all fly the new round", || flyers.iter().all(flies)).await;
    pass(0.8).await;
    assert!(flyers.iter().all(|one| one.handle.drops() == 0));
}

#[tokio::test(start_paused = true)]
async fn bots_come_and_go_with_the_fill() {
    let scene = Scene::new("--fill 4");
    let flyers = scene.squadron(2, Conditions::POOR).await;
    for (fill, expected) in [(12, 10), (3, 1), (0, 0), (5, 3)] {
        scene.order(HostCommand::Fill(fill));
        within(3.0, "the sky holds that many", || {
            bots(&flyers[0]) == expected && flyers[0].view().aircraft.len() == expected + 2
        })
        .await;
        assert_eq!((scene.server.status().fill, scene.people().len()), (fill, 2));
    }
}

#[tokio::test(start_paused = true)]
async fn the_bots_that_are_flying_take_on_a_new_skill() {
    let kills = async |order: Option<HostCommand>| {
        let scene = Scene::new("--fill 16 --bot-skill rookie");
        let _awake = scene.join("Moth", Conditions::PERFECT).await;
        order.into_iter().for_each(|order| scene.order(order));
        pass(90.0).await;
        let status = scene.server.status();
        (status.bot_skill, status.pilots.iter().map(|pilot| pilot.kills).sum::<u32>())
    };
    let (left, changed) = (kills(None).await, kills(Some(HostCommand::BotSkill(Skill::Ace))).await);
    assert_eq!((left.0, changed.0), (Skill::Rookie, Skill::Ace));
    assert!(changed.1 > left.1, "{changed:?} against {left:?}");
}

#[tokio::test(start_paused = true)]
async fn night_falls_without_ending_the_round_or_the_flight() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", Conditions::POOR).await;
    let before = flyer.view();
    scene.order(HostCommand::TimeOfDay(TimeOfDay::Night));
    within(2.0, "it is night", || flyer.view().level.round.time_of_day == TimeOfDay::Night).await;
    let (after, latecomer) = (flyer.view(), scene.join("Wren", Conditions::GOOD).await);
    assert_eq!((after.level.round.number, after.own().unwrap().id), (1, before.own().unwrap().id));
    assert_eq!(latecomer.view().level.round, after.level.round);
}

#[tokio::test(start_paused = true)]
async fn a_new_round_has_the_landscape_that_was_ordered_and_keeps_the_rest() {
    let scene = Scene::new("--fill 4 --mode teams");
    let flyers = scene.squadron(2, Conditions::POOR).await;
    let (world, seed) = (Some("Moon".to_owned()), Some(Seed(42)));
    restart(
        &scene,
        &flyers,
        HostCommand::NewRound { mode: None, world, seed, ruggedness: Some(0.5) },
    )
    .await;
    let flown = || {
        let round = flyers[1].view().level.round.clone();
        (
            (
                round.terms.mode.parse::<Mode>().unwrap(),
                round.landscape.world.name,
                round.landscape.ruggedness,
            ),
            round.landscape.seed,
        )
    };
    let ordered = (Mode::Teams, "moon".to_owned(), 0.5);
    assert_eq!(flown(), (ordered.clone(), Seed(42)));

    restart(&scene, &flyers, new_round(None, None, None)).await;
    assert!(flown().0 == ordered && flown().1 != Seed(42));
}

#[tokio::test(start_paused = true)]
async fn each_change_of_mode_gives_everyone_a_side_and_the_bots_that_suit_it() {
    let scene = Scene::new("--fill 6 --score-limit 20");
    let flyers = scene.squadron(2, Conditions::GOOD).await;
    for (mode, sides, bots_wanted) in [
        (Mode::Teams, [0, 3, 3], 4),
        (Mode::Survival, [0, 2, 0], 0),
        (Mode::Bases, [0, 3, 3], 4),
        (Mode::Free, [0, 2, 0], 0),
        (Mode::Ffa, [6, 0, 0], 4),
    ] {
        restart(&scene, &flyers, new_round(Some(mode), None, None)).await;
        let view = flyers[0].view();
        let on = |team| view.roster.pilots().filter(|pilot| pilot.team == team).count();
        assert_eq!([None, Some(Team::Blue), Some(Team::Orange)].map(on), sides, "{mode}");
        assert_eq!(bots(&flyers[0]), bots_wanted, "{mode}");
        assert_eq!(view.level.round.score_limit == Some(20), mode == Mode::Ffa, "{mode}");
        let judged = scene.server.status().pilots.into_iter().map(|pilot| pilot.team);
        assert!(judged.eq(view.roster.pilots().map(|pilot| pilot.team)), "{mode}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_was_away_during_a_change_of_mode_comes_back_on_a_side() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", Conditions::GOOD).await;
    flyer.line.cut();
    within(32.0, "the seat is held", || scene.people().is_empty()).await;
    scene.order(new_round(Some(Mode::Teams), None, None));
    flyer.line.mend();
    within(15.0, "they are back", || flyer.view().own().is_some_and(|own| own.team.is_some()))
        .await;
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_is_kicked_while_their_seat_is_held_stays_out() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", Conditions::GOOD).await;
    flyer.line.cut();
    within(32.0, "the seat is held", || scene.people().is_empty()).await;
    scene.order(HostCommand::Kick(flyer.view().seat));
    flyer.line.mend();
    assert!(flyer.failure(15.0).await.to_string().contains("removed you"));
}

#[tokio::test(start_paused = true)]
async fn an_order_that_cannot_be_obeyed_is_refused_in_words() {
    let scene = Scene::new("--fill 2");
    for (order, words) in [
        (new_round(None, Some("mars"), None), "archipelago, alpine"),
        (new_round(None, None, Some(f64::NAN)), "from 0 (flat) to 2"),
        (HostCommand::Fill(5000), "at most 1024"),
    ] {
        let refusal = scene.server.order(order).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    pass(0.5).await;
    assert_eq!((scene.server.status().round, scene.server.status().fill), (1, 2));
}

#[tokio::test(start_paused = true)]
async fn a_preview_follows_the_world_the_seed_and_the_ruggedness() {
    let scene = Scene::new("--fill 0");
    let draw = |world: usize, seed, ruggedness| {
        draw_map(&scene.server.worlds()[world], Seed(seed), ruggedness, 32)
    };
    let first = draw(0, 1, 1.0);
    assert!(first.dimensions() == (32, 32) && first == draw(0, 1, 1.0));
    assert!(![draw(1, 1, 1.0), draw(0, 2, 1.0), draw(0, 1, 2.0)].contains(&first));
}

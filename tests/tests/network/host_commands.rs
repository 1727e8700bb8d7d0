//! A host's commands change the running match without disconnecting anyone.

use tallyho_server_core::game::Mode;
use tallyho_server_core::session::HostCommand;
use tallyho_sim::bots::Skill;
use tallyho_sim::ids::Team;
use tallyho_sim::random::Seed;
use tallyho_sim::terrain::{Landscape, Terrain, map};
use tallyho_sim::world::TimeOfDay;
use tallyho_tests::{Conditions, Scene, TestClient, run_for, within};

fn bots(client: &TestClient) -> usize {
    client.view().roster.pilots().filter(|pilot| pilot.bot).count()
}

fn new_round(mode: Option<Mode>, world: Option<&str>, ruggedness: Option<f64>) -> HostCommand {
    HostCommand::NewRound { mode, world: world.map(str::to_owned), seed: None, ruggedness }
}

/// Sends a command that starts a round, and waits until everyone is flying in it.
async fn restart(scene: &Scene, clients: &[TestClient], command: HostCommand) {
    let number = scene.server.status().round + 1;
    scene.command(command);
    let flies = |client: &TestClient| {
        client.view().level.round.number == number && client.view().own().is_some()
    };
    within(3.0, "all fly the new round", || clients.iter().all(flies)).await;
    run_for(0.8).await;
    assert!(clients.iter().all(|client| client.handle.drops() == 0));
}

#[tokio::test(start_paused = true)]
async fn bots_come_and_go_with_the_fill() {
    let scene = Scene::new("--fill 4");
    let clients = scene.join_many(2, Conditions::POOR).await;
    for (fill, expected) in [(12, 10), (3, 1), (0, 0), (5, 3)] {
        scene.command(HostCommand::Fill(fill));
        within(3.0, "the client sees that many bots", || {
            bots(&clients[0]) == expected && clients[0].view().aircraft.len() == expected + 2
        })
        .await;
        assert_eq!((scene.server.status().fill, scene.people().len()), (fill, 2));
    }
}

#[tokio::test(start_paused = true)]
async fn the_bots_that_are_flying_take_on_a_new_skill() {
    let skill_and_kills = async |command: Option<HostCommand>| {
        // Skill shows in gunnery: a rookie's missile kills as well as an ace's.
        let scene = Scene::new("--fill 16 --bot-skill rookie --weapons guns");
        let _keeps_match_awake = scene.join("Moth", Conditions::PERFECT).await;
        if let Some(command) = command {
            scene.command(command);
        }
        run_for(90.0).await;
        let status = scene.server.status();
        (status.bot_skill, status.pilots.iter().map(|pilot| pilot.kills).sum::<u32>())
    };
    let (old_skill, old_kills) = skill_and_kills(None).await;
    let (new_skill, new_kills) = skill_and_kills(Some(HostCommand::BotSkill(Skill::Ace))).await;
    assert_eq!((old_skill, new_skill), (Skill::Rookie, Skill::Ace));
    println!("{new_kills} kills against {old_kills}");
    assert!(new_kills > old_kills);
}

#[tokio::test(start_paused = true)]
async fn night_falls_without_ending_the_round_or_the_flight() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::POOR).await;
    let before = client.view();
    scene.command(HostCommand::TimeOfDay(TimeOfDay::Night));
    within(2.0, "it is night", || client.view().level.round.time_of_day == TimeOfDay::Night).await;
    let after = client.view();
    let latecomer = scene.join("Wren", Conditions::GOOD).await;
    assert_eq!((after.level.round.number, after.own().unwrap().id), (1, before.own().unwrap().id));
    assert_eq!(latecomer.view().level.round, after.level.round);
}

#[tokio::test(start_paused = true)]
async fn a_new_round_has_the_requested_landscape_and_keeps_the_other_settings() {
    let scene = Scene::new("--fill 4 --mode teams");
    let clients = scene.join_many(2, Conditions::POOR).await;
    let command = HostCommand::NewRound {
        mode: None,
        world: Some("Moon".to_owned()),
        seed: Some(Seed(42)),
        ruggedness: Some(0.5),
    };
    restart(&scene, &clients, command).await;
    let seed = || clients[1].view().level.round.landscape.seed;
    let mode_and_land = || {
        let round = clients[1].view().level.round.clone();
        let mode: Mode = round.terms.mode.parse().unwrap();
        (mode, round.landscape.world.name, round.landscape.ruggedness)
    };
    let requested = (Mode::Teams, "moon".to_owned(), 0.5);
    assert_eq!((mode_and_land(), seed()), (requested.clone(), Seed(42)));

    restart(&scene, &clients, new_round(None, None, None)).await;
    assert!(mode_and_land() == requested && seed() != Seed(42));
}

#[tokio::test(start_paused = true)]
async fn each_change_of_mode_gives_everyone_a_side_and_the_bots_that_suit_it() {
    let scene = Scene::new("--fill 6 --score-limit 20");
    let clients = scene.join_many(2, Conditions::GOOD).await;
    for (mode, sides, bots_wanted) in [
        (Mode::Teams, [0, 3, 3], 4),
        (Mode::Survival, [0, 2, 0], 0),
        (Mode::Bases, [0, 3, 3], 4),
        (Mode::Free, [0, 2, 0], 0),
        (Mode::Ffa, [6, 0, 0], 4),
    ] {
        restart(&scene, &clients, new_round(Some(mode), None, None)).await;
        let view = clients[0].view();
        let team_size = |team| view.roster.pilots().filter(|pilot| pilot.team == team).count();
        assert_eq!([None, Some(Team::Blue), Some(Team::Orange)].map(team_size), sides, "{mode}");
        assert_eq!(bots(&clients[0]), bots_wanted, "{mode}");
        assert_eq!(view.level.round.score_limit == Some(20), mode == Mode::Ffa, "{mode}");
        let on_server = scene.server.status().pilots.into_iter().map(|pilot| pilot.team);
        assert!(on_server.eq(view.roster.pilots().map(|pilot| pilot.team)), "{mode}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_was_away_during_a_change_of_mode_comes_back_on_a_side() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::GOOD).await;
    client.link.cut();
    within(32.0, "the seat is held", || scene.people().is_empty()).await;
    scene.command(new_round(Some(Mode::Teams), None, None));
    client.link.restore();
    within(15.0, "they are back", || client.view().own().is_some_and(|own| own.team.is_some()))
        .await;
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_is_kicked_while_their_seat_is_held_stays_out() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::GOOD).await;
    client.link.cut();
    within(32.0, "the seat is held", || scene.people().is_empty()).await;
    scene.command(HostCommand::Kick(client.view().seat));
    client.link.restore();
    assert!(client.expect_failure(15.0).await.to_string().contains("removed you"));
}

#[tokio::test(start_paused = true)]
async fn an_invalid_command_is_refused_with_the_valid_range_and_changes_nothing() {
    let scene = Scene::new("--fill 2");
    for (command, message) in [
        (new_round(None, Some("mars"), None), "archipelago, alpine"),
        (new_round(None, None, Some(f64::NAN)), "from 0 (flat) to 2"),
        (HostCommand::Fill(5000), "at most 1024"),
    ] {
        let refusal = scene.server.order(command).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
    run_for(0.5).await;
    assert_eq!((scene.server.status().round, scene.server.status().fill), (1, 2));
}

#[tokio::test(start_paused = true)]
async fn a_map_preview_depends_on_the_world_the_seed_and_the_ruggedness() {
    let scene = Scene::new("--fill 0");
    let draw = |world: usize, seed, ruggedness| {
        let world = scene.server.worlds()[world].clone();
        map::draw(&Terrain::new(Landscape::new(world, Seed(seed), ruggedness)), 32, 6000.0)
    };
    let first = draw(0, 1, 1.0);
    assert!(first.len() == 32 * 32 * 3 && first == draw(0, 1, 1.0));
    assert!(![draw(1, 1, 1.0), draw(0, 2, 1.0), draw(0, 1, 2.0)].contains(&first));
}

//! Weather over a real link: its wind is predicted, and it changes within and between rounds.

use std::sync::Arc;

use tallyho_protocol::Request;
use tallyho_server_core::game::Variety;
use tallyho_server_core::session::HostCommand;
use tallyho_sim::controls::Controls;
use tallyho_sim::round::Round;
use tallyho_sim::terms::Terms;
use tallyho_sim::weather::{CHANGE_SECONDS, Forecast, Weather};
use tallyho_tests::{
    Conditions, Scene, TestClient, level_flight_with, measure, run_for, settings, within,
};

const EVERYTHING: Variety = Variety { world: true, time_of_day: true, weather: true };

fn varied(flags: &str, variety: Variety) -> Scene {
    let mut settings = settings(flags);
    settings.rules.variety = variety;
    Scene::with(settings)
}

fn round(client: &TestClient) -> Round {
    client.view().level.round.clone()
}

async fn next_round(client: &TestClient) -> Round {
    let number = round(client).number;
    within(30.0, "the next round", || round(client).number > number).await;
    round(client)
}

#[tokio::test(start_paused = true)]
async fn on_a_bad_link_a_pilots_own_error_in_a_storm_is_no_worse_than_in_calm() {
    let mut errors = Vec::new();
    for weather in [Weather::Clear, Weather::Storm] {
        // Nobody is hit in free flight, so every error comes of the link or the wind.
        let scene = Scene::new(&format!("--mode free --weather {weather}"));
        let clients = scene.join_many(8, Conditions::BAD).await;
        let own = measure(&clients, 60.0).await.own_error_m;
        let wind_mps = clients[0].view().own().unwrap().flight.wind.length();
        assert_eq!(wind_mps > 5.0, weather == Weather::Storm);
        assert!(own.count() > 10_000);
        errors.push([50.0, 99.0].map(|percent| own.percentile(percent)));
    }
    println!("own error, p50 and p99, in calm and in a storm: {errors:?}");
    // Which inputs are late differs from run to run, so errors are compared in whole millimetres.
    let [calm, storm] = [0, 1].map(|index| errors[index].map(|error_m| (error_m * 1e3).round()));
    assert!(storm[0] <= calm[0] && storm[1] <= calm[1], "{errors:?}");
}

#[tokio::test(start_paused = true)]
async fn a_storm_sets_in_without_a_misprediction_or_new_terrain() {
    let scene = Scene::new("--fill 0 --ruggedness 0 --arena-km 20");
    let clients = scene.join_many(1, Conditions::new(250.0, 0.0, 0.0)).await;
    clients[0].handle.set_input_source(level_flight_with(Controls::CRUISE));
    let before = clients[0].view();
    scene.command(HostCommand::Weather(Weather::Storm));
    assert_eq!(measure(&clients, CHANGE_SECONDS + 3.0).await.own_error_m.max(), 0.0);
    let after = clients[0].view();
    assert!(after.own().unwrap().flight.wind.length() > 5.0);
    assert!(Arc::ptr_eq(&before.level.airspace.terrain, &after.level.airspace.terrain));
    assert_eq!(scene.server.status().weather, Weather::Storm);
    let latecomer = scene.join("Wren", Conditions::GOOD).await;
    assert_eq!(round(&latecomer), after.level.round);
}

#[tokio::test(start_paused = true)]
async fn a_rotation_sets_the_weather_and_a_round_that_names_none_keeps_it() {
    let scene = Scene::new("--round-seconds 5 --rotation ffa/moon/dawn/fog,canyon,Storm/teams");
    let client = scene.join("Moth", Conditions::GOOD).await;
    assert_eq!(round(&client).weather, Forecast::settled(Weather::Fog));
    for weather in [Weather::Fog, Weather::Storm, Weather::Fog] {
        assert_eq!(next_round(&client).await.weather, Forecast::settled(weather));
    }
}

#[tokio::test(start_paused = true)]
async fn a_vote_offers_other_weather_and_the_winners_is_flown() {
    let scene = Scene::new("--round-seconds 5 --weather rain");
    let client = scene.join("Moth", Conditions::GOOD).await;
    within(10.0, "the vote", || client.view().roster.ballot.is_some()).await;
    let choices = client.view().roster.ballot.clone().unwrap().choices;
    let [same, second, third] = [0, 1, 2].map(|index| choices[index].weather);
    assert!(same == Weather::Rain && second != same && third != same && second != third);
    client.handle.send_request(Request::Vote(1));
    assert_eq!(next_round(&client).await.weather.weather, second);
}

#[tokio::test(start_paused = true)]
async fn with_variety_each_round_has_a_new_scene_except_for_what_was_chosen() {
    for variety in [EVERYTHING, Variety { weather: false, time_of_day: false, ..EVERYTHING }] {
        let scene = varied("--round-seconds 5 --fill 0", variety);
        let client = scene.join("Moth", Conditions::GOOD).await;
        let mut last = round(&client);
        let mut has_time_changed = false;
        for _ in 0..4 {
            let next = next_round(&client).await;
            assert_ne!(next.landscape.world.name, last.landscape.world.name);
            assert_eq!(next.weather != last.weather, variety.weather);
            // Torpedoes are carried only in a world with a sea.
            assert_eq!(Terms { weapons: last.terms.weapons, ..next.terms.clone() }, last.terms);
            has_time_changed |= next.time_of_day != last.time_of_day;
            last = next;
        }
        assert_eq!(has_time_changed, variety.time_of_day);
    }
}

#[tokio::test(start_paused = true)]
async fn weather_changes_by_itself_only_with_variety_and_until_the_host_sets_it() {
    for variety in [EVERYTHING, Variety::default()] {
        let scene = varied("--fill 0", variety);
        let client = scene.join("Moth", Conditions::GOOD).await;
        run_for(160.0).await;
        assert_eq!(round(&client).weather.weather != Weather::Clear, variety.weather);
        scene.command(HostCommand::Weather(Weather::Rain));
        run_for(160.0).await;
        assert_eq!(round(&client).weather.weather, Weather::Rain);
    }
}

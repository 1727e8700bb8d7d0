//! Whole matches over loopback, in real time, through the public API.

use glam::{DVec2, DVec3};
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_pilot::net::{JoinPlan, Phase, PilotHandle, fly};
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Orders, Pilot};
use tallyho_sim::events::{Cause, Kill};
use tallyho_sim::terrain::Surface;
use tallyho_tests::loopback::{LoopbackServer, view, wait_for, wait_until};
use tallyho_tests::within;
use tokio::runtime::Builder;

fn take_kills(pilot: &Pilot) -> impl Iterator<Item = Kill> {
    handle_of(pilot).take_events().into_iter().filter_map(|event| match event {
        ViewEvent::Kill(kill) => Some(kill),
        _ => None,
    })
}

fn wait_until_flying_with(pilot: &Pilot, others: usize) {
    wait_until("the pilot flies among the others", || {
        let sky = pilot.sky().unwrap();
        sky.own().is_some() && sky.others().count() == others
    });
}

#[test]
fn two_pilots_take_two_bots_seats_and_both_see_one_shoot_the_other_down() {
    let host = LoopbackServer::start("--fill 2 --seed 1 --ruggedness 0 --round-seconds 0");
    let bots = || host.status().pilots.iter().filter(|pilot| pilot.bot).count();
    assert_eq!(bots(), 2);
    let hunter = host.join("Hunter").unwrap();
    let prey = host.join("Prey").unwrap();
    wait_until("both bots have left", || bots() == 0);
    let hunter_seat = view(&hunter).seat;
    let prey_seat = view(&prey).seat;

    hunter.order(Orders::autopilot());
    prey.order(Orders::towards([0.0; 3]).throttle(0.5));
    let shot_down = |pilot| take_kills(pilot).find(|kill| kill.cause == Cause::Guns);
    let kill = wait_for("the hunter sees a kill", || shot_down(&hunter));
    assert_eq!(wait_for("the prey sees a kill", || shot_down(&prey)), kill);
    assert_eq!((kill.killer, kill.victim.seat), (Some(hunter_seat), prey_seat));

    wait_until("both pilots and the server have the same score", || {
        let roster = view(&hunter).roster.clone();
        let [won, lost] = [hunter_seat, prey_seat].map(|seat| roster.pilot(seat).unwrap().score);
        let on_server: Vec<_> =
            host.status().pilots.iter().map(|pilot| (pilot.kills, pilot.deaths)).collect();
        let on_client: Vec<_> =
            roster.pilots().map(|pilot| (pilot.score.kills, pilot.score.deaths)).collect();
        won.kills > 0 && lost.deaths > 0 && roster == view(&prey).roster && on_server == on_client
    });
}

/// The highest land well inside the arena.
fn summit(view: &View) -> DVec3 {
    let grid =
        (-15..=15).flat_map(|x| (-15..=15).map(move |z| DVec2::new(x.into(), z.into()) * 100.0));
    let land = grid.map(|at| DVec3::new(at.x, view.level.airspace.terrain.land_m(at), at.y));
    land.max_by(|one, other| one.y.total_cmp(&other.y)).unwrap()
}

#[test]
fn a_pilot_flies_into_a_hill_dies_and_respawns() {
    let host = LoopbackServer::start("--fill 0 --seed 1 --world alpine --round-seconds 0");
    let pilot = host.join("Icarus").unwrap();
    let inside_the_hill = summit(&view(&pilot)) - DVec3::Y * 150.0;
    let crash = wait_for("the pilot hits land", || {
        if let Some(own) = pilot.sky().unwrap().own() {
            pilot.order(Orders::towards((inside_the_hill - DVec3::from(own.position())).into()));
        }
        take_kills(&pilot).find(|kill| kill.cause == Cause::Crash(Surface::Land))
    });
    assert_eq!((crash.killer, crash.victim.seat), (None, view(&pilot).seat));
    assert!(view(&pilot).level.airspace.terrain.clearance_m(crash.position) < 10.0);

    pilot.order(Orders::autopilot());
    let respawned = wait_for("the pilot respawns", || {
        view(&pilot).own().copied().filter(|own| own.id != crash.victim)
    });
    assert_eq!(respawned.health, 1.0);
    wait_until("the server counts the death", || host.status().pilots[0].deaths > 0);
}

#[test]
fn a_pilot_who_joins_during_play_is_told_the_score_so_far() {
    let host = LoopbackServer::start(
        "--fill 24 --seed 2 --bot-skill ace --round-seconds 0 --score-limit 0",
    );
    let _keeps_match_awake = host.join("Early").unwrap();
    wait_until("a few bots have scored", || {
        host.status().pilots.iter().filter(|pilot| pilot.kills > 0).count() >= 2
    });
    let pilot = host.join("Latecomer").unwrap();
    let welcomed = view(&pilot);
    assert_eq!(welcomed.roster.pilots().len(), 24);
    assert!(welcomed.roster.pilots().any(|pilot| pilot.score.kills > 0));
    wait_until("the pilot flies among the bots", || {
        let sky = pilot.sky().unwrap();
        sky.own().is_some() && sky.others().count() >= 12
    });
}

#[test]
fn a_pilot_who_joins_during_the_result_sees_it_and_flies_in_the_next_round() {
    let host = LoopbackServer::start("--fill 3 --seed 3 --round-seconds 1");
    let _keeps_match_awake = host.join("Early").unwrap();
    let (pilot, result) = wait_for("a pilot joins during a result", || {
        // The one-second round ends at tick 60, and its result is shown for fifteen seconds.
        if host.status().tick.0 <= 60 {
            return None;
        }
        let pilot = host.join("Latecomer").unwrap();
        let first = view(&pilot);
        first.roster.outcome.is_some().then_some((pilot, first))
    });
    wait_until("the next round begins", || {
        view(&pilot).level.round.number > result.level.round.number
    });
    assert_ne!(view(&pilot).level.round.landscape.seed, result.level.round.landscape.seed);
    wait_until_flying_with(&pilot, 2);
}

#[test]
fn pilots_who_join_before_and_after_a_change_of_round_see_the_same_match() {
    let host = LoopbackServer::start("--fill 3 --seed 4 --round-seconds 2");
    let early = host.join("Early").unwrap();
    let round = view(&early).level.round.number;
    wait_until("the round changes", || host.status().round > round);
    let late = host.join("Late").unwrap();
    wait_until("both have the same round and roster", || {
        let early = view(&early);
        let late = view(&late);
        early.level.round == late.level.round && early.roster == late.roster
    });
    wait_until_flying_with(&early, 2);
    wait_until_flying_with(&late, 2);
}

#[test]
fn a_crowd_that_is_served_by_several_threads_all_fly_and_hear_of_the_server_stopping() {
    const PILOTS: usize = 140;
    let host = LoopbackServer::start("--threads 3 --fill 0 --max-pilots 200 --max-per-ip 200");
    let runtime = Builder::new_current_thread().enable_all().build().unwrap();
    let first = JoinPlan { measure: false, ..JoinPlan::new(vec![host.server.address()], "Moth") };
    let join = |_| {
        let (handle, task) = fly(first.clone());
        runtime.spawn(task);
        handle
    };
    let pilots = Vec::from_iter((0..PILOTS).map(join));
    let mut snapshots = [0; PILOTS];
    runtime.block_on(within(300.0, "everyone has been sent snapshots", || {
        for (count, pilot) in snapshots.iter_mut().zip(&pilots) {
            *count += pilot.take_stats().snapshots;
        }
        snapshots.iter().all(|&count| count >= 30)
    }));
    assert_eq!(host.status().pilots.len(), PILOTS);

    drop(host);
    let was_told = |pilot: &PilotHandle| matches!(pilot.phase(), Phase::Rejoining(error) if error.to_string().contains("shutting down"));
    runtime.block_on(within(300.0, "everyone has been told", || pilots.iter().all(was_told)));
}

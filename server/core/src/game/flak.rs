//! The guns of airfields, airships and surface units. Each shell is timed to burst where its target
//! would be if it flew straight on, so a pilot who weaves is seldom hurt.

use glam::DVec3;
use tallyho_sim::ids::{Team, are_friends};
use tallyho_sim::motion::Motion;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use super::{MatchState, Pilot};

pub(super) const RANGE_M: f64 = 900.0;
const SHELL_MPS: f64 = 420.0;
const RELOAD_TICKS: u32 = ticks(2.4) as u32;
/// Guns with neighbouring ids fire this many ticks apart.
const STAGGER_TICKS: u32 = 31;
const SHORTEST_FUSE_TICKS: i32 = 6;
/// How far a burst may be off on each axis, as a share of the range.
const SCATTER: f64 = 0.035;

pub(super) fn step(state: &mut MatchState) {
    let reloaded_gun = |gun: &Object| {
        let muzzle_height_m = gun.kind.spec().flak_muzzle_height_m?;
        let own_tick = state.tick.0.wrapping_add(STAGGER_TICKS * u32::from(gun.id.0));
        let muzzle = gun.position + DVec3::Y * muzzle_height_m;
        own_tick.is_multiple_of(RELOAD_TICKS).then_some((muzzle, gun.team))
    };
    let guns: Vec<_> = state.objects.iter().filter_map(reloaded_gun).collect();
    for (muzzle, team) in guns {
        if let Some(target) = nearest_enemy_in_sight(state, muzzle, team) {
            fire_shell(state, muzzle, team, target);
        }
    }
}

fn nearest_enemy_in_sight(state: &MatchState, muzzle: DVec3, team: Option<Team>) -> Option<Motion> {
    let range = |pilot: &Pilot| pilot.aircraft.flight.position.distance(muzzle);
    let in_sight = state.seats.flying().filter(|pilot| {
        !are_friends(pilot.info.team, team)
            && !pilot.aircraft.is_protected(state.tick, state.round.is_truce())
            && range(pilot) < RANGE_M
            && state.has_line_of_fire(muzzle, pilot.aircraft.flight.position)
    });
    let nearest = in_sight.min_by(|one, other| range(one).total_cmp(&range(other)))?;
    Some(nearest.aircraft.flight.motion())
}

fn fire_shell(state: &mut MatchState, muzzle: DVec3, team: Option<Team>, target: Motion) {
    // The lead point and the shell's flight time depend on each other, and a few passes settle both.
    let mut lead_point = target.position;
    for _ in 0..4 {
        lead_point = target.position + target.velocity * lead_point.distance(muzzle) / SHELL_MPS;
    }
    let error = DVec3::from_array([(); 3].map(|()| state.random.between(-SCATTER, SCATTER)));
    let line = lead_point - muzzle + error * lead_point.distance(muzzle);
    let fuse_ticks = ticks(line.length() / SHELL_MPS).max(SHORTEST_FUSE_TICKS);
    state.objects.add(Object {
        team,
        velocity: line / (f64::from(fuse_ticks) * TICK_SECONDS),
        ticks_left: Some(fuse_ticks),
        ..Object::new(Kind::Shell, muzzle)
    });
}

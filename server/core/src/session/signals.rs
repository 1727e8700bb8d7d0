//! A pilot's orders to their wingmen, and the marks that they show their team.

use glam::DVec3;
use tallyho_sim::events::{Event, Mark, Order};
use tallyho_sim::ids::{Seat, Target};

use super::{Link, LinkId, RoomState, broadcast, chat};

/// A mark farther than this from its pilot is ignored.
const MAX_MARK_RANGE_M: f64 = 20_000.0;

/// The pilot's seat, if they have one and may send another signal.
fn take_turn(state: &mut RoomState<impl Link>, step: u64, from: LinkId) -> Option<Seat> {
    let member = state.members.get_mut(from)?;
    let seat = member.seat().filter(|_| member.signal_limit.allows_line(step))?;
    member.signal_limit.count_line(step);
    Some(seat)
}

pub(super) fn give_order(state: &mut RoomState<impl Link>, step: u64, from: LinkId, order: Order) {
    let Some(seat) = take_turn(state, step, from) else { return };
    match state.game.give_order(seat, order) {
        Ok(answer) => broadcast::to_seats(state, &Event::Radio(answer), |other| other == seat),
        Err(refusal) => chat::notify(&mut state.members, from, refusal),
    }
}

/// The mark holds only what its pilot sent, so it tells nobody more than that pilot knew.
pub(super) fn mark(
    state: &mut RoomState<impl Link>,
    step: u64,
    from: LinkId,
    place: DVec3,
    target: Option<Target>,
) {
    let Some(pilot) = take_turn(state, step, from).and_then(|seat| state.game.pilot(seat)) else {
        return;
    };
    if pilot.aircraft.flight.position.distance(place) > MAX_MARK_RANGE_M {
        return;
    }
    let by = pilot.info.seat;
    let team = pilot.info.team;
    let mark = Event::Mark(Mark { by, place, target });
    match team {
        Some(team) => broadcast::to_team(state, &mark, team),
        None => broadcast::to_seats(state, &mark, |seat| seat == by),
    }
}

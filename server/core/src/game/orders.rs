//! A person's orders to the bots on their team, and the duty that each bot then has.

use tallyho_sim::bots::Duty;
use tallyho_sim::events::{Order, Radio};
use tallyho_sim::ids::{Seat, Target, are_friends};

use super::{MatchState, Pilot};

/// An order goes to this many bots, the nearest that obey nobody else.
const MAX_WINGMEN: usize = 3;

/// It stands until the next, or until its target or its leader is gone.
#[derive(Clone, Copy)]
pub(super) struct StandingOrder {
    leader: Seat,
    order: Order,
    target: Option<Target>,
}

pub(super) fn give(
    state: &mut MatchState,
    seat: Seat,
    order: Order,
) -> Result<Radio, &'static str> {
    let leader = state.seats.flying_in(seat).ok_or("You must be flying to give orders.")?;
    let is_available = |pilot: &&Pilot| {
        pilot.is_fill_bot()
            && are_friends(pilot.info.team, leader.info.team)
            && pilot
                .order
                .is_none_or(|old| old.leader == seat || duty_under(old, pilot, state).is_none())
    };
    let range_m =
        |pilot: &Pilot| pilot.aircraft.flight.position.distance(leader.aircraft.flight.position);
    let mut wingmen = Vec::from_iter(state.seats.flying().filter(is_available));
    wingmen.sort_by(|a, b| range_m(a).total_cmp(&range_m(b)));
    let first = wingmen.first().ok_or("No wingman is free to take orders.")?;
    let standing = StandingOrder { leader: seat, order, target: leader.target };
    if order == Order::Attack && duty_under(standing, first, state).is_none() {
        return Err("You have no target to attack.");
    }
    let text = match order {
        Order::Attack => "Going for your target.",
        Order::Cover => "Covering you.",
        Order::FormUp => "Forming up.",
        Order::AtWill => "Breaking off. Good hunting.",
    };
    let answer = Radio { speaker: first.info.name.clone(), text: text.to_owned() };
    let chosen = Vec::from_iter(wingmen.iter().take(MAX_WINGMEN).map(|pilot| pilot.info.seat));
    release(state, seat);
    for pilot in state.seats.all_mut().filter(|pilot| chosen.contains(&pilot.info.seat)) {
        pilot.order = Some(standing);
    }
    Ok(answer)
}

/// Ends every order that a pilot has given.
pub(super) fn release(state: &mut MatchState, leader: Seat) {
    for pilot in state.seats.all_mut() {
        pilot.order.take_if(|order| order.leader == leader);
    }
}

/// That of a standing order, or else that which the mode has given.
pub(super) fn duty_of(pilot: &Pilot, state: &MatchState) -> Duty {
    pilot.order.and_then(|order| duty_under(order, pilot, state)).unwrap_or(pilot.duty)
}

/// `None` if the order cannot be carried out at present.
fn duty_under(standing: StandingOrder, bot: &Pilot, state: &MatchState) -> Option<Duty> {
    let leader = state.seats.flying_in(standing.leader)?;
    if !are_friends(leader.info.team, bot.info.team) {
        return None;
    }
    match standing.order {
        Order::Attack => {
            standing.target.filter(|&target| is_known_enemy(target, bot, state)).map(Duty::Attack)
        }
        Order::Cover => Some(Duty::Cover(leader.aircraft.id)),
        Order::FormUp => Some(Duty::FormUp(leader.aircraft.id)),
        Order::AtWill => None,
    }
}

/// A client may name any target, and a wingman must not lead it to one that is hidden.
fn is_known_enemy(target: Target, bot: &Pilot, state: &MatchState) -> bool {
    match target {
        Target::Aircraft(id) => state.seats.flying_in(id.seat).is_some_and(|enemy| {
            let range_m = enemy.aircraft.flight.position.distance(bot.aircraft.flight.position);
            enemy.aircraft.id == id
                && !are_friends(enemy.info.team, bot.info.team)
                && enemy.aircraft.exposure(state.tick, state.rules.visibility).reaches(range_m)
        }),
        Target::Object(id) => state.objects.get(id).is_some_and(|object| {
            object.kind.hull().is_some() && !are_friends(object.team, bot.info.team)
        }),
    }
}

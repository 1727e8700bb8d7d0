//! Routes each part of a client's input datagram, and hands the buffered controls to the game.

use std::time::Duration;

use tallyho_protocol::{Attention, Inputs};
use tallyho_sim::flight::steering::hands_off;

use super::member::Member;
use super::members::Members;
use crate::game::Game;

/// The datagram arrived `time_to_spare` before the coming tick. Its controls wait in the input
/// buffer for their own ticks, and everything else in it takes effect at once.
pub(super) fn receive<L>(
    member: &mut Member<L>,
    game: &mut Game,
    inputs: &Inputs,
    time_to_spare: Duration,
) {
    member.inputs.receive(inputs, game.round().tag(), game.tick() + 1, time_to_spare);
    if member.delay.is_none() {
        member.replicator.receive(inputs, game.tick());
    }
    if inputs.attention == Attention::Present
        && let Some(request) = member.seat_request_mut()
    {
        request.note_activity();
    }

    let Some(seat) = member.seat() else { return };
    game.set_target(seat, inputs.target);
    match inputs.attention {
        Attention::Present | Attention::Loading => game.mark_active(seat),
        Attention::DelayingRespawn => game.put_off_respawn(seat),
        Attention::Absent => {}
    }
    if inputs.round == game.round().tag() {
        member.loading.update(game, seat, inputs);
    }
}

/// Sets every connected pilot's controls for the coming tick. An aircraft whose pilot has gone
/// silent is levelled, and holds its fire.
pub(super) fn apply<L>(members: &mut Members<L>, game: &mut Game) {
    let tick = game.tick() + 1;
    for (seat, member) in members.pilots_mut() {
        let Some(pilot) = game.pilot(seat) else { continue };
        let level_flight = || hands_off(&pilot.aircraft.flight, game.aircraft_type(pilot));
        let controls = member.inputs.take(tick).unwrap_or_else(level_flight);
        game.set_controls(seat, controls);
    }
}

/// Compares what each pilot predicted for the last tick with what came of it.
pub(super) fn check_predictions<L>(members: &mut Members<L>, game: &Game) {
    let tick = game.tick();
    for (seat, member) in members.pilots_mut() {
        let Some(pilot) = game.pilot(seat) else { continue };
        member.prediction.update(tick, member.inputs.taken_for(tick), pilot);
    }
}

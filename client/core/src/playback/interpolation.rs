//! Interpolates aircraft and objects between two frames of a replay. Whatever is missing from the
//! later frame continues in a straight line.

use glam::DVec3;
use tallyho_replay::{AircraftSample, Frame};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::ids::{ObjectId, Seat};
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::tick::Tick;

use crate::view::AircraftView;

pub(super) struct Interpolation<'a> {
    from: &'a Frame,
    /// `None` if there is no later frame.
    to: Option<&'a Frame>,
    tick: Tick,
}

impl<'a> Interpolation<'a> {
    pub fn new(from: &'a Frame, to: Option<&'a Frame>, tick: Tick) -> Interpolation<'a> {
        Interpolation { from, to: to.filter(|to| to.tick.is_after(from.tick)), tick }
    }

    pub fn aircraft(&self, roster: &Roster) -> Vec<AircraftView> {
        self.from.aircraft.iter().map(|sample| self.one_aircraft(sample.state, roster)).collect()
    }

    pub fn objects(&self) -> Vec<Object> {
        self.from.objects.iter().map(|&object| self.one_object(object)).collect()
    }

    fn one_aircraft(&self, mut state: AircraftState, roster: &Roster) -> AircraftView {
        let seconds = self.tick.seconds_since(self.from.tick);
        let flight = &mut state.flight;
        let mut acceleration = DVec3::ZERO;
        if let Some(to) = self.to
            && let Some(later) = find_aircraft(to, state.id.seat)
            && later.state.id == state.id
        {
            let span_seconds = to.tick.seconds_since(self.from.tick);
            let later = &later.state.flight;
            let turn = flight.attitude.conjugate() * later.attitude;
            acceleration = (later.velocity - flight.velocity) / span_seconds;
            // A quaternion and its negative are one rotation. A positive `w` takes the short way.
            flight.spin = (turn * turn.w.signum()).to_scaled_axis() / span_seconds;
            flight.position = flight.position.lerp(later.position, seconds / span_seconds);
            flight.attitude = flight.attitude.slerp(later.attitude, seconds / span_seconds);
            flight.velocity += acceleration * seconds;
        } else {
            flight.position += flight.velocity * seconds;
        }
        AircraftView { state, team: roster.team(state.id.seat), acceleration }
    }

    fn one_object(&self, mut object: Object) -> Object {
        let seconds = self.tick.seconds_since(self.from.tick);
        if let Some(to) = self.to
            && let Some(later) = find_object(to, object.id)
        {
            let span_seconds = to.tick.seconds_since(self.from.tick);
            object.position = object.position.lerp(later.position, seconds / span_seconds);
        } else {
            object.position += object.velocity * seconds;
        }
        object.ticks_left = object.ticks_left.map(|left| left - (self.tick - self.from.tick));
        object
    }
}

pub(super) fn find_aircraft(frame: &Frame, seat: Seat) -> Option<&AircraftSample> {
    let index = frame.aircraft.binary_search_by_key(&seat, |sample| sample.state.id.seat).ok()?;
    Some(&frame.aircraft[index])
}

pub(super) fn find_object(frame: &Frame, id: ObjectId) -> Option<&Object> {
    let index = frame.objects.binary_search_by_key(&id, |object| object.id).ok()?;
    Some(&frame.objects[index])
}

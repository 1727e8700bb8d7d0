//! Builds one client's snapshot: its own aircraft in full, feedback on its inputs, and as many
//! other aircraft and objects as fit the budget.

use std::time::Duration;

use glam::DVec3;
use tallyho_protocol::{
    CameraPose, Deadline, OwnAircraft, PackedAircraft, PackedObject, Snapshot, encode, encoded_len,
};
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::motion::Motion;
use tallyho_sim::sight::Visibility;
use tallyho_sim::tick::ticks;

use super::EntityCache;
use super::interest::Interest;
use super::perception::{Disclosure, Perception, Viewer};
use super::priority::Viewpoint;
use crate::game::{Game, Pilot};

/// A destroyed pilot sees from their wreck for as long as the camera stays on it. After that they
/// know only what their side does, so that they cannot keep watch for it.
const WRECK_SIGHT_TICKS: i32 = ticks(3.0);

/// The match at the end of a tick, from which every client's snapshot is built.
#[derive(Clone, Copy)]
pub(crate) struct TickState<'a> {
    pub game: &'a Game,
    pub entities: &'a EntityCache,
    pub is_paused: bool,
}

/// How well a client's inputs are timed. The client sets its clock by this.
pub(crate) struct InputFeedback {
    pub deadline: Option<Deadline>,
    pub late_inputs: u16,
}

#[derive(Default)]
pub(super) struct SnapshotBuilder {
    perception: Perception,
    interest: Interest,
    /// The viewpoint while the client is a spectator.
    camera: CameraPose,
    // The last snapshot's lists, kept to reuse their allocations.
    spare_aircraft: Vec<PackedAircraft>,
    spare_objects: Vec<PackedObject>,
}

impl SnapshotBuilder {
    pub fn set_camera(&mut self, camera: CameraPose) {
        self.camera = camera;
    }

    /// Finds out what a pilot perceives. Call it before [`SnapshotBuilder::build`].
    pub fn look_around(&mut self, current: TickState, seat: Option<Seat>, round_trip_ticks: i32) {
        let TickState { game, entities, .. } = current;
        let Some(pilot) = seat.and_then(|seat| game.pilot(seat)) else { return };
        let Some(sight) = game.sight() else { return };
        let motion = pilot.aircraft.flight.motion();
        let eye = match pilot.aircraft.destroyed() {
            None => Some(motion),
            Some(when) if game.tick() - when < WRECK_SIGHT_TICKS => {
                Some(Motion { velocity: DVec3::ZERO, ..motion })
            }
            Some(_) => None,
        };
        let viewer = Viewer { id: pilot.aircraft.id, team: pilot.info.team, eye, round_trip_ticks };
        self.perception.update(&viewer, entities.aircraft(), &sight, game.tick());
    }

    /// The seats whose aircraft the client was being sent, and is no longer.
    pub fn take_lost(&mut self) -> Vec<Seat> {
        self.interest.take_lost()
    }

    /// Returns the encoded snapshot. While the match is paused it has no deadline, no other
    /// aircraft and no objects.
    pub fn build(
        &mut self,
        current: TickState,
        seat: Option<Seat>,
        feedback: InputFeedback,
        round_trip: impl FnOnce() -> Duration,
        budget_bytes: usize,
    ) -> Vec<u8> {
        let TickState { game, entities, is_paused } = current;
        let own = seat.and_then(|seat| game.pilot(seat)).map(|pilot| own_aircraft(game, pilot));
        let viewpoint = self.viewpoint(seat, own.as_ref());
        // A spectator's inputs need not be in time. A later deadline keeps their clock close to the
        // snapshots, so that they predict little.
        let leeway = if own.is_some() { Duration::ZERO } else { round_trip() };
        let deadline = feedback.deadline.filter(|_| !is_paused);
        let mut snapshot = Snapshot {
            round: game.round().tag(),
            tick: game.tick(),
            paused: is_paused,
            deadline: deadline.map(|deadline| postponed(deadline, leeway)),
            late_inputs: feedback.late_inputs,
            own,
            origin: viewpoint.position.as_ivec3(),
            others: take_cleared(&mut self.spare_aircraft),
            objects: take_cleared(&mut self.spare_objects),
        };
        if !is_paused {
            let free_bytes = budget_bytes.saturating_sub(encoded_len(&snapshot));
            let visibility = game.rules().visibility;
            let disclosure = |id: AircraftId| match (visibility, own) {
                (Visibility::All, _) => Disclosure::Perceived,
                (_, Some(_)) => self.perception.of(id.seat),
                _ if entities.spectator_filter().shows(id, game.tick()) => Disclosure::Perceived,
                _ => Disclosure::Withheld,
            };
            self.interest.fill(&mut snapshot, viewpoint, entities, disclosure, free_bytes);
        }
        let bytes = encode(&snapshot);
        self.spare_aircraft = snapshot.others;
        self.spare_objects = snapshot.objects;
        bytes
    }

    fn viewpoint(&self, seat: Option<Seat>, own: Option<&OwnAircraft>) -> Viewpoint {
        let (position, forward) = match own {
            Some(own) => (own.flight.position, own.flight.nose()),
            None => (self.camera.position(), self.camera.direction()),
        };
        Viewpoint { seat: seat.unwrap_or(Seat::NOBODY), position, forward }
    }
}

/// A pilot's aircraft at full precision, which their prediction restarts from.
pub(crate) fn own_aircraft(game: &Game, pilot: &Pilot) -> OwnAircraft {
    let tick = game.tick();
    let respawn_ticks = pilot.aircraft.respawn().map(|when| (when - tick).max(0) as u16);
    let state = pilot.aircraft_state(tick, game.is_truce());
    OwnAircraft {
        revealed: game.is_revealed(pilot),
        ..OwnAircraft::new(&state, pilot.aircraft.weapons(tick), respawn_ticks)
    }
}

fn postponed(deadline: Deadline, by: Duration) -> Deadline {
    Deadline { leave_by: deadline.leave_by.shifted(by.as_secs_f64()), ..deadline }
}

fn take_cleared<T>(list: &mut Vec<T>) -> Vec<T> {
    list.clear();
    std::mem::take(list)
}

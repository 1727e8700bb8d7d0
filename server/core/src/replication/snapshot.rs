//! Builds one client's snapshot: its own aircraft, feedback on its inputs, and as many other aircraft
//! and objects as fit the budget.

use std::time::Duration;

use glam::DVec3;
use tallyho_protocol::{CameraPose, Deadline, OwnAircraft, Snapshot, encode};
use tallyho_sim::events::ObjectEnd;
use tallyho_sim::ids::Seat;
use tallyho_sim::motion::Motion;
use tallyho_sim::tick::{Tick, ticks};

use super::EntityCache;
use super::interest::Interest;
use super::perception::{Disclosure, Perception, Verdict, Viewer};
use super::priority::Viewpoint;
use crate::game::{Game, Pilot};

/// A destroyed pilot sees from their wreck for as long as the camera stays on it. After that they
/// know only what their side does, so that they cannot keep watch for it.
const WRECK_SIGHT_TICKS: i32 = ticks(3.0);
/// A pilot's own flight is sent this often even while they predict it rightly. A client whose clock
/// jumps then has a recent state to start from.
const OWN_FLIGHT_INTERVAL_TICKS: i32 = ticks(1.0);
/// While the prediction stays in doubt, the flight is repeated this often, in case it was lost.
const OWN_FLIGHT_REPEAT_TICKS: i32 = 6;
/// The filter's answers change with no entry in the log, so a spectator asks again after this long.
const SPECTATOR_WAIT_TICKS: i32 = ticks(0.1);
/// About what a snapshot takes without any flight, other aircraft or object.
const HEADER_BYTES: usize = 24;

/// The match at the end of a tick, from which every client's snapshot is built.
#[derive(Clone, Copy)]
pub(crate) struct TickState<'a> {
    pub game: &'a Game,
    pub entities: &'a EntityCache,
    pub is_paused: bool,
    /// So many clients are connected that their packets are most of the server's work.
    pub is_crowded: bool,
}

/// What the server has made of a client's inputs.
pub(crate) struct InputFeedback {
    /// The client sets its clock by this.
    pub deadline: Option<Deadline>,
    pub late_inputs: u16,
    pub prediction: Prediction,
}

/// How a client's prediction of its own aircraft stands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Prediction {
    NotBegun,
    /// It stays so for a round trip after the flight has been sent.
    InDoubt,
    Right,
}

/// What a client's link is like.
pub(super) struct LinkTerms {
    pub budget_bytes: usize,
    pub halve_inputs: bool,
    /// From a snapshot to the inputs that acknowledge it.
    pub round_trip_ticks: i32,
    /// A spectator's inputs need not be in time. A deadline that is later by this much keeps their
    /// clock close to the snapshots, so that they predict little.
    pub leeway: Duration,
    /// The snapshot will be held back before it is sent.
    pub is_delayed: bool,
}

#[derive(Default)]
pub(super) struct SnapshotBuilder {
    perception: Perception,
    interest: Interest,
    /// The viewpoint while the client is a spectator.
    camera: CameraPose,
    own_flight_sent: Option<Tick>,
    was_in_doubt: bool,
}

impl SnapshotBuilder {
    pub fn set_camera(&mut self, camera: CameraPose) {
        self.camera = camera;
    }

    /// See [`Interest::take_lost`].
    pub fn take_lost(&mut self) -> Vec<Seat> {
        self.interest.take_lost()
    }

    pub fn resend_all(&mut self) {
        self.interest.resend_all();
    }

    pub fn would_notice(&self, ending: &ObjectEnd, entities: &EntityCache) -> bool {
        self.interest.would_notice(ending, entities)
    }

    /// Returns the encoded snapshot, which exceeds the budget if it holds the pilot's own flight. While
    /// the match is paused it has no deadline, no other aircraft and no objects.
    pub fn build(
        &mut self,
        current: TickState,
        seat: Option<Seat>,
        feedback: InputFeedback,
        terms: LinkTerms,
    ) -> Vec<u8> {
        let TickState { game, is_paused, .. } = current;
        let pilot = seat.and_then(|seat| game.pilot(seat));
        let viewpoint = Viewpoint { is_everywhere: terms.is_delayed, ..self.viewpoint(pilot) };
        let deadline = feedback.deadline.filter(|_| !is_paused);
        let mut snapshot = Snapshot {
            round: game.round().tag(),
            tick: game.tick(),
            paused: is_paused,
            halve_inputs: terms.halve_inputs,
            deadline: deadline.map(|deadline| postponed(deadline, terms.leeway)),
            late_inputs: feedback.late_inputs,
            own: pilot.map(|pilot| self.own_part(game, pilot, feedback.prediction)),
            origin: viewpoint.position.as_ivec3(),
            others: Vec::new(),
            objects: Vec::new(),
        };
        if !is_paused {
            self.add_entities(&mut snapshot, current, pilot, &viewpoint, &terms);
        }
        encode(&snapshot)
    }

    fn own_part(&mut self, game: &Game, pilot: &Pilot, prediction: Prediction) -> OwnAircraft {
        let now = game.tick();
        let was_in_doubt =
            std::mem::replace(&mut self.was_in_doubt, prediction == Prediction::InDoubt);
        let interval_ticks = match prediction {
            Prediction::Right => OWN_FLIGHT_INTERVAL_TICKS,
            Prediction::InDoubt if was_in_doubt => OWN_FLIGHT_REPEAT_TICKS,
            Prediction::InDoubt | Prediction::NotBegun => 0,
        };
        let is_recent = self.own_flight_sent.is_some_and(|sent| now - sent < interval_ticks);
        let own = OwnAircraft {
            is_predicted: prediction == Prediction::Right,
            ..own_aircraft(game, pilot)
        };
        if !pilot.is_flying() || is_recent {
            return OwnAircraft { flight: None, ..own };
        }
        self.own_flight_sent = Some(now);
        own
    }

    fn add_entities(
        &mut self,
        snapshot: &mut Snapshot,
        TickState { game, entities, .. }: TickState,
        pilot: Option<&Pilot>,
        viewpoint: &Viewpoint,
        terms: &LinkTerms,
    ) {
        let now = game.tick();
        let sight = game.sight();
        self.interest.advance(viewpoint, entities, now);
        if let Some((pilot, sight)) = pilot.zip(sight.as_ref()) {
            let viewer = viewer(pilot, terms.round_trip_ticks, now);
            let due = self.interest.due_aircraft();
            self.perception.update(&viewer, &entities.aircraft, due, sight, now);
        }
        let verdict = |slot: usize| match (&sight, pilot) {
            (None, _) => Verdict::KNOWN,
            (_, Some(_)) => self.perception.verdict(slot, now),
            (_, None) => spectators_verdict(slot, entities, now),
        };
        let free_bytes = terms.budget_bytes.saturating_sub(HEADER_BYTES);
        self.interest.fill(snapshot, viewpoint, entities, verdict, free_bytes);
    }

    fn viewpoint(&self, pilot: Option<&Pilot>) -> Viewpoint {
        let Some(pilot) = pilot else {
            let position = self.camera.position();
            let forward = self.camera.direction();
            return Viewpoint {
                seat: Seat::NOBODY,
                position,
                forward,
                target: None,
                identity: None,
                is_everywhere: false,
            };
        };
        let flight = &pilot.aircraft.flight;
        Viewpoint {
            seat: pilot.info.seat,
            position: flight.position,
            forward: flight.nose(),
            target: pilot.target(),
            identity: Some((pilot.aircraft.id.life, pilot.info.team)),
            is_everywhere: false,
        }
    }
}

fn viewer(pilot: &Pilot, round_trip_ticks: i32, now: Tick) -> Viewer {
    let motion = pilot.aircraft.flight.motion();
    let eye = match pilot.aircraft.destroyed() {
        None => Some(motion),
        Some(when) if now - when < WRECK_SIGHT_TICKS => {
            Some(Motion { velocity: DVec3::ZERO, ..motion })
        }
        Some(_) => None,
    };
    Viewer { id: pilot.aircraft.id, team: pilot.info.team, eye, round_trip_ticks }
}

fn spectators_verdict(slot: usize, entities: &EntityCache, now: Tick) -> Verdict {
    let aircraft = entities.aircraft.get(slot);
    let is_shown = aircraft.is_some_and(|one| entities.spectator_filter.shows(one.id, now));
    let disclosure = if is_shown { Disclosure::Perceived } else { Disclosure::Withheld };
    Verdict { disclosure, wait_ticks: SPECTATOR_WAIT_TICKS }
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

/// Says only that the match stands still at this tick.
pub(crate) fn standstill(game: &Game) -> Vec<u8> {
    encode(&Snapshot {
        round: game.round().tag(),
        tick: game.tick(),
        paused: true,
        halve_inputs: false,
        deadline: None,
        late_inputs: 0,
        own: None,
        origin: Default::default(),
        others: Vec::new(),
        objects: Vec::new(),
    })
}

fn postponed(deadline: Deadline, by: Duration) -> Deadline {
    Deadline { leave_by: deadline.leave_by.shifted(by.as_secs_f64()), ..deadline }
}

//! The match at the moment of one frame. Everything that is drawn or heard is made from this.

use std::sync::Arc;

use bevy::prelude::*;
use tallyho_client_core::kill_camera::ViewFrame;
use tallyho_client_core::targeting::TargetMotion;
use tallyho_client_core::view::{AircraftView, Level, RespawnWait, View, ViewEvent};
use tallyho_language::tr;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{ObjectId, Seat, Target, Team, are_friends};
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::Round;
use tallyho_sim::terms::Briefing;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::{Stores, WeaponStatus};

/// The client core's [`View`] of the latest tick, extrapolated to this frame's time.
#[derive(Resource)]
pub struct MatchView {
    at_tick: Arc<View>,
    /// The time from that tick to this frame.
    pub age_seconds: f64,
    /// The tick's aircraft and objects, extrapolated by `age_seconds`.
    pub aircraft: Vec<AircraftView>,
    pub objects: Vec<Object>,
    /// The events since the last frame in what is shown, which may be the kill camera's past.
    pub events: Vec<ViewEvent>,
    /// The events in the live match. They differ from `events` only while the kill camera runs.
    pub live_events: Vec<ViewEvent>,
    /// The view's clock, which stops in a pause and follows a replay's speed.
    pub seconds: f64,
    /// How far that clock has moved in this frame.
    pub delta_seconds: f32,
    /// The view is held still, as for a screenshot, while the match goes on.
    pub frozen: bool,
    /// The generation of the session that this view came from.
    generation: u32,
    changes: Changes,
}

/// The discontinuities between the last frame and this one. Each field implies those below it.
#[derive(Clone, Copy, Default)]
pub(super) struct Changes {
    pub session: bool,
    pub round: bool,
    pub cut: bool,
}

/// What the view's source has given for one frame.
pub(super) struct ViewUpdate {
    pub live: ViewFrame,
    /// While the kill camera runs, its frame is shown in place of the live one.
    pub kill_camera: Option<ViewFrame>,
    pub delta_seconds: f32,
    /// A replay has been moved to another time.
    pub has_jumped: bool,
    pub generation: u32,
}

impl MatchView {
    pub(super) fn new(at_tick: Arc<View>, generation: u32) -> MatchView {
        MatchView {
            aircraft: at_tick.aircraft.clone(),
            objects: at_tick.objects.clone(),
            at_tick,
            age_seconds: 0.0,
            events: Vec::new(),
            live_events: Vec::new(),
            seconds: 0.0,
            delta_seconds: 0.0,
            frozen: false,
            generation,
            changes: Changes::default(),
        }
    }

    /// Moves on to the next frame. A frozen view stays as it is, until the round changes.
    pub(super) fn advance(&mut self, update: ViewUpdate) {
        let ViewUpdate { live, kill_camera, delta_seconds, has_jumped, generation } = update;
        let is_new_session = generation != self.generation;
        let is_new_round =
            is_new_session || has_jumped || live.view.level.round.number != self.round().number;
        if self.frozen && !is_new_round {
            self.events.clear();
            self.live_events.clear();
            self.delta_seconds = 0.0;
            self.changes = Changes::default();
            return;
        }
        let has_kill_camera_switched = kill_camera.is_some() != self.is_kill_camera();
        if has_kill_camera_switched {
            debug!("kill camera: {}", if kill_camera.is_some() { "on" } else { "off" });
        }
        let live_events = live.events.clone();
        let ViewFrame { view: at_tick, age_seconds, events } = kill_camera.unwrap_or(live);
        let delta_seconds = if at_tick.paused { 0.0 } else { delta_seconds };
        let extrapolated = |object: &Object| Object {
            position: object.position + object.velocity * age_seconds,
            ..*object
        };
        *self = MatchView {
            aircraft: at_tick.aircraft.iter().map(|aircraft| aircraft.after(age_seconds)).collect(),
            objects: at_tick.objects.iter().map(extrapolated).collect(),
            at_tick,
            age_seconds,
            events,
            live_events,
            seconds: self.seconds + f64::from(delta_seconds),
            delta_seconds,
            frozen: false,
            generation,
            changes: Changes {
                session: is_new_session,
                round: is_new_round,
                cut: is_new_round || has_kill_camera_switched,
            },
        };
    }

    pub(super) fn generation(&self) -> u32 {
        self.generation
    }

    pub(super) fn changes(&self) -> Changes {
        self.changes
    }

    /// The view before extrapolation, which the client core's functions take.
    pub fn at_tick(&self) -> &View {
        &self.at_tick
    }

    pub fn tick(&self) -> Tick {
        self.at_tick.tick
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.at_tick.level
    }

    pub fn round(&self) -> &Round {
        &self.at_tick.level.round
    }

    pub fn roster(&self) -> &Roster {
        &self.at_tick.roster
    }

    /// The seat that the view follows: the player's, or another's for a spectator or the kill
    /// camera.
    pub fn followed_seat(&self) -> Seat {
        self.at_tick.seat
    }

    /// The player's own seat, if they have one.
    pub fn player_seat(&self) -> Option<Seat> {
        self.at_tick.me
    }

    /// The bullets as they were at the tick, without extrapolation.
    pub fn bullets(&self) -> &[Bullet] {
        &self.at_tick.bullets
    }

    pub fn weapons(&self) -> WeaponStatus {
        self.at_tick.weapons
    }

    /// What an aircraft of this type carries in this round, with the pilot's special weapon.
    pub fn full_stores(&self, aircraft: &AircraftView) -> Stores {
        let loadout = self.round().terms.weapons.loadout(self.weapons().special);
        self.type_of(aircraft).stores.only(loadout)
    }

    /// Set in a mission.
    pub fn briefing(&self) -> Option<&Briefing> {
        self.round().terms.briefing.as_deref()
    }

    /// Set while the player waits to respawn.
    pub fn waiting(&self) -> Option<RespawnWait> {
        self.at_tick.waiting
    }

    pub fn is_paused(&self) -> bool {
        self.at_tick.paused
    }

    /// How long ago the last snapshot arrived.
    pub fn snapshot_age_seconds(&self) -> f64 {
        self.at_tick.snapshot_age_seconds
    }

    /// The view is from the player's own seat.
    pub fn is_flying(&self) -> bool {
        self.at_tick.me == Some(self.at_tick.seat)
    }

    /// The player has no seat: they are a spectator, or this is a replay.
    pub fn is_spectating(&self) -> bool {
        self.at_tick.me.is_none()
    }

    /// The kill camera is running.
    pub fn is_kill_camera(&self) -> bool {
        !self.is_flying() && !self.is_spectating()
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&AircraftView> {
        let index = self.aircraft.binary_search_by_key(&seat, |aircraft| aircraft.id.seat).ok()?;
        Some(&self.aircraft[index])
    }

    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.objects[self.objects.binary_search_by_key(&id, |object| object.id).ok()?])
    }

    pub fn locate(&self, target: Target) -> Option<TargetMotion> {
        let motion = tallyho_client_core::targeting::locate(&self.at_tick, target)?;
        let position = motion.position + motion.velocity * self.age_seconds;
        Some(TargetMotion { position, ..motion })
    }

    /// The aircraft that the view follows, whoever flies it.
    pub fn own(&self) -> Option<&AircraftView> {
        self.in_seat(self.at_tick.seat)
    }

    pub fn others(&self) -> impl Iterator<Item = &AircraftView> {
        self.aircraft.iter().filter(|aircraft| aircraft.id.seat != self.at_tick.seat)
    }

    /// The other aircraft that may be marked and heard.
    pub fn perceived(&self) -> impl Iterator<Item = &AircraftView> {
        self.others().filter(|other| self.at_tick.contacts.is_perceived(other.id.seat))
    }

    /// A camera that follows nobody sides with blue, so that the teams are still marked apart.
    pub fn team(&self) -> Option<Team> {
        if self.at_tick.seat == Seat::NOBODY {
            Some(Team::Blue)
        } else {
            self.at_tick.roster.team(self.at_tick.seat)
        }
    }

    pub fn is_friend(&self, seat: Seat) -> bool {
        seat == self.at_tick.seat || are_friends(self.at_tick.roster.team(seat), self.team())
    }

    /// How many other people are in the match, flying or watching.
    pub fn other_people(&self) -> usize {
        let roster = &self.at_tick.roster;
        (roster.pilots().filter(|pilot| !pilot.bot).count() + usize::from(roster.spectators))
            .saturating_sub(1)
    }

    pub fn has_other_people(&self) -> bool {
        self.other_people() > 0
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.at_tick.roster.pilot(seat).map_or(tr!("session-unknown-pilot"), |pilot| &pilot.name)
    }

    pub fn type_of(&self, aircraft: &AircraftView) -> &AircraftType {
        &self.at_tick.level.aircraft[aircraft.kind]
    }

    pub fn terrain(&self) -> &Terrain {
        &self.at_tick.level.airspace.terrain
    }
}

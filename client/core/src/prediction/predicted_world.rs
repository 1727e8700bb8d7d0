//! Everything that is predicted, and the order in which it moves within a tick: the pilot's own
//! aircraft, the other aircraft, objects and then bullets.

use glam::DVec3;
use tallyho_protocol::{Detail, Snapshot};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::Event;
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::tick::Tick;

use super::contact_log::ContactLog;
use super::extrapolation::{Extrapolation, Report};
use super::interest_radius::InterestRadius;
use super::match_info::MatchInfo;
use super::objects::ObjectPrediction;
use super::reconciliation::Reconciliation;
use crate::bullets::Bullets;
use crate::view::{AircraftView, Level, ViewEvent};

pub(super) struct PredictedWorld {
    own: Reconciliation,
    others: Extrapolation,
    objects: ObjectPrediction,
    contact_log: ContactLog,
    /// What the last step produced for display, with smoothing, in order of id.
    aircraft_views: Vec<AircraftView>,
    object_views: Vec<Object>,
    /// `Some` only with full detail.
    bullets: Option<Bullets>,
    /// `Some` only without full detail.
    interest_radius: Option<InterestRadius>,
}

impl PredictedWorld {
    pub fn new(seat: Seat, full_detail: bool) -> PredictedWorld {
        PredictedWorld {
            own: Reconciliation::new(seat),
            others: Extrapolation::default(),
            objects: ObjectPrediction::default(),
            contact_log: ContactLog::default(),
            aircraft_views: Vec::new(),
            object_views: Vec::new(),
            bullets: full_detail.then(Bullets::default),
            interest_radius: (!full_detail).then_some(InterestRadius::INITIAL),
        }
    }

    /// Brings the pilot's own aircraft to the end of `tick`. See [`Reconciliation::reconcile`].
    pub fn reconcile(&mut self, tick: Tick, clock_jumped: bool, level: &Level) {
        self.own.reconcile(tick, clock_jumped, level);
    }

    /// Predicts a new tick, in which the pilot flies with `controls`.
    pub fn step(
        &mut self,
        tick: Tick,
        clock_jumped: bool,
        controls: Controls,
        info: &MatchInfo,
        events: &mut Vec<ViewEvent>,
    ) {
        let level = info.level();
        let mut fired = Vec::new();
        fired.extend(self.own.step(tick, controls, level));
        self.others.step(tick, clock_jumped, level, &mut fired);
        let previous = self.refresh_aircraft_views(info.roster());
        let unperceived = self.others.unperceived();
        let is_revealed = self.own.is_revealed();
        self.contact_log.step(tick, &self.aircraft_views, unperceived, is_revealed, info);

        // Missiles chase, and bullets hit, the aircraft where the player sees them.
        self.objects.step(tick, &self.aircraft_views, level, events);
        self.object_views.clear();
        self.object_views.extend(self.objects.views());

        if let Some(bullets) = &mut self.bullets {
            let current = &self.aircraft_views;
            bullets.place_units(level, tick);
            bullets.step(&previous, current, &self.object_views, level, info.roster(), events);
            bullets.add(fired, tick, events);
        }
    }

    /// Returns the views that it replaces.
    fn refresh_aircraft_views(&mut self, roster: &Roster) -> Vec<AircraftView> {
        let mut views: Vec<_> = self.others.views().chain(self.own.view()).collect();
        views.sort_by_key(|aircraft| aircraft.id);
        for aircraft in &mut views {
            aircraft.team = roster.team(aircraft.id.seat);
        }
        std::mem::replace(&mut self.aircraft_views, views)
    }
}

/// Corrections from the server.
impl PredictedWorld {
    /// The snapshot's other aircraft, less those outside the interest radius.
    pub fn unpack_relevant_aircraft(&self, snapshot: &Snapshot) -> Vec<Report> {
        let is_relevant = self.relevance_test(snapshot);
        let mut relevant = Vec::new();
        for packed in &snapshot.others {
            let (_, position) = packed.id_and_position(snapshot.origin);
            if is_relevant(position) {
                let state = packed.unpack(snapshot.origin);
                // The flight model is too dear for a crowd of headless pilots to run on each other.
                let detail = if self.has_full_detail() { packed.detail() } else { Detail::Coarse };
                relevant.push(Report { state, detail, is_perceived: packed.is_perceived() });
            }
        }
        relevant
    }

    /// Tests whether a position is within the present interest radius of the snapshot's origin.
    /// With full detail, every position is.
    fn relevance_test(&self, snapshot: &Snapshot) -> impl Fn(DVec3) -> bool + Copy + use<> {
        let radius = self.interest_radius;
        let origin = snapshot.origin.as_dvec3();
        move |position| radius.is_none_or(|radius| radius.contains(position - origin))
    }

    /// `others` comes from [`PredictedWorld::unpack_relevant_aircraft`].
    pub fn apply_snapshot(
        &mut self,
        snapshot: &Snapshot,
        others: Vec<Report>,
        info: &MatchInfo,
        events: &mut Vec<ViewEvent>,
    ) {
        let is_relevant = self.relevance_test(snapshot);
        if let Some(radius) = &mut self.interest_radius {
            self.others.retain(is_relevant);
            self.objects.retain(is_relevant);
            radius.adjust(self.others.count());
        }
        if let Some(seat) = info.me()
            && let Some(own) = snapshot.own
        {
            self.own.receive(snapshot.tick, own);
            if own.health == 0.0 {
                self.show_destroyed(AircraftId { seat, life: own.life }, events);
            }
        }
        for packed in &snapshot.objects {
            let (_, position) = packed.id_and_position(snapshot.origin);
            if is_relevant(position) {
                self.objects.receive(snapshot.tick, packed.unpack(snapshot.origin));
            }
        }
        for other in others {
            let id = other.state.id;
            if other.state.health == 0.0 {
                self.others.record_death(id, snapshot.tick);
                self.show_destroyed(id, events);
            } else if id.seat != info.seat() && info.roster().pilot(id.seat).is_some() {
                self.others.receive(snapshot.tick, other);
            }
        }
    }

    /// `tick` is the newest predicted tick, and `own_seat` the pilot's seat before the event.
    pub fn apply_event(
        &mut self,
        event: &Event,
        tick: Tick,
        own_seat: Seat,
        events: &mut Vec<ViewEvent>,
    ) {
        match event {
            Event::Left(seat) => {
                self.others.forget(*seat);
                self.contact_log.forget(*seat);
            }
            Event::OutOfSight(since, seats) => {
                seats.iter().for_each(|&seat| self.others.record_hidden(seat, *since));
            }
            Event::Seated(seat) => {
                let seat = seat.unwrap_or(Seat::NOBODY);
                self.own = Reconciliation::new(seat);
                self.others.forget(seat);
            }
            Event::Kill(kill) => {
                self.own.record_death(kill.victim, kill.tick);
                self.others.record_death(kill.victim, kill.tick);
                self.contact_log.note_kill(kill);
                self.show_destroyed(kill.victim, events);
            }
            Event::ObjectEnded(ending) => self.objects.remove(ending.id, tick),
            Event::RoundStarted(_) => {
                let empty = PredictedWorld::new(own_seat, self.has_full_detail());
                *self = PredictedWorld { interest_radius: self.interest_radius, ..empty };
            }
            _ => {}
        }
    }

    /// Both a snapshot and an event report each death. Only the first to arrive finds the
    /// aircraft's view, so the aircraft explodes once.
    fn show_destroyed(&mut self, id: AircraftId, events: &mut Vec<ViewEvent>) {
        self.contact_log.forget(id.seat);
        if let Some(index) = self.aircraft_views.iter().position(|aircraft| aircraft.id == id) {
            events.push(ViewEvent::Destroyed(self.aircraft_views.remove(index)));
        }
    }
}

/// The results of the last step.
impl PredictedWorld {
    pub fn own(&self) -> &Reconciliation {
        &self.own
    }

    /// In order of id, the pilot's own included.
    pub fn aircraft(&self) -> &[AircraftView] {
        &self.aircraft_views
    }

    /// In order of id.
    pub fn objects(&self) -> &[Object] {
        &self.object_views
    }

    pub fn contact_log(&self) -> &ContactLog {
        &self.contact_log
    }

    pub fn bullets(&self) -> &[Bullet] {
        self.bullets.as_ref().map_or(&[], Bullets::in_flight)
    }

    pub fn has_full_detail(&self) -> bool {
        self.interest_radius.is_none()
    }
}

//! The one view that each frame draws, whether it comes from the pilot's thread, the kill camera, a
//! replay or, outside a match, the fly-by.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tallyho_client_core::kill_camera::Picture;
use tallyho_client_core::targeting::Mark;
use tallyho_client_core::view::{AircraftView, View, ViewEvent};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::ids::{ObjectId, Seat, Target, Team, are_friends};
use tallyho_sim::objects::Object;
use tallyho_sim::terrain::Terrain;

use super::Link;
use super::flyby::Flyby;
use crate::kill_camera::Rerun;
use crate::screens::Menu;
use crate::steps::Step;
use crate::watch::Watch;
use crate::world::Ground;

/// A view that is older than this is not carried further forward.
const MAX_AGE_SECONDS: f64 = 0.1;
/// After a longer frame, smoke and cameras move on by only this much.
const MAX_FRAME_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    let (flyby, link) = (Flyby::default(), app.world().resource::<Link>());
    let live = link.handle().and_then(|handle| handle.view()).map(|(view, _)| view);
    let recorded = link.projector.as_ref().map(|projector| Arc::new(projector.playback.view()));
    let view = live.or(recorded).unwrap_or_else(|| flyby.view());
    app.insert_resource(Seen::new(view, link.visit))
        .insert_resource(flyby)
        .add_systems(Update, receive.in_set(Step::Receive));
}

/// The match at the moment of this frame.
#[derive(Resource)]
pub struct Seen {
    pub view: Arc<View>,
    /// How far this frame lies beyond the view's tick.
    pub age_seconds: f64,
    /// The view's aircraft and objects, carried forward by that much.
    pub aircraft: Vec<AircraftView>,
    pub objects: Vec<Object>,
    /// What has happened in the picture since the last frame, and what has in the match. They
    /// differ while the kill camera runs.
    pub events: Vec<ViewEvent>,
    pub news: Vec<ViewEvent>,
    /// The picture's own time, and its step in this frame.
    pub seconds: f64,
    pub step_seconds: f32,
    /// The picture stands still, while the match goes on.
    pub frozen: bool,
    visit: u32,
    is_new_visit: bool,
    is_new_round: bool,
    is_cut: bool,
}

/// Whether this is the first frame since a match was entered or left.
pub fn new_visit(seen: Res<Seen>) -> bool {
    seen.is_new_visit
}

/// Whether it is that, the first of another round, or the first after a seek.
pub fn new_round(seen: Res<Seen>) -> bool {
    seen.is_new_round
}

/// Whether it is any of those, or the picture has jumped in time for the kill camera.
pub fn cut(seen: Res<Seen>) -> bool {
    seen.is_cut
}

pub fn flying(seen: Res<Seen>) -> bool {
    seen.is_flying()
}

pub fn watching(seen: Res<Seen>) -> bool {
    seen.is_watching()
}

pub trait ForOneRound {
    /// Adds a resource that starts afresh with each round, so that none leaves anything behind.
    fn init_for_one_round<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self;
    /// The same, with each [`cut`].
    fn init_for_one_cut<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self;
}

impl ForOneRound for App {
    fn init_for_one_round<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut App {
        init_until::<R>(self, new_round)
    }

    fn init_for_one_cut<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut App {
        init_until::<R>(self, cut)
    }
}

fn init_until<R: Resource<Mutability = Mutable> + Default>(
    app: &mut App,
    ends: fn(Res<Seen>) -> bool,
) -> &mut App {
    let reset = |mut resource: ResMut<R>| *resource = R::default();
    app.init_resource::<R>()
        .add_systems(Update, reset.run_if(ends).after(Step::Receive).before(Step::Steer))
}

impl Seen {
    fn new(view: Arc<View>, visit: u32) -> Seen {
        Seen {
            aircraft: view.aircraft.clone(),
            objects: view.objects.clone(),
            view,
            age_seconds: 0.0,
            events: Vec::new(),
            news: Vec::new(),
            seconds: 0.0,
            step_seconds: 0.0,
            frozen: false,
            visit,
            is_new_visit: false,
            is_new_round: false,
            is_cut: false,
        }
    }

    /// The view is the person's own.
    pub fn is_flying(&self) -> bool {
        self.view.me == Some(self.view.seat)
    }

    /// They have no seat: they are a spectator, or this is a replay.
    pub fn is_watching(&self) -> bool {
        self.view.me.is_none()
    }

    /// The kill camera is running.
    pub fn is_rerun(&self) -> bool {
        !self.is_flying() && !self.is_watching()
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&AircraftView> {
        let index = self.aircraft.binary_search_by_key(&seat, |drawn| drawn.id.seat).ok()?;
        Some(&self.aircraft[index])
    }

    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.objects[self.objects.binary_search_by_key(&id, |object| object.id).ok()?])
    }

    pub fn locate(&self, target: Target) -> Option<Mark> {
        let mark = tallyho_client_core::targeting::locate(&self.view, target)?;
        Some(Mark { position: mark.position + mark.velocity * self.age_seconds, ..mark })
    }

    /// The aircraft that the view follows, whoever flies it.
    pub fn own(&self) -> Option<&AircraftView> {
        self.in_seat(self.view.seat)
    }

    pub fn others(&self) -> impl Iterator<Item = &AircraftView> {
        self.aircraft.iter().filter(|drawn| drawn.id.seat != self.view.seat)
    }

    /// A camera that follows nobody sides with blue, so that the teams are still marked apart.
    pub fn team(&self) -> Option<Team> {
        if self.view.seat == Seat::NOBODY {
            Some(Team::Blue)
        } else {
            self.view.roster.team(self.view.seat)
        }
    }

    pub fn is_friend(&self, seat: Seat) -> bool {
        seat == self.view.seat || are_friends(self.view.roster.team(seat), self.team())
    }

    /// How many other people are in the match, flying or watching.
    pub fn company(&self) -> usize {
        let roster = &self.view.roster;
        (roster.pilots().filter(|pilot| !pilot.bot).count() + usize::from(roster.spectators))
            .saturating_sub(1)
    }

    pub fn has_company(&self) -> bool {
        self.company() > 0
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.view.roster.pilot(seat).map_or("someone", |pilot| &pilot.name)
    }

    pub fn type_of(&self, drawn: &AircraftView) -> &AircraftType {
        &self.view.level.aircraft[drawn.kind]
    }

    pub fn terrain(&self) -> &Terrain {
        &self.view.level.airspace.terrain
    }
}

/// Where pictures come from, besides the pilot's thread.
#[derive(SystemParam)]
struct Sources<'w> {
    link: ResMut<'w, Link>,
    flyby: ResMut<'w, Flyby>,
    rerun: ResMut<'w, Rerun>,
    watch: ResMut<'w, Watch>,
}

fn receive(
    mut sources: Sources,
    (time, ground, menu): (Res<Time<Real>>, Res<Ground>, Res<Menu>),
    mut seen: ResMut<Seen>,
) {
    let Sources { link, flyby, rerun, watch } = &mut sources;
    let (visit, mut step_seconds) = (link.visit, time.delta_secs().min(MAX_FRAME_SECONDS));
    let (is_new_visit, mut has_jumped) = (seen.visit != visit, false);
    let mut live = if let Some(handle) = link.handle() {
        let (view, age) = handle.view().expect("a pilot who has joined has a view");
        let age_seconds = age.as_secs_f64().min(MAX_AGE_SECONDS);
        Picture { view, age_seconds, events: handle.take_events() }
    } else if let Some(projector) = &mut link.projector {
        let is_seen = ground.loaded && !is_new_visit && !menu.is_open() && !seen.frozen;
        let picture = projector.run(if is_seen { step_seconds.into() } else { 0.0 });
        (has_jumped, step_seconds) =
            (projector.take_jump(), step_seconds * projector.speed() as f32);
        picture
    } else {
        let age_seconds = flyby.advance(step_seconds.into());
        Picture { view: flyby.view(), age_seconds, events: Vec::new() }
    };
    if live.view.me.is_none() {
        let schedule = link.projector.as_ref().map(|projector| &projector.schedule);
        live.view = Arc::new(watch.frame(&live.view, schedule));
    }
    let is_new_round =
        is_new_visit || has_jumped || live.view.level.round.number != seen.view.level.round.number;
    let (past, news) = (rerun.pass(&live), live.events.clone());
    if seen.frozen && !is_new_round {
        (seen.events, seen.news, seen.step_seconds) = (Vec::new(), Vec::new(), 0.0);
        (seen.is_new_visit, seen.is_new_round, seen.is_cut) = (false, false, false);
        return;
    }
    let is_cut = is_new_round || past.is_some() != seen.is_rerun();
    if past.is_some() != seen.is_rerun() {
        debug!("kill camera: {}", if past.is_some() { "on" } else { "off" });
    }
    let Picture { view, age_seconds, events } = past.unwrap_or(live);
    let step_seconds = if view.paused { 0.0 } else { step_seconds };
    let carried = |object: &Object| Object {
        position: object.position + object.velocity * age_seconds,
        ..*object
    };
    *seen = Seen {
        aircraft: view.aircraft.iter().map(|drawn| drawn.after(age_seconds)).collect(),
        objects: view.objects.iter().map(carried).collect(),
        view,
        age_seconds,
        events,
        news,
        seconds: seen.seconds + f64::from(step_seconds),
        step_seconds,
        frozen: false,
        visit,
        is_new_visit,
        is_new_round,
        is_cut,
    };
}

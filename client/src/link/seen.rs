//! Brings the match from the pilot's thread into each frame. Outside a match, it shows the fly-by.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use tallyho_pilot::internal::targeting::Mark;
use tallyho_pilot::internal::{Drawn, Happening, View};
use tallyho_shared::aircraft::AircraftType;
use tallyho_shared::ids::{ObjectId, Seat, Target, Team, are_friends};
use tallyho_shared::objects::Object;
use tallyho_shared::terrain::Terrain;

use super::Link;
use super::flyby::Flyby;
use crate::steps::Step;

/// A view that is older than this is not carried further forward.
const MAX_AGE_SECONDS: f64 = 0.1;
/// After a longer frame, smoke and cameras move on by only this much.
const MAX_FRAME_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    let (flyby, link) = (Flyby::default(), app.world().resource::<Link>());
    let view =
        link.radio().and_then(|radio| radio.view()).map_or_else(|| flyby.view(), |(view, _)| view);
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
    pub aircraft: Vec<Drawn>,
    pub objects: Vec<Object>,
    /// What has happened since the last frame.
    pub happenings: Vec<Happening>,
    /// The picture's own time, and its step in this frame.
    pub seconds: f64,
    pub step_seconds: f32,
    /// The picture stands still, while the match goes on.
    pub frozen: bool,
    visit: u32,
    is_new_visit: bool,
    is_new_round: bool,
}

/// Whether this is the first frame since a match was entered or left.
pub fn new_visit(seen: Res<Seen>) -> bool {
    seen.is_new_visit
}

/// Whether it is that, or the first of another round.
pub fn new_round(seen: Res<Seen>) -> bool {
    seen.is_new_round
}

pub trait ForOneRound {
    /// Adds a resource that starts afresh with each round, so that none leaves anything behind.
    fn init_for_one_round<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self;
}

impl ForOneRound for App {
    fn init_for_one_round<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut App {
        let reset = |mut resource: ResMut<R>| *resource = R::default();
        self.init_resource::<R>()
            .add_systems(Update, reset.run_if(new_round).after(Step::Receive).before(Step::Steer))
    }
}

impl Seen {
    fn new(view: Arc<View>, visit: u32) -> Seen {
        Seen {
            aircraft: view.aircraft.clone(),
            objects: view.objects.clone(),
            view,
            age_seconds: 0.0,
            happenings: Vec::new(),
            seconds: 0.0,
            step_seconds: 0.0,
            frozen: false,
            visit,
            is_new_visit: false,
            is_new_round: false,
        }
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&Drawn> {
        let index = self.aircraft.binary_search_by_key(&seat, |drawn| drawn.id.seat).ok()?;
        Some(&self.aircraft[index])
    }

    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.objects[self.objects.binary_search_by_key(&id, |object| object.id).ok()?])
    }

    pub fn locate(&self, target: Target) -> Option<Mark> {
        let mark = tallyho_pilot::internal::targeting::locate(&self.view, target)?;
        Some(Mark { position: mark.position + mark.velocity * self.age_seconds, ..mark })
    }

    pub fn own(&self) -> Option<&Drawn> {
        self.in_seat(self.view.seat)
    }

    pub fn others(&self) -> impl Iterator<Item = &Drawn> {
        self.aircraft.iter().filter(|drawn| drawn.id.seat != self.view.seat)
    }

    pub fn team(&self) -> Option<Team> {
        self.view.roster.team(self.view.seat)
    }

    pub fn is_friend(&self, seat: Seat) -> bool {
        seat == self.view.seat || are_friends(self.view.roster.team(seat), self.team())
    }

    /// Whether any other person is in the match.
    pub fn has_company(&self) -> bool {
        self.view.roster.pilots().any(|pilot| !pilot.bot && pilot.seat != self.view.seat)
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.view.roster.pilot(seat).map_or("someone", |pilot| &pilot.name)
    }

    pub fn type_of(&self, drawn: &Drawn) -> &AircraftType {
        &self.view.stage.aircraft[drawn.kind]
    }

    pub fn terrain(&self) -> &Terrain {
        &self.view.stage.airspace.terrain
    }
}

fn receive(
    link: Res<Link>,
    time: Res<Time<Real>>,
    mut flyby: ResMut<Flyby>,
    mut seen: ResMut<Seen>,
) {
    let (is_new_visit, step_seconds) =
        (seen.visit != link.visit, time.delta_secs().min(MAX_FRAME_SECONDS));
    let (view, age_seconds, happenings) = match link.radio() {
        Some(radio) => {
            let (view, age) = radio.view().expect("a pilot who has joined has a view");
            (view, age.as_secs_f64().min(MAX_AGE_SECONDS), radio.take_happenings())
        }
        None => {
            let age_seconds = flyby.advance(step_seconds.into());
            (flyby.view(), age_seconds, Vec::new())
        }
    };
    let is_new_round = is_new_visit || view.stage.round.number != seen.view.stage.round.number;
    if seen.frozen && !is_new_round {
        (seen.happenings, seen.step_seconds, seen.is_new_visit, seen.is_new_round) =
            (Vec::new(), 0.0, false, false);
        return;
    }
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
        happenings,
        seconds: seen.seconds + f64::from(step_seconds),
        step_seconds,
        frozen: false,
        visit: link.visit,
        is_new_visit,
        is_new_round,
    };
}

//! Brings the match from the pilot's thread into each frame.

use std::sync::Arc;

use bevy::prelude::*;
use tallyho_pilot::internal::{Drawn, Happening, Phase, Radio, View};
use tallyho_shared::aircraft::AircraftType;
use tallyho_shared::ids::{Seat, are_friends};
use tallyho_shared::terrain::Terrain;

use crate::steps::Step;

/// A view that is older than this is not carried further forward.
const MAX_AGE_SECONDS: f64 = 0.1;
/// After a longer frame, smoke and cameras move on by only this much.
const MAX_FRAME_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, receive.in_set(Step::Receive));
}

#[derive(Resource, Deref)]
pub struct Link(pub Radio);

/// The match at the moment of this frame.
#[derive(Resource)]
pub struct Seen {
    pub view: Arc<View>,
    /// How far this frame lies beyond the view's tick.
    pub age_seconds: f64,
    /// The view's aircraft, carried forward by that much.
    pub aircraft: Vec<Drawn>,
    /// What has happened since the last frame.
    pub happenings: Vec<Happening>,
    /// The picture's own time, and its step in this frame.
    pub seconds: f64,
    pub step_seconds: f32,
    /// The picture stands still, while the match goes on.
    pub frozen: bool,
}

impl Seen {
    pub fn new(view: Arc<View>) -> Seen {
        let aircraft = view.aircraft.clone();
        Seen {
            view,
            age_seconds: 0.0,
            aircraft,
            happenings: Vec::new(),
            seconds: 0.0,
            step_seconds: 0.0,
            frozen: false,
        }
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&Drawn> {
        let index = self.aircraft.binary_search_by_key(&seat, |drawn| drawn.id.seat).ok()?;
        Some(&self.aircraft[index])
    }

    pub fn own(&self) -> Option<&Drawn> {
        self.in_seat(self.view.seat)
    }

    pub fn others(&self) -> impl Iterator<Item = &Drawn> {
        self.aircraft.iter().filter(|drawn| drawn.id.seat != self.view.seat)
    }

    pub fn is_friend(&self, seat: Seat) -> bool {
        let roster = &self.view.roster;
        seat == self.view.seat || are_friends(roster.team(seat), roster.team(self.view.seat))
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
    mut seen: ResMut<Seen>,
    mut exit: MessageWriter<AppExit>,
) {
    if matches!(link.phase(), Phase::Failed(_)) {
        exit.write(AppExit::error());
    }
    let happenings = link.take_happenings();
    let Some((view, age)) = link.view().filter(|_| !seen.frozen) else {
        (seen.happenings, seen.step_seconds) = (Vec::new(), 0.0);
        return;
    };
    let age_seconds = age.as_secs_f64().min(MAX_AGE_SECONDS);
    let step_seconds = time.delta_secs().min(MAX_FRAME_SECONDS);
    let aircraft = view.aircraft.iter().map(|drawn| drawn.after(age_seconds)).collect();
    let seconds = seen.seconds + f64::from(step_seconds);
    *seen = Seen { view, age_seconds, aircraft, happenings, seconds, step_seconds, frozen: false };
}

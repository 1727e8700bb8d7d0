//! Whom the view follows for a player without a seat, in a live match or in a replay.

use bevy::prelude::*;
use tallyho_client_core::director::{Director, Schedule, Shot};
use tallyho_client_core::view::View;
use tallyho_sim::ids::{Seat, Target};

use super::InitResettingResource;

pub fn plugin(app: &mut App) {
    app.init_resource_per_session::<Spectator>();
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CameraSubject {
    /// Whoever the director chooses.
    #[default]
    BestFight,
    Pilot(Seat),
    /// Nobody: the spectator flies the camera.
    Free,
}

#[derive(Resource, Default)]
pub struct Spectator {
    pub subject: CameraSubject,
    director: Director,
}

impl Spectator {
    /// The same view from the subject's seat. Only a replay has a `schedule`, as its future is
    /// known.
    pub(super) fn follow_subject(&mut self, view: &View, schedule: Option<&Schedule>) -> View {
        // The director takes over when the followed pilot leaves.
        if matches!(self.subject, CameraSubject::Pilot(seat) if view.roster.pilot(seat).is_none()) {
            self.subject = CameraSubject::BestFight;
        }
        let (seat, shot) = match self.subject {
            CameraSubject::BestFight => {
                let shot = match schedule {
                    Some(schedule) => self.director.direct_replay(view, schedule),
                    None => self.director.direct(view),
                };
                (shot.map_or(Seat::NOBODY, |shot| shot.subject.seat), shot)
            }
            CameraSubject::Pilot(seat) => (seat, Shot::of(view, seat)),
            CameraSubject::Free => (Seat::NOBODY, None),
        };
        View {
            seat,
            target: shot.and_then(|shot| shot.target).map(Target::Aircraft),
            ..view.clone()
        }
    }
}

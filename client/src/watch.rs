//! What someone without a seat is watching, live or in a replay, and the keys that change it.

use bevy::prelude::*;
use tallyho_client_core::director::{Director, Schedule, Shot};
use tallyho_client_core::view::View;
use tallyho_protocol::Request;
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::tick::ticks;

use crate::input::{Action, Actions};
use crate::link::{Link, Seen, new_visit, watching};
use crate::steps::Step;

const SKIP_TICKS: i32 = ticks(5.0);

pub fn plugin(app: &mut App) {
    let forget = |mut watch: ResMut<Watch>| *watch = Watch::default();
    let unclick = |mut watch: ResMut<Watch>| watch.clicked = None;
    app.init_resource::<Watch>().add_systems(
        Update,
        (
            (forget.run_if(new_visit), obey.run_if(watching)).chain().in_set(Step::Steer),
            unclick.in_set(Step::Draw),
        ),
    );
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Subject {
    /// Whoever the director chooses.
    #[default]
    BestFight,
    Pilot(Seat),
    /// The camera flies by itself.
    Free,
}

#[derive(Resource, Default)]
pub struct Watch {
    pub subject: Subject,
    /// What a button of the bar stands for, once it is clicked.
    pub clicked: Option<Action>,
    director: Director,
}

impl Watch {
    /// By its key, or by its button.
    pub fn is_asked(&self, actions: &Actions, action: Action) -> bool {
        actions.began(action) || self.clicked == Some(action)
    }
    /// The same view, over the subject's shoulder. Only a replay has a schedule.
    pub fn frame(&mut self, view: &View, schedule: Option<&Schedule>) -> View {
        if matches!(self.subject, Subject::Pilot(seat) if view.roster.pilot(seat).is_none()) {
            self.subject = Subject::BestFight;
        }
        let (seat, shot) = match self.subject {
            Subject::BestFight => {
                let shot = match schedule {
                    Some(schedule) => self.director.direct_replay(view, schedule),
                    None => self.director.direct(view),
                };
                (shot.map_or(Seat::NOBODY, |shot| shot.subject.seat), shot)
            }
            Subject::Pilot(seat) => (seat, Shot::of(view, seat)),
            Subject::Free => (Seat::NOBODY, None),
        };
        View {
            seat,
            target: shot.and_then(|shot| shot.target).map(Target::Aircraft),
            ..view.clone()
        }
    }
}

/// The next pilot in the air, or the one before. People come first.
fn neighbour(view: &View, way: isize) -> Option<Seat> {
    let is_listed = |seat: Seat| seat == view.seat || view.in_seat(seat).is_some();
    let mut pilots = Vec::from_iter(view.roster.pilots().filter(|pilot| is_listed(pilot.seat)));
    pilots.sort_by_key(|pilot| pilot.bot);
    let place = pilots.iter().position(|pilot| pilot.seat == view.seat);
    let next = place.map_or(0, |place| (place as isize + way).rem_euclid(pilots.len() as isize));
    Some(pilots.get(next as usize)?.seat)
}

fn obey(actions: Actions, seen: Res<Seen>, mut watch: ResMut<Watch>, mut link: ResMut<Link>) {
    let (before, view) = (watch.subject, &seen.view);
    let asked = |action| watch.is_asked(&actions, action);
    let way = |less, more| isize::from(asked(more)) - isize::from(asked(less));
    // Switching either off leaves the camera with the pilot that it has.
    let held =
        view.roster.pilot(view.seat).map_or(Subject::BestFight, |pilot| Subject::Pilot(pilot.seat));
    let switched = |subject| if before == subject { held } else { subject };
    let subject = match way(Action::PreviousPilot, Action::NextPilot) {
        0 if asked(Action::Director) => switched(Subject::BestFight),
        0 if asked(Action::FreeCamera) => switched(Subject::Free),
        0 => before,
        way => neighbour(view, way).map_or(before, Subject::Pilot),
    };

    if asked(Action::TakeSeat) {
        link.ask(Request::Spectate(false));
    }
    if let Some(projector) = &mut link.projector {
        projector.change_speed(way(Action::SlowMotion, Action::FastForward));
        if asked(Action::Pause) {
            projector.play_or_pause();
        }
        match way(Action::Back, Action::Forward) {
            0 => {}
            way => projector.seek(projector.playback.ticks() + way as i32 * SKIP_TICKS),
        }
    }
    if subject != before {
        debug!("watching: {subject:?}");
        watch.subject = subject;
    }
}

//! The keys of a spectator: whom to follow, taking a seat, and the controls of a replay.

use bevy::prelude::*;
use tallyho_client_core::view::View;
use tallyho_protocol::Request;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::ticks;

use super::Actions;
use crate::frame_steps::FrameStep;
use crate::session::{
    CameraSubject, InitResettingResource, MatchView, Session, Spectator, is_spectating,
};
use crate::settings::Action;

const SKIP_TICKS: i32 = ticks(5.0);

pub fn plugin(app: &mut App) {
    let forget_click = |mut clicked: ResMut<ClickedAction>| clicked.0 = None;
    app.init_resource_per_session::<ClickedAction>().add_systems(
        Update,
        (
            handle_keys.run_if(is_spectating).in_set(FrameStep::HandleKeys),
            // After the camera, which is the last to read it.
            forget_click.in_set(FrameStep::React),
        ),
    );
}

/// The action whose button on the spectator's bar was clicked in the last frame. `ui` writes it.
#[derive(Resource, Default)]
pub struct ClickedAction(pub Option<Action>);

impl ClickedAction {
    /// Whether the action was asked for, by its key or by its button.
    pub fn is_asked(&self, actions: &Actions, action: Action) -> bool {
        actions.began(action) || self.0 == Some(action)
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

fn handle_keys(
    clicked: Res<ClickedAction>,
    actions: Actions,
    view: Res<MatchView>,
    mut spectator: ResMut<Spectator>,
    mut session: ResMut<Session>,
) {
    let before = spectator.subject;
    let view = view.at_tick();
    let asked = |action| clicked.is_asked(&actions, action);
    let way = |less, more| isize::from(asked(more)) - isize::from(asked(less));
    // Switching either off leaves the camera with the pilot that it has.
    let held = view
        .roster
        .pilot(view.seat)
        .map_or(CameraSubject::BestFight, |pilot| CameraSubject::Pilot(pilot.seat));
    let switched = |subject| if before == subject { held } else { subject };
    let subject = match way(Action::PreviousPilot, Action::NextPilot) {
        0 if asked(Action::Director) => switched(CameraSubject::BestFight),
        0 if asked(Action::FreeCamera) => switched(CameraSubject::Free),
        0 => before,
        way => neighbour(view, way).map_or(before, CameraSubject::Pilot),
    };

    if asked(Action::TakeSeat) {
        session.send(Request::Spectate(false));
    }
    if let Some(replay_player) = &mut session.replay_player {
        replay_player.change_speed(way(Action::ReplaySlower, Action::ReplayFaster));
        if asked(Action::ReplayPause) {
            replay_player.play_or_pause();
        }
        match way(Action::ReplayBack, Action::ReplayForward) {
            0 => {}
            way => replay_player.seek(replay_player.playback.ticks() + way as i32 * SKIP_TICKS),
        }
    }
    if subject != before {
        debug!("watching: {subject:?}");
        spectator.subject = subject;
    }
}

//! The keys of a spectator: whom to follow, taking a seat, and the controls of a replay.

use bevy::ecs::system::SystemParam;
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

/// How far one press skips in a replay.
const SKIP_TICKS: i32 = ticks(5.0);

pub fn plugin(app: &mut App) {
    let forget_click = |mut clicked: ResMut<ClickedAction>| clicked.0 = None;
    app.init_resource_per_session::<ClickedAction>().add_systems(
        Update,
        (
            (choose_subject, take_seat, control_replay)
                .chain()
                .run_if(is_spectating)
                .in_set(FrameStep::HandleKeys),
            // The camera is the last to read the click, so it is cleared in the step after.
            forget_click.in_set(FrameStep::React),
        ),
    );
}

/// The action whose button on the spectator's toolbar was clicked in the last frame. `ui` writes
/// it.
#[derive(Resource, Default)]
pub struct ClickedAction(pub Option<Action>);

/// A spectator's actions, each of which has both a key and a button on the toolbar.
#[derive(SystemParam)]
pub struct ToolbarActions<'w> {
    actions: Actions<'w>,
    clicked: Res<'w, ClickedAction>,
}

impl ToolbarActions<'_> {
    pub fn began(&self, action: Action) -> bool {
        self.actions.began(action) || self.clicked.0 == Some(action)
    }

    /// Two opposite actions as a step: -1, 0 or 1.
    fn step(&self, less: Action, more: Action) -> isize {
        isize::from(self.began(more)) - isize::from(self.began(less))
    }
}

fn choose_subject(actions: ToolbarActions, view: Res<MatchView>, mut spectator: ResMut<Spectator>) {
    let view = view.at_tick();
    let current = spectator.subject;
    let subject = match actions.step(Action::PreviousPilot, Action::NextPilot) {
        0 if actions.began(Action::Director) => toggled(current, CameraSubject::BestFight, view),
        0 if actions.began(Action::FreeCamera) => toggled(current, CameraSubject::Free, view),
        0 => current,
        step => neighbour(view, step).map_or(current, CameraSubject::Pilot),
    };
    if subject != current {
        debug!("watching: {subject:?}");
        spectator.subject = subject;
    }
}

/// Switches the director or the free camera on or off. Off, the camera stays with the pilot that it
/// is following, if there is one.
fn toggled(current: CameraSubject, mode: CameraSubject, view: &View) -> CameraSubject {
    if current != mode {
        return mode;
    }
    let followed = view.roster.pilot(view.seat);
    followed.map_or(CameraSubject::BestFight, |pilot| CameraSubject::Pilot(pilot.seat))
}

/// The next pilot in the air, or the previous one. People are listed before bots.
fn neighbour(view: &View, step: isize) -> Option<Seat> {
    let is_listed = |seat: Seat| seat == view.seat || view.in_seat(seat).is_some();
    let mut pilots = Vec::from_iter(view.roster.pilots().filter(|pilot| is_listed(pilot.seat)));
    pilots.sort_by_key(|pilot| pilot.bot);
    let current = pilots.iter().position(|pilot| pilot.seat == view.seat);
    let next = current.map_or(0, |index| (index as isize + step).rem_euclid(pilots.len() as isize));
    Some(pilots.get(next as usize)?.seat)
}

fn take_seat(actions: ToolbarActions, session: Res<Session>) {
    if actions.began(Action::TakeSeat) {
        session.send(Request::Spectate(false));
    }
}

fn control_replay(actions: ToolbarActions, mut session: ResMut<Session>) {
    let Some(player) = &mut session.replay_player else { return };
    player.change_speed(actions.step(Action::ReplaySlower, Action::ReplayFaster));
    if actions.began(Action::ReplayPause) {
        player.play_or_pause();
    }
    let skips = actions.step(Action::ReplayBack, Action::ReplayForward);
    if skips != 0 {
        player.seek(player.playback.ticks() + skips as i32 * SKIP_TICKS);
    }
}

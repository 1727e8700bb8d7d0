//! The keys that change what is shown.

use bevy::prelude::*;
use tallyho_sim::world::TimeOfDay;

use super::Actions;
use crate::frame_steps::FrameStep;
use crate::session::{HostCommand, MatchView, Session};
use crate::settings::{Action, DisplayToggles, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, switch.in_set(FrameStep::HandleKeys));
}

fn switch(
    actions: Actions,
    (view, session): (Res<MatchView>, Res<Session>),
    mut display: ResMut<DisplayToggles>,
    mut settings: ResMut<Settings>,
) {
    display.hud ^= actions.began(Action::Hud);
    display.network_stats ^= actions.began(Action::NetworkStats);
    display.wireframe ^= actions.began(Action::Wireframe);
    settings.picture.glow ^= actions.began(Action::Glow);
    settings.picture.shake ^= actions.began(Action::Shake);
    settings.picture.fullscreen ^= actions.began(Action::Fullscreen);
    if let Some(hosted) = session.hosted().filter(|_| actions.began(Action::TimeOfDay)) {
        let now = view.round().time_of_day;
        hosted.command(HostCommand::TimeOfDay(
            TimeOfDay::ALL[(now as usize + 1) % TimeOfDay::ALL.len()],
        ));
    }
}

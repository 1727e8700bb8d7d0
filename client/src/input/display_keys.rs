//! The keys that change what is shown.

use bevy::prelude::*;
use tallyho_sim::world::TimeOfDay;

use super::Actions;
use crate::frame_steps::FrameStep;
use crate::session::{HostCommand, MatchView, Session};
use crate::settings::{Action, DisplayToggles, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (toggle_display, cycle_time_of_day).in_set(FrameStep::HandleKeys));
}

fn toggle_display(
    actions: Actions,
    mut display: ResMut<DisplayToggles>,
    mut settings: ResMut<Settings>,
) {
    display.hud ^= actions.began(Action::Hud);
    display.network_stats ^= actions.began(Action::NetworkStats);
    display.wireframe ^= actions.began(Action::Wireframe);
    settings.picture.glow ^= actions.began(Action::Glow);
    settings.picture.shake ^= actions.began(Action::Shake);
    settings.picture.fullscreen ^= actions.began(Action::Fullscreen);
}

/// The time of day is the same for everyone, so only the host can change it.
fn cycle_time_of_day(actions: Actions, view: Res<MatchView>, session: Res<Session>) {
    if actions.began(Action::TimeOfDay)
        && let Some(hosted) = session.hosted()
    {
        let current = view.round().time_of_day;
        let next = TimeOfDay::ALL[(current as usize + 1) % TimeOfDay::ALL.len()];
        hosted.command(HostCommand::TimeOfDay(next));
    }
}

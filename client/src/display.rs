//! The keys that change what is shown.

use bevy::prelude::*;
use tallyho_sim::world::TimeOfDay;

use crate::cli::Flags;
use crate::host::HostCommand;
use crate::input::{Action, Actions};
use crate::link::{Link, Seen};
use crate::settings::Settings;
use crate::steps::Step;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, switch.in_set(Step::Steer));
}

/// The choices that do not outlast the run.
#[derive(Resource, Clone)]
pub struct Display {
    pub hud: bool,
    pub help: bool,
    pub figures: bool,
    pub wireframe: bool,
}

impl Display {
    pub fn new(flags: &Flags) -> Display {
        Display { hud: !flags.no_hud, help: false, figures: false, wireframe: false }
    }
}

fn switch(
    actions: Actions,
    (seen, link): (Res<Seen>, Res<Link>),
    mut display: ResMut<Display>,
    mut settings: ResMut<Settings>,
) {
    display.hud ^= actions.began(Action::Hud);
    display.figures ^= actions.began(Action::Figures);
    display.wireframe ^= actions.began(Action::Wireframe);
    settings.picture.glow ^= actions.began(Action::Glow);
    settings.picture.shake ^= actions.began(Action::Shake);
    settings.picture.fullscreen ^= actions.began(Action::Fullscreen);
    if let Some(hosted) = link.hosted().filter(|_| actions.began(Action::TimeOfDay)) {
        let now = seen.view.level.round.time_of_day;
        hosted.order(HostCommand::TimeOfDay(
            TimeOfDay::ALL[(now as usize + 1) % TimeOfDay::ALL.len()],
        ));
    }
}

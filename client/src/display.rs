//! What the pilot has chosen to be shown, and the keys that change it.

use bevy::prelude::*;
use tallyho_shared::world::TimeOfDay;

use crate::cli::Flags;
use crate::input::{Action, Actions};
use crate::link::Seen;
use crate::steps::Step;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, switch.in_set(Step::Steer));
}

#[derive(Resource, Clone)]
pub struct Display {
    pub hud: bool,
    pub figures: bool,
    pub wireframe: bool,
    pub glow: bool,
    pub shake: bool,
    /// Alone, a pilot may choose another time than the round's.
    pub solo: bool,
    pub time_of_day: Option<TimeOfDay>,
}

impl Display {
    pub fn new(flags: &Flags, solo: bool) -> Display {
        let (hud, glow, shake) = (!flags.no_hud, !flags.no_glow, !flags.no_shake);
        Display { hud, figures: false, wireframe: false, glow, shake, solo, time_of_day: None }
    }
}

fn switch(actions: Actions, seen: Res<Seen>, mut display: ResMut<Display>) {
    display.hud ^= actions.began(Action::Hud);
    display.figures ^= actions.began(Action::Figures);
    display.wireframe ^= actions.began(Action::Wireframe);
    display.glow ^= actions.began(Action::Glow);
    display.shake ^= actions.began(Action::Shake);
    if display.solo && actions.began(Action::TimeOfDay) {
        let shown = display.time_of_day.unwrap_or(seen.view.stage.round.time_of_day);
        display.time_of_day =
            TimeOfDay::ALL.iter().copied().cycle().skip_while(|&time| time != shown).nth(1);
    }
}

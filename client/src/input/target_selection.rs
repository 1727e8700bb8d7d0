//! The player's selected target, and the keys that pick another.

use bevy::prelude::*;
use tallyho_client_core::targeting;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::ids::{Seat, Target};

use super::{Actions, FlightInput};
use crate::frame_steps::FrameStep;
use crate::session::{InitResettingResource, MatchView};
use crate::settings::Action;

/// Holding the button for the next target this long selects the pilot's attacker.
const HOLD_SECONDS: f64 = 0.4;

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<SelectedTarget>()
        .add_systems(Update, update_target.in_set(FrameStep::HandleKeys));
}

#[derive(Resource, Default)]
pub struct SelectedTarget {
    pub target: Option<Target>,
    last_hit_by: Option<Seat>,
    /// When the button for the next target went down, until it has been held for long enough.
    held_since: Option<f64>,
}

fn update_target(
    view: Res<MatchView>,
    actions: Actions,
    flight_input: Res<FlightInput>,
    mut selected: ResMut<SelectedTarget>,
) {
    for event in &view.events {
        if let &ViewEvent::HitTaken { from: Some(attacker) } = event {
            selected.last_hit_by = Some(attacker);
        }
    }
    let at_tick = view.at_tick();
    if !view.is_flying() {
        // A spectator and the kill camera show the target that comes with the view.
        selected.target = at_tick.target;
        return;
    }
    if !actions.held(Action::NextTarget) {
        selected.held_since = None;
    }
    let has_held =
        selected.held_since.take_if(|since| view.seconds - *since > HOLD_SECONDS).is_some();
    let requested = if flight_input.autopilot {
        at_tick.target
    } else if actions.began(Action::NextTarget) {
        selected.held_since = Some(view.seconds);
        targeting::next(at_tick, selected.target)
    } else if actions.began(Action::Attacker) || has_held {
        targeting::attacker(at_tick, selected.last_hit_by)
    } else {
        None
    };
    selected.target = targeting::keep(at_tick, requested.or(selected.target));
}

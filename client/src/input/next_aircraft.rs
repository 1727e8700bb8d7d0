//! The aircraft that the player flies from the next spawn on, and the key that changes it.

use bevy::prelude::*;
use tallyho_protocol::Request;

use super::{Actions, InputNotice};
use crate::frame_steps::FrameStep;
use crate::session::{InitResettingResource, MatchView, Session};
use crate::settings::Action;

/// The respawn waits this long after each press of the key, so that the player can cycle further.
const CHOOSING_SECONDS: f64 = 1.5;

pub fn plugin(app: &mut App) {
    app.init_resource_per_session::<NextAircraft>()
        .add_systems(Update, cycle_aircraft.in_set(FrameStep::HandleKeys));
}

#[derive(Resource, Default)]
pub struct NextAircraft {
    /// An index into the level's aircraft types.
    pub kind: usize,
    /// Until the player has chosen, `kind` follows the aircraft that the server gives them.
    is_chosen: bool,
    /// When the key was last pressed, on the view's clock.
    key_pressed_at: Option<f64>,
}

impl NextAircraft {
    pub fn is_being_chosen(&self, view: &MatchView) -> bool {
        self.key_pressed_at.is_some_and(|when| view.seconds - when < CHOOSING_SECONDS)
    }

    pub fn choose(&mut self, kind: usize, session: &Session) {
        *self = NextAircraft { kind, is_chosen: true, ..*self };
        session.send(Request::Aircraft(kind as u8));
    }
}

fn cycle_aircraft(
    actions: Actions,
    view: Res<MatchView>,
    session: Res<Session>,
    mut next: ResMut<NextAircraft>,
    mut notices: MessageWriter<InputNotice>,
) {
    let types = &view.level().aircraft;
    if !next.is_chosen
        && view.is_flying()
        && let Some(own) = view.own()
    {
        next.kind = own.kind;
    }
    next.kind %= types.len();
    if actions.began(Action::NextAircraft) && !view.is_spectating() {
        next.key_pressed_at = Some(view.seconds);
        let kind = (next.kind + 1) % types.len();
        next.choose(kind, &session);
        notices.write(InputNotice::NextAircraft(types[kind].name.clone()));
    }
}

//! The aircraft that the player flies from the next spawn on, and the key that changes it.

use bevy::prelude::*;
use tallyho_protocol::Request;

use super::{Actions, InputNotice};
use crate::frame_steps::FrameStep;
use crate::session::{InitResettingResource, MatchView, Session};
use crate::settings::Action;

/// The respawn waits this long after each press of the key for another aircraft.
const CHOOSING_SECONDS: f64 = 1.5;

pub fn plugin(app: &mut App) {
    app.init_resource_per_session::<NextAircraft>()
        .add_systems(Update, change_by_key.in_set(FrameStep::HandleKeys));
}

/// What the pilot will fly from the next spawn on.
#[derive(Resource, Default)]
pub struct NextAircraft {
    /// An index into the level's aircraft types.
    pub kind: usize,
    /// Until it is, `kind` follows what the server gives.
    is_chosen: bool,
    /// When the key for another was last pressed.
    keyed_seconds: Option<f64>,
}

impl NextAircraft {
    pub fn is_being_chosen(&self, view: &MatchView) -> bool {
        self.keyed_seconds.is_some_and(|when| view.seconds - when < CHOOSING_SECONDS)
    }

    pub fn choose(&mut self, kind: usize, session: &Session) {
        *self = NextAircraft { kind, is_chosen: true, ..*self };
        session.send(Request::Aircraft(kind as u8));
    }
}

fn change_by_key(
    actions: Actions,
    (view, session): (Res<MatchView>, Res<Session>),
    mut next: ResMut<NextAircraft>,
    mut notices: MessageWriter<InputNotice>,
) {
    let types = &view.level().aircraft;
    next.kind = view
        .own()
        .filter(|_| !next.is_chosen && view.is_flying())
        .map_or(next.kind, |own| own.kind)
        % types.len();
    if actions.began(Action::NextAircraft) && !view.is_spectating() {
        next.keyed_seconds = Some(view.seconds);
        let kind = (next.kind + 1) % types.len();
        next.choose(kind, &session);
        notices.write(InputNotice::NextAircraft(types[kind].name.clone()));
    }
}

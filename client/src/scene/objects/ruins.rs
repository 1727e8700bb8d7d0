//! Remembers destroyed buildings, which are no longer in the match but are still drawn.

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::objects::Object;

use crate::frame_steps::FrameStep;
use crate::session::{InitResettingResource, MatchView, Session};

const MAX_RUINS: usize = 32;
/// A new building this near to a ruin of its kind is that ruin rebuilt.
const SAME_SITE_M: f64 = 5.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<Ruins>()
        .add_systems(Update, update_ruins.in_set(FrameStep::React));
}

/// Buildings that have been destroyed, until they are rebuilt.
#[derive(Resource, Default)]
pub struct Ruins(pub Vec<Object>);

pub fn update_ruins(view: Res<MatchView>, session: Res<Session>, mut ruins: ResMut<Ruins>) {
    // A seek skips events, so a replay keeps its own list.
    if let Some(replay_player) = &session.replay_player {
        ruins.0 = replay_player.playback.ruins();
        return;
    }
    for event in &view.live_events {
        if let ViewEvent::ObjectEnded(end) = event
            && end.kind.is_structure()
            && ruins.0.len() < MAX_RUINS
        {
            let building = Object::new(end.kind, end.position);
            ruins.0.push(Object { id: end.id, team: end.team, health: 0.0, ..building });
        }
    }
    ruins.0.retain(|ruin| !view.objects.iter().any(|object| replaces(object, ruin)));
}

fn replaces(object: &Object, ruin: &Object) -> bool {
    object.kind == ruin.kind
        && object.id != ruin.id
        && object.position.distance(ruin.position) < SAME_SITE_M
}

//! Emits the particles that an object ends in.

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::{Fate, ObjectEnd};
use tallyho_sim::terrain::Terrain;

use super::EFFECTS_RANGE_M;
use super::looks::{Burst, Look};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::effects::is_on_water;
use crate::scene::effects::particles::Particles;
use crate::session::MatchView;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, emit_bursts.in_set(FrameStep::React));
}

fn emit_bursts(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for event in &view.events {
        if let ViewEvent::ObjectEnded(end) = event
            && eye.offset(end.position).length() < EFFECTS_RANGE_M
            && let Some(burst) = choose_burst(end, view.terrain())
        {
            burst(&mut particles, end.position);
        }
    }
}

fn choose_burst(end: &ObjectEnd, terrain: &Terrain) -> Option<Burst> {
    if end.fate == Fate::Left {
        return None;
    }
    let look = Look::of(end.kind);
    match look.burst_on_water {
        Some(splash) if is_on_water(terrain, end.position) => Some(splash),
        _ => look.burst,
    }
}

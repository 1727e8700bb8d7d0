//! Plays the synthesiser in a browser. A plain `http://` page has no audio thread of its own, so each
//! frame renders enough sound to last until the next.

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use tallyho_synth::SAMPLE_RATE;

use super::stream::{Samples, SynthStream};
use crate::page;

#[derive(Resource)]
struct Output(SyncCell<Samples>);

pub(super) fn plugin(app: &mut App) {
    let samples = app.world().resource::<SynthStream>().samples();
    app.insert_resource(Output(SyncCell::new(samples))).add_systems(Last, top_up);
}

fn top_up(mut output: ResMut<Output>) {
    let frames = page::sound_frames_wanted(SAMPLE_RATE);
    if frames > 0 {
        page::play_sound(&Vec::from_iter(output.0.get().take(2 * frames)));
    }
}

//! Passes the UI's sounds on to `audio`, because neither layer may import the other.

use bevy::prelude::*;
use tallyho_synth::Cue;

use crate::audio::SynthStream;
use crate::frame_steps::FrameStep;
use crate::ui::UiSound;

pub fn plugin(app: &mut App) {
    // The system runs twice. The chat chime is queued before the match's sounds, which in a crowd
    // can fill the queue. Clicks come later, while the menus are drawn.
    app.add_systems(Update, play.after(FrameStep::React).before(FrameStep::Sound))
        .add_systems(Update, play.after(FrameStep::Ui));
}

fn play(mut sounds: ResMut<Messages<UiSound>>, stream: Res<SynthStream>) {
    for sound in sounds.drain() {
        stream.play([match sound {
            UiSound::Click => Cue::Click,
            UiSound::Chat => Cue::Chat,
        }]);
    }
}

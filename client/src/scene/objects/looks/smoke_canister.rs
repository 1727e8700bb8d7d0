//! The canister of a smoke screen. It is lost in its own smoke, which `screens` draws.

use tallyho_synth::Cue;

use super::{LaunchSound, Look};

pub const LOOK: Look =
    Look { launch_sound: Some(LaunchSound::Positional(Cue::Smoke)), ..Look::DEFAULT };

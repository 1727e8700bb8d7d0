//! Turns what the pilot should hear into stereo samples, with no files, clock or sound device.
//!
//! The game describes continuous sounds with an [`Ambience`], and one-shot sounds with a [`Cue`]
//! or a [`Shot`]. The [`Mixer`] renders them. The pilot's own aircraft (`airframe`), the `weather` and the
//! cockpit's tones (`warnings`, `seeker`) are synthesised live. Cues (`clips`) and other aircraft
//! (`loops`) are rendered once at start-up, and played back.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]
// This crate is pure. `clippy.toml` lists what that rules out.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod airframe;
mod ambience;
mod cadence;
mod clips;
mod cue;
mod dsp;
mod echo;
mod emitters;
mod fader;
mod limiter;
mod loops;
mod mixer;
mod piston;
mod powerplant;
mod recipe;
mod seeker;
mod spatial;
#[cfg(test)]
mod tests;
mod thruster;
mod turbine;
mod undercarriage;
mod voices;
mod warnings;
mod weather;

pub use ambience::{Ambience, Emitter, Engine, Motor, Source, Volumes, Warning, Weather};
pub use cadence::Shot;
pub use cue::Cue;
pub use dsp::SAMPLE_RATE;
pub use mixer::Mixer;

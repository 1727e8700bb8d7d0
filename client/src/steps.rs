//! The order of a frame.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Takes the pilot's newest view of the match.
    Receive,
    /// Turns devices into intent.
    Steer,
    /// Places the eye, and moves on whatever only the game knows of.
    Look,
    /// Fills the scene.
    Draw,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Step::Receive, Step::Steer, Step::Look, Step::Draw).chain());
}

//! The order of a frame. Every layer puts its `Update` systems into these steps.

use bevy::prelude::*;

/// The steps, in the order in which they run. Ordering against these system sets lets a plugin take
/// its place in the frame without naming another plugin's systems.
///
/// Input reaches the pilot's thread early in the frame, before any of the work of drawing.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// Applies changed settings to the window, and finishes entering or leaving a match.
    Prepare,
    /// Takes the newest view of the match.
    Receive,
    /// Captures or frees the mouse, and reads its movement.
    ReadMouse,
    /// Decides which menu, if any, this frame shows.
    ChooseScreen,
    /// Clears state that belonged to the previous match, round or camera cut.
    Reset,
    /// Acts on keys that do not fly the aircraft, such as those that select a target.
    HandleKeys,
    /// Sends the player's intent to the pilot's thread.
    Steer,
    /// Places the camera.
    Camera,
    /// Turns the match's events into state that only the game has: particles, the feed, rumble.
    React,
    /// Fills the scene.
    BuildScene,
    /// Tells the synthesiser what to play.
    Sound,
    /// Draws the HUD and the menus, and acts on the player's choices in them.
    Ui,
    /// Takes screenshots of the finished frame.
    Capture,
}

pub fn plugin(app: &mut App) {
    use FrameStep::*;
    let take_input = (Prepare, Receive, ReadMouse, ChooseScreen, Reset, HandleKeys, Steer);
    let present = (Camera, React, BuildScene, Sound, Ui, Capture);
    app.configure_sets(Update, (take_input.chain(), present.chain()).chain());
}

//! The order of a frame.

use bevy::ecs::schedule::SingleThreadedExecutor;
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

/// The systems are few and short, so handing them round to other threads costs more than it saves.
pub fn run_in_turn(app: &mut App) {
    for app in app.sub_apps_mut().iter_mut() {
        if let Some(mut schedules) = app.world_mut().get_resource_mut::<Schedules>() {
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}

//! Ends the game with a message if the graphics driver reports an error. Bevy would end it in silence.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use tallyho_language::tr;
use tallyho_sim::text::printable;

use crate::failure::Failure;

/// A shader's error can quote pages of it. The log has them all.
const MAX_CAUSE_CHARS: usize = 300;

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(report_and_exit));
}

fn report_and_exit(error: &RenderError, main: &mut World, _: &mut World) -> RenderErrorPolicy {
    // Bevy asks again in each frame until the game has ended.
    if main.resource::<Messages<AppExit>>().is_empty() {
        // An error of memory has no description.
        let cause = format!("{:?} {}", error.ty, error.description.replace('\n', " "));
        let cause = printable(&cause, MAX_CAUSE_CHARS);
        Failure::new(tr!("failure-graphics", cause = cause), 1).report();
        main.write_message(AppExit::error());
    }
    RenderErrorPolicy::StopRendering
}

//! The panel for a pilot who waits to respawn: how they died, the countdown, and the next aircraft.

use bevy::prelude::*;
use tallyho_client_core::view::RespawnWait;

use super::EventFeed;
use crate::input::{Actions, NextAircraft};
use crate::session::MatchView;
use crate::settings::Action;
use crate::ui::drawing::{Align, Painter, text_width};
use crate::ui::theme::{BODY, GOLD, GREY, LARGE, PANEL, WHITE, capitalised};

pub(super) fn draw(
    view: Res<MatchView>,
    feed: Res<EventFeed>,
    next: Res<NextAircraft>,
    actions: Actions,
    mut painter: Painter,
) {
    let countdown = match view.waiting() {
        None => return,
        Some(RespawnWait::Seconds(seconds)) => {
            format!("Back in the air in {:.0}", seconds.ceil().max(1.0))
        }
        Some(RespawnWait::ForTheNextWave) if view.briefing().is_some() => {
            "No spare aircraft is left".to_owned()
        }
        Some(RespawnWait::ForTheNextWave) => "You fly with the next wave".to_owned(),
    };
    let headline = feed.last_death().unwrap_or("Stand by");
    let aircraft = capitalised(&view.level().aircraft[next.kind].name);
    let hint =
        format!("{aircraft}  ·  {} for another aircraft", actions.label(Action::NextAircraft));

    let at = painter.page() * Vec2::new(0.5, 0.78);
    let width = text_width(headline, LARGE).max(text_width(&hint, BODY - 1.0)) + 48.0;
    let area = Rect::from_center_size(at + Vec2::Y * 24.0, Vec2::new(width, 100.0));
    painter.opaque_panel(area, PANEL);
    painter.text(at, Align::Centre, LARGE, WHITE, headline);
    painter.text(at + Vec2::Y * 30.0, Align::Centre, BODY, GOLD, countdown);
    painter.text(at + Vec2::Y * 54.0, Align::Centre, BODY - 1.0, GREY, hint);
}

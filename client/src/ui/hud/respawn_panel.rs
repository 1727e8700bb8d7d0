//! The panel for a pilot who waits to respawn: how they died, the countdown, and the next aircraft.

use bevy::prelude::*;
use tallyho_client_core::view::RespawnWait;
use tallyho_language::tr;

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
            tr!("hud-respawn-countdown", seconds = seconds.ceil().max(1.0) as u32)
        }
        Some(RespawnWait::ForTheNextWave) if view.briefing().is_some() => {
            tr!("hud-respawn-no-spare").to_owned()
        }
        Some(RespawnWait::ForTheNextWave) => tr!("hud-respawn-next-wave").to_owned(),
    };
    let headline = feed.last_death().unwrap_or(tr!("hud-respawn-stand-by"));
    let aircraft = capitalised(&view.level().aircraft[next.kind].name);
    let swap = tr!("hud-respawn-swap", key = actions.label(Action::NextAircraft));
    let hint = format!("{aircraft}  ·  {swap}");

    let at = painter.page() * Vec2::new(0.5, 0.78);
    let widths =
        [text_width(headline, LARGE), text_width(&countdown, BODY), text_width(&hint, BODY - 1.0)];
    let width = widths.into_iter().fold(0.0, f32::max) + 48.0;
    let area = Rect::from_center_size(at + Vec2::Y * 24.0, Vec2::new(width, 100.0));
    painter.opaque_panel(area, PANEL);
    painter.text(at, Align::Centre, LARGE, WHITE, headline);
    painter.text(at + Vec2::Y * 30.0, Align::Centre, BODY, GOLD, countdown);
    painter.text(at + Vec2::Y * 54.0, Align::Centre, BODY - 1.0, GREY, hint);
}

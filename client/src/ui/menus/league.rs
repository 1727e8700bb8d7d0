//! The banners of a league and of a moderator's pause: the series' score, and what the match waits for.

use bevy::prelude::*;
use tallyho_language::tr;
use tallyho_sim::events::{Series, Standing, Wait};

use super::MenuStep;
use super::navigation::{Menu, Screen};
use crate::input::Actions;
use crate::session::MatchView;
use crate::settings::Action;
use crate::ui::drawing::Painter;
use crate::ui::theme::{BODY, GOLD, LARGE, TITLE, WHITE};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(MenuStep::Finish));
}

fn draw(view: Res<MatchView>, menu: Res<Menu>, actions: Actions, mut painter: Painter) {
    if menu.shown().is_some_and(|screen| screen != Screen::Chat) {
        return;
    }
    let Standing { wait, series, delay_seconds, .. } = view.roster().standing;
    let (size, text) = match wait {
        Some(Wait::ReadyCheck { ready, pilots, is_ready }) if is_ready || view.is_spectating() => {
            (LARGE, tr!("league-waiting", ready = ready, pilots = pilots))
        }
        Some(Wait::ReadyCheck { ready, pilots, .. }) => {
            let key = actions.label(Action::Menu);
            (LARGE, tr!("league-get-ready", ready = ready, pilots = pilots, key = key))
        }
        Some(Wait::Countdown(seconds)) => (TITLE, seconds.to_string()),
        Some(Wait::Paused) => (LARGE, tr!("league-paused").to_owned()),
        None if delay_seconds > 0 && view.is_paused() => {
            (LARGE, tr!("league-delay", seconds = delay_seconds))
        }
        None => return,
    };
    let centre = painter.page() * Vec2::new(0.5, 0.3);
    painter.fitted_banner(centre, size, GOLD, &text);
    if let Some(Series { best_of, wins: [blue, orange], .. }) = series {
        let score = tr!("league-series", rounds = best_of, blue = blue, orange = orange);
        painter.fitted_banner(centre + Vec2::Y * (0.8 * size + 24.0), BODY, WHITE, &score);
    }
}

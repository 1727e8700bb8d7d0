//! The logbook's screen: totals, medals, and what they have unlocked.

mod recording;

use bevy::prelude::*;
pub use recording::RoundGains;
use tallyho_language::{tr, translated};
use tallyho_server_core::missions::Mission;
use tallyho_sim::terms::MissionKind;

use super::form::{Form, Rows, split};
use super::{AddScreen, Screen, medals};
use crate::settings::{Logbook, UNLOCKS};
use crate::ui::drawing::{Align, icons};
use crate::ui::theme::{GOLD, GREY, HEALTHY, WHITE, capitalised};

const LINE_HEIGHT: f32 = 22.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(recording::plugin).add_screen(Screen::Logbook, draw);
}

fn draw(mut form: Form, logbook: Res<Logbook>) {
    let mut rows = form.dialog(icons::TROPHY, tr!("logbook-title"), Vec2::new(880.0, 600.0));
    let [high_scores, _, back] = split(rows.footer(), [1.0; 3]);
    if let Some(error) = &logbook.error {
        form.note(&mut rows, GOLD, &tr!("logbook-error", error = translated(error)));
    }
    let [left, _, right] = split(rows.rest(), [1.0, 0.04, 1.1]);
    let mut left = Rows::new(left);
    draw_totals(&mut form, &mut left, &logbook);
    draw_medals(&mut form, &mut left, &logbook);
    draw_unlocks(&mut form, &mut Rows::new(right), &logbook);
    if form.icon_button(high_scores, icons::LIST, tr!("logbook-high-scores")) {
        form.menu.open(Screen::HighScores);
    }
    form.back_button(back);
}

fn draw_totals(form: &mut Form, rows: &mut Rows, logbook: &Logbook) {
    form.section(rows, icons::AIRCRAFT, tr!("logbook-totals"));
    let totals = &logbook.totals;
    let minutes = totals.minutes_flown;
    for (name, figure) in [
        (
            tr!("logbook-time-flown"),
            tr!("logbook-duration", hours = minutes / 60, minutes = minutes % 60),
        ),
        (
            tr!("logbook-rounds-won"),
            tr!("logbook-wins", wins = totals.wins, rounds = totals.rounds),
        ),
        (tr!("logbook-kills"), totals.kills.to_string()),
        (tr!("logbook-deaths"), totals.deaths.to_string()),
        (tr!("logbook-awards"), totals.awards.to_string()),
    ] {
        let line = rows.take(LINE_HEIGHT - 4.0);
        form.label(line, Align::Left, GREY, name);
        form.label(line, Align::Right, WHITE, &figure);
    }
}

fn draw_medals(form: &mut Form, rows: &mut Rows, logbook: &Logbook) {
    for (icon, title, kind) in [
        (icons::FLAG, tr!("logbook-campaign"), MissionKind::Campaign),
        (icons::CROSSHAIR, tr!("logbook-flight-school"), MissionKind::Lesson),
        (icons::TROPHY, tr!("logbook-races"), MissionKind::Race),
    ] {
        rows.take(2.0);
        form.section(rows, icon, title);
        let places = split(rows.take(42.0), [1.0; 10]);
        for (place, mission) in places.into_iter().zip(Mission::of_kind(kind)) {
            let radius = place.half_size().x.min(13.0);
            let medal = logbook.best_medal(kind, mission.name());
            medals::draw(&mut form.painter, place.center() + Vec2::Y * 3.0, radius, medal);
        }
    }
}

fn draw_unlocks(form: &mut Form, rows: &mut Rows, logbook: &Logbook) {
    form.section(rows, icons::HANGAR, tr!("logbook-unlocks"));
    for unlock in &UNLOCKS {
        let [reward, task] = split(rows.take(LINE_HEIGHT), [1.0; 2]);
        let (sign, colour) =
            if (unlock.is_earned)(logbook) { ("✓ ", HEALTHY) } else { ("", WHITE) };
        form.label(
            reward,
            Align::Left,
            colour,
            &format!("{sign}{}", capitalised(&unlock.reward.to_string())),
        );
        form.label(task, Align::Right, GREY, unlock.task.text());
    }
}

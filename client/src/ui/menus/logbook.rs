//! The logbook's screen: totals, medals, and what they have unlocked.

mod recording;

use bevy::prelude::*;
pub use recording::RoundGains;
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
    let mut rows = form.dialog(icons::TROPHY, "Logbook", Vec2::new(880.0, 600.0));
    let [high_scores, _, back] = split(rows.footer(), [1.0; 3]);
    if let Some(error) = &logbook.error {
        form.note(&mut rows, GOLD, &format!("Nothing is being logged: {error}"));
    }
    let [left, _, right] = split(rows.rest(), [1.0, 0.04, 1.1]);
    let mut left = Rows::new(left);
    draw_totals(&mut form, &mut left, &logbook);
    draw_medals(&mut form, &mut left, &logbook);
    draw_unlocks(&mut form, &mut Rows::new(right), &logbook);
    if form.icon_button(high_scores, icons::LIST, "High scores") {
        form.menu.open(Screen::HighScores);
    }
    form.back_button(back);
}

fn draw_totals(form: &mut Form, rows: &mut Rows, logbook: &Logbook) {
    form.section(rows, icons::AIRCRAFT, "Totals");
    let totals = &logbook.totals;
    let minutes = totals.minutes_flown;
    for (name, figure) in [
        ("Time in the air", format!("{} h {} min", minutes / 60, minutes % 60)),
        ("Rounds won", format!("{} of {}", totals.wins, totals.rounds)),
        ("Kills", totals.kills.to_string()),
        ("Aircraft lost", totals.deaths.to_string()),
        ("Awards", totals.awards.to_string()),
    ] {
        let line = rows.take(LINE_HEIGHT - 4.0);
        form.label(line, Align::Left, GREY, name);
        form.label(line, Align::Right, WHITE, &figure);
    }
}

fn draw_medals(form: &mut Form, rows: &mut Rows, logbook: &Logbook) {
    for (icon, title, kind) in [
        (icons::FLAG, "Campaign", MissionKind::Campaign),
        (icons::CROSSHAIR, "Flight school", MissionKind::Lesson),
        (icons::TROPHY, "Races", MissionKind::Race),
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
    form.section(rows, icons::HANGAR, "To wear, from the hangar");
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
        form.label(task, Align::Right, GREY, unlock.task);
    }
}

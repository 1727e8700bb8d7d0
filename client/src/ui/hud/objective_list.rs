//! A mission's objectives, each with its progress and its clock.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_sim::terms::{Clock, Objective, Status, Task};

use crate::session::MatchView;
use crate::settings::{Settings, Units};
use crate::ui::drawing::{Align, Painter, text_width};
use crate::ui::theme::{
    FOE, GOLD, GREY, HEALTHY, MARGIN, PANEL, SMALL, WHITE, clock_text, faded, stopwatch_text,
};

const WIDTH: f32 = 270.0;
const ROW_HEIGHT: f32 = 21.0;
const TEXT_SIZE: f32 = SMALL + 1.5;
/// On a touch screen the radar has the corner, and the list stands beside it.
const CORNER_FOR_TOUCH: Vec2 = Vec2::new(136.0, 6.0);
const WIDTH_FOR_TOUCH: f32 = 240.0;
/// A clock that runs out turns red for its last seconds.
const URGENT_SECONDS: f64 = 15.0;

pub(super) fn draw(view: Res<MatchView>, settings: Res<Settings>, mut painter: Painter) {
    let objectives = &view.roster().objectives;
    if view.briefing().is_none() || objectives.is_empty() {
        return;
    }
    let (corner, width) = if painter.is_for_touch() {
        (CORNER_FOR_TOUCH, WIDTH_FOR_TOUCH)
    } else {
        (Vec2::splat(MARGIN - 6.0), WIDTH)
    };
    let size = Vec2::new(width, 12.0 + ROW_HEIGHT * objectives.len() as f32);
    painter.panel(Rect::from_corners(corner, corner + size), 10.0, faded(PANEL, 0.92));
    for (row, objective) in (0u8..).zip(objectives) {
        let left = corner + Vec2::new(15.0, 6.0 + ROW_HEIGHT * (f32::from(row) + 0.5));
        let (figure, figure_colour) = figure(objective, &view, settings.hud.units);
        let colour = draw_status(&mut painter, left, objective);
        let room = width - 46.0 - text_width(&figure, TEXT_SIZE);
        let text = translated(&objective.text);
        painter.fitted_text(left + Vec2::X * 13.0, Align::Left, TEXT_SIZE, colour, &text, room);
        painter.text(
            left.with_x(corner.x + width - 12.0),
            Align::Right,
            TEXT_SIZE,
            figure_colour,
            figure,
        );
    }
}

/// Returns the colour for the objective's text.
fn draw_status(painter: &mut Painter, at: Vec2, objective: &Objective) -> Vec4 {
    let (sign, colour) = match objective.status {
        Status::Done => ("✓", HEALTHY),
        Status::Failed => ("×", FOE),
        Status::Open if objective.is_optional => {
            painter.diamond(at, 4.5, 1.3, GREY);
            return GREY;
        }
        Status::Open => {
            painter.diamond(at, 4.5, 0.0, GOLD);
            return WHITE;
        }
    };
    painter.text(at, Align::Centre, TEXT_SIZE, colour, sign);
    colour
}

/// What stands at the right of a row: a height to stay below, a count, and a clock.
fn figure(objective: &Objective, view: &MatchView, units: Units) -> (String, Vec4) {
    if objective.status != Status::Open {
        return (String::new(), GREY);
    }
    let mut parts = Vec::new();
    let mut is_urgent = false;
    if let (Some(Task::StayBelow { height_m }), Some(own)) = (&objective.task, view.own()) {
        let clearance_m = view.terrain().clearance_m(own.flight.position);
        is_urgent = clearance_m > *height_m;
        parts.push(if is_urgent {
            tr!("hud-objective-too-high").to_owned()
        } else {
            units.distance(clearance_m)
        });
    }
    parts.extend(objective.progress.iter().map(|progress| progress.count.to_string()));
    match objective.clock {
        Some(Clock::Since(start)) => parts.push(stopwatch_text(view.tick().seconds_since(start))),
        Some(Clock::Until(end)) => {
            let seconds = end.seconds_since(view.tick()).ceil();
            is_urgent |= seconds < URGENT_SECONDS;
            parts.push(clock_text(seconds));
        }
        None => {}
    }
    (parts.join("  ·  "), if is_urgent { FOE } else { GOLD })
}

//! How dialogs and widgets look. Nothing here reads input.

use bevy::prelude::*;

use crate::ui::drawing::{Align, Painter, shortened};
use crate::ui::theme::{BODY, GOLD, GREY, LARGE, PANEL, WHITE, faded};

pub const DIALOG_BACKGROUND: Vec4 = Vec4::new(0.005, 0.01, 0.022, 0.975);
/// Between the sides of a widget and its text.
pub const PADDING: f32 = 14.0;
const CORNER_RADIUS: f32 = 7.0;
/// The fraction of a row's width that its label takes.
const LABEL_FRACTION: f32 = 0.42;

pub fn dialog(painter: &mut Painter, area: Rect, title: &str) {
    painter.opaque_panel(area, DIALOG_BACKGROUND);
    painter.frame(area, 10.0, 1.0, faded(WHITE, 0.05));
    let title = shortened(title, LARGE + 2.0, area.width() - 56.0);
    painter.text(area.min + Vec2::new(28.0, 38.0), Align::Left, LARGE + 2.0, WHITE, title);
    let underline =
        Rect::from_corners(area.min + Vec2::new(28.0, 60.0), area.min + Vec2::new(68.0, 63.0));
    painter.panel(underline, 1.5, GOLD);
}

pub fn label(painter: &mut Painter, area: Rect, align: Align, colour: Vec4, text: &str) {
    let max_width = area.width() - 2.0 * PADDING;
    let at = Vec2::new(area.min.x + PADDING + max_width * align.anchor(), area.center().y);
    painter.text(at, align, BODY, colour, shortened(text, BODY, max_width));
}

/// Draws a row's label, and returns the area that is left for its value.
pub fn row_label(painter: &mut Painter, row: Rect, text: &str) -> Rect {
    let value_left = row.min.x + if text.is_empty() { 0.0 } else { LABEL_FRACTION * row.width() };
    let label_area = Rect { max: row.max.with_x(value_left + 2.0 * PADDING), ..row };
    label(painter, label_area, Align::Left, GREY, text);
    Rect { min: row.min.with_x(value_left), ..row }
}

pub fn widget_background(painter: &mut Painter, area: Rect, has_focus: bool) {
    if has_focus {
        painter.panel(area, CORNER_RADIUS, faded(GOLD, 0.035));
        painter.frame(area, CORNER_RADIUS, 2.0, GOLD);
    } else {
        painter.panel(area, CORNER_RADIUS, faded(WHITE, 0.022));
    }
}

pub fn main_button(painter: &mut Painter, area: Rect, text: &str, has_focus: bool) {
    if has_focus {
        painter.panel(area, CORNER_RADIUS, GOLD);
        painter.frame(area.inflate(2.0), CORNER_RADIUS + 2.0, 2.0, WHITE);
    } else {
        painter.panel(area, CORNER_RADIUS, (GOLD * 0.6).with_w(1.0));
    }
    let size = (0.42 * area.height()).max(BODY + 1.0);
    painter.text(area.center(), Align::Centre, size, PANEL.with_w(1.0), text);
}

pub fn stepper(painter: &mut Painter, area: Rect, value: &str, has_focus: bool) {
    label(painter, area.inflate(-8.0), Align::Centre, WHITE, value);
    let colour = if has_focus { GOLD } else { GREY };
    for side in [-1.0, 1.0] {
        let direction = Vec2::X * side;
        let at = area.center() + direction * (area.half_size().x - PADDING - 2.0);
        painter.arrow(at, direction, Vec2::new(4.5, 6.0), colour);
    }
}

pub fn switch(painter: &mut Painter, area: Rect, text: &str, is_on: bool) {
    label(painter, area, Align::Left, GREY, text);
    let (track_colour, knob_offset, state) =
        if is_on { (GOLD, 10.0, "On") } else { (faded(WHITE, 0.08), -10.0, "Off") };
    let centre = Vec2::new(area.max.x - PADDING - 20.0, area.center().y);
    let track = Rect::from_center_size(centre, Vec2::new(40.0, 20.0));
    painter.panel(track, 10.0, track_colour);
    painter.circle(track.center() + Vec2::X * knob_offset, 7.0, 0.0, WHITE);
    painter.text(track.center() - Vec2::X * 30.0, Align::Right, BODY, WHITE, state);
}

/// The track leaves room on its right for the value.
pub fn slider_track(area: Rect) -> Rect {
    let y = area.center().y;
    Rect::new(area.min.x + PADDING, y - 2.5, area.max.x - 76.0, y + 2.5)
}

pub fn slider(painter: &mut Painter, area: Rect, fraction: f32, value: &str) {
    let track = slider_track(area);
    painter.bar(track, fraction, GOLD);
    let knob = Vec2::new(track.min.x + fraction * track.width(), track.center().y);
    painter.circle(knob, 7.0, 0.0, WHITE);
    label(painter, area, Align::Right, WHITE, value);
}

pub fn tab(painter: &mut Painter, area: Rect, text: &str, is_current: bool) {
    label(painter, area.inflate(6.0), Align::Centre, if is_current { GOLD } else { GREY }, text);
    if is_current {
        let bottom = area.max.y;
        let underline =
            Rect::new(area.min.x + PADDING, bottom - 4.0, area.max.x - PADDING, bottom - 1.0);
        painter.panel(underline, 1.0, GOLD);
    }
}

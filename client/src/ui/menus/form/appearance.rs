//! How widgets look. Nothing here reads input.
//!
//! Gold is for a screen's main action and for what is chosen, and white is for the focus. What can
//! be pressed is slanted, and what holds a value is upright.

use bevy::prelude::*;
use tallyho_language::tr;

use crate::ui::drawing::{Align, Icon, Painter, fitted, icons, text_width};
use crate::ui::theme::{BODY, GOLD, GREY, INK, SKY, WHITE, faded};

/// Between the sides of a widget and its text.
pub const PADDING: f32 = 14.0;
const CORNER_RADIUS: f32 = 3.0;
/// The fraction of a row's width that its label takes.
const LABEL_FRACTION: f32 = 0.42;
const RESTING: Vec4 = Vec4::new(0.012, 0.024, 0.052, 1.0);
const HOVERED: Vec4 = Vec4::new(0.028, 0.054, 0.11, 1.0);
/// The part of a slider, a switch or a row of pips that is off.
pub const UNLIT: Vec4 = Vec4::new(0.06, 0.095, 0.16, 1.0);
const FOCUS_OUTLINE: f32 = 2.0;
/// A choice among more options than this shows no pips.
const MAX_PIPS: usize = 12;

#[derive(Clone, Copy)]
pub struct WidgetState {
    pub has_focus: bool,
    /// From 0 to 1 as the focus arrives.
    pub arrival: f32,
    /// The mouse, if it is over the widget. The keyboard may have taken the focus elsewhere.
    pub hover: Option<Vec2>,
}

impl WidgetState {
    fn background(self) -> Vec4 {
        if self.hover.is_some() { HOVERED } else { RESTING }
    }

    fn is_hovering(self, area: Rect) -> bool {
        self.hover.is_some_and(|mouse| area.contains(mouse))
    }
}

pub fn label(painter: &mut Painter, area: Rect, align: Align, colour: Vec4, text: &str) {
    let max_width = area.width() - 2.0 * PADDING;
    let at = Vec2::new(area.min.x + PADDING + max_width * align.anchor(), area.center().y);
    painter.fitted_text(at, align, BODY, colour, text, max_width);
}

/// Draws a row's label, and returns the area that is left for its value.
pub fn row_label(painter: &mut Painter, row: Rect, text: &str) -> Rect {
    let value_left = row.min.x + if text.is_empty() { 0.0 } else { LABEL_FRACTION * row.width() };
    let label_area = Rect { max: row.max.with_x(value_left + 2.0 * PADDING), ..row };
    label(painter, label_area, Align::Left, GREY, text);
    Rect { min: row.min.with_x(value_left), ..row }
}

/// The background of a value, or of a row in a list.
pub fn row(painter: &mut Painter, area: Rect, state: WidgetState) {
    painter.panel(area, CORNER_RADIUS, state.background());
    if state.has_focus {
        let lit_width = area.width() * (0.4 + 0.6 * state.arrival);
        let lit = Rect { max: area.max.with_x(area.min.x + lit_width), ..area };
        painter.panel(lit, CORNER_RADIUS, faded(SKY, 0.55));
        painter.frame(area, CORNER_RADIUS, FOCUS_OUTLINE, WHITE);
    }
}

/// Returns the colour for what is written on it.
fn button_plate(painter: &mut Painter, area: Rect, state: WidgetState) -> Vec4 {
    if state.has_focus {
        painter.plate(area, 0.0, faded(WHITE, 0.5 + 0.5 * state.arrival));
        return INK;
    }
    painter.plate(area, 0.0, state.background().lerp(UNLIT, 0.25));
    WHITE
}

pub fn button(
    painter: &mut Painter,
    area: Rect,
    icon: Option<Icon>,
    text: &str,
    state: WidgetState,
) {
    const ICON_SIZE: f32 = 18.0;
    let colour = button_plate(painter, area, state);
    let icon_width = match icon {
        None => 0.0,
        Some(_) if text.is_empty() => ICON_SIZE,
        Some(_) => ICON_SIZE + 8.0,
    };
    let (text, size) = fitted(text, BODY, (area.width() - icon_width - PADDING).max(0.0));
    let left = area.center() - Vec2::X * (icon_width + text_width(&text, size)) / 2.0;
    if let Some(icon) = icon {
        painter.icon(icon, left + Vec2::X * ICON_SIZE / 2.0, ICON_SIZE, colour);
    }
    painter.text(left + Vec2::X * icon_width, Align::Left, size, colour, text);
}

pub fn main_button(painter: &mut Painter, area: Rect, text: &str, state: WidgetState) {
    let is_lit = state.has_focus || state.hover.is_some();
    painter.plate(area, 0.0, if is_lit { GOLD } else { (GOLD * 0.72).with_w(1.0) });
    if state.has_focus {
        let outline = area.inflate(7.0 - 3.5 * state.arrival);
        painter.plate(outline, FOCUS_OUTLINE, WHITE);
    }
    let size = 0.46 * area.height();
    let width = painter.headline(area.inflate(-10.0), Align::Centre, size, INK, text);
    let has_room_for_chevrons = area.width() - width > 4.5 * size;
    if has_room_for_chevrons {
        let nudge = if state.has_focus { 5.0 * state.arrival } else { 0.0 };
        for from_right in [1.3, 1.75] {
            let at = Vec2::new(area.max.x - from_right * size + nudge, area.center().y);
            painter.icon(icons::FORWARD, at, size, INK);
        }
    }
}

/// An item of the rail, which has no plate until it is pointed at. A taller one is written larger.
pub fn rail_item(painter: &mut Painter, area: Rect, icon: Icon, text: &str, state: WidgetState) {
    let has_plate = state.has_focus || state.hover.is_some() || painter.is_for_touch();
    let colour = if has_plate { button_plate(painter, area, state) } else { WHITE };
    let size = if painter.is_for_touch() { BODY + 1.0 } else { 0.48 * area.height() };
    let left = area.min.x + if state.has_focus { 6.0 * state.arrival } else { 0.0 };
    let icon_colour = if state.has_focus { INK } else { GOLD };
    painter.icon(icon, Vec2::new(left + 27.0, area.center().y), size + 3.0, icon_colour);
    let line = Rect::new(left + 50.0, area.min.y, left + area.width() - 16.0, area.max.y);
    painter.headline(line, Align::Left, size, colour, text);
}

/// The part of a stepper that steps back when it is pressed. The rest steps forward.
pub fn stepper_back_area(area: Rect) -> Rect {
    Rect { max: area.max.with_x(area.min.x + area.width() / 3.0), ..area }
}

/// The arrow that a click would press is lit.
pub fn stepper_arrows(painter: &mut Painter, area: Rect, state: WidgetState) {
    let is_on_back = state.is_hovering(stepper_back_area(area));
    let is_on_forward = state.hover.is_some() && !is_on_back;
    for (icon, side, is_lit) in
        [(icons::BACK, -1.0, is_on_back), (icons::FORWARD, 1.0, is_on_forward)]
    {
        let at = area.center() + Vec2::X * side * (area.half_size().x - PADDING - 2.0);
        let (size, colour) = if is_lit { (21.0, GOLD) } else { (16.0, GREY) };
        painter.icon(icon, at, size, colour);
    }
}

/// A dash for each option along the bottom of a stepper, with the chosen one lit.
pub fn pips(painter: &mut Painter, area: Rect, chosen: usize, count: usize) {
    const SPACING: f32 = 13.0;
    if count > MAX_PIPS {
        return;
    }
    for index in 0..count {
        let x = area.center().x + SPACING * (index as f32 - (count - 1) as f32 / 2.0);
        let pip = Rect::from_center_size(Vec2::new(x, area.max.y - 5.5), Vec2::new(10.0, 2.5));
        painter.panel(pip, 0.0, if index == chosen { GOLD } else { UNLIT });
    }
}

/// The place of one icon in a row of `count`, which stands at the right of `row`.
pub fn icon_cell(row: Rect, index: usize, count: usize) -> Rect {
    let width = (0.52 * row.width() / count as f32).min(40.0);
    let left = row.max.x - 4.0 - width * (count - index) as f32;
    Rect::new(left, row.min.y, left + width, row.max.y)
}

pub fn icon_option(
    painter: &mut Painter,
    cell: Rect,
    icon: Icon,
    is_chosen: bool,
    state: WidgetState,
) {
    let plate = Rect::from_center_size(cell.center(), cell.size() + Vec2::new(2.0, -8.0));
    let colour = if is_chosen {
        painter.plate(plate, 0.0, GOLD);
        INK
    } else if state.is_hovering(cell) {
        painter.plate(plate, 0.0, UNLIT);
        WHITE
    } else {
        faded(GREY, 0.6).lerp(UNLIT, 0.3).with_w(1.0)
    };
    painter.icon(icon, cell.center(), 20.0, colour);
}

pub fn switch(painter: &mut Painter, area: Rect, text: &str, is_on: bool) {
    label(painter, Rect { max: area.max - Vec2::X * 90.0, ..area }, Align::Left, GREY, text);
    let (knob_colour, knob_offset, state) =
        if is_on { (GOLD, 10.0, tr!("on")) } else { ((GREY * 0.5).with_w(1.0), -10.0, tr!("off")) };
    let centre = Vec2::new(area.max.x - PADDING - 22.0, area.center().y);
    painter.plate(Rect::from_center_size(centre, Vec2::new(44.0, 18.0)), 0.0, UNLIT);
    let knob = Rect::from_center_size(centre + Vec2::X * knob_offset, Vec2::new(24.0, 18.0));
    painter.plate(knob, 0.0, knob_colour);
    let colour = if is_on { WHITE } else { GREY };
    painter.text(centre - Vec2::X * 30.0, Align::Right, BODY, colour, state);
}

/// The track leaves room on its right for the value.
pub fn slider_track(area: Rect) -> Rect {
    let y = area.center().y;
    Rect::new(area.min.x + PADDING, y - 3.0, area.max.x - 76.0, y + 3.0)
}

pub fn slider(painter: &mut Painter, area: Rect, fraction: f32, value: &str) {
    let track = slider_track(area);
    let knob = Vec2::new(track.min.x + fraction * track.width(), track.center().y);
    painter.panel(track, 0.0, UNLIT);
    painter.panel(Rect { max: track.max.with_x(knob.x), ..track }, 0.0, GOLD);
    painter.plate(Rect::from_center_size(knob, Vec2::new(12.0, 20.0)), 0.0, WHITE);
    label(painter, area, Align::Right, WHITE, value);
}

pub fn tab(
    painter: &mut Painter,
    area: Rect,
    icon: Option<Icon>,
    text: &str,
    is_current: bool,
    state: WidgetState,
) {
    if is_current {
        painter.plate(area, 0.0, SKY);
        let underline = Rect::new(area.min.x, area.max.y - 3.0, area.max.x - 6.0, area.max.y);
        painter.plate(underline, 0.0, GOLD);
    } else {
        painter.plate(area, 0.0, state.background());
    }
    if state.has_focus {
        painter.plate(area, FOCUS_OUTLINE, WHITE);
    }
    let mut line = area.inflate(-8.0);
    line.min.x += if icon.is_some() { 26.0 } else { 0.0 };
    let colour = if is_current { WHITE } else { GREY };
    let width = painter.headline(line, Align::Centre, BODY, colour, text);
    if let Some(icon) = icon {
        let at = line.center() - Vec2::X * (width / 2.0 + 17.0);
        painter.icon(icon, at, 17.0, if is_current { GOLD } else { GREY });
    }
}

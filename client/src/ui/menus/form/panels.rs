//! How the things that hold widgets look: dialogs, the rail, and the headings of sections.

use bevy::prelude::*;

use super::Rail;
use crate::ui::drawing::{Align, Icon, Painter, SLANT};
use crate::ui::theme::{BODY, GOLD, GREY, INK, SKY, WHITE, faded};

pub const DIALOG_BACKGROUND: Vec4 = Vec4::new(0.004, 0.009, 0.022, 0.982);
const RAIL_OPACITY: f32 = 0.98;
const HEADER_HEIGHT: f32 = 64.0;
const TITLE_SIZE: f32 = 27.0;

/// The part of a dialog that stands still while its contents come in.
pub fn dialog(painter: &mut Painter, area: Rect, icon: Icon) {
    painter.opaque_panel(area, DIALOG_BACKGROUND);
    let header = header(area);
    painter.streak(Rect { min: header.min + Vec2::X * 20.0, ..header }, SKY);
    let badge = Rect::new(area.min.x - 6.0, header.min.y, area.min.x + 62.0, header.max.y);
    painter.plate(badge, 0.0, GOLD);
    painter.icon(icon, badge.center(), 28.0, INK);
    for stripe in [1.0, 2.0, 3.0] {
        let centre = Vec2::new(area.max.x - 20.0 - 12.0 * stripe, header.center().y);
        let bounds = Rect::from_center_size(centre, Vec2::new(9.0, 20.0));
        painter.plate(bounds, 0.0, faded(GOLD, 1.0 / (stripe * stripe)));
    }
}

pub fn dialog_title(painter: &mut Painter, area: Rect, title: &str) {
    let header = header(area);
    let line = Rect::new(area.min.x + 76.0, header.min.y, area.max.x - 72.0, header.max.y);
    painter.headline(line, Align::Left, TITLE_SIZE, WHITE, title);
}

fn header(dialog: Rect) -> Rect {
    Rect::new(dialog.min.x, dialog.min.y + 14.0, dialog.max.x, dialog.min.y + HEADER_HEIGHT)
}

/// A dark panel with stripes along its edge.
pub fn rail(painter: &mut Painter, rail: &Rail) {
    let window = painter.window().inflate(10.0);
    let top_edge = rail.edge_x(window.min.y);
    let lean = SLANT * window.height();
    // Its sides are given along the top of the window.
    let band = |left: f32, right: f32| Rect::new(left - lean, window.min.y, right, window.max.y);
    painter.plate(band(window.min.x, top_edge), 0.0, faded(DIALOG_BACKGROUND, RAIL_OPACITY));
    painter.plate(band(top_edge - 1.0, top_edge + 5.0), 0.0, GOLD);
    painter.plate(band(top_edge + 11.0, top_edge + 13.0), 0.0, faded(WHITE, 0.8));
}

/// A section's name, and a rule from there to the right.
pub fn heading(painter: &mut Painter, area: Rect, icon: Option<Icon>, text: &str) {
    let mut line = Rect { min: area.min + Vec2::Y * 4.0, ..area };
    if let Some(icon) = icon {
        painter.icon(icon, Vec2::new(line.min.x + 9.0, line.center().y), 16.0, GOLD);
        line.min.x += 26.0;
    }
    let end = line.min.x + painter.headline(line, Align::Left, BODY - 1.0, GOLD, text) + 12.0;
    if end < area.max.x {
        let y = line.center().y;
        painter.streak(Rect::new(end, y - 0.75, area.max.x, y + 0.75), faded(GOLD, 0.4));
    }
}

/// A large, dim icon over a few words.
pub fn empty_list(painter: &mut Painter, area: Rect, icon: Icon, text: &str) {
    let size = (0.3 * area.height()).min(84.0);
    let centre = area.center();
    painter.icon(icon, centre - Vec2::Y * (0.5 * size + 4.0), size, SKY);
    let half_width = area.half_size().x.min(260.0);
    let below =
        Rect::new(centre.x - half_width, centre.y + 10.0, centre.x + half_width, area.max.y);
    painter.paragraph(below, Align::Centre, BODY, GREY, text);
}

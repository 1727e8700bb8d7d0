//! Draws a medal on its ribbon.

use bevy::prelude::*;
use tallyho_sim::round::Medal;

use super::form::UNLIT;
use crate::ui::drawing::Painter;
use crate::ui::theme::{FRIEND, INK, faded, medal_colour};

/// A medal has one, two or three dots, so that its colour is not all that tells it apart. `None`
/// draws the place where one could be.
pub fn draw(painter: &mut Painter, centre: Vec2, radius: f32, medal: Option<Medal>) {
    let Some(medal) = medal else { return painter.circle(centre, 0.8 * radius, 1.5, UNLIT) };
    for side in [-1.0, 1.0] {
        let top = centre + Vec2::new(0.55 * side, -1.35) * radius;
        painter.line(top, centre, 0.5 * radius, FRIEND);
    }
    painter.circle(centre, radius, 0.0, medal_colour(medal));
    painter.circle(centre, 0.8 * radius, 0.06 * radius, faded(INK, 0.5));
    let last = medal as u8;
    for dot in 0..=last {
        let x = 0.42 * radius * (f32::from(dot) - f32::from(last) / 2.0);
        painter.circle(centre + Vec2::X * x, 0.15 * radius, 0.0, INK);
    }
}

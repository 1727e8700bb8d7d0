//! Says so when the server has gone quiet, or the pilot is rejoining.

use bevy::prelude::*;
use tallyho_pilot::internal::Phase;

use crate::hud::pen::{Align, Pen};
use crate::hud::theme::{BODY, GOLD, PANEL};
use crate::link::{Link, Seen};

const SILENCE_SECONDS: f64 = 1.0;

pub fn draw(link: Res<Link>, seen: Res<Seen>, mut pen: Pen) {
    let words = match link.phase() {
        Phase::Rejoining(_) => "The connection has ended. Trying to rejoin…",
        _ if seen.view.silent_seconds > SILENCE_SECONDS => "Nothing heard from the server…",
        _ => return,
    };
    let at = pen.page() * Vec2::new(0.5, 0.17);
    pen.cover(Rect::from_center_size(at, Vec2::new(400.0, 34.0)), PANEL);
    pen.text(at, Align::Centre, BODY, GOLD, words);
}

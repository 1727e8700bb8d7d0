//! Hides a round's first frames, while its ground is baked and the shaders are warmed.

use bevy::prelude::*;

use crate::hud::pen::{Align, Pen};
use crate::hud::theme::{BODY, GOLD, INK, PANEL, QUIET, TITLE};
use crate::link::Seen;
use crate::world::Ground;

pub fn draw(ground: Res<Ground>, seen: Res<Seen>, mut pen: Pen) {
    if ground.loaded {
        return;
    }
    let (centre, round) = (pen.page() / 2.0, &seen.view.stage.round);
    pen.cover(Rect::from_corners(Vec2::ZERO, pen.page()).inflate(20.0), (PANEL * 2.0).with_w(1.0));
    pen.text(centre - Vec2::Y * 50.0, Align::Centre, TITLE, INK, "TALLYHO");
    pen.bar(Rect::from_center_size(centre, Vec2::new(320.0, 6.0)), ground.progress, GOLD);
    let (server, landscape) = (&seen.view.roster.server_name, &round.landscape);
    let words = format!(
        "{server}  ·  {} on {}  ·  seed {}",
        round.mode, landscape.world.name, landscape.seed
    );
    pen.text(centre + Vec2::Y * 32.0, Align::Centre, BODY, QUIET, words);
}

//! Hides a round's first frames, while its ground is baked and the shaders are warmed.

use bevy::prelude::*;

use super::{Depth, Menu};
use crate::hud::pen::{Align, Pen};
use crate::hud::theme::{BODY, GOLD, INK, PANEL, QUIET, SMALL, TITLE, faded};
use crate::link::Seen;
use crate::world::Ground;

/// Behind a menu, the sky fades in over this long.
const FADE_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Depth::Loading));
}

fn draw(
    (ground, seen, menu): (Res<Ground>, Res<Seen>, Res<Menu>),
    time: Res<Time<Real>>,
    mut curtain: Local<f32>,
    mut pen: Pen,
) {
    *curtain = match (ground.loaded, menu.hides_hud()) {
        (false, _) => 1.0,
        (true, true) => *curtain - time.delta_secs() / FADE_SECONDS,
        (true, false) => 0.0,
    };
    if *curtain > 0.0 {
        pen.cover(
            Rect::from_corners(Vec2::ZERO, pen.page()).inflate(20.0),
            (PANEL * 3.0).with_w(*curtain),
        );
    }
    if ground.loaded || menu.hides_hud() {
        return;
    }
    let (centre, round) = (pen.page() / 2.0, &seen.view.level.round);
    pen.text(centre - Vec2::Y * 70.0, Align::Centre, TITLE, INK, &round.terms.title);
    pen.text(centre - Vec2::Y * 28.0, Align::Centre, BODY + 2.0, QUIET, &round.terms.about);
    pen.bar(
        Rect::from_center_size(centre + Vec2::Y * 14.0, Vec2::new(320.0, 6.0)),
        ground.progress,
        GOLD,
    );
    let (server, landscape) = (&seen.view.roster.server_name, &round.landscape);
    let words = format!("{server}  ·  {}  ·  seed {}", landscape.world.name, landscape.seed);
    pen.text(centre + Vec2::Y * 44.0, Align::Centre, SMALL + 1.0, faded(QUIET, 0.7), words);
}

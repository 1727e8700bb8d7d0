//! Hides a round's first frames, while its ground is baked and the shaders are warmed.

use bevy::prelude::*;

use super::MenuStep;
use crate::session::{MatchView, Overlay, TerrainLoading};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, GOLD, GREY, PANEL, SMALL, TITLE, WHITE, faded};

/// Behind a menu, the sky fades in over this long.
const FADE_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(MenuStep::Begin));
}

fn draw(
    (loading, view, overlay): (Res<TerrainLoading>, Res<MatchView>, Res<Overlay>),
    time: Res<Time<Real>>,
    mut curtain: Local<f32>,
    mut painter: Painter,
) {
    *curtain = match (loading.is_done, overlay.hides_hud()) {
        (false, _) => 1.0,
        (true, true) => *curtain - time.delta_secs() / FADE_SECONDS,
        (true, false) => 0.0,
    };
    if *curtain > 0.0 {
        painter.opaque_panel(
            Rect::from_corners(Vec2::ZERO, painter.page()).inflate(20.0),
            (PANEL * 3.0).with_w(*curtain),
        );
    }
    if loading.is_done || overlay.hides_hud() {
        return;
    }
    let (centre, round) = (painter.page() / 2.0, view.round());
    painter.text(centre - Vec2::Y * 70.0, Align::Centre, TITLE, WHITE, &round.terms.title);
    painter.text(centre - Vec2::Y * 28.0, Align::Centre, BODY + 2.0, GREY, &round.terms.about);
    painter.bar(
        Rect::from_center_size(centre + Vec2::Y * 14.0, Vec2::new(320.0, 6.0)),
        loading.progress,
        GOLD,
    );
    let (server, landscape) = (&view.roster().server_name, &round.landscape);
    let words = format!("{server}  ·  {}  ·  seed {}", landscape.world.name, landscape.seed);
    painter.text(centre + Vec2::Y * 44.0, Align::Centre, SMALL + 1.0, faded(GREY, 0.7), words);
}

//! The loading screen, which covers the view while terrain is built and shaders compile.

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
    loading: Res<TerrainLoading>,
    view: Res<MatchView>,
    overlay: Res<Overlay>,
    time: Res<Time<Real>>,
    mut opacity: Local<f32>,
    mut painter: Painter,
) {
    *opacity = match (loading.is_done, overlay.hides_hud()) {
        (false, _) => 1.0,
        (true, true) => *opacity - time.delta_secs() / FADE_SECONDS,
        (true, false) => 0.0,
    };
    if *opacity > 0.0 {
        painter.opaque_panel(painter.window().inflate(20.0), (PANEL * 3.0).with_w(*opacity));
    }
    if !loading.is_done && !overlay.hides_hud() {
        draw_round_details(&mut painter, &view, loading.progress);
    }
}

fn draw_round_details(painter: &mut Painter, view: &MatchView, progress: f32) {
    let centre = painter.page() / 2.0;
    let round = view.round();
    painter.text(centre - Vec2::Y * 70.0, Align::Centre, TITLE, WHITE, &round.terms.title);
    painter.text(centre - Vec2::Y * 28.0, Align::Centre, BODY + 2.0, GREY, &round.terms.about);
    painter.bar(
        Rect::from_center_size(centre + Vec2::Y * 14.0, Vec2::new(320.0, 6.0)),
        progress,
        GOLD,
    );
    let server = &view.roster().server_name;
    let landscape = &round.landscape;
    let details = format!("{server}  ·  {}  ·  seed {}", landscape.world.name, landscape.seed);
    painter.text(centre + Vec2::Y * 44.0, Align::Centre, SMALL + 1.0, faded(GREY, 0.7), details);
}

//! The loading screen, which covers the view while terrain is built and shaders compile.

use bevy::prelude::*;
use tallyho_language::{tr, translated};

use super::MenuStep;
use super::form::UNLIT;
use crate::session::{MatchView, Overlay, TerrainLoading};
use crate::ui::drawing::{Align, Painter, icons};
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
    let title_line = Rect::from_center_size(centre - Vec2::Y * 84.0, Vec2::new(560.0, TITLE));
    painter.headline(
        title_line,
        Align::Centre,
        TITLE + 14.0,
        WHITE,
        &translated(&round.terms.title),
    );
    let about = Rect::from_center_size(centre - Vec2::Y * 24.0, Vec2::new(560.0, 46.0));
    painter.paragraph(about, Align::Centre, BODY + 1.0, GREY, &translated(&round.terms.about));

    // An aircraft flies along the bar, and its trail shows the progress.
    let track = Rect::from_center_size(centre + Vec2::Y * 30.0, Vec2::new(420.0, 4.0));
    let reached =
        Vec2::new(track.min.x + progress.clamp(0.0, 1.0) * track.width(), track.center().y);
    painter.panel(track, 0.0, UNLIT);
    painter.panel(Rect { max: track.max.with_x(reached.x), ..track }, 0.0, GOLD);
    painter.icon(icons::AIRCRAFT, reached, 34.0, GOLD);

    let server = &view.roster().server_name;
    let landscape = &round.landscape;
    let seed = tr!("loading-seed", seed = landscape.seed.to_string());
    let details = format!("{server}  ·  {}  ·  {seed}", translated(&landscape.world.name));
    painter.text(centre + Vec2::Y * 70.0, Align::Centre, SMALL + 1.0, faded(GREY, 0.7), details);
}

//! The HUD: everything drawn over the match. Each file draws one element with the `Painter`.

mod aircraft_status;
mod bomb_sight;
mod chat_log;
mod deck_approach;
mod event_feed;
mod gauges;
mod gunsight;
mod hidden_enemies;
mod hints;
mod kill_camera_caption;
mod missile_markers;
mod network_stats;
mod objective_list;
mod objectives;
mod radar;
mod radio;
mod respawn_panel;
mod round_score;
mod spectator_bar;
mod target_markers;
mod task_shapes;
mod touch_controls;
mod waypoints;
mod zones;

use bevy::prelude::*;
pub use chat_log::ChatLog;
pub use event_feed::EventFeed;

use super::drawing::UiLayer;
use crate::session::{MatchView, Overlay, TerrainLoading, is_flying, is_spectating};
use crate::settings::DisplayToggles;

pub fn plugin(app: &mut App) {
    // Each list runs from the bottom up: an element is drawn over those before it.
    let markers = (
        missile_markers::draw_lock.run_if(is_flying),
        bomb_sight::draw.run_if(is_flying),
        waypoints::draw.run_if(is_flying),
        deck_approach::draw.run_if(is_flying),
        (task_shapes::draw, zones::draw).chain().run_if(not(is_kill_camera)),
        radio::draw_marks.run_if(is_flying),
        objectives::draw.run_if(not(is_kill_camera)),
        hidden_enemies::draw.run_if(is_flying),
        target_markers::draw,
        missile_markers::draw_incoming.run_if(is_flying),
    );
    let instruments = (
        kill_camera_caption::draw,
        gunsight::draw.run_if(is_flying),
        gauges::draw.run_if(is_flying),
        aircraft_status::draw.run_if(is_flying),
        aircraft_status::draw_warning.run_if(is_flying),
        radar::draw.run_if(not(is_kill_camera)),
        round_score::draw.run_if(not(is_kill_camera)),
        zones::draw_row.run_if(not(is_kill_camera)),
        objective_list::draw.run_if(not(is_kill_camera)),
        radio::draw_line.run_if(not(is_kill_camera)),
        event_feed::draw,
        respawn_panel::draw,
        chat_log::draw,
        hints::draw.run_if(is_flying),
        hints::ask_for_click.run_if(is_flying),
        spectator_bar::draw.run_if(is_spectating),
    );
    app.add_plugins((event_feed::plugin, chat_log::plugin, network_stats::plugin, radio::plugin))
        .add_systems(Update, markers.chain().run_if(is_shown).in_set(UiLayer::Markers))
        .add_systems(
            Update,
            (
                instruments.chain().run_if(is_shown),
                touch_controls::draw,
                radio::draw_menu.run_if(|overlay: Res<Overlay>| !overlay.is_open()),
            )
                .chain()
                .in_set(UiLayer::Instruments),
        );
}

fn is_shown(
    display: Res<DisplayToggles>,
    loading: Res<TerrainLoading>,
    overlay: Res<Overlay>,
) -> bool {
    display.hud && !display.help && loading.is_done && !overlay.hides_hud()
}

fn is_kill_camera(view: Res<MatchView>) -> bool {
    view.is_kill_camera()
}

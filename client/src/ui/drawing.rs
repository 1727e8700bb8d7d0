//! The drawing layer under the HUD and the menus.
//!
//! The [`Painter`] adds shapes to the scene and queues text. `text_layout` measures and wraps text,
//! and `text_nodes` hands it to Bevy's UI.

mod painter;
mod text_layout;
mod text_nodes;

use bevy::prelude::*;
use painter::PainterStyle;
pub use painter::{Align, Painter};
pub use text_layout::{
    caret_x, fitting_prefix_len, fitting_suffix_start, shortened, text_width, wrapped,
};

use crate::frame_steps::FrameStep;
use crate::settings::Settings;

/// The order of drawing, from the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiLayer {
    /// The part of the HUD that is tied to things in the sky.
    Markers,
    /// The rest of the HUD.
    Instruments,
    Menus,
    /// The network statistics, which can be read over any menu.
    Diagnostics,
}

pub fn plugin(app: &mut App) {
    use UiLayer::*;
    let styles = (use_hud_style.before(Markers), use_menu_scale.after(Instruments).before(Menus));
    app.insert_resource(PainterStyle { zoom: 1.0, colour_blind: false })
        .configure_sets(
            Update,
            (Markers, Instruments, Menus, Diagnostics).chain().in_set(FrameStep::Ui),
        )
        .add_systems(Update, styles.in_set(FrameStep::Ui))
        .add_plugins(text_nodes::plugin);
}

fn use_hud_style(settings: Res<Settings>, mut style: ResMut<PainterStyle>) {
    style.zoom = f32::from(settings.hud.scale_percent) / 100.0;
    style.colour_blind = settings.hud.colour_blind;
}

/// Menus fill the page already, so they do not follow the HUD's scale.
fn use_menu_scale(mut style: ResMut<PainterStyle>) {
    style.zoom = 1.0;
}

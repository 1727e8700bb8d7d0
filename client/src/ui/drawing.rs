//! The drawing layer under the HUD and the menus.
//!
//! The [`Painter`] adds shapes to the scene and queues text. `text_layout` measures and wraps text,
//! and `text_nodes` hands it to Bevy's UI, or to the `browser_text` if the game's font lacks it. The
//! `viewport` places the page in the window. `typeface` and `icons` are what it writes and draws with.

#[cfg(target_family = "wasm")]
mod browser_text;
#[cfg(not(target_family = "wasm"))]
mod han_font;
pub mod icons;
mod painter;
mod shape;
mod text_layout;
mod text_nodes;
mod typeface;
mod viewport;

use bevy::prelude::*;
pub use icons::Icon;
use painter::PainterStyle;
pub use painter::{Align, Motion, Painter};
pub use shape::SLANT;
pub use text_layout::{
    caret_x, fitted, fitting_prefix_len, fitting_suffix_start, shortened, text_width, wrapped,
};
use typeface::Face;
pub use viewport::{SafeInsets, Viewport};

use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::input::TouchScreen;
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
    let styles = (
        (fit_viewport, use_hud_style).chain().before(Markers),
        fit_viewport.after(Instruments).before(Menus),
    );
    app.init_resource::<PainterStyle>()
        .init_resource::<SafeInsets>()
        .configure_sets(
            Update,
            (Markers, Instruments, Menus, Diagnostics).chain().in_set(FrameStep::Ui),
        )
        .add_systems(Update, styles.in_set(FrameStep::Ui))
        .add_plugins(text_nodes::plugin);
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(PreUpdate, han_font::follow_language);
}

/// This runs again before the menus, which fill the page already and so do not follow the HUD's scale.
fn fit_viewport(
    eye: Res<Eye>,
    window: Single<&Window>,
    insets: Res<SafeInsets>,
    touch: Res<TouchScreen>,
    mut style: ResMut<PainterStyle>,
) {
    style.viewport = Viewport::new(eye.size, window.scale_factor(), *insets, touch.is_in_use);
    style.motion = Motion::default();
}

fn use_hud_style(settings: Res<Settings>, mut style: ResMut<PainterStyle>) {
    style.viewport = style.viewport.zoomed(f32::from(settings.hud.scale_percent) / 100.0);
    style.colour_blind = settings.hud.colour_blind;
}

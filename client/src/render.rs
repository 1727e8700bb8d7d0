//! Draws the [`Scene`] inside Bevy's render world, under Bevy's UI.
//!
//! The game records its own wgpu passes, and uses no Bevy mesh or material, because on a software
//! rasteriser every pass over the whole window costs as much as the terrain does. Here there is one
//! pass for the scene, which may be smaller than the window, and one that puts it on the screen.
//!
//! In each frame, `hud_pass` draws the HUD's shapes, Bevy's UI draws the text over them,
//! `scene_pass` draws the world, with a `shadow_pass` first on the best preset, and
//! `composite_pass` combines HUD, world and `bloom`.
//! `dynamic_resolution` chooses the scene's size.

mod bloom;
mod composite_pass;
mod dynamic_resolution;
mod gpu;
mod gpu_cache;
mod hud_coverage;
mod hud_pass;
mod meshes;
mod pipelines;
mod scene_pass;
mod shadow_pass;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy::render::{MainWorld, RenderApp};
use bevy::ui_render::ui_pass;
use composite_pass::{CompositePass, Layers};
use gpu::Gpu;
use hud_pass::HudPass;
use scene_pass::ScenePass;

use crate::scene::Scene;
use crate::settings::Quality;

/// The schedule that Bevy runs for the game's camera, in place of its own 2D or 3D passes.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawFrame;

pub fn plugin(app: &mut App) {
    // A software rasteriser frees megabytes after each frame. Once glibc has seen one large block
    // freed, it keeps such memory instead of returning it and faulting it in again.
    if cfg!(target_env = "gnu") {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(24 << 20)));
    }

    app.add_plugins(dynamic_resolution::plugin).add_systems(Startup, spawn_camera);
    app.sub_app_mut(RenderApp)
        .init_resource::<Scene>()
        .add_systems(ExtractSchedule, extract_scene)
        .add_systems(DrawFrame, (draw_hud_shapes, ui_pass, draw_scene).chain());
}

/// This camera does not see the scene. It runs [`DrawFrame`], and its texture holds the HUD.
fn spawn_camera(mut commands: Commands) {
    let clear_color = ClearColorConfig::Custom(Color::NONE);
    let camera = Camera { clear_color, ..default() };
    commands.spawn((Camera2d, camera, CameraRenderGraph::new(DrawFrame), Msaa::Off));
}

/// Moves the scene to the render world. It needs no copy, as the main world builds a new one in
/// each frame.
fn extract_scene(mut main_world: ResMut<MainWorld>, mut scene: ResMut<Scene>) {
    *scene = std::mem::take(&mut *main_world.resource_mut::<Scene>());
}

/// Bevy's wrappers of the wgpu device and queue.
#[derive(SystemParam)]
struct GpuResources<'w> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
}

impl GpuResources<'_> {
    fn gpu(&self) -> Gpu<'_> {
        Gpu { device: self.device.wgpu_device(), queue: &self.queue }
    }
}

fn draw_hud_shapes(
    target: ViewQuery<&ViewTarget>,
    resources: GpuResources,
    scene: Res<Scene>,
    mut pass: Local<Option<HudPass>>,
    mut context: RenderContext,
) {
    let gpu = resources.gpu();
    let target = target.into_inner();
    let pass = pass.get_or_insert_with(|| HudPass::new(gpu, target.main_texture_format()));
    let hud = target.get_unsampled_color_attachment();
    pass.draw(gpu, context.command_encoder(), hud, &scene.hud_shapes);
}

/// The passes whose pipelines depend on the quality. They are built again when it changes.
struct Passes {
    quality: Quality,
    scene: ScenePass,
    composite: CompositePass,
}

fn draw_scene(
    target: ViewQuery<&ViewTarget>,
    resources: GpuResources,
    mut scene: ResMut<Scene>,
    mut passes: Local<Option<Passes>>,
    mut context: RenderContext,
) {
    let gpu = resources.gpu();
    let target = target.into_inner();
    let Some(format) = target.out_texture_view_format() else { return };
    let Some(window) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let Some(preset) = scene.quality.map(Quality::preset) else { return };
    passes.take_if(|passes| passes.quality != preset.quality);
    let passes = passes.get_or_insert_with(|| Passes {
        quality: preset.quality,
        scene: ScenePass::new(gpu, &preset, target.main_texture_format()),
        composite: CompositePass::new(gpu, &preset, format),
    });

    let encoder = context.command_encoder();
    let world = passes.scene.draw(gpu, encoder, &mut scene, target.main_texture_view());
    let layers = Layers { world, hud: target.main_texture_view() };
    passes.composite.draw(gpu, encoder, &scene, layers, window);
}

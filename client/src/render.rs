//! Draws the [`Scene`] inside Bevy's render world, under Bevy's UI.
//!
//! The game has its own passes rather than materials, because on a software rasteriser every pass
//! over the whole window costs as much as the terrain does. Here there is one for the scene, which
//! may be smaller than the window, and one that puts it on the screen.
//!
//! In each frame, `hud_pass` draws the HUD's shapes, Bevy writes the text, `scene_pass` draws the
//! world, and `composite_pass` joins them with the `bloom`. `dynamic_resolution` sizes the scene.

mod bloom;
mod composite_pass;
mod dynamic_resolution;
mod gpu;
mod gpu_cache;
mod hud_coverage;
mod hud_pass;
mod pipelines;
mod scene_pass;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy::render::{MainWorld, RenderApp};
use bevy::ui_render::ui_pass;
use composite_pass::CompositePass;
use gpu::Gpu;
use hud_pass::HudPass;
use scene_pass::ScenePass;

use crate::scene::Scene;
use crate::settings::Quality;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawFrame;

pub fn plugin(app: &mut App) {
    // A software rasteriser frees megabytes after each frame. Once glibc has seen one large block
    // freed, it keeps such memory instead of returning it and faulting it in again.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(24 << 20)));

    app.add_plugins(dynamic_resolution::plugin).add_systems(Startup, spawn_camera);
    app.sub_app_mut(RenderApp)
        .init_resource::<Scene>()
        .add_systems(ExtractSchedule, take_scene)
        .add_systems(DrawFrame, (draw_hud_shapes, ui_pass, draw_scene).chain());
}

/// Bevy's camera only lends its texture to the HUD.
fn spawn_camera(mut commands: Commands) {
    let clear_color = ClearColorConfig::Custom(Color::NONE);
    let camera = Camera { clear_color, ..default() };
    commands.spawn((Camera2d, camera, CameraRenderGraph::new(DrawFrame), Msaa::Off));
}

fn take_scene(mut main: ResMut<MainWorld>, mut scene: ResMut<Scene>) {
    *scene = std::mem::take(&mut *main.resource_mut::<Scene>());
}

fn draw_hud_shapes(
    target: ViewQuery<&ViewTarget>,
    (device, queue, scene): (Res<RenderDevice>, Res<RenderQueue>, Res<Scene>),
    mut marks: Local<Option<HudPass>>,
    mut context: RenderContext,
) {
    let (gpu, target) = (Gpu { device: device.wgpu_device(), queue: &queue }, target.into_inner());
    let marks = marks.get_or_insert_with(|| HudPass::new(gpu, target.main_texture_format()));
    marks.draw(
        gpu,
        context.command_encoder(),
        target.get_unsampled_color_attachment(),
        &scene.hud_shapes,
    );
}

fn draw_scene(
    target: ViewQuery<&ViewTarget>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    mut scene: ResMut<Scene>,
    mut tools: Local<Option<(Quality, ScenePass, CompositePass)>>,
    mut context: RenderContext,
) {
    let (gpu, target) = (Gpu { device: device.wgpu_device(), queue: &queue }, target.into_inner());
    let Some(format) = target.out_texture_view_format() else { return };
    let Some(window) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let Some(preset) = scene.quality.map(Quality::preset) else { return };
    tools.take_if(|(quality, ..)| *quality != preset.quality);
    let (_, scene_pass, composite_pass) = tools.get_or_insert_with(|| {
        (preset.quality, ScenePass::new(gpu, &preset), CompositePass::new(gpu, &preset, format))
    });

    let encoder = context.command_encoder();
    let picture = scene_pass.draw(gpu, encoder, &mut scene);
    composite_pass.draw(gpu, encoder, &scene, [picture, target.main_texture_view()], window);
}

//! A map of a landscape, which is drawn in the background when a screen asks for it.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use glam::{DVec2, DVec3};
use image::{Rgb, RgbImage};
use tallyho_platform::runtime::in_background;
use tallyho_sim::terrain::{Landscape, Terrain, map};

use super::MenuStep;
use crate::ui::drawing::Painter;
use crate::ui::theme::{WHITE, faded};

const PIXELS: u32 = 384;
/// These take a few milliseconds, for which a browser's next frame has to wait.
const ROWS_AT_A_TIME: u32 = 8;
/// The land's brightness under dots, so that they and their labels stand out.
const DIMMED: f32 = 0.55;
const DOT_OUTLINE: [u8; 3] = [10, 16, 30];

pub fn plugin(app: &mut App) {
    app.init_resource::<LandMap>().add_systems(Update, collect.in_set(MenuStep::Finish));
}

/// Everything that a map shows. The origin is in its middle, and north is up.
#[derive(Clone, PartialEq)]
pub struct Chart {
    landscape: Landscape,
    width_m: f64,
    pub dots: Vec<Dot>,
}

#[derive(Clone, PartialEq)]
pub struct Dot {
    pub place: DVec3,
    /// As a share of the map's width.
    pub radius: f64,
    pub srgb: [u8; 3],
}

impl Chart {
    pub fn of(landscape: Landscape, width_m: f64) -> Chart {
        Chart { landscape, width_m, dots: Vec::new() }
    }

    /// From the map's top left corner, as shares of its width.
    pub fn locate(&self, place: DVec3) -> DVec2 {
        place.xz() / self.width_m + 0.5
    }
}

#[derive(Resource, Default)]
pub struct LandMap {
    image: Option<Handle<Image>>,
    /// One runs at a time.
    task: Option<Task<RgbImage>>,
    requested: Option<Chart>,
}

impl LandMap {
    /// Shows the latest map, and starts on this chart if that is another. Returns whether the map
    /// that is shown is this chart's.
    pub fn draw(&mut self, painter: &mut Painter, area: Rect, chart: Chart) -> bool {
        painter.frame(area.inflate(1.0), 2.0, 2.0, faded(WHITE, 0.1));
        if self.task.is_none() && self.requested.as_ref() != Some(&chart) {
            // Keeping the old map of the same world avoids a flicker while a slider moves.
            let world = &chart.landscape.world;
            if self
                .requested
                .as_ref()
                .is_some_and(|old| old.landscape.world != *world || old.dots != chart.dots)
            {
                self.image = None;
            }
            self.task = Some(AsyncComputeTaskPool::get().spawn(render(chart.clone())));
            self.requested = Some(chart);
        }
        if let Some(image) = &self.image {
            painter.picture(area, image);
        }
        self.task.is_none()
    }
}

fn collect(mut map: ResMut<LandMap>, mut images: ResMut<Assets<Image>>) {
    if let Some(image) = map.task.as_mut().and_then(check_ready) {
        let image = Image::from_dynamic(image.into(), true, RenderAssetUsages::default());
        map.image = Some(images.add(image));
        map.task = None;
    }
}

async fn render(chart: Chart) -> RgbImage {
    let landscape = chart.landscape.clone();
    let terrain = in_background(|| Terrain::new(landscape)).await;
    let mut pixels = Vec::new();
    for first in (0..PIXELS).step_by(ROWS_AT_A_TIME as usize) {
        let rows = first..first + ROWS_AT_A_TIME;
        let draw_row = |row| map::draw_row(&terrain, PIXELS, chart.width_m, row);
        pixels.extend(in_background(|| Vec::from_iter(rows.flat_map(draw_row))).await);
    }
    let mut image = RgbImage::from_raw(PIXELS, PIXELS, pixels).expect("every row has been drawn");
    if !chart.dots.is_empty() {
        image.iter_mut().for_each(|channel| *channel = (f32::from(*channel) * DIMMED) as u8);
    }
    for dot in &chart.dots {
        let centre = chart.locate(dot.place) * f64::from(PIXELS);
        let radius = dot.radius * f64::from(PIXELS);
        paint_disc(&mut image, centre, radius + 1.2, DOT_OUTLINE);
        paint_disc(&mut image, centre, radius, dot.srgb);
    }
    image
}

/// With a soft edge, one pixel wide.
fn paint_disc(image: &mut RgbImage, centre: DVec2, radius: f64, srgb: [u8; 3]) {
    let [first, last] = [-radius - 1.0, radius + 1.0].map(|reach| (centre + reach).as_uvec2());
    for y in first.y..=last.y.min(PIXELS - 1) {
        for x in first.x..=last.x.min(PIXELS - 1) {
            let distance = centre.distance(DVec2::new(x.into(), y.into()) + 0.5);
            let cover = (radius + 0.5 - distance).clamp(0.0, 1.0);
            let Rgb(pixel) = image.get_pixel_mut(x, y);
            for (channel, new) in pixel.iter_mut().zip(srgb) {
                *channel = (f64::from(*channel) * (1.0 - cover) + f64::from(new) * cover) as u8;
            }
        }
    }
}

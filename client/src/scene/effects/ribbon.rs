//! Ribbon trails of vapour, smoke or foam, which follow moving points and fade behind them.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use glam::{DVec3, Vec3};

use crate::camera::Eye;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};

#[derive(Clone, Copy)]
pub struct RibbonStyle {
    pub lifetime_seconds: f64,
    /// The time between a ribbon's points.
    pub step_seconds: f64,
    /// When new, and at the end of the lifetime.
    pub radius_m: [f32; 2],
    pub opacity: f32,
    /// It lies level, like foam on water. Otherwise it faces the eye.
    pub is_flat: bool,
}

#[derive(Clone, Copy)]
pub struct RibbonPoint {
    pub position: DVec3,
    /// From 0 to 1. It scales the style's opacity.
    pub density: f32,
    /// When the point was added.
    pub seconds: f64,
}

/// A ribbon for each key, with its newest point first.
pub struct Ribbons<Key>(HashMap<Key, VecDeque<RibbonPoint>>);

impl<Key> Default for Ribbons<Key> {
    fn default() -> Self {
        Ribbons(HashMap::new())
    }
}

impl<Key: Hash + Eq> Ribbons<Key> {
    /// Adds `point`. It replaces the newest point, until that is a full step after the one before.
    pub fn extend(&mut self, key: Key, point: RibbonPoint, style: RibbonStyle) {
        let ribbon = self.0.entry(key).or_default();
        if ribbon.len() >= 2 && ribbon[0].seconds - ribbon[1].seconds < style.step_seconds {
            ribbon.pop_front();
        }
        ribbon.push_front(point);
    }

    /// Drops the points that have expired, and draws the rest.
    pub fn draw(&mut self, style: RibbonStyle, seconds: f64, eye: &Eye, scene: &mut Scene) {
        self.0.retain(|_, ribbon| {
            ribbon.retain(|point| seconds - point.seconds < style.lifetime_seconds);
            !ribbon.is_empty()
        });
        for ribbon in self.0.values() {
            for (newer, older) in ribbon.iter().zip(ribbon.iter().skip(1)) {
                scene.sprites.extend(segment(newer, older, style, seconds, eye));
            }
        }
    }
}

/// The sprite between two neighbouring points, unless it is too faint or out of view.
fn segment(
    newer: &RibbonPoint,
    older: &RibbonPoint,
    style: RibbonStyle,
    seconds: f64,
    eye: &Eye,
) -> Option<Sprite> {
    let age = ((seconds - newer.seconds) / style.lifetime_seconds) as f32;
    let from = eye.offset(older.position);
    let to = eye.offset(newer.position);
    let [first_radius, last_radius] = style.radius_m;
    let radius = first_radius + (last_radius - first_radius) * age;
    let density = newer.density + older.density;
    let near_fade = smoothstep(6.0, 20.0, to.length());
    let opacity = style.opacity * density / 2.0 * (1.0 - age) * (1.0 - age) * near_fade;
    (opacity > 0.02 && eye.sees_sphere(to, from.distance(to) + radius)).then(|| {
        let radius = radius.max(1.1 * eye.reference_pixel_m(to.length()));
        if style.is_flat {
            let along = (to - from) * 0.52;
            let across = along.cross(Vec3::Y).normalize_or(Vec3::X) * radius;
            return Sprite::quad(AtlasCell::Trail, from.midpoint(to), across, along)
                .lit(Vec3::ONE, opacity);
        }
        // The texture fades at its ends, so each segment overlaps the next a little.
        Sprite::streak(AtlasCell::Trail, from.lerp(to, -0.02), from.lerp(to, 1.02), radius)
            .lit(Vec3::ONE, opacity)
    })
}

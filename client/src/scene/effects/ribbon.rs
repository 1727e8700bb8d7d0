//! Ribbons of vapour or smoke, which follow moving points and fade behind them.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use glam::{DVec3, Vec3};

use crate::camera::Eye;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};

#[derive(Clone, Copy)]
pub struct RibbonStyle {
    pub lasts_seconds: f64,
    /// The time between its knots.
    pub step_seconds: f64,
    /// When new, and at the end.
    pub radius_m: [f32; 2],
    pub cover: f32,
}

#[derive(Clone, Copy)]
pub struct RibbonPoint {
    pub at: DVec3,
    /// From 0 to 1.
    pub thickness: f32,
    pub seconds: f64,
}

/// One for each key, with its newest knot first.
pub struct Ribbons<Key>(HashMap<Key, VecDeque<RibbonPoint>>);

impl<Key> Default for Ribbons<Key> {
    fn default() -> Self {
        Ribbons(HashMap::new())
    }
}

impl<Key: Hash + Eq> Ribbons<Key> {
    /// The newest knot follows the point, until it is a step from the one before.
    pub fn extend(&mut self, key: Key, knot: RibbonPoint, style: RibbonStyle) {
        let ribbon = self.0.entry(key).or_default();
        if ribbon
            .get(1)
            .is_some_and(|before| ribbon[0].seconds - before.seconds < style.step_seconds)
        {
            ribbon.pop_front();
        }
        ribbon.push_front(knot);
    }

    pub fn draw(&mut self, style: RibbonStyle, seconds: f64, eye: &Eye, scene: &mut Scene) {
        self.0.retain(|_, ribbon| {
            ribbon.retain(|knot| seconds - knot.seconds < style.lasts_seconds);
            !ribbon.is_empty()
        });
        for (newer, older) in
            self.0.values().flat_map(|ribbon| ribbon.iter().zip(ribbon.iter().skip(1)))
        {
            let age = ((seconds - newer.seconds) / style.lasts_seconds) as f32;
            let (from, to) = (eye.offset(older.at), eye.offset(newer.at));
            let radius = style.radius_m[0] + (style.radius_m[1] - style.radius_m[0]) * age;
            let cover =
                style.cover * (newer.thickness + older.thickness) / 2.0 * (1.0 - age) * (1.0 - age);
            let cover = cover * smoothstep(6.0, 20.0, to.length());
            if cover > 0.02 && eye.sees_sphere(to, from.distance(to) + radius) {
                // The picture's ends are faded, so each piece reaches a little into the next.
                let radius = radius.max(1.1 * eye.reference_pixel_m(to.length()));
                let sprite = Sprite::streak(
                    AtlasCell::Trail,
                    from.lerp(to, -0.02),
                    from.lerp(to, 1.02),
                    radius,
                );
                scene.sprites.push(sprite.body(Vec3::ONE, cover));
            }
        }
    }
}

//! The shape from which the HUD and the menus are built, and its form for the shader.

use bevy::prelude::*;

use super::Viewport;
use crate::scene::HudShape;

/// How far a slanted shape leans, as run over rise. The display face leans as far.
pub const SLANT: f32 = 0.18;
/// The width of the dark halo that keeps a marker readable over snow or a bright sky.
const HALO_WIDTH: f32 = 1.6;

/// The numbers are those of `mark.wgsl`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Profile {
    Box = 0,
    /// A triangle that points along the shape's direction.
    Pointed = 1,
    /// Leans to the right about its centre.
    Slanted = 2,
    /// Leans, and fades away to the right.
    Streak = 3,
}

/// The one primitive that `mark.wgsl` draws: a rotated box with rounded corners. A circle is a
/// square that is fully rounded, and a line is a thin box.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub centre: Vec2,
    /// The direction of the box's own x axis.
    pub direction: Vec2,
    pub half_size: Vec2,
    pub corner_radius: f32,
    /// 0 fills the shape.
    pub outline_width: f32,
    pub halo_width: f32,
    pub profile: Profile,
}

impl Shape {
    /// An upright, filled box with a halo.
    pub fn marker(centre: Vec2, half_size: Vec2) -> Shape {
        Shape {
            centre,
            direction: Vec2::X,
            half_size,
            corner_radius: 0.0,
            outline_width: 0.0,
            halo_width: HALO_WIDTH,
            profile: Profile::Box,
        }
    }

    /// An upright, filled box without a halo.
    pub fn panel(area: Rect, corner_radius: f32) -> Shape {
        Shape { corner_radius, halo_width: 0.0, ..Shape::marker(area.center(), area.half_size()) }
    }

    /// A box along a line, `extra_length` longer than the line.
    pub fn segment(from: Vec2, to: Vec2, width: f32, extra_length: f32) -> Shape {
        let half_size = Vec2::new(from.distance(to) + extra_length, width) / 2.0;
        let direction = (to - from).normalize_or(Vec2::X);
        Shape { direction, ..Shape::marker(from.midpoint(to), half_size) }
    }

    /// A line with round ends.
    pub fn line(from: Vec2, to: Vec2, width: f32) -> Shape {
        Shape { corner_radius: width / 2.0, ..Shape::segment(from, to, width, width) }
    }

    pub fn circle(centre: Vec2, radius: f32, outline_width: f32) -> Shape {
        Shape { corner_radius: radius, outline_width, ..Shape::marker(centre, Vec2::splat(radius)) }
    }

    /// A leaning box whose top right and bottom left corners are those of `area`.
    pub fn slanted(area: Rect, profile: Profile) -> Shape {
        let mut shape = Shape { profile, ..Shape::panel(area, 0.0) };
        shape.half_size.x -= SLANT * shape.half_size.y;
        shape
    }

    /// The axis-aligned bounds in pixels, with the outline, the halo and a pixel of anti-aliasing.
    pub fn pixel_bounds(&self, viewport: Viewport) -> Rect {
        let scale = viewport.scale;
        let mut half_size = self.half_size * scale;
        if matches!(self.profile, Profile::Slanted | Profile::Streak) {
            half_size.x += SLANT * half_size.y;
        }
        let rotated =
            self.direction.abs() * half_size.x + self.direction.perp().abs() * half_size.y;
        let padding = (self.outline_width + self.halo_width) * scale + 1.0;
        Rect::from_center_half_size(viewport.to_pixel(self.centre), rotated + padding)
    }

    /// The shader's instance data, in pixels.
    pub fn to_instance(self, viewport: Viewport, window_size: Vec2, colour: Vec4) -> HudShape {
        let scale = viewport.scale;
        let centre = viewport.to_pixel(self.centre);
        let half_size = self.half_size * scale;
        let half_outline = self.outline_width * scale / 2.0;
        let halo_width = self.halo_width * scale;
        HudShape {
            place: [centre.x, centre.y, self.direction.x, self.direction.y],
            shape: [half_size.x, half_size.y, self.corner_radius * scale, half_outline],
            colour: colour.into(),
            style: [window_size.x, window_size.y, halo_width, f32::from(self.profile as u8)],
        }
    }
}

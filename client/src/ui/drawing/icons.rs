//! The menus' icons. Each is a few strokes on a grid that runs from -10 to 10, with y downwards.

use bevy::prelude::*;

use self::Stroke::{Arc, Bar, Dot, Line, Rays, Ring, Triangle};
use super::shape::{Profile, Shape};

const GRID_SIZE: f32 = 20.0;
/// The width of a line, on the grid.
const PEN: f32 = 2.0;
/// An arc is drawn as straight lines, each of which turns by at most this.
const ARC_STEP_DEG: f32 = 24.0;

type Point = [f32; 2];

#[derive(Clone, Copy)]
pub struct Icon(&'static [Stroke]);

enum Stroke {
    /// Through each point in turn.
    Line(&'static [Point]),
    /// Two ends, and a width.
    Bar(Point, Point, f32),
    /// A centre and a radius, as `Dot` has.
    Ring(Point, f32),
    Dot(Point, f32),
    /// A centre, a radius, and two angles in degrees clockwise from the right.
    Arc(Point, f32, [f32; 2]),
    /// The middle of its base, its tip, and the width of its base.
    Triangle(Point, Point, f32),
    /// Eight bars around the middle: their inner and outer radius, and their width.
    Rays(f32, f32, f32),
}

impl Icon {
    /// `size` is the width of the whole grid.
    pub(super) fn shapes(self, centre: Vec2, size: f32) -> Vec<Shape> {
        let scale = size / GRID_SIZE;
        let place = |shape: Shape| Shape {
            centre: centre + shape.centre * scale,
            half_size: shape.half_size * scale,
            corner_radius: shape.corner_radius * scale,
            outline_width: shape.outline_width * scale,
            halo_width: 0.0,
            ..shape
        };
        self.0.iter().flat_map(Stroke::shapes).map(place).collect()
    }
}

impl Stroke {
    fn shapes(&self) -> Vec<Shape> {
        let through = |points: Vec<Vec2>| {
            points.windows(2).map(|ends| Shape::line(ends[0], ends[1], PEN)).collect()
        };
        match *self {
            Line(points) => through(points.iter().copied().map(Vec2::from).collect()),
            Bar(from, to, width) => vec![Shape::line(from.into(), to.into(), width)],
            Ring(centre, radius) => vec![Shape::circle(centre.into(), radius, PEN)],
            Dot(centre, radius) => vec![Shape::circle(centre.into(), radius, 0.0)],
            Arc(centre, radius, [from, to]) => {
                let steps = ((to - from) / ARC_STEP_DEG).ceil();
                let point = |step: u8| {
                    let angle = from.lerp(to, f32::from(step) / steps).to_radians();
                    Vec2::from(centre) + Vec2::from_angle(angle) * radius
                };
                through((0..=steps as u8).map(point).collect())
            }
            Triangle(base, tip, width) => {
                let bounds = Shape::segment(base.into(), tip.into(), width, 0.0);
                vec![Shape { profile: Profile::Pointed, ..bounds }]
            }
            Rays(inner, outer, width) => (0..8_u8)
                .map(|ray| Vec2::from_angle((45.0 * f32::from(ray)).to_radians()))
                .map(|direction| Shape::segment(direction * inner, direction * outer, width, 0.0))
                .collect(),
        }
    }
}

pub const AIRCRAFT: Icon = Icon(&[
    Bar([-7.0, 0.0], [4.6, 0.0], 2.6),
    Triangle([4.6, 0.0], [10.5, 0.0], 2.6),
    Triangle([-3.6, 0.0], [4.4, 0.0], 18.0),
    Triangle([-8.6, 0.0], [-4.0, 0.0], 8.4),
]);
pub const BACK: Icon = Icon(&[Line(&[[2.5, -6.0], [-3.5, 0.0], [2.5, 6.0]])]);
pub const FORWARD: Icon = Icon(&[Line(&[[-2.5, -6.0], [3.5, 0.0], [-2.5, 6.0]])]);
pub const MAST: Icon = Icon(&[
    Dot([0.0, -3.0], 2.3),
    Line(&[[-3.5, 9.0], [0.0, -1.0], [3.5, 9.0]]),
    Arc([0.0, -3.0], 7.5, [-45.0, 40.0]),
    Arc([0.0, -3.0], 7.5, [140.0, 225.0]),
]);
pub const PILOT: Icon = Icon(&[Dot([0.0, -4.5], 4.2), Bar([-4.0, 5.5], [4.0, 5.5], 7.0)]);
pub const PILOTS: Icon = Icon(&[
    Dot([-4.0, -4.0], 3.6),
    Bar([-7.0, 4.6], [-1.0, 4.6], 6.0),
    Dot([5.6, -2.8], 2.8),
    Bar([5.8, 4.4], [7.6, 4.4], 4.8),
]);
pub const INVITE: Icon = Icon(&[
    Dot([-3.5, -4.0], 3.6),
    Bar([-6.5, 4.6], [-0.5, 4.6], 6.0),
    Line(&[[3.5, -2.5], [9.5, -2.5]]),
    Line(&[[6.5, -5.5], [6.5, 0.5]]),
]);
pub const HANGAR: Icon = Icon(&[
    Arc([0.0, 2.0], 9.0, [180.0, 360.0]),
    Line(&[[-9.0, 2.0], [-9.0, 7.5], [9.0, 7.5], [9.0, 2.0]]),
    Line(&[[-3.5, 7.5], [-3.5, 1.0], [3.5, 1.0], [3.5, 7.5]]),
]);
pub const REPLAY: Icon = Icon(&[Ring([0.0, 0.0], 8.6), Triangle([-2.8, 0.0], [5.0, 0.0], 9.0)]);
pub const TROPHY: Icon = Icon(&[
    Line(&[[-5.0, -3.0], [-5.0, -8.0], [5.0, -8.0], [5.0, -3.0]]),
    Arc([0.0, -3.0], 5.0, [0.0, 180.0]),
    Line(&[[-5.0, -6.0], [-9.0, -6.0], [-8.0, -2.0], [-5.0, -1.0]]),
    Line(&[[5.0, -6.0], [9.0, -6.0], [8.0, -2.0], [5.0, -1.0]]),
    Line(&[[0.0, 2.0], [0.0, 7.0]]),
    Bar([-4.0, 8.0], [4.0, 8.0], 2.6),
]);
pub const COG: Icon = Icon(&[Ring([0.0, 0.0], 4.4), Ring([0.0, 0.0], 6.0), Rays(6.0, 9.6, 3.8)]);
pub const POWER: Icon =
    Icon(&[Arc([0.0, 1.0], 7.8, [-52.0, 232.0]), Line(&[[0.0, -9.0], [0.0, 0.0]])]);
pub const LEAVE: Icon = Icon(&[
    Line(&[[0.0, -8.0], [-8.0, -8.0], [-8.0, 8.0], [0.0, 8.0]]),
    Line(&[[-2.0, 0.0], [9.0, 0.0]]),
    Line(&[[5.0, -4.0], [9.0, 0.0], [5.0, 4.0]]),
]);
pub const EYE: Icon = Icon(&[
    Arc([0.0, 5.0], 11.0, [207.0, 333.0]),
    Arc([0.0, -5.0], 11.0, [27.0, 153.0]),
    Dot([0.0, 0.0], 3.0),
]);
pub const FLAG: Icon =
    Icon(&[Line(&[[-6.0, -9.0], [-6.0, 9.0]]), Triangle([-6.0, -3.0], [9.5, -3.0], 12.0)]);
pub const LIST: Icon = Icon(&[
    Bar([-8.0, -6.0], [8.0, -6.0], 3.0),
    Bar([-8.0, 0.0], [4.0, 0.0], 3.0),
    Bar([-8.0, 6.0], [-1.0, 6.0], 3.0),
]);
pub const SLIDERS: Icon = Icon(&[
    Line(&[[-9.0, -4.5], [9.0, -4.5]]),
    Dot([-3.5, -4.5], 3.3),
    Line(&[[-9.0, 4.5], [9.0, 4.5]]),
    Dot([3.5, 4.5], 3.3),
]);
pub const GLOBE: Icon = Icon(&[
    Ring([0.0, 0.0], 8.6),
    Line(&[[-8.0, 0.0], [8.0, 0.0]]),
    Arc([8.0, 0.0], 11.7, [134.0, 226.0]),
    Arc([-8.0, 0.0], 11.7, [-46.0, 46.0]),
]);
pub const SCREEN: Icon = Icon(&[
    Line(&[[-9.0, -7.0], [9.0, -7.0], [9.0, 4.0], [-9.0, 4.0], [-9.0, -7.0]]),
    Line(&[[-4.0, 8.0], [4.0, 8.0]]),
]);
pub const SPEAKER: Icon = Icon(&[
    Triangle([1.0, 0.0], [-8.0, 0.0], 17.0),
    Bar([-6.5, 0.0], [-4.0, 0.0], 6.0),
    Arc([0.0, 0.0], 5.0, [-30.0, 30.0]),
    Arc([0.0, 0.0], 9.0, [-42.0, 42.0]),
]);
pub const STICK: Icon = Icon(&[
    Dot([2.0, -5.5], 3.8),
    Bar([1.6, -4.0], [0.0, 5.0], 2.4),
    Bar([-6.5, 6.8], [6.5, 6.8], 4.6),
]);
pub const KEYBOARD: Icon = Icon(&[
    Line(&[[-9.5, -6.5], [9.5, -6.5], [9.5, 6.5], [-9.5, 6.5], [-9.5, -6.5]]),
    Dot([-5.0, -2.0], 1.3),
    Dot([0.0, -2.0], 1.3),
    Dot([5.0, -2.0], 1.3),
    Line(&[[-4.0, 2.4], [4.0, 2.4]]),
]);
pub const WARNING: Icon = Icon(&[
    Line(&[[0.0, -9.0], [10.0, 8.0], [-10.0, 8.0], [0.0, -9.0]]),
    Line(&[[0.0, -2.5], [0.0, 1.2]]),
    Dot([0.0, 4.6], 1.2),
]);
pub const CROSSHAIR: Icon = Icon(&[
    Ring([0.0, 0.0], 6.6),
    Line(&[[-9.5, 0.0], [-4.0, 0.0]]),
    Line(&[[9.5, 0.0], [4.0, 0.0]]),
    Line(&[[0.0, -9.5], [0.0, -4.0]]),
    Line(&[[0.0, 9.5], [0.0, 4.0]]),
]);
pub const MOUNTAINS: Icon =
    Icon(&[Triangle([-2.5, 7.5], [-2.5, -8.0], 16.0), Triangle([5.0, 7.5], [5.0, -2.0], 11.0)]);
pub const DIE: Icon = Icon(&[
    Line(&[[-8.0, -8.0], [8.0, -8.0], [8.0, 8.0], [-8.0, 8.0], [-8.0, -8.0]]),
    Dot([-3.6, -3.6], 1.6),
    Dot([0.0, 0.0], 1.6),
    Dot([3.6, 3.6], 1.6),
]);

pub const SUN: Icon = Icon(&[Dot([0.0, 0.0], 4.4), Rays(6.4, 9.8, PEN)]);
pub const SUNRISE: Icon = Icon(&[
    Arc([0.0, 7.0], 5.5, [180.0, 360.0]),
    Line(&[[-9.5, 7.0], [9.5, 7.0]]),
    Line(&[[-3.5, -4.0], [0.0, -7.5], [3.5, -4.0]]),
]);
pub const SUNSET: Icon = Icon(&[
    Arc([0.0, 7.0], 5.5, [180.0, 360.0]),
    Line(&[[-9.5, 7.0], [9.5, 7.0]]),
    Line(&[[-3.5, -7.0], [0.0, -3.5], [3.5, -7.0]]),
]);
pub const MOON: Icon =
    Icon(&[Arc([0.0, 0.0], 8.0, [20.0, 250.0]), Arc([4.0, -4.0], 7.55, [62.0, 208.0])]);
pub const SUN_AND_CLOUD: Icon =
    Icon(&[Ring([5.0, -4.5], 3.6), Bar([-6.5, 5.0], [4.5, 5.0], 6.0), Dot([-2.4, 1.4], 4.6)]);
pub const CLOUD: Icon = Icon(&[Bar([-6.0, 3.0], [6.0, 3.0], 8.0), Dot([-0.5, -1.5], 5.8)]);
pub const RAIN: Icon = Icon(&[
    Bar([-6.0, -2.0], [6.0, -2.0], 6.0),
    Dot([-0.5, -5.0], 4.6),
    Line(&[[-4.5, 4.5], [-6.0, 8.5]]),
    Line(&[[0.5, 4.5], [-1.0, 8.5]]),
    Line(&[[5.5, 4.5], [4.0, 8.5]]),
]);
pub const LIGHTNING: Icon =
    Icon(&[Triangle([-2.6, 0.6], [3.6, -11.0], 7.4), Triangle([2.6, -0.6], [-3.6, 11.0], 7.4)]);
pub const FOG: Icon = Icon(&[
    Line(&[[-6.0, -6.0], [8.0, -6.0]]),
    Line(&[[-9.0, -2.0], [5.0, -2.0]]),
    Line(&[[-5.0, 2.0], [9.0, 2.0]]),
    Line(&[[-8.0, 6.0], [4.0, 6.0]]),
]);

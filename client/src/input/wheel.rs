//! Turns the scrolling of a wheel or a trackpad into notches.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

/// A browser reports a wheel in pixels too, at least this many for a notch.
const PIXELS_PER_NOTCH: f32 = 100.0;
/// A flick of a trackpad coasts on for thousands of pixels, so pixels count only up to this rate.
const MAX_PIXEL_NOTCHES_PER_SECOND: f32 = 4.0;

/// This frame's scrolling. Away from the player is positive.
#[derive(Resource, Default)]
pub struct Wheel {
    /// From -1 to 1.
    pub notches: f32,
    /// The whole notches that have been completed, for what moves in steps, such as pages.
    pub steps: i32,
    /// What is left of a notch towards the next step.
    remainder: f32,
    /// How many notches' worth of pixels have lately been counted.
    spent: f32,
}

impl Wheel {
    fn update(&mut self, lines: f32, pixels: f32, seconds: f32) {
        self.spent = (self.spent - MAX_PIXEL_NOTCHES_PER_SECOND * seconds).max(0.0);
        let allowance = (1.0 - self.spent).max(0.0);
        let from_pixels = (pixels / PIXELS_PER_NOTCH).clamp(-allowance, allowance);
        self.spent += from_pixels.abs();
        self.notches = (lines + from_pixels).clamp(-1.0, 1.0);
        let has_turned_back = self.notches * self.remainder < 0.0;
        let total = self.notches + if has_turned_back { 0.0 } else { self.remainder };
        self.steps = total.trunc() as i32;
        self.remainder = total.fract();
    }
}

pub(super) fn read_wheel(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut wheel: ResMut<Wheel>,
) {
    let mut lines = 0.0;
    let mut pixels = 0.0;
    for event in events.read() {
        match event {
            WindowEvent::MouseWheel(by) if by.unit == MouseScrollUnit::Line => lines += by.y,
            WindowEvent::MouseWheel(by) => pixels += by.y,
            _ => {}
        }
    }
    wheel.update(lines, pixels, time.delta_secs());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The notches and the steps of this many frames, each with the same scrolling.
    fn scrolled(frames: usize, lines: f32, pixels: f32) -> (f32, i32) {
        let mut wheel = Wheel::default();
        (0..frames).fold((0.0, 0), |(notches, steps), _| {
            wheel.update(lines, pixels, 1.0 / 60.0);
            (notches + wheel.notches, steps + wheel.steps)
        })
    }

    #[test]
    fn a_notch_of_a_wheel_is_one_step_on_a_desktop_and_in_a_browser() {
        assert_eq!(scrolled(3, -1.0, 0.0), (-3.0, -3));
        assert_eq!(scrolled(1, 0.0, 120.0), (1.0, 1));
    }

    #[test]
    fn a_gentle_swipe_is_a_part_of_a_notch_and_a_hard_one_is_a_few() {
        let (notches, steps) = scrolled(20, 0.0, 3.0);
        assert!((notches - 0.6).abs() < 0.01 && steps == 0);
        let (notches, steps) = scrolled(30, 0.0, 60.0);
        assert!((2.0..3.0).contains(&notches) && steps == 2, "{notches}");
    }
}

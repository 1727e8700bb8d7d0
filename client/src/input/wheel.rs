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
        if let WindowEvent::MouseWheel(by) = event {
            let (more_lines, more_pixels) = as_lines_or_pixels(by.unit, by.y);
            lines += more_lines;
            pixels += more_pixels;
        }
    }
    wheel.update(lines, pixels, time.delta_secs());
}

/// Windows and X11 report a trackpad in lines too, but unlike a wheel in parts of one.
fn as_lines_or_pixels(unit: MouseScrollUnit, amount: f32) -> (f32, f32) {
    match unit {
        MouseScrollUnit::Line if amount.fract() == 0.0 => (amount, 0.0),
        MouseScrollUnit::Line => (0.0, amount * PIXELS_PER_NOTCH),
        MouseScrollUnit::Pixel => (0.0, amount),
    }
}

#[cfg(test)]
mod tests {
    use MouseScrollUnit::{Line, Pixel};

    use super::*;

    /// The notches and the steps of this many frames, each with the same scrolling.
    fn scrolled(frames: usize, unit: MouseScrollUnit, amount: f32) -> (f32, i32) {
        let (lines, pixels) = as_lines_or_pixels(unit, amount);
        let mut wheel = Wheel::default();
        (0..frames).fold((0.0, 0), |(notches, steps), _| {
            wheel.update(lines, pixels, 1.0 / 60.0);
            (notches + wheel.notches, steps + wheel.steps)
        })
    }

    #[test]
    fn a_notch_of_a_wheel_is_one_step_on_a_desktop_and_in_a_browser() {
        assert_eq!(scrolled(3, Line, -1.0), (-3.0, -3));
        assert_eq!(scrolled(1, Pixel, 120.0), (1.0, 1));
    }

    #[test]
    fn a_gentle_swipe_is_a_part_of_a_notch_and_a_hard_one_is_a_few() {
        for (unit, gentle, hard) in [(Pixel, 3.0, 60.0), (Line, 0.03, 1.6)] {
            let (notches, steps) = scrolled(20, unit, gentle);
            assert!((notches - 0.6).abs() < 0.01 && steps == 0);
            let (notches, steps) = scrolled(30, unit, hard);
            assert!((2.0..3.0).contains(&notches) && steps == 2, "{notches}");
        }
    }
}

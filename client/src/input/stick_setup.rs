//! The guided set-up of a stick, a throttle and pedals: finds the axis that the player moves for
//! each control, and which way round it is.

use std::collections::BTreeMap;

use super::Devices;
use super::devices::DELIBERATE_MOVE;
use crate::settings::{ControlAxis, Controls, Tuning};

/// An axis is taken once it has stayed beyond `NEAR_END` for this long. A throttle passes its other
/// end on the way, and gets longer.
const HOLD_SECONDS: f64 = 0.5;
const THROTTLE_HOLD_SECONDS: f64 = 1.5;
const NEAR_END: f32 = 0.75;
/// A sprung axis rests within this. A toe brake does not, and so is never taken for the rudder.
const NEAR_MIDDLE: f32 = 0.3;

/// The id of a device, and the number of an axis on it.
type AxisId = (u32, u8);

#[derive(Default)]
pub struct StickSetup {
    step: usize,
    taken: Vec<AxisId>,
    /// The least and the greatest position of each axis in this step.
    travel: BTreeMap<AxisId, (f32, f32)>,
    has_step_begun: bool,
    /// The axis that is being held, whether at its positive end, and for how many seconds.
    held: Option<(AxisId, bool, f64)>,
}

impl StickSetup {
    /// In order, each with the sign that the control has where the player is asked to hold it: back,
    /// right, right, and full power.
    pub const STEPS: [(ControlAxis, f32); 4] = [
        (ControlAxis::StickPitch, -1.0),
        (ControlAxis::StickRoll, 1.0),
        (ControlAxis::StickYaw, 1.0),
        (ControlAxis::StickThrottle, -1.0),
    ];

    /// `None` once all are done.
    pub fn control(&self) -> Option<ControlAxis> {
        StickSetup::STEPS.get(self.step).map(|&(control, _)| control)
    }

    /// How much of its time an axis has been held, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let is_throttle = self.control() == Some(ControlAxis::StickThrottle);
        let needed = if is_throttle { THROTTLE_HOLD_SECONDS } else { HOLD_SECONDS };
        self.held.map_or(0.0, |(.., seconds)| (seconds / needed).min(1.0))
    }

    /// Leaves the control as it is.
    pub fn skip(&mut self) {
        self.step += 1;
        self.travel.clear();
        self.has_step_begun = false;
        self.held = None;
    }

    /// Watches one frame, and binds the control if its axis has been held for long enough.
    pub fn update(&mut self, devices: &Devices, seconds: f64, controls: &mut Controls) {
        let Some(&(control, wanted_sign)) = StickSetup::STEPS.get(self.step) else { return };
        let candidate = self.furthest_moved(devices, control);
        self.held = candidate.map(|(axis, is_positive)| match self.held {
            Some((old, was_positive, so_far)) if (old, was_positive) == (axis, is_positive) => {
                (axis, is_positive, so_far + seconds)
            }
            _ => (axis, is_positive, 0.0),
        });
        if let Some(((id, axis), is_positive)) = candidate
            && self.progress() == 1.0
        {
            let tuning = Tuning {
                axis: Some(axis),
                device: devices.bind(id, control, controls),
                inverted: is_positive != (wanted_sign > 0.0),
                ..control.tuning(controls)
            };
            controls.axes.insert(control, tuning);
            self.taken.push((id, axis));
            self.skip();
        }
    }

    /// Of the axes that have moved in this step and are now near an end, the one that is nearest.
    fn furthest_moved(
        &mut self,
        devices: &Devices,
        control: ControlAxis,
    ) -> Option<(AxisId, bool)> {
        let mut best: Option<(AxisId, f32)> = None;
        let is_first_frame = !std::mem::replace(&mut self.has_step_begun, true);
        for (&id, device) in devices.0.iter().filter(|(_, device)| device.is_stick()) {
            for (&number, position) in &device.axes {
                let axis = (id, number);
                let is_throttle = control == ControlAxis::StickThrottle;
                // An axis is first heard of when it moves, and may be at its end by the next frame.
                let start =
                    if is_throttle || is_first_frame { position.now } else { position.first };
                let (least, greatest) = self.travel.entry(axis).or_insert((start, start));
                *least = least.min(position.now);
                *greatest = greatest.max(position.now);
                let is_candidate = (is_throttle || position.first.abs() < NEAR_MIDDLE)
                    && *greatest - *least > DELIBERATE_MOVE
                    && !self.taken.contains(&axis);
                if is_candidate && position.now.abs() > best.map_or(NEAR_END, |(_, at)| at.abs()) {
                    best = Some((axis, position.now));
                }
            }
        }
        best.map(|(axis, position)| (axis, position > 0.0))
    }
}

//! The gamepads and flight sticks that are plugged in, and the positions of their axes.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::settings::{ControlAxis, Controls, DeviceKind, InputButton};

/// When the player picks an axis by moving it, it must move this far, so that jitter picks none.
const DELIBERATE_MOVE: f32 = 0.6;

/// What `gamepads` reports, with no gilrs type in it so that tests can send the same.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    Plugged {
        id: usize,
        kind: DeviceKind,
        name: String,
    },
    Unplugged {
        id: usize,
    },
    Button {
        button: InputButton,
        is_down: bool,
    },
    /// The value is from -1 to 1. Right and forward are positive.
    Axis {
        id: usize,
        axis: u8,
        value: f32,
    },
}

#[derive(Clone)]
pub struct Device {
    pub kind: DeviceKind,
    pub name: String,
    /// An axis is missing until its first event.
    axes: BTreeMap<u8, f32>,
}

impl Device {
    fn axis_or_centre(&self, axis: u8) -> f32 {
        self.axes.get(&axis).copied().unwrap_or(0.0)
    }
}

/// The devices, by id.
#[derive(Resource, Clone, Default)]
pub struct Devices(BTreeMap<usize, Device>);

impl Devices {
    pub fn all(&self) -> impl Iterator<Item = &Device> {
        self.0.values()
    }

    /// The tuned position of an axis, if any device has it. If several do, the furthest one counts.
    pub fn deflection(&self, control: ControlAxis, controls: &Controls) -> Option<f64> {
        let (kind, default_axis) = control.source()?;
        let tuning = control.tuning(controls);
        let axis = tuning.axis.unwrap_or(default_axis);
        let matching = self.all().filter(|device| {
            device.kind == kind && tuning.device.as_ref().is_none_or(|name| *name == device.name)
        });
        let readings = matching.filter_map(|device| device.axes.get(&axis).copied());
        let furthest = readings.max_by(|one, other| one.abs().total_cmp(&other.abs()))?;
        Some(tuning.apply(furthest.into()))
    }

    /// The first axis that is far from its position in `before`, with the name of its device.
    pub fn moved_since(&self, before: &Devices, kind: DeviceKind) -> Option<(&str, u8)> {
        for (id, device) in self.0.iter().filter(|(_, device)| device.kind == kind) {
            for (&axis, value) in &device.axes {
                let old_value = before.0.get(id).map_or(0.0, |old| old.axis_or_centre(axis));
                if (value - old_value).abs() > DELIBERATE_MOVE {
                    return Some((&device.name, axis));
                }
            }
        }
        None
    }

    /// The sum of the gamepads' left sticks, without tuning.
    pub(super) fn left_stick(&self) -> Vec2 {
        let pads = self.all().filter(|device| device.kind == DeviceKind::Gamepad);
        pads.map(|pad| Vec2::new(pad.axis_or_centre(0), pad.axis_or_centre(1))).sum()
    }

    fn apply(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Plugged { id, kind, name } => {
                self.0.insert(id, Device { kind, name, axes: BTreeMap::new() });
            }
            DeviceEvent::Unplugged { id } => {
                self.0.remove(&id);
            }
            DeviceEvent::Axis { id, axis, value } => {
                if let Some(device) = self.0.get_mut(&id) {
                    device.axes.insert(axis, value);
                }
            }
            DeviceEvent::Button { .. } => {}
        }
    }
}

pub(super) fn track_devices(mut events: MessageReader<DeviceEvent>, mut devices: ResMut<Devices>) {
    for event in events.read() {
        devices.apply(event.clone());
    }
}

//! The gamepads and flight sticks that are plugged in, and where their axes stand.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::settings::{ControlAxis, Controls, DeviceKind, InputButton};

/// Each begins with the device's number.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    Plugged(usize, DeviceKind, String),
    Unplugged(usize),
    Button(usize, InputButton, bool),
    /// From -1 to 1. Right and forward are positive.
    Axis(usize, u8, f32),
}

#[derive(Clone)]
pub struct Device {
    pub kind: DeviceKind,
    pub name: String,
    /// Only those that have been heard from.
    axes: BTreeMap<u8, f32>,
}

#[derive(Resource, Clone, Default)]
pub struct Devices(BTreeMap<usize, Device>);

impl Devices {
    pub fn all(&self) -> impl Iterator<Item = &Device> {
        self.0.values()
    }

    /// As it is tuned, if any device has it.
    pub fn deflection(&self, channel: ControlAxis, controls: &Controls) -> Option<f64> {
        let ((kind, usual), tuning) = (channel.source()?, channel.tuning(controls));
        let fitting = self.all().filter(|device| {
            device.kind == kind && tuning.device.as_ref().is_none_or(|name| *name == device.name)
        });
        let readings = fitting.filter_map(|device| device.axes.get(&tuning.axis.unwrap_or(usual)));
        Some(
            tuning.apply(f64::from(
                *readings.max_by(|one, other| one.abs().total_cmp(&other.abs()))?,
            )),
        )
    }

    /// The device and the axis that have been moved a long way since things stood as `before`.
    pub fn moved_since(&self, before: &Devices, kind: DeviceKind) -> Option<(&str, u8)> {
        self.0.iter().filter(|(_, device)| device.kind == kind).find_map(|(number, device)| {
            let was = |axis| {
                before.0.get(number).and_then(|device| device.axes.get(axis)).unwrap_or(&0.0)
            };
            let (&axis, _) =
                device.axes.iter().find(|&(axis, now)| (now - was(axis)).abs() > 0.6)?;
            Some((device.name.as_str(), axis))
        })
    }

    /// The gamepads' left sticks together, untuned.
    pub(super) fn thumb(&self) -> Vec2 {
        let pads = self.all().filter(|device| device.kind == DeviceKind::Gamepad);
        pads.map(|pad| Vec2::from([0, 1].map(|axis| pad.axes.get(&axis).copied().unwrap_or(0.0))))
            .sum()
    }
}

pub(super) fn read(mut events: MessageReader<DeviceEvent>, mut devices: ResMut<Devices>) {
    for event in events.read() {
        match event.clone() {
            DeviceEvent::Plugged(number, kind, name) => {
                drop(devices.0.insert(number, Device { kind, name, axes: BTreeMap::new() }))
            }
            DeviceEvent::Unplugged(number) => drop(devices.0.remove(&number)),
            DeviceEvent::Axis(number, axis, value) => drop(
                devices.0.entry(number).and_modify(|device| device.axes.extend([(axis, value)])),
            ),
            DeviceEvent::Button(..) => {}
        }
    }
}

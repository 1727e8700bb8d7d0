//! Decides what kind of device SDL has found, and renumbers its axes and hats.
//!
//! SDL numbers the axes that a device has from 0, without gaps. The settings store the numbers that
//! Linux gives them instead: X, Y, Z, three rotations, and then the sliders.

use std::path::Path;

use tallyho_sim::text::printable;

use crate::sysfs::InputNode;
use crate::{Description, DeviceEvent, DeviceKind, HatDirection, MAX_NAME_CHARS, Switch};

/// What SDL says of a device.
pub(crate) struct Report {
    pub name: String,
    /// Linux gives the event node, Windows the HID interface, and macOS nothing for a stick.
    pub path: Option<String>,
    /// Whether SDL knows where the two sticks of a gamepad are on it.
    pub has_gamepad_mapping: bool,
    pub axis_count: u8,
    pub button_count: u32,
}

pub(crate) struct Layout {
    id: u32,
    pub description: Description,
    /// By SDL's number.
    axes: Vec<u8>,
    /// The directions in which each hat is held, as SDL's bits.
    hats: [u8; 4],
}

impl Layout {
    /// `root` is the folder that holds Linux's `sys`.
    pub fn new(id: u32, report: Report, root: &Path) -> Layout {
        let node = report.path.as_deref().and_then(|path| InputNode::of_device(root, path));
        let kind = if report.has_gamepad_mapping { DeviceKind::Gamepad } else { DeviceKind::Stick };
        let has_buttons = report.button_count > 0;
        if let Some(node) = node.filter(|_| kind == DeviceKind::Stick) {
            return Layout::of_linux_stick(id, &node, has_buttons);
        }
        let description = Description {
            kind,
            model: printable(&report.name, MAX_NAME_CHARS),
            // Windows makes this of the serial number or the socket. Its letters vary in case.
            identity: report.path.unwrap_or_default().to_lowercase(),
            has_buttons,
        };
        // Windows and macOS do not say which axes these are, so the commonest sticks are assumed.
        let axes = match (report.axis_count, has_buttons) {
            (3, true) => vec![0, 1, 6],
            (4, true) => vec![0, 1, 5, 6],
            (count, _) => Vec::from_iter(0..count),
        };
        Layout { id, description, axes, hats: [0; 4] }
    }

    pub fn of_linux_stick(id: u32, node: &InputNode, has_buttons: bool) -> Layout {
        let description = Description {
            kind: DeviceKind::Stick,
            model: printable(&node.name(), MAX_NAME_CHARS),
            identity: node.identity(),
            has_buttons,
        };
        Layout { id, description, axes: node.axes(), hats: [0; 4] }
    }

    pub fn plugged(&self) -> DeviceEvent {
        DeviceEvent::Plugged { id: self.id, description: self.description.clone() }
    }

    pub fn axis(&self, index: u8, raw: i16) -> Option<DeviceEvent> {
        let axis = *self.axes.get(usize::from(index))?;
        // Y and its rotation grow towards the pilot.
        let sign = if axis == 1 || axis == 4 { -1.0 } else { 1.0 };
        Some(DeviceEvent::Axis { id: self.id, axis, value: sign * deflection(raw) })
    }

    pub fn button(&self, index: u8, is_down: bool) -> DeviceEvent {
        DeviceEvent::Switch { id: self.id, switch: Switch::Button(index), is_down }
    }

    /// An event for each direction that has changed.
    pub fn hat(&mut self, hat: u8, bits: u8) -> Vec<DeviceEvent> {
        let Some(held) = self.hats.get_mut(usize::from(hat)) else { return Vec::new() };
        let changed = std::mem::replace(held, bits) ^ bits;
        let event = |(bit, direction)| {
            let switch = Switch::Hat(hat, direction);
            let is_down = bits >> bit & 1 == 1;
            (changed >> bit & 1 == 1).then_some(DeviceEvent::Switch {
                id: self.id,
                switch,
                is_down,
            })
        };
        HatDirection::ALL.into_iter().enumerate().filter_map(event).collect()
    }
}

pub(crate) fn deflection(raw: i16) -> f32 {
    (f32::from(raw) / f32::from(i16::MAX)).max(-1.0)
}

//! Reads a browser's Gamepad API, which has no events: each poll is compared with the last.

use serde::Deserialize;
use tallyho_sim::text::printable;
use wasm_bindgen::prelude::*;

use crate::{
    Description, DeviceEvent, DeviceKind, MAX_NAME_CHARS, PRESS_THRESHOLD, PadButton, RUMBLE_MS,
    STRONG_RUMBLE, Switch,
};

/// The buttons of the API's "standard" mapping, in its order.
#[rustfmt::skip]
const STANDARD_BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [
        A, B, X, Y, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Back, Start, LeftStick,
        RightStick, Up, Down, Left, Right,
    ]
};

#[wasm_bindgen(raw_module = "./gamepads.js")]
extern "C" {
    /// A JSON list of [`Reading`].
    #[wasm_bindgen(js_name = readGamepads)]
    fn read_gamepads() -> String;

    fn rumble(index: u32, heavy: f32, light: f32, milliseconds: u32);
}

#[derive(Deserialize)]
struct Reading {
    index: u32,
    name: String,
    is_standard: bool,
    axes: Vec<f32>,
    buttons: Vec<f32>,
}

#[derive(Default)]
pub struct Hardware {
    readings: Vec<Reading>,
    last_used: Option<u32>,
}

impl Hardware {
    pub fn open() -> Result<Hardware, String> {
        Ok(Hardware::default())
    }

    /// What has happened since the last call. A browser reports a device at its first press.
    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let readings: Vec<Reading> = serde_json::from_str(&read_gamepads()).unwrap_or_default();
        let mut events = Vec::new();
        for gone in self.readings.iter().filter(|old| old.find_in(&readings).is_none()) {
            events.push(DeviceEvent::Unplugged { id: gone.index });
        }
        for reading in &readings {
            let before = reading.find_in(&self.readings);
            if before.is_none() {
                events.push(reading.plugged());
            }
            events.extend(reading.moved_axes(before.map_or(&[], |before| &before.axes)));
            for event in reading.changed_buttons(before.map_or(&[], |before| &before.buttons)) {
                self.last_used = Some(reading.index);
                events.push(event);
            }
        }
        self.readings = readings;
        events
    }

    /// `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        let Some(index) = self.last_used else { return };
        let (heavy, light) =
            if strength > STRONG_RUMBLE { (strength, 0.0) } else { (0.0, strength) };
        rumble(index, heavy, light, RUMBLE_MS);
    }
}

impl Reading {
    fn find_in<'a>(&self, readings: &'a [Reading]) -> Option<&'a Reading> {
        readings.iter().find(|other| other.index == self.index && other.name == self.name)
    }

    fn plugged(&self) -> DeviceEvent {
        let description = Description {
            kind: if self.is_standard { DeviceKind::Gamepad } else { DeviceKind::Stick },
            model: printable(&self.name, MAX_NAME_CHARS),
            identity: String::new(),
            has_buttons: !self.buttons.is_empty(),
        };
        DeviceEvent::Plugged { id: self.index, description }
    }

    fn moved_axes(&self, before: &[f32]) -> impl Iterator<Item = DeviceEvent> {
        // These grow towards the player.
        let reversed = if self.is_standard { [1, 3] } else { [1, 4] };
        (0..=u8::MAX).zip(&self.axes).filter_map(move |(axis, &value)| {
            let has_moved = before.get(usize::from(axis)) != Some(&value);
            let value = if reversed.contains(&axis) { -value } else { value }.clamp(-1.0, 1.0);
            has_moved.then_some(DeviceEvent::Axis { id: self.index, axis, value })
        })
    }

    fn changed_buttons(&self, before: &[f32]) -> impl Iterator<Item = DeviceEvent> {
        (0..=u8::MAX).zip(&self.buttons).filter_map(move |(number, &travel)| {
            let is_down = travel > PRESS_THRESHOLD;
            let index = usize::from(number);
            if is_down == before.get(index).is_some_and(|&travel| travel > PRESS_THRESHOLD) {
                return None;
            }
            if self.is_standard {
                return Some(DeviceEvent::PadButton {
                    button: *STANDARD_BUTTONS.get(index)?,
                    is_down,
                });
            }
            Some(DeviceEvent::Switch { id: self.index, switch: Switch::Button(number), is_down })
        })
    }
}

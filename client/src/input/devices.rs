//! The gamepads and flight sticks that are plugged in: the positions of their axes, and which of the
//! player's known devices each one is.

use std::collections::BTreeMap;

use bevy::prelude::*;
use tallyho_devices::{Description, DeviceEvent, DeviceKind};

use crate::settings::{ControlAxis, Controls, InputButton, KnownDevice, MAX_DEVICES, Settings};

/// When the player picks an axis by moving it, it must move this far, so that jitter picks none.
pub(super) const DELIBERATE_MOVE: f32 = 0.6;

/// What `hardware` reports. Tests send the same.
#[derive(Message, Clone)]
pub(super) struct HardwareMessage(pub DeviceEvent);

/// A change of the buttons of a gamepad or a stick.
#[derive(Message)]
pub(super) enum ButtonChange {
    Set { button: InputButton, is_down: bool },
    ReleaseAll,
}

#[derive(Clone)]
pub struct Device {
    pub description: Description,
    /// Its place among the known devices of the settings.
    place: Option<usize>,
    /// An axis is missing until its first event.
    pub(super) axes: BTreeMap<u8, AxisPosition>,
}

#[derive(Clone, Copy)]
pub(super) struct AxisPosition {
    pub now: f32,
    /// Where it was found. A throttle or a toe brake does not rest in the middle.
    pub first: f32,
}

impl Device {
    pub fn name<'a>(&'a self, controls: &'a Controls) -> &'a str {
        let known = self.place.and_then(|place| controls.devices.get(place));
        known.map_or(&self.description.model, |known| &known.name)
    }

    pub fn is_stick(&self) -> bool {
        self.description.kind == DeviceKind::Stick
    }

    fn position(&self, axis: u8) -> Option<f32> {
        self.axes.get(&axis).map(|position| position.now)
    }

    /// Only the name tells a throttle from a stick.
    fn seems_to_be_flight_stick(&self) -> bool {
        let model = self.description.model.to_lowercase();
        let is_other = ["throttle", "quadrant", "rudder", "pedal"].map(|word| model.contains(word));
        self.description.has_buttons && (model.contains("stick") || is_other == [false; 4])
    }
}

/// The devices, by id.
#[derive(Resource, Clone, Default)]
pub struct Devices(pub(super) BTreeMap<u32, Device>);

impl Devices {
    pub fn all(&self) -> impl Iterator<Item = &Device> {
        self.0.values()
    }

    /// The tuned position of an axis, if any device has it. If several do, the furthest one counts.
    pub fn deflection(&self, control: ControlAxis, controls: &Controls) -> Option<f64> {
        let (kind, default_axis) = control.source()?;
        let tuning = control.tuning(controls);
        let axis = tuning.axis.unwrap_or(default_axis);
        // Toe brakes have the numbers of roll and pitch, and rest at one end.
        let is_grip = matches!(control, ControlAxis::StickRoll | ControlAxis::StickPitch);
        let serves_another = |device: &Device| {
            controls.axes.values().any(|other| {
                other.axis == Some(axis) && other.device.as_deref() == Some(device.name(controls))
            })
        };
        let is_source = |device: &&Device| match &tuning.device {
            _ if device.description.kind != kind => false,
            Some(name) => device.name(controls) == name,
            None if kind == DeviceKind::Gamepad => true,
            None if serves_another(device) => false,
            None if !controls.has_flight_stick() => !is_grip || device.seems_to_be_flight_stick(),
            None => device.place == Some(0),
        };
        let readings = self.all().filter(is_source).filter_map(|device| device.position(axis));
        let furthest = readings.max_by(|one, other| one.abs().total_cmp(&other.abs()))?;
        Some(tuning.apply(furthest.into()))
    }

    /// The first axis that is far from its position in `before`, with the id of its device.
    pub fn moved_since(&self, before: &Devices, kind: DeviceKind) -> Option<(u32, u8)> {
        for (&id, device) in self.0.iter().filter(|(_, device)| device.description.kind == kind) {
            for (&axis, position) in &device.axes {
                let old = before.0.get(&id).and_then(|old| old.position(axis));
                if (position.now - old.unwrap_or(position.first)).abs() > DELIBERATE_MOVE {
                    return Some((id, axis));
                }
            }
        }
        None
    }

    /// The name by which an axis is to be bound to a stick. From now on the settings know every stick
    /// that is plugged in, by its present socket. The one that rolls the aircraft is the flight stick.
    pub fn bind(&self, id: u32, control: ControlAxis, controls: &mut Controls) -> Option<String> {
        let mut placed = self.clone();
        placed.find_places(controls);
        placed.remember_new(controls);
        for device in placed.all() {
            if let Some(place) = device.place {
                controls.devices[place].identity.clone_from(&device.description.identity);
            }
        }
        let place = placed.0.get(&id)?.place?;
        let name = controls.devices[place].name.clone();
        if control == ControlAxis::StickRoll {
            controls.devices.swap(0, place);
        }
        Some(name)
    }

    /// The sum of the gamepads' left sticks, without tuning.
    pub(super) fn left_stick(&self) -> Vec2 {
        let stick = |pad: &Device| Vec2::from([0, 1].map(|axis| pad.position(axis).unwrap_or(0.0)));
        self.all().filter(|device| !device.is_stick()).map(stick).sum()
    }

    /// A stick is the known device of its model and identity. Failing that, it has been moved to
    /// another socket, and is the one with its serial number, or else any of its model that is not
    /// plugged in.
    fn find_places(&mut self, controls: &Controls) {
        let mut free = Vec::from_iter(controls.devices.iter().enumerate());
        self.0.values_mut().for_each(|device| device.place = None);
        // On Linux, an identity begins with the serial number.
        let parts: [fn(&str) -> Option<&str>; 3] =
            [|whole| Some(whole), |identity| identity.split(' ').next(), |_| None];
        for part in parts {
            for device in self.unplaced_sticks() {
                let Description { model, identity, .. } = &device.description;
                let found = free.iter().position(|(_, known)| {
                    known.model == *model && part(&known.identity) == part(identity)
                });
                device.place = found.map(|index| free.remove(index).0);
            }
        }
    }

    fn unplaced_sticks(&mut self) -> impl Iterator<Item = &mut Device> {
        self.0.values_mut().filter(|device| device.is_stick() && device.place.is_none())
    }

    fn remember_new(&mut self, controls: &mut Controls) {
        let mut new = Vec::from_iter(self.unplaced_sticks());
        new.sort_by_key(|device| !device.seems_to_be_flight_stick());
        let known = &mut controls.devices;
        for device in new.into_iter().take(usize::from(MAX_DEVICES) - known.len()) {
            let Description { model, identity, .. } = device.description.clone();
            let name = match known.iter().filter(|known| known.model == model).count() {
                0 => model.clone(),
                count => format!("{model} ({})", count + 1),
            };
            device.place = Some(known.len());
            known.push(KnownDevice { name, model, identity });
        }
    }

    fn apply(&mut self, event: DeviceEvent, controls: &Controls) -> Option<ButtonChange> {
        match event {
            DeviceEvent::Plugged { id, description } => {
                debug!("plugged in: {description:?}");
                self.0.insert(id, Device { description, place: None, axes: BTreeMap::new() });
                None
            }
            DeviceEvent::Unplugged { id } => self.0.remove(&id).map(|_| ButtonChange::ReleaseAll),
            DeviceEvent::Axis { id, axis, value } => {
                let found = AxisPosition { now: value, first: value };
                self.0.get_mut(&id)?.axes.entry(axis).or_insert(found).now = value;
                None
            }
            DeviceEvent::PadButton { button, is_down } => {
                Some(ButtonChange::Set { button: InputButton::pad(button)?, is_down })
            }
            DeviceEvent::Switch { id, switch, is_down } => {
                let place = if controls.has_flight_stick() { self.0.get(&id)?.place? } else { 0 };
                Some(ButtonChange::Set {
                    button: InputButton::stick(place as u8, switch)?,
                    is_down,
                })
            }
        }
    }
}

pub(super) fn track_devices(
    mut messages: MessageReader<HardwareMessage>,
    mut changes: MessageWriter<ButtonChange>,
    mut settings: ResMut<Settings>,
    mut devices: ResMut<Devices>,
) {
    for HardwareMessage(event) in messages.read() {
        changes.write_batch(devices.apply(event.clone(), &settings.controls));
    }
    devices.find_places(&settings.controls);
    let has_room = (1..usize::from(MAX_DEVICES)).contains(&settings.controls.devices.len());
    if has_room && devices.unplaced_sticks().next().is_some() {
        devices.remember_new(&mut settings.controls);
    }
}

//! Reads devices through SDL, and rumbles the one that was last used.

use std::collections::HashMap;
use std::path::Path;
#[cfg(target_os = "linux")]
use std::time::{Duration, Instant};

use sdl3::event::Event;
use sdl3::gamepad::{Axis, Button, Gamepad};
use sdl3::joystick::{Joystick, JoystickId};
use sdl3::{EventPump, GamepadSubsystem, JoystickSubsystem};

#[cfg(target_os = "linux")]
use crate::joydev::Pedals;
use crate::layout::{Layout, Report, deflection};
use crate::{DeviceEvent, DeviceKind, PRESS_THRESHOLD, PadButton, RUMBLE_MS, STRONG_RUMBLE};

#[cfg(target_os = "linux")]
const PEDAL_SCAN_INTERVAL: Duration = Duration::from_secs(2);

/// It must be made and used on the main thread.
pub struct Hardware {
    devices: HashMap<JoystickId, Device>,
    last_used: Option<JoystickId>,
    #[cfg(target_os = "linux")]
    pedals: Pedals,
    #[cfg(target_os = "linux")]
    next_scan: Instant,
    events: EventPump,
    pub(crate) gamepads: GamepadSubsystem,
    pub(crate) joysticks: JoystickSubsystem,
}

struct Device {
    layout: Layout,
    /// SDL reports a gamepad's controls by name for as long as this is open.
    _gamepad: Option<Gamepad>,
    joystick: Joystick,
}

impl Hardware {
    pub fn open() -> Result<Hardware, String> {
        // The window and the stop signals are not SDL's.
        sdl3::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        sdl3::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let start = || -> Result<Hardware, sdl3::Error> {
            let sdl = sdl3::init()?;
            Ok(Hardware {
                devices: HashMap::new(),
                last_used: None,
                #[cfg(target_os = "linux")]
                pedals: Pedals::default(),
                #[cfg(target_os = "linux")]
                next_scan: Instant::now(),
                joysticks: sdl.joystick()?,
                gamepads: sdl.gamepad()?,
                events: sdl.event_pump()?,
            })
        };
        start().map_err(|error| error.to_string())
    }

    /// What has happened since the last call. The first call reports what is plugged in already.
    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        while let Some(event) = self.events.poll_event() {
            events.extend(self.translate(event));
        }
        #[cfg(target_os = "linux")]
        events.extend(self.poll_pedals());
        events
    }

    /// `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        let Some(device) = self.last_used.and_then(|id| self.devices.get_mut(&id)) else { return };
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let (heavy, light) = if strength > STRONG_RUMBLE { (magnitude, 0) } else { (0, magnitude) };
        // This fails for a device without motors.
        _ = device.joystick.set_rumble(heavy, light, RUMBLE_MS);
    }

    #[cfg(target_os = "linux")]
    fn poll_pedals(&mut self) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        if Instant::now() >= self.next_scan {
            self.next_scan = Instant::now() + PEDAL_SCAN_INTERVAL;
            events = self.pedals.scan(Path::new("/"), |identity| {
                self.devices.values().any(|device| device.layout.description.identity == identity)
            });
        }
        events.extend(self.pedals.poll());
        events
    }

    fn translate(&mut self, event: Event) -> Vec<DeviceEvent> {
        if let Event::JoyButtonDown { which, .. } = event {
            self.last_used = Some(which);
        }
        let translated = match event {
            Event::JoyDeviceAdded { which, .. } => self.plug(which),
            Event::JoyDeviceRemoved { which, .. } => {
                self.devices.remove(&which).map(|_| DeviceEvent::Unplugged { id: which.into() })
            }
            Event::JoyAxisMotion { which, axis_idx, value, .. } => {
                self.stick(which).and_then(|layout| layout.axis(axis_idx, value))
            }
            Event::JoyButtonDown { which, button_idx, .. } => {
                self.stick(which).map(|layout| layout.button(button_idx, true))
            }
            Event::JoyButtonUp { which, button_idx, .. } => {
                self.stick(which).map(|layout| layout.button(button_idx, false))
            }
            Event::JoyHatMotion { which, hat_idx, state, .. } => {
                let hat = |layout: &mut Layout| layout.hat(hat_idx, state.to_raw());
                return self.stick(which).map(hat).unwrap_or_default();
            }
            Event::GamepadAxisMotion { which, axis, value, .. } => {
                Some(pad_axis(which.into(), axis, value))
            }
            Event::GamepadButtonDown { button, .. } => pad_button(button, true),
            Event::GamepadButtonUp { button, .. } => pad_button(button, false),
            _ => None,
        };
        translated.into_iter().collect()
    }

    /// `None` for a gamepad, whose controls SDL reports twice: by number, and by name.
    fn stick(&mut self, id: JoystickId) -> Option<&mut Layout> {
        let layout = &mut self.devices.get_mut(&id)?.layout;
        (layout.description.kind == DeviceKind::Stick).then_some(layout)
    }

    fn plug(&mut self, id: JoystickId) -> Option<DeviceEvent> {
        let joystick = self.joysticks.open(id).ok()?;
        let gamepad = self.gamepads.open(id).ok().filter(|pad| pad.has_axis(Axis::RightX));
        let report = Report {
            name: joystick.name(),
            path: self.gamepads.path_for_id(id).ok(),
            has_gamepad_mapping: gamepad.is_some(),
            axis_count: joystick.num_axes().try_into().unwrap_or(u8::MAX),
            button_count: joystick.num_buttons(),
        };
        let layout = Layout::new(id.into(), report, Path::new("/"));
        let event = layout.plugged();
        self.devices.insert(id, Device { layout, _gamepad: gamepad, joystick });
        Some(event)
    }
}

fn pad_axis(id: u32, axis: Axis, raw: i16) -> DeviceEvent {
    let value = deflection(raw);
    let trigger = |button| DeviceEvent::PadButton { button, is_down: value > PRESS_THRESHOLD };
    match axis {
        Axis::LeftX => DeviceEvent::Axis { id, axis: 0, value },
        Axis::LeftY => DeviceEvent::Axis { id, axis: 1, value: -value },
        Axis::RightX => DeviceEvent::Axis { id, axis: 2, value },
        Axis::RightY => DeviceEvent::Axis { id, axis: 3, value: -value },
        Axis::TriggerLeft => trigger(PadButton::LeftTrigger),
        Axis::TriggerRight => trigger(PadButton::RightTrigger),
    }
}

fn pad_button(button: Button, is_down: bool) -> Option<DeviceEvent> {
    let button = match button {
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftShoulder => PadButton::LeftBumper,
        Button::RightShoulder => PadButton::RightBumper,
        Button::LeftStick => PadButton::LeftStick,
        Button::RightStick => PadButton::RightStick,
        Button::Back => PadButton::Back,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    };
    Some(DeviceEvent::PadButton { button, is_down })
}

//! Feeds the device layer what each system reports.
//!
//! The axes and buttons of the devices are those in SDL's `test/testevdev.c`, and in `evtest`'s output
//! for the pedals. The throttle's are from DirectInput's listing in the project `ivyl/input-db`. How each system numbers them follows SDL's drivers: `ConfigJoystick` for Linux,
//! `SortDevObjects` for DirectInput, and `AddHIDElement` for macOS. All three number the axes that
//! exist in the order of their HID usages, and only Linux says which those were.

use std::fs;
use std::path::Path;

use sdl3::gamepad::{Axis, Button};
use sdl3::joystick::{HatState, JoystickType, VirtualJoystickDescription};

use crate::layout::{Layout, Report};
use crate::*;

struct Model {
    name: &'static str,
    usb_id: &'static str,
    /// Linux's mask of its axes.
    abs: &'static str,
    axis_count: u8,
    button_count: u32,
}

/// X, Y, twist as RZ, a slider and a hat.
const STICK: Model = Model {
    name: "Logitech Extreme 3D",
    usb_id: "VID_046D&PID_C215",
    abs: "30063",
    axis_count: 4,
    button_count: 12,
};
/// A stick and a throttle on one cable: seven axes, a hat, and a thumb stick.
const HOTAS: Model = Model {
    name: "Saitek X52 Pro Flight Control System",
    usb_id: "VID_06A3&PID_0762",
    abs: "3000003007f",
    axis_count: 9,
    button_count: 39,
};
/// The lever is Z, among eight axes.
const THROTTLE: Model = Model {
    name: "Thrustmaster TWCS Throttle",
    usb_id: "VID_044F&PID_B687",
    abs: "300ff",
    axis_count: 8,
    button_count: 14,
};
/// It has as many axes and buttons as the stick, so only SDL's list of gamepads tells them apart.
const GAMEPAD: Model = Model { name: "Logitech Dual Action", usb_id: "VID_046D&PID_C216", ..STICK };
/// Toe brakes as X and Y, and the rudder as Z.
const PEDALS: Model = Model {
    name: "Thrustmaster T-Rudder",
    usb_id: "VID_044F&PID_B679",
    abs: "7",
    axis_count: 3,
    button_count: 0,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum System {
    Linux,
    Windows,
    MacOs,
}

const SYSTEMS: [System; 3] = [System::Linux, System::Windows, System::MacOs];

fn write_sysfs(root: &Path, node: &str, model: &Model, socket: u32) {
    let keys = if model.button_count == 0 { "0" } else { "fff00000000 0 0 0 0" };
    for (file, text) in [
        ("name", model.name),
        ("uniq", ""),
        ("phys", &format!("usb-0000:00:14.0-{socket}/input0")),
        ("properties", "0"),
        ("id/bustype", "0003"),
        ("capabilities/abs", model.abs),
        ("capabilities/key", keys),
    ] {
        let path = root.join("sys/class/input").join(node).join("device").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("{text}\n")).unwrap();
    }
}

/// `order` counts the devices that have been plugged in so far.
fn plug(system: System, model: &Model, socket: u32, order: u32) -> Layout {
    plug_as(system, model, socket, order, false)
}

fn plug_as(
    system: System,
    model: &Model,
    socket: u32,
    order: u32,
    has_gamepad_mapping: bool,
) -> Layout {
    let root = tempfile::tempdir().unwrap();
    let path = match system {
        System::Linux => {
            write_sysfs(root.path(), &format!("event{order}"), model, socket);
            Some(format!("/dev/input/event{order}"))
        }
        System::Windows => Some(format!(
            r"\\?\HID#{}#7&2A3F0C1{socket}&0&0000#{{4D1E55B2-F16F-11CF-88CB-001111000030}}",
            model.usb_id
        )),
        System::MacOs => None,
    };
    let report = Report {
        name: model.name.to_owned(),
        path,
        has_gamepad_mapping,
        axis_count: model.axis_count,
        button_count: model.button_count,
    };
    Layout::new(order, report, root.path())
}

/// The axis and the value for each of SDL's first axes at its greatest value.
fn full_deflections(layout: &Layout, count: u8) -> Vec<(u8, f32)> {
    let read = |index| match layout.axis(index, i16::MAX) {
        Some(DeviceEvent::Axis { axis, value, .. }) => (axis, value),
        other => panic!("{other:?}"),
    };
    (0..count).map(read).collect()
}

#[test]
fn a_stick_has_its_twist_throttle_and_trigger_in_place_on_every_system() {
    for system in SYSTEMS {
        let layout = plug(system, &STICK, 1, 1);
        assert_eq!(full_deflections(&layout, 4), [(0, 1.0), (1, -1.0), (5, 1.0), (6, 1.0)]);
        let trigger = DeviceEvent::Switch { id: 1, switch: Switch::Button(0), is_down: true };
        assert_eq!(layout.button(0, true), trigger, "{system:?}");
    }
}

#[test]
fn a_throttle_and_pedals_have_the_same_axes_on_every_system() {
    for system in SYSTEMS {
        let axes = full_deflections(&plug(system, &HOTAS, 1, 1), 7);
        assert_eq!(Vec::from_iter(axes.iter().map(|(axis, _)| *axis)), [0, 1, 2, 3, 4, 5, 6]);
        assert_eq!(full_deflections(&plug(system, &THROTTLE, 1, 1), 8)[2], (2, 1.0), "{system:?}");
        let pedals = plug(system, &PEDALS, 1, 1);
        assert_eq!(full_deflections(&pedals, 3), [(0, 1.0), (1, -1.0), (2, 1.0)], "{system:?}");
        assert!(!pedals.description.has_buttons && pedals.axis(3, 0).is_none());
    }
}

#[test]
fn two_sticks_of_one_model_are_known_by_their_sockets_in_whichever_order_they_come() {
    for system in [System::Linux, System::Windows] {
        let identity = |socket, order| plug(system, &STICK, socket, order).description.identity;
        assert_eq!(identity(1, 1), identity(1, 2));
        assert_ne!(identity(1, 1), identity(2, 1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn pedals_without_buttons_are_read_from_their_joystick_node_until_it_ends() {
    let root = tempfile::tempdir().unwrap();
    let root = root.path();
    fs::create_dir_all(root.join("dev/input")).unwrap();
    // The first state of the left toe brake, and then the rudder moving right.
    let toe_brake = [&[0; 4][..], &(-32767_i16).to_ne_bytes(), &[0x82, 0]].concat();
    let rudder = [&[0; 4][..], &32767_i16.to_ne_bytes(), &[0x02, 2]].concat();
    for (node, model) in [("js0", STICK), ("js1", PEDALS)] {
        write_sysfs(root, node, &model, 1);
        fs::write(root.join("dev/input").join(node), [&toe_brake[..], &rudder].concat()).unwrap();
    }
    let mut pedals = joydev::Pedals::default();
    assert_eq!(pedals.scan(root, |_| true), []);
    let [DeviceEvent::Plugged { id, ref description }] = pedals.scan(root, |_| false)[..] else {
        panic!("the pedals alone are to be found");
    };
    assert_eq!(description.model, PEDALS.name);
    assert_eq!(pedals.scan(root, |_| false), []);
    let moved = |axis, value| DeviceEvent::Axis { id, axis, value };
    assert_eq!(pedals.poll(), [moved(0, -1.0), moved(2, 1.0), DeviceEvent::Unplugged { id }]);
}

/// SDL repeats an axis's first value, and gives those of the axes that have not moved.
fn news(hardware: &mut Hardware) -> Vec<DeviceEvent> {
    let mut events = hardware.poll();
    events.retain(|event| !matches!(event, DeviceEvent::Axis { value: 0.0, .. }));
    events.dedup();
    events
}

/// SDL's list is that for the system on which the test runs.
fn assert_only_the_gamepad_is_in_sdls_list(hardware: &Hardware) {
    let mappings = hardware.gamepads.mappings().unwrap();
    for model in [STICK, HOTAS, THROTTLE, PEDALS, GAMEPAD] {
        // A mapping begins with a GUID, which has the vendor and the product with their low bytes first.
        let id = |at| u16::from_str_radix(&model.usb_id[at..at + 4], 16).unwrap().swap_bytes();
        let ids = format!("{:04x}0000{:04x}", id(4), id(13));
        let is_listed = mappings.iter().any(|mapping| mapping.get(8..20) == Some(&ids));
        for system in SYSTEMS {
            let kind = plug_as(system, &model, 1, 1, is_listed).description.kind;
            assert_eq!(kind == DeviceKind::Gamepad, model.name == GAMEPAD.name, "{}", model.name);
        }
    }
}

/// One test, because SDL belongs to one thread.
#[test]
fn a_virtual_gamepad_and_flight_stick_come_through_sdl_itself() {
    let mut hardware = Hardware::open().unwrap();
    assert_only_the_gamepad_is_in_sdls_list(&hardware);
    let attach = |hardware: &mut Hardware, kind, last_axis| {
        hardware.poll();
        let axes = [Axis::LeftX, Axis::LeftY, Axis::RightX, Axis::RightY, last_axis];
        let description = VirtualJoystickDescription::new()
            .joystick_type(kind)
            .with_axes(axes)
            .with_button(Button::South)
            .num_hats(2);
        let connection = hardware.joysticks.attach_virtual_joystick(description).unwrap();
        let joystick = hardware.joysticks.open(connection.id()).unwrap();
        let kind = hardware.poll().into_iter().find_map(|event| match event {
            DeviceEvent::Plugged { description, .. } => Some(description.kind),
            _ => None,
        });
        hardware.poll();
        (kind, connection, joystick)
    };

    let (kind, connection, pad) = attach(&mut hardware, JoystickType::Gamepad, Axis::TriggerLeft);
    assert_eq!(kind, Some(DeviceKind::Gamepad));
    pad.set_virtual_axis(3, i16::MIN).unwrap();
    pad.set_virtual_axis(4, i16::MAX).unwrap();
    pad.set_virtual_button(0, true).unwrap();
    let id = connection.id().into();
    let pressed = |button| DeviceEvent::PadButton { button, is_down: true };
    let forward = DeviceEvent::Axis { id, axis: 3, value: 1.0 };
    assert_eq!(
        news(&mut hardware),
        [forward, pressed(PadButton::LeftTrigger), pressed(PadButton::A)]
    );
    drop(connection);
    assert!(hardware.poll().contains(&DeviceEvent::Unplugged { id }));

    let (kind, connection, stick) = attach(&mut hardware, JoystickType::FlightStick, Axis::RightY);
    assert_eq!(kind, Some(DeviceKind::Stick));
    let id = connection.id().into();
    let switch = |switch, is_down| DeviceEvent::Switch { id, switch, is_down };
    let hat = |direction, is_down| switch(Switch::Hat(1, direction), is_down);
    stick.set_virtual_axis(3, i16::MIN).unwrap();
    stick.set_virtual_button(0, true).unwrap();
    stick.set_virtual_hat(1, HatState::RightUp).unwrap();
    let expected = [
        DeviceEvent::Axis { id, axis: 6, value: -1.0 },
        switch(Switch::Button(0), true),
        hat(HatDirection::Up, true),
        hat(HatDirection::Right, true),
    ];
    assert_eq!(news(&mut hardware), expected);
    stick.set_virtual_hat(1, HatState::Right).unwrap();
    assert_eq!(hardware.poll(), [hat(HatDirection::Up, false)]);
}

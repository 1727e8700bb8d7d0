//! A stick, a throttle and pedals as separate devices, from their set-up to the intent.

use tallyho_devices::HatDirection;

use super::*;
use crate::settings::{ControlAxis, Tuning};

/// A model and a socket.
type Gear = (&'static str, &'static str);

const RIGHT_STICK: Gear = ("T.16000M", "usb-1");
/// It serves as the throttle.
const LEFT_STICK: Gear = ("T.16000M", "usb-2");
const PEDALS: Gear = ("T-Rudder", "usb-3");

/// The devices get their ids in this order, from 1. Their levers and toe brakes rest at an end.
fn cockpit(gear: [Gear; 3]) -> TestApp {
    let mut game = TestApp::with(DeviceKind::Gamepad);
    for (id, (model, identity)) in (1..).zip(gear) {
        let has_buttons = model != PEDALS.0;
        let description = Description {
            kind: DeviceKind::Stick,
            model: model.to_owned(),
            identity: identity.to_owned(),
            has_buttons,
        };
        game.report(DeviceEvent::Plugged { id, description });
        let resting = if has_buttons {
            [(X, 0.0), (Y, 0.0), (THROTTLE, 1.0)]
        } else {
            [(X, -1.0), (Y, 1.0), (2, 0.0)]
        };
        for (axis, value) in resting {
            game.report(DeviceEvent::Axis { id, axis, value });
        }
    }
    game.intent();
    game
}

impl TestApp {
    /// Moves each axis of a device, and holds them there for two seconds of the set-up.
    fn hold(&mut self, setup: &mut StickSetup, id: u32, moves: &[(u8, f32)]) {
        for frame in 0..9 {
            self.intent();
            let devices = self.app.world().resource::<Devices>().clone();
            self.set(|controls| setup.update(&devices, 0.25, controls));
            for &(axis, value) in moves.iter().filter(|_| frame == 0) {
                self.report(DeviceEvent::Axis { id, axis, value });
            }
        }
    }

    fn switch(&mut self, id: u32, switch: Switch) -> &mut TestApp {
        self.report(DeviceEvent::Switch { id, switch, is_down: true })
    }

    fn controls(&self) -> Controls {
        self.app.world().resource::<Settings>().controls.clone()
    }
}

#[test]
fn after_the_guided_set_up_three_devices_keep_their_bindings_in_another_order() {
    let mut game = cockpit([LEFT_STICK, PEDALS, RIGHT_STICK]);
    let mut setup = StickSetup::default();
    game.hold(&mut setup, 3, &[(Y, -1.0), (X, 0.2)]);
    game.hold(&mut setup, 3, &[(X, 1.0)]);
    // These pedals read backwards, and the foot presses a toe brake too.
    game.hold(&mut setup, 2, &[(2, -0.9), (X, 1.0)]);
    game.hold(&mut setup, 1, &[(THROTTLE, -1.0)]);
    assert_eq!(setup.control(), None);
    let mut controls = game.controls();
    controls.bindings.insert(Action::Boost, vec!["Device 2 hat 1 up".parse().unwrap()]);
    let saved = toml::to_string(&controls).unwrap();

    let mut game = cockpit([RIGHT_STICK, LEFT_STICK, PEDALS]);
    game.set(|controls| *controls = toml::from_str(&saved).unwrap());
    for (id, axis, value) in
        [(1, X, -1.0), (1, Y, -1.0), (2, X, 1.0), (2, THROTTLE, -1.0), (3, 2, -1.0)]
    {
        game.report(DeviceEvent::Axis { id, axis, value });
    }
    game.intent();
    let intent =
        game.switch(2, Switch::Button(0)).switch(2, Switch::Hat(0, HatDirection::Up)).intent();
    assert_eq!([intent.pitch, intent.roll, intent.yaw], [1.0, -1.0, 1.0].map(Some));
    assert!(intent.levers.power() == 1.0 && intent.levers.boost && !intent.levers.fire);
    assert!(game.switch(1, Switch::Button(0)).intent().levers.fire);
}

#[test]
fn without_a_set_up_toe_brakes_do_not_steer_and_every_stick_has_the_same_buttons() {
    let mut game = cockpit([PEDALS, LEFT_STICK, RIGHT_STICK]);
    let intent = game.switch(3, Switch::Button(0)).intent();
    assert!(intent.roll.is_none() && intent.levers.fire);
    assert!(game.switch(2, Switch::Hat(0, HatDirection::Left)).intent().levers.gear);
    assert_eq!(game.controls(), Controls::default());
}

#[test]
fn an_axis_is_found_by_moving_it_and_follows_its_device_to_another_socket() {
    let mut game = cockpit([RIGHT_STICK, LEFT_STICK, PEDALS]);
    let before = game.app.world().resource::<Devices>().clone();
    // An axis that is heard of for the first time has not moved.
    game.report(DeviceEvent::Axis { id: 1, axis: 3, value: -1.0 });
    game.report(DeviceEvent::Axis { id: 3, axis: 2, value: 0.75 }).intent();
    let devices = game.app.world().resource::<Devices>().clone();
    assert_eq!(devices.moved_since(&before, DeviceKind::Stick), Some((3, 2)));
    let mut controls = game.controls();
    let tuning = Tuning {
        axis: Some(2),
        device: devices.bind(3, ControlAxis::StickYaw, &mut controls),
        sensitivity_percent: 200,
        dead_zone_percent: 50,
        curve_percent: 100,
        inverted: true,
    };
    controls.axes.insert(ControlAxis::StickYaw, tuning);

    let mut game = cockpit([(PEDALS.0, "usb-9"), RIGHT_STICK, LEFT_STICK]);
    game.set(|stored| *stored = controls).report(DeviceEvent::Axis { id: 1, axis: 2, value: 0.75 });
    let intent = game.report(DeviceEvent::Axis { id: 2, axis: 2, value: 1.0 }).intent();
    assert_eq!(intent.yaw, Some(-0.25));
}

#[test]
fn a_lever_that_rests_at_an_end_is_not_taken_for_pitch() {
    let mut game = cockpit([RIGHT_STICK, LEFT_STICK, PEDALS]);
    for value in [0.0, 1.0] {
        game.report(DeviceEvent::Axis { id: 2, axis: 7, value });
    }
    let mut setup = StickSetup::default();
    game.hold(&mut setup, 1, &[]);
    assert_eq!(setup.control(), Some(ControlAxis::StickPitch));
}

#[test]
fn binding_only_a_throttle_leaves_the_stick_and_every_button_working() {
    let mut game = cockpit([("TCA Q-Eng", "usb-4"), RIGHT_STICK, PEDALS]);
    let devices = game.app.world().resource::<Devices>().clone();
    game.set(|controls| {
        let device = devices.bind(1, ControlAxis::StickThrottle, controls);
        let tuning =
            Tuning { axis: Some(Y), device, ..ControlAxis::StickThrottle.tuning(controls) };
        controls.axes.insert(ControlAxis::StickThrottle, tuning);
    });
    game.report(DeviceEvent::Axis { id: 1, axis: Y, value: -1.0 });
    game.report(DeviceEvent::Axis { id: 2, axis: X, value: 1.0 });
    let intent = game.switch(2, Switch::Button(0)).intent();
    assert_eq!((intent.roll, intent.pitch, intent.levers.fire), (Some(1.0), Some(0.0), true));
}

#[test]
fn twins_are_known_after_a_move_by_their_serial_numbers_or_once_they_are_bound_again() {
    let twin = |identity| (RIGHT_STICK.0, identity);
    let bound = |gear, mut controls: Controls| {
        let game = cockpit(gear);
        let device = game.app.world().resource::<Devices>();
        let device = device.bind(1, ControlAxis::StickRoll, &mut controls);
        let tuning = Tuning { device, ..ControlAxis::StickRoll.tuning(&controls) };
        controls.axes.insert(ControlAxis::StickRoll, tuning);
        controls
    };
    let is_second_flown = |gear, controls| {
        let mut game = cockpit(gear);
        game.set(|stored| *stored = controls).intent();
        game.report(DeviceEvent::Axis { id: 2, axis: X, value: 1.0 }).intent().roll == Some(1.0)
    };
    let by_serial = bound([twin("A1 usb-1"), twin("B2 usb-2"), PEDALS], Controls::default());
    assert!(is_second_flown([twin("B2 usb-1"), twin("A1 usb-2"), PEDALS], by_serial));

    let before_move = bound([RIGHT_STICK, LEFT_STICK, PEDALS], Controls::default());
    let after_move = bound([twin("hub-1"), twin("hub-2"), PEDALS], before_move);
    assert!(is_second_flown([twin("hub-2"), twin("hub-1"), PEDALS], after_move));
}

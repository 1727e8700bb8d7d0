//! Tests the path from window and device events to the intent or the menu event.

mod several_sticks;

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::window::{Ime, WindowEvent, WindowFocused};
use glam::DVec3;
use tallyho_client_core::input_source::Intent;
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_devices::{Description, DeviceEvent, DeviceKind, PadButton, Switch};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::object_kinds::Weapon;

use super::devices::HardwareMessage;
use super::*;
use crate::settings::{Action, Controls, InputButton, KeyLayout, Settings};

/// The axes of a gamepad's two sticks, and of a flight stick.
const X: u8 = 0;
const Y: u8 = 1;
const RIGHT_X: u8 = 2;
const RIGHT_Y: u8 = 3;
const TWIST: u8 = 5;
const THROTTLE: u8 = 6;

/// A Bevy app with no window, and one device plugged in.
struct TestApp {
    app: App,
    _folder: tempfile::TempDir,
}

impl TestApp {
    fn with(kind: DeviceKind) -> TestApp {
        let mut app = App::new();
        let folder = tempfile::tempdir().unwrap();
        app.insert_resource(Settings::open(folder.path()))
            .insert_resource(FlightInput::new(false))
            .init_resource::<Pointer>()
            .init_resource::<Time<Real>>()
            .add_message::<WindowEvent>()
            .add_plugins(read_devices);
        let mut game = TestApp { app, _folder: folder };
        let model = "Wobbler".to_owned();
        let description = Description { kind, model, identity: String::new(), has_buttons: true };
        game.focus(true).report(DeviceEvent::Plugged { id: 0, description }).intent();
        game
    }

    fn send(&mut self, message: impl Message) -> &mut TestApp {
        self.app.world_mut().write_message(message);
        self
    }

    fn focus(&mut self, focused: bool) -> &mut TestApp {
        self.send(WindowEvent::WindowFocused(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        }))
    }

    fn key(&mut self, key_code: KeyCode, letter: &str) -> &mut TestApp {
        self.send(WindowEvent::KeyboardInput(KeyboardInput {
            key_code,
            logical_key: Key::Character(letter.into()),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }))
    }

    fn report(&mut self, event: DeviceEvent) -> &mut TestApp {
        self.send(HardwareMessage(event))
    }

    fn move_axis(&mut self, axis: u8, value: f32) -> &mut TestApp {
        self.report(DeviceEvent::Axis { id: 0, axis, value })
    }

    fn press(&mut self, button: PadButton) -> &mut TestApp {
        self.report(DeviceEvent::PadButton { button, is_down: true })
    }

    fn set(&mut self, change: impl FnOnce(&mut Controls)) -> &mut TestApp {
        change(&mut self.app.world_mut().resource_mut::<Settings>().controls);
        self
    }

    /// Runs one frame of a quarter of a second, and returns its intent.
    fn intent(&mut self) -> Intent {
        self.app.update();
        let fly = |inputs: control_inputs::ControlInputs, mut flight_input: ResMut<FlightInput>| {
            flight_input.intent(&inputs, &own(), 0.25)
        };
        self.app.world_mut().run_system_once(fly).unwrap()
    }
}

fn own() -> AircraftView {
    AircraftView {
        state: AircraftState {
            id: AircraftId { seat: Seat(0), life: 1 },
            kind: 0,
            flight: Flight::cruising(DVec3::Y * 500.0, DVec3::X, &AircraftType::built_in()[0]),
            controls: tallyho_sim::controls::Controls::CRUISE,
            health: 1.0,
            protected: false,
        },
        team: None,
        acceleration: DVec3::ZERO,
    }
}

#[test]
fn a_gamepad_flies_assisted_fires_and_works_the_throttle() {
    let mut game = TestApp::with(DeviceKind::Gamepad);
    let resting = game.move_axis(X, 0.1).intent();
    assert!(resting.assist.is_none() && resting.roll.is_none(), "drift in the dead zone steers");

    game.move_axis(X, 1.0).move_axis(Y, -1.0).move_axis(RIGHT_Y, -1.0);
    let intent = game.press(PadButton::RightTrigger).press(PadButton::Left).intent();
    assert_eq!(intent.assist.map(|assist| [assist.right, assist.up]), Some([1.0, 1.0]));
    assert!(
        intent.levers.fire && intent.levers.gear && !intent.levers.launch.contains(Weapon::Missile)
    );
    assert!((resting.levers.power() - intent.levers.power() - 0.2).abs() < 0.01);
    assert!(game.intent().levers.gear, "a held button toggles twice");
}

#[test]
fn a_flight_stick_flies_direct_with_its_twist_and_its_throttle() {
    let mut game = TestApp::with(DeviceKind::Stick);
    game.move_axis(X, -1.0).move_axis(Y, 1.0).move_axis(TWIST, 1.0);
    let intent = game
        .move_axis(THROTTLE, -1.0)
        .report(DeviceEvent::Switch { id: 0, switch: Switch::Button(0), is_down: true })
        .intent();
    assert_eq!([intent.pitch, intent.roll, intent.yaw], [-1.0, -1.0, 1.0].map(Some));
    assert!(intent.levers.fire && intent.levers.power() == 1.0);
    assert_eq!(game.move_axis(THROTTLE, 1.0).intent().levers.power(), 0.0);
    assert!(
        game.key(KeyCode::KeyR, "r").intent().levers.power() > 0.1,
        "a resting lever overrides the keys"
    );
}

#[test]
fn unplugging_or_losing_focus_releases_every_button() {
    let mut game = TestApp::with(DeviceKind::Gamepad);
    game.move_axis(RIGHT_X, 1.0).press(PadButton::A).key(KeyCode::Space, " ").intent();
    let unplugged = game.report(DeviceEvent::Unplugged { id: 0 }).intent();
    assert!(unplugged.levers.fire && !unplugged.levers.boost && unplugged.yaw.is_none());
    assert!(!game.focus(false).press(PadButton::RightTrigger).intent().levers.fire);
}

#[test]
fn losing_focus_ends_a_tap_a_drag_of_the_camera_and_a_drag_of_a_slider() {
    let mut game = TestApp::with(DeviceKind::Gamepad);
    assert!(!game.key(KeyCode::Space, " ").focus(false).intent().levers.fire);

    let mut window = Window::default();
    window.set_cursor_position(Some(Vec2::splat(100.0)));
    let window = game.app.world_mut().spawn(window).id();
    game.app.init_resource::<crate::session::Overlay>();
    game.app.add_systems(Update, mouse::read_free_cursor);
    let button = MouseButton::Left;
    let state = ButtonState::Pressed;
    let press = WindowEvent::MouseButtonInput(MouseButtonInput { button, state, window });
    game.focus(true).send(press).intent();
    assert!(game.app.world().resource::<Pointer>().is_dragging());
    game.focus(false).intent();
    assert!(!game.app.world().resource::<Pointer>().is_dragging());
    assert_eq!(game.app.world().resource::<MenuEvents>().queue.back(), Some(&MenuEvent::Release));
}

#[test]
fn an_input_method_has_the_keys_while_it_composes_and_then_types_its_text() {
    let mut game = TestApp::with(DeviceKind::Gamepad);
    let window = Entity::PLACEHOLDER;
    let composing = Ime::Preedit { window, value: "れいせん".to_owned(), cursor: None };
    let enter = KeyboardInput {
        key_code: KeyCode::Enter,
        logical_key: Key::Enter,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window,
    };
    game.send(WindowEvent::Ime(composing)).send(WindowEvent::KeyboardInput(enter)).intent();
    assert_eq!(game.app.world().resource::<MenuEvents>().composing, "れいせん");
    game.send(WindowEvent::Ime(Ime::Commit { window, value: "零戦".to_owned() })).intent();
    let menu_events = game.app.world().resource::<MenuEvents>();
    assert_eq!(menu_events.queue, [MenuEvent::Text("零戦".to_owned())]);
    assert_eq!(menu_events.composing, "");
}

#[test]
fn a_gamepad_works_a_menu_and_not_the_guns_behind_it() {
    let mut game = TestApp::with(DeviceKind::Gamepad);
    game.app.world_mut().resource_mut::<PressedButtons>().set_filter(ActionFilter::Menu);
    game.move_axis(Y, -0.9).intent();
    assert!(!game.press(PadButton::A).intent().levers.boost);
    game.move_axis(Y, 0.0).press(PadButton::Right).press(PadButton::B).intent();
    assert_eq!(
        game.app.world().resource::<MenuEvents>().queue,
        [MenuEvent::Vertical(1), MenuEvent::Accept, MenuEvent::Across(1), MenuEvent::Back]
    );
}

#[test]
fn a_binding_follows_the_position_of_a_key_and_keys_alone_are_assisted() {
    let intent = TestApp::with(DeviceKind::Gamepad).key(KeyCode::KeyW, "z").intent();
    assert!(intent.assist.unwrap().up > 0.0 && !intent.levers.launch.contains(Weapon::Flare));
}

#[test]
fn the_classic_layout_flies_with_the_right_hand() {
    let mut game = TestApp::with(DeviceKind::Gamepad);
    game.set(|controls| {
        controls.layout = KeyLayout::Classic;
        controls.steering = Steering::Direct;
    });
    let intent = game
        .key(KeyCode::KeyK, "k")
        .key(KeyCode::KeyJ, "j")
        .key(KeyCode::Semicolon, ";")
        .key(KeyCode::Digit8, "8")
        .intent();
    assert_eq!(
        [intent.pitch, intent.roll, intent.yaw].map(|axis| axis.unwrap().signum()),
        [1.0, -1.0, 1.0]
    );
    assert_eq!(intent.levers.power(), 1.0);
}

#[test]
fn every_action_has_a_key_and_no_layout_has_a_conflict_until_one_is_made() {
    for &layout in KeyLayout::ALL {
        let mut controls = Controls { layout, ..default() };
        let bindings = Bindings::new(&controls);
        for &action in Action::all() {
            assert!(
                bindings.of(action).iter().any(|input| matches!(input, InputButton::Key(_))),
                "{action}"
            );
            assert!(
                bindings.of(action).iter().all(|&input| bindings.conflict(action, input).is_none()),
                "{action}"
            );
        }
        let space = InputButton::key(KeyCode::Space).unwrap();
        controls.bindings.insert(
            Action::Launch(Weapon::Flare),
            bindings.rebound(Action::Launch(Weapon::Flare), BindingSlot::SecondKey, Some(space)),
        );
        let rebound = Bindings::new(&controls);
        assert_eq!(rebound.conflict(Action::Launch(Weapon::Flare), space), Some(Action::Fire));
        assert_eq!(
            rebound.of(Action::Launch(Weapon::Flare)).len(),
            bindings.of(Action::Launch(Weapon::Flare)).len() + 1
        );
    }
}

#[test]
fn only_the_players_own_events_rumble() {
    let hit = ViewEvent::HitTaken { from: None };
    let destroyed = ViewEvent::Destroyed(own());
    assert_eq!(hardware::rumble_strength(&[hit.clone(), destroyed.clone()], Seat(0)), 1.0);
    assert_eq!(
        [hit, destroyed].map(|event| hardware::rumble_strength(&[event], Seat(1))),
        [0.7, 0.0]
    );
}

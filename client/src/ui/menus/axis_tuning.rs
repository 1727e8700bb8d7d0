//! The screen that tunes the mouse, and each axis of a gamepad or a stick.

use bevy::prelude::*;
use tallyho_devices::DeviceKind;
use tallyho_language::tr;

use super::form::{Form, Rows, split};
use super::key_bindings::REBIND_TIMEOUT_SECONDS;
use super::{AddScreen, Screen};
use crate::input::{Devices, PressedButtons};
use crate::settings::{ControlAxis, InputButton, PERCENT, Settings, Tuning};
use crate::ui::drawing::{Align, Painter, icons};
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE, faded};

/// The response curve is drawn as this many lines on each side of zero.
const CURVE_SEGMENTS: i32 = 24;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Axes, draw);
}

#[derive(Default)]
struct AxisEditor {
    axis: Option<ControlAxis>,
    rebinding: Option<AxisRebinding>,
}

/// The wait for the player to move the physical axis that they want to use.
struct AxisRebinding {
    devices_at_start: Devices,
    started_seconds: f64,
}

fn draw(
    mut form: Form,
    devices: Res<Devices>,
    pressed: Res<PressedButtons>,
    mut settings: ResMut<Settings>,
    mut editor: Local<AxisEditor>,
) {
    let AxisEditor { axis, rebinding } = &mut *editor;
    let axis = axis.get_or_insert(ControlAxis::MouseAcross);
    if rebinding.is_some() {
        form.block_input();
    }
    let mut rows = form.dialog(icons::SLIDERS, tr!("axes-title"), Vec2::new(800.0, 440.0));
    let [reset, _, back] = split(rows.footer(), [1.0, 1.0, 1.0]);
    let [left, _, graph] = split(rows.rest(), [2.1, 0.04, 1.0]);
    let mut rows = Rows::new(left);
    let name = |axis: &ControlAxis| axis_name(*axis).to_owned();
    form.choice(rows.row(), tr!("axes-axis"), axis, ControlAxis::ALL, name);

    let stored = axis.tuning(&settings.controls);
    let mut tuning = stored.clone();
    sliders(&mut form, &mut rows, *axis, &mut tuning);
    if let Some((kind, default_index)) = axis.source() {
        let now = form.time.elapsed_secs_f64();
        if let Some((id, index)) = update_rebinding(rebinding, kind, &devices, &pressed, now) {
            tuning.axis = Some(index);
            tuning.device = match kind {
                DeviceKind::Stick => devices.bind(id, *axis, &mut settings.controls),
                DeviceKind::Gamepad => None,
            };
        }
        let label = if rebinding.is_some() {
            tr!("axes-move").to_owned()
        } else {
            let number = u16::from(tuning.axis.unwrap_or(default_index)) + 1;
            match &tuning.device {
                Some(device) => tr!("axes-change", number = number, device = device),
                None => tr!("axes-change-any", number = number),
            }
        };
        if form.button(rows.row(), &label) {
            *rebinding =
                Some(AxisRebinding { devices_at_start: devices.clone(), started_seconds: now });
        }
        let output = devices.deflection(*axis, &settings.controls);
        draw_response_curve(&mut form.painter, graph, &tuning, output);
    }
    form.switch(rows.row(), tr!("axes-inverted"), &mut tuning.inverted);
    if tuning != stored {
        settings.controls.axes.insert(*axis, tuning);
    }
    if form.button(reset, tr!("axes-reset")) {
        settings.controls.axes.remove(axis);
    }
    form.back_button(back);
}

pub(super) fn axis_name(axis: ControlAxis) -> &'static str {
    match axis {
        ControlAxis::MouseAcross => tr!("axes-mouse-across"),
        ControlAxis::MouseUp => tr!("axes-mouse-up"),
        ControlAxis::KeysPitch => tr!("axes-keys-pitch"),
        ControlAxis::PadRoll => tr!("axes-gamepad-roll"),
        ControlAxis::PadPitch => tr!("axes-gamepad-pitch"),
        ControlAxis::PadYaw => tr!("axes-gamepad-rudder"),
        ControlAxis::PadThrottle => tr!("axes-gamepad-throttle"),
        ControlAxis::StickRoll => tr!("axes-stick-roll"),
        ControlAxis::StickPitch => tr!("axes-stick-pitch"),
        ControlAxis::StickYaw => tr!("axes-stick-rudder"),
        ControlAxis::StickThrottle => tr!("axes-stick-throttle"),
    }
}

fn sliders(form: &mut Form, rows: &mut Rows, axis: ControlAxis, tuning: &mut Tuning) {
    let Tuning { sensitivity_percent, dead_zone_percent, curve_percent, .. } = tuning;
    if axis != ControlAxis::KeysPitch {
        let range = Tuning::SENSITIVITY_PERCENT;
        form.slider(rows.row(), tr!("axes-sensitivity"), sensitivity_percent, range, 5, "%");
    }
    if axis.source().is_some() {
        form.slider(
            rows.row(),
            tr!("axes-dead-zone"),
            dead_zone_percent,
            Tuning::DEAD_ZONE_PERCENT,
            1,
            "%",
        );
        form.slider(rows.row(), tr!("axes-curve"), curve_percent, PERCENT, 5, "%");
    }
}

/// Returns the device and the axis that has moved, if any. That, Esc or the timeout ends the wait.
fn update_rebinding(
    rebinding: &mut Option<AxisRebinding>,
    kind: DeviceKind,
    devices: &Devices,
    pressed: &PressedButtons,
    now: f64,
) -> Option<(u32, u8)> {
    let AxisRebinding { devices_at_start, started_seconds } = rebinding.as_ref()?;
    let is_cancelled =
        InputButton::key(KeyCode::Escape).is_some_and(|key| pressed.began.contains(&key));
    let moved = devices.moved_since(devices_at_start, kind);
    if moved.is_some() || is_cancelled || now - *started_seconds > REBIND_TIMEOUT_SECONDS {
        *rebinding = None;
    }
    moved
}

/// Plots the output for each deflection, with a horizontal line at the current output.
fn draw_response_curve(painter: &mut Painter, column: Rect, tuning: &Tuning, output: Option<f64>) {
    let area = Rect::from_corners(column.min, column.min + column.width());
    let point =
        |x: f64, y: f64| area.center() + Vec2::new(x as f32, -y as f32) * (area.half_size() - 12.0);
    painter.panel(area, 7.0, faded(WHITE, 0.022));
    painter.line(point(-1.0, 0.0), point(1.0, 0.0), 1.0, faded(GREY, 0.2));
    painter.line(point(0.0, -1.0), point(0.0, 1.0), 1.0, faded(GREY, 0.2));
    let on_curve = |index: i32| {
        let deflection = f64::from(index) / f64::from(CURVE_SEGMENTS);
        point(deflection, tuning.apply(deflection))
    };
    for index in -CURVE_SEGMENTS..CURVE_SEGMENTS {
        painter.line(on_curve(index), on_curve(index + 1), 2.2, GOLD);
    }
    if let Some(output) = output {
        painter.line(point(-1.0, output), point(1.0, output), 1.5, WHITE);
    } else {
        let below = Vec2::new(area.center().x, area.max.y + 12.0);
        painter.fitted_text(below, Align::Centre, SMALL, GREY, tr!("axes-silent"), area.width());
    }
}

//! The screen that tunes the mouse, and each axis of a gamepad or a stick.

use bevy::prelude::*;

use super::form::{Form, Rows, split};
use super::key_bindings::REBIND_TIMEOUT_SECONDS;
use super::{AddScreen, Screen};
use crate::input::{Devices, PressedButtons};
use crate::settings::{ControlAxis, DeviceKind, InputButton, PERCENT, Settings, Tuning};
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
    let mut rows = form.dialog(icons::SLIDERS, "Axes and sensitivity", Vec2::new(800.0, 440.0));
    let [reset, _, back] = split(rows.footer(), [1.0, 1.0, 1.0]);
    let [left, _, graph] = split(rows.rest(), [2.1, 0.04, 1.0]);
    let mut rows = Rows::new(left);
    let name = |axis: &ControlAxis| axis.name().replacen('_', ": ", 1);
    form.choice(rows.row(), "Axis", axis, ControlAxis::ALL, name);

    let stored = axis.tuning(&settings.controls);
    let mut tuning = stored.clone();
    sliders(&mut form, &mut rows, *axis, &mut tuning);
    if let Some((kind, default_index)) = axis.source() {
        let now = form.time.elapsed_secs_f64();
        update_rebinding(rebinding, &mut tuning, kind, &devices, &pressed, now);
        let label = if rebinding.is_some() {
            "Move the axis all the way…".to_owned()
        } else {
            let number = u16::from(tuning.axis.unwrap_or(default_index)) + 1;
            let device = tuning.device.as_deref().unwrap_or("the device");
            format!("Axis {number} of {device}. Change…")
        };
        if form.button(rows.row(), &label) {
            *rebinding =
                Some(AxisRebinding { devices_at_start: devices.clone(), started_seconds: now });
        }
        let output = devices.deflection(*axis, &settings.controls);
        draw_response_curve(&mut form.painter, graph, &tuning, output);
    }
    form.switch(rows.row(), "Inverted", &mut tuning.inverted);
    if tuning != stored {
        settings.controls.axes.insert(*axis, tuning);
    }
    if form.button(reset, "Reset this axis") {
        settings.controls.axes.remove(axis);
    }
    form.back_button(back);
}

fn sliders(form: &mut Form, rows: &mut Rows, axis: ControlAxis, tuning: &mut Tuning) {
    let Tuning { sensitivity_percent, dead_zone_percent, curve_percent, .. } = tuning;
    if axis != ControlAxis::KeysPitch {
        let range = Tuning::SENSITIVITY_PERCENT;
        form.slider(rows.row(), "Sensitivity", sensitivity_percent, range, 5, "%");
    }
    if axis.source().is_some() {
        form.slider(rows.row(), "Dead zone", dead_zone_percent, Tuning::DEAD_ZONE_PERCENT, 1, "%");
        form.slider(rows.row(), "Curve", curve_percent, PERCENT, 5, "%");
    }
}

/// Binds the physical axis that has moved, or ends the wait on Esc or after the timeout.
fn update_rebinding(
    rebinding: &mut Option<AxisRebinding>,
    tuning: &mut Tuning,
    kind: DeviceKind,
    devices: &Devices,
    pressed: &PressedButtons,
    now: f64,
) {
    let Some(AxisRebinding { devices_at_start, started_seconds }) = rebinding else { return };
    let is_cancelled =
        InputButton::key(KeyCode::Escape).is_some_and(|key| pressed.began.contains(&key));
    if let Some((device, index)) = devices.moved_since(devices_at_start, kind) {
        tuning.axis = Some(index);
        tuning.device = (kind == DeviceKind::Stick).then(|| device.to_owned());
        *rebinding = None;
    } else if is_cancelled || now - *started_seconds > REBIND_TIMEOUT_SECONDS {
        *rebinding = None;
    }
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
        painter.text(below, Align::Centre, SMALL, GREY, "Nothing heard from this axis");
    }
}

//! Tuning the mouse, and each axis of a gamepad or a stick.

use bevy::prelude::*;

use super::form::{Form, Rows, split};
use super::key_bindings::REBIND_TIMEOUT_SECONDS;
use super::{AddScreen, Screen};
use crate::input::{Devices, PressedButtons};
use crate::settings::{ControlAxis, DeviceKind, InputButton, PERCENT, Settings, Tuning};
use crate::ui::drawing::Align;
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE, faded};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Axes, draw);
}

#[derive(Default)]
struct AxisEditor {
    channel: Option<ControlAxis>,
    /// While an axis is awaited: how the devices stood, and since when.
    waiting: Option<(Devices, f64)>,
}

fn draw(
    mut form: Form,
    (devices, pressed): (Res<Devices>, Res<PressedButtons>),
    mut settings: ResMut<Settings>,
    mut editor: Local<AxisEditor>,
) {
    let (AxisEditor { channel, waiting }, now) = (&mut *editor, form.time.elapsed_secs_f64());
    let channel = channel.get_or_insert(ControlAxis::MouseAcross);
    if waiting.is_some() {
        form.block_input();
    }
    let mut rows = form.dialog("Axes and sensitivity", Vec2::new(800.0, 440.0));
    let [reset, _, back] = split(rows.footer(), [1.0, 1.0, 1.0]);
    let [left, _, graph] = split(rows.rest(), [2.1, 0.04, 1.0]);
    let mut rows = Rows::new(left);
    form.choice(rows.row(), "Axis", channel, ControlAxis::ALL, |channel| {
        channel.name().replacen('_', ": ", 1)
    });

    let before = channel.tuning(&settings.controls);
    let mut tuning = before.clone();
    if *channel != ControlAxis::KeysPitch {
        form.slider(
            rows.row(),
            "Sensitivity",
            &mut tuning.sensitivity_percent,
            (Tuning::SENSITIVITY_PERCENT, 5),
            "%",
        );
    }
    if let Some((kind, usual)) = channel.source() {
        form.slider(
            rows.row(),
            "Dead zone",
            &mut tuning.dead_zone_percent,
            (Tuning::DEAD_ZONE_PERCENT, 1),
            "%",
        );
        form.slider(rows.row(), "Curve", &mut tuning.curve_percent, (PERCENT, 5), "%");
        if let Some((device, axis)) =
            waiting.as_ref().and_then(|(stood, _)| devices.moved_since(stood, kind))
        {
            (tuning.axis, tuning.device, *waiting) =
                (Some(axis), (kind == DeviceKind::Stick).then(|| device.to_owned()), None);
        }
        let gives_up =
            InputButton::key(KeyCode::Escape).is_some_and(|key| pressed.began.contains(&key));
        waiting.take_if(|(_, since)| gives_up || now - *since > REBIND_TIMEOUT_SECONDS);
        let source = format!(
            "Axis {} of {}. Change…",
            u16::from(tuning.axis.unwrap_or(usual)) + 1,
            tuning.device.as_deref().unwrap_or("the device")
        );
        if form.button(
            rows.row(),
            if waiting.is_some() { "Move the axis all the way…" } else { &source },
        ) {
            *waiting = Some((devices.clone(), now));
        }
        plot(&mut form, graph, &tuning, devices.deflection(*channel, &settings.controls));
    }
    form.switch(rows.row(), "Inverted", &mut tuning.inverted);
    if tuning != before {
        settings.controls.axes.insert(*channel, tuning);
    }
    if form.button(reset, "Reset this axis") {
        settings.controls.axes.remove(channel);
    }
    form.back_button(back);
}

/// What the aircraft is given for each deflection, and what it is given now.
fn plot(form: &mut Form, room: Rect, tuning: &Tuning, now: Option<f64>) {
    let area = Rect::from_corners(room.min, room.min + room.width());
    let point = |across: f64, up: f64| {
        area.center() + Vec2::new(across as f32, -up as f32) * (area.half_size() - 12.0)
    };
    form.painter.panel(area, 7.0, faded(WHITE, 0.022));
    form.painter.line(point(-1.0, 0.0), point(1.0, 0.0), 1.0, faded(GREY, 0.2));
    form.painter.line(point(0.0, -1.0), point(0.0, 1.0), 1.0, faded(GREY, 0.2));
    for step in -24..24 {
        let [from, to] = [step, step + 1]
            .map(|step| f64::from(step) / 24.0)
            .map(|across| point(across, tuning.apply(across)));
        form.painter.line(from, to, 2.2, GOLD);
    }
    match now {
        Some(up) => form.painter.line(point(-1.0, up), point(1.0, up), 1.5, WHITE),
        None => form.painter.text(
            Vec2::new(area.center().x, area.max.y + 12.0),
            Align::Centre,
            SMALL,
            GREY,
            "Nothing heard from this axis",
        ),
    }
}

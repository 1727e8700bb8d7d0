//! The screen that guides the player through the axes of a stick, a throttle and pedals.

use bevy::prelude::*;
use tallyho_language::tr;

use super::axis_tuning::axis_name;
use super::form::{Form, Rows, UNLIT, split};
use super::{AddScreen, Screen};
use crate::input::{Devices, StickSetup};
use crate::settings::{ControlAxis, Settings};
use crate::ui::drawing::{Align, icons};
use crate::ui::theme::{BODY, GOLD, GREY, WHITE};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::StickSetup, draw);
}

fn draw(
    mut form: Form,
    devices: Res<Devices>,
    mut settings: ResMut<Settings>,
    mut setup: Local<StickSetup>,
) {
    let mut rows = form.dialog(icons::STICK, tr!("stick-setup-title"), Vec2::new(700.0, 440.0));
    let [skip, again, back] = split(rows.footer(), [1.3, 1.0, 1.0]);
    let has_stick = devices.all().any(|device| device.is_stick());
    if form.menu.is_first_frame || !has_stick {
        *setup = StickSetup::default();
    }
    setup.update(&devices, form.time.delta_secs_f64(), &mut settings.controls);

    let asked = setup.control().filter(|_| has_stick);
    let instruction = match asked {
        _ if !has_stick => tr!("stick-setup-none"),
        Some(ControlAxis::StickPitch) => tr!("stick-setup-pitch"),
        Some(ControlAxis::StickRoll) => tr!("stick-setup-roll"),
        Some(ControlAxis::StickYaw) => tr!("stick-setup-rudder"),
        Some(_) => tr!("stick-setup-throttle"),
        None => tr!("stick-setup-done"),
    };
    form.painter.paragraph(rows.take(60.0), Align::Left, BODY + 4.0, WHITE, instruction);
    form.painter.bar(rows.take(6.0), setup.progress() as f32, GOLD);
    for (control, sign) in StickSetup::STEPS {
        let position = devices.deflection(control, &settings.controls).map(|at| sign * at as f32);
        draw_gauge(&mut form, &mut rows, control, asked == Some(control), position);
    }

    if asked.is_some() && form.button(skip, tr!("stick-setup-skip")) {
        setup.skip();
    }
    if has_stick && form.button(again, tr!("stick-setup-again")) {
        *setup = StickSetup::default();
    }
    form.back_button(back);
}

fn draw_gauge(
    form: &mut Form,
    rows: &mut Rows,
    control: ControlAxis,
    is_asked: bool,
    position: Option<f32>,
) {
    let [name, gauge] = split(rows.row(), [1.0, 1.6]);
    form.label(name, Align::Left, if is_asked { GOLD } else { GREY }, axis_name(control));
    let track = Rect::from_center_size(gauge.center(), Vec2::new(gauge.width() - 24.0, 6.0));
    form.painter.panel(track, 0.0, UNLIT);
    if let Some(position) = position {
        let at = track.center() + Vec2::X * position * track.half_size().x;
        form.painter.plate(Rect::from_center_size(at, Vec2::new(12.0, 20.0)), 0.0, WHITE);
    }
}

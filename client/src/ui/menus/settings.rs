//! The settings. Each applies as it is changed.

use bevy::prelude::*;
use tallyho_sim::named_enum;
use tallyho_sim::text::MAX_NAME_CHARS;

use super::form::{Field, Form, Rows, split};
use super::{AddScreen, Screen};
use crate::input::Devices;
use crate::session::Session;
use crate::settings::{
    AdapterQuality, Controls, FIELD_OF_VIEW_DEG, HUD_SCALE_PERCENT, Hint, KeyLayout, PERCENT,
    Picture, Quality, Settings, SettingsFile, Steering, Units, Volumes,
};
use crate::ui::theme::{GOLD, GREY};

named_enum! {
    Tab {
        Pilot = "Pilot",
        Picture = "Picture",
        Sound = "Sound",
        Controls = "Controls",
    }
}

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, draw);
}

pub fn describe_file_error(error: &str) -> String {
    format!("Your settings file is left as it is, and changes are not saved. {error}")
}

fn draw(
    mut form: Form,
    (adapter_quality, devices, session): (Res<AdapterQuality>, Res<Devices>, Res<Session>),
    mut settings: ResMut<Settings>,
    mut tab: Local<Option<Tab>>,
) {
    let mut rows = form
        .dialog("Settings", Vec2::new(660.0, if settings.error.is_some() { 620.0 } else { 500.0 }));
    let ([aside, back], tab) = (split(rows.footer(), [1.8, 1.0]), tab.get_or_insert(Tab::Pilot));
    form.tabs(rows.row(), tab, Tab::ALL);
    rows.take(6.0);
    match tab {
        Tab::Pilot => pilot(&mut form, &mut rows, &mut settings, session.is_in_match()),
        Tab::Picture => picture(&mut form, &mut rows, &mut settings.picture, adapter_quality.0),
        Tab::Controls => controls(&mut form, &mut rows, &mut settings.controls, &devices),
        Tab::Sound => {
            let Volumes { master, engine, effects, warnings } = &mut settings.volumes;
            for (label, volume) in [
                ("Everything", master),
                ("Your engine", engine),
                ("Weapons and others", effects),
                ("Warnings", warnings),
            ] {
                form.slider(rows.row(), label, volume, (PERCENT, 5), "%");
            }
        }
    }
    if let Some(error) = settings.error.clone() {
        form.note(&mut rows, GOLD, &describe_file_error(&error));
        if form.button(aside, "Set that file aside, and start a new one") {
            settings.set_aside();
        }
    }
    form.back_button(back);
}

fn pilot(form: &mut Form, rows: &mut Rows, settings: &mut SettingsFile, is_in_match: bool) {
    let label = if is_in_match { "Call sign, from the next match" } else { "Call sign" };
    form.field(
        rows.row(),
        Field { label, hint: "Pilot", max_chars: MAX_NAME_CHARS, ..default() },
        &mut settings.name,
    );
    let units =
        |units: &Units| format!("{units} ({}, {})", units.speed(0.0).1, units.height(0.0).1);
    form.choice(rows.row(), "Units", &mut settings.hud.units, Units::ALL, units);
    form.slider(
        rows.row(),
        "HUD scale",
        &mut settings.hud.scale_percent,
        (HUD_SCALE_PERCENT, 5),
        "%",
    );
    form.switch(rows.row(), "Colour-blind palette", &mut settings.hud.colour_blind);
    form.switch(rows.row(), "Kill camera", &mut settings.hud.kill_camera);
    let mut has_hints = settings.learned.len() < Hint::ALL.len();
    if form.switch(rows.row(), "Hints for a first flight", &mut has_hints) {
        settings.learned = if has_hints { Vec::new() } else { Hint::ALL.to_vec() };
    }
}

fn picture(form: &mut Form, rows: &mut Rows, picture: &mut Picture, adapter_quality: Quality) {
    let presets = Vec::from_iter([None].into_iter().chain(Quality::ALL.iter().copied().map(Some)));
    let name = |quality: &Option<Quality>| {
        quality.map_or(format!("automatic ({adapter_quality})"), |quality| quality.to_string())
    };
    form.choice(rows.row(), "Preset", &mut picture.quality, &presets, name);
    form.slider(
        rows.row(),
        "Field of view",
        &mut picture.field_of_view_deg,
        (FIELD_OF_VIEW_DEG, 2),
        "°",
    );
    form.switch(rows.row(), "Full screen", &mut picture.fullscreen);
    form.switch(rows.row(), "Vsync", &mut picture.vsync);
    form.switch(rows.row(), "Glow", &mut picture.glow);
    form.switch(rows.row(), "Camera shake", &mut picture.shake);
}

fn controls(form: &mut Form, rows: &mut Rows, controls: &mut Controls, devices: &Devices) {
    let name = |steering: &Steering| {
        if *steering == Steering::Mouse { "Mouse aim".to_owned() } else { steering.to_string() }
    };
    form.choice(rows.row(), "Steering", &mut controls.steering, Steering::ALL, name);
    let about = match controls.steering {
        Steering::Mouse => {
            "The aircraft flies to a ring that the mouse moves. Keys or a gamepad alone are assisted."
        }
        Steering::Assisted => {
            "Say which way to go, and the aircraft banks, levels and fine-aims itself."
        }
        Steering::Direct => "Keys and gamepad move the stick and rudder, and nothing helps.",
    };
    form.note(&mut Rows::new(rows.take(42.0)), GREY, about);
    if form.choice(
        rows.row(),
        "Layout of the keys",
        &mut controls.layout,
        KeyLayout::ALL,
        KeyLayout::to_string,
    ) {
        controls.steering =
            if controls.layout == KeyLayout::Classic { Steering::Direct } else { Steering::Mouse };
    }
    form.switch(rows.row(), "Rumble", &mut controls.rumble);
    for (area, (words, screen)) in split(rows.row(), [1.0; 2])
        .into_iter()
        .zip([("Keys and buttons…", Screen::Keys), ("Axes and sensitivity…", Screen::Axes)])
    {
        if form.button(area, words) {
            form.menu.open(screen);
        }
    }
    let names = Vec::from_iter(devices.all().map(|device| device.name.as_str())).join(", ");
    form.note(
        rows,
        GREY,
        &if names.is_empty() {
            "No gamepad or stick is plugged in.".to_owned()
        } else {
            format!("Plugged in: {names}")
        },
    );
}

//! The settings screen. Each change applies at once.

use bevy::prelude::*;
use tallyho_platform::IS_BROWSER;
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
use crate::ui::drawing::{Icon, icons};
use crate::ui::theme::{GOLD, GREY};

named_enum! {
    Tab {
        Pilot = "Pilot",
        Picture = "Picture",
        Sound = "Sound",
        Controls = "Controls",
    }
}

impl Tab {
    fn icon(self) -> Icon {
        match self {
            Tab::Pilot => icons::PILOT,
            Tab::Picture => icons::SCREEN,
            Tab::Sound => icons::SPEAKER,
            Tab::Controls => icons::STICK,
        }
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
    adapter_quality: Res<AdapterQuality>,
    devices: Res<Devices>,
    session: Res<Session>,
    mut settings: ResMut<Settings>,
    mut tab: Local<Option<Tab>>,
) {
    let height = if settings.error.is_some() { 700.0 } else { 590.0 };
    let mut rows = form.dialog(icons::COG, "Settings", Vec2::new(700.0, height));
    let [set_aside_button, back] = split(rows.footer(), [1.8, 1.0]);
    let tab = tab.get_or_insert(Tab::Pilot);
    form.tabs(rows.take(40.0), tab, Tab::ALL, |tab| Some(tab.icon()));
    match tab {
        Tab::Pilot => pilot_tab(&mut form, &mut rows, &mut settings, session.is_in_match()),
        Tab::Picture => picture_tab(&mut form, &mut rows, &mut settings.picture, adapter_quality.0),
        Tab::Controls => controls_tab(&mut form, &mut rows, &mut settings.controls, &devices),
        Tab::Sound => sound_tab(&mut form, &mut rows, &mut settings.volumes),
    }
    if let Some(error) = settings.error.clone() {
        form.note(&mut rows, GOLD, &describe_file_error(&error));
        if form.button(set_aside_button, "Set that file aside, and start a new one") {
            settings.set_aside();
        }
    }
    form.back_button(back);
}

fn pilot_tab(form: &mut Form, rows: &mut Rows, settings: &mut SettingsFile, is_in_match: bool) {
    form.heading(rows, "You");
    let label = if is_in_match { "Call sign, from the next match" } else { "Call sign" };
    form.field(
        rows.row(),
        Field { label, hint: "Pilot", max_chars: MAX_NAME_CHARS, ..default() },
        &mut settings.name,
    );
    if !IS_BROWSER {
        directory_button(form, rows.row(), settings);
    }

    form.heading(rows, "Instruments");
    let units_name = |units: &Units| {
        let (_, speed_unit) = units.speed(0.0);
        let (_, height_unit) = units.height(0.0);
        format!("{units} ({speed_unit}, {height_unit})")
    };
    form.choice(rows.row(), "Units", &mut settings.hud.units, Units::ALL, units_name);
    form.slider(
        rows.row(),
        "HUD scale",
        &mut settings.hud.scale_percent,
        HUD_SCALE_PERCENT,
        5,
        "%",
    );
    form.switch(rows.row(), "Colour-blind palette", &mut settings.hud.colour_blind);

    form.heading(rows, "In a match");
    form.switch(rows.row(), "Kill camera", &mut settings.hud.kill_camera);
    let mut has_hints = settings.learned.len() < Hint::ALL.len();
    if form.switch(rows.row(), "Hints for a first flight", &mut has_hints) {
        settings.learned = if has_hints { Vec::new() } else { Hint::ALL.to_vec() };
    }
}

/// Names the player's directory, and opens the screen that changes it.
pub fn directory_button(form: &mut Form, area: Rect, settings: &SettingsFile) {
    let name = settings.directory().map_or("none".to_owned(), |address| address.directory_name());
    if form.icon_button(area, icons::GLOBE, &format!("Directory: {name}")) {
        form.menu.open(Screen::Directory);
    }
}

fn picture_tab(form: &mut Form, rows: &mut Rows, picture: &mut Picture, adapter_quality: Quality) {
    let presets = Vec::from_iter([None].into_iter().chain(Quality::ALL.iter().copied().map(Some)));
    let name = |quality: &Option<Quality>| {
        quality.map_or(format!("automatic ({adapter_quality})"), |quality| quality.to_string())
    };
    form.heading(rows, "The view");
    form.choice(rows.row(), "Preset", &mut picture.quality, &presets, name);
    form.slider(
        rows.row(),
        "Field of view",
        &mut picture.field_of_view_deg,
        FIELD_OF_VIEW_DEG,
        2,
        "°",
    );
    form.heading(rows, "The window");
    form.switch(rows.row(), "Full screen", &mut picture.fullscreen);
    form.switch(rows.row(), "Vsync", &mut picture.vsync);
    form.heading(rows, "Effects");
    form.switch(rows.row(), "Glow", &mut picture.glow);
    form.switch(rows.row(), "Camera shake", &mut picture.shake);
}

fn sound_tab(form: &mut Form, rows: &mut Rows, volumes: &mut Volumes) {
    let Volumes { master, engine, effects, warnings } = volumes;
    form.heading(rows, "Volume");
    form.slider(rows.row(), "Everything", master, PERCENT, 5, "%");
    form.heading(rows, "The mix");
    for (label, volume) in
        [("Your engine", engine), ("Weapons, weather and others", effects), ("Warnings", warnings)]
    {
        form.slider(rows.row(), label, volume, PERCENT, 5, "%");
    }
}

fn controls_tab(form: &mut Form, rows: &mut Rows, controls: &mut Controls, devices: &Devices) {
    let name = |steering: &Steering| {
        if *steering == Steering::Mouse { "Mouse aim".to_owned() } else { steering.to_string() }
    };
    form.heading(rows, "Steering");
    form.main_choice(rows.take(50.0), &mut controls.steering, Steering::ALL, name);
    let description = match controls.steering {
        Steering::Mouse => {
            "The aircraft flies to a ring that the mouse moves. Keys or a gamepad alone are assisted."
        }
        Steering::Assisted => {
            "Say which way to go, and the aircraft banks, levels and fine-aims itself."
        }
        Steering::Direct => "Keys and gamepad move the stick and rudder, and nothing helps.",
    };
    form.note(&mut Rows::new(rows.take(42.0)), GREY, description);
    form.heading(rows, "Keys, gamepads and sticks");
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
    for (area, (icon, label, screen)) in split(rows.row(), [1.0; 2]).into_iter().zip([
        (icons::KEYBOARD, "Keys and buttons…", Screen::Keys),
        (icons::SLIDERS, "Axes and sensitivity…", Screen::Axes),
    ]) {
        if form.icon_button(area, icon, label) {
            form.menu.open(screen);
        }
    }
    let names = Vec::from_iter(devices.all().map(|device| device.name.as_str())).join(", ");
    if names.is_empty() {
        form.note(rows, GREY, "No gamepad or stick is plugged in.");
    } else {
        form.note(rows, GREY, &format!("Plugged in: {names}"));
    }
}

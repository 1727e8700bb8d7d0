//! The settings screen. Each change applies at once.

use std::fmt;
use std::num::NonZeroU16;

use bevy::prelude::*;
use tallyho_language::{Language, tr, translated};
use tallyho_platform::IS_BROWSER;
use tallyho_sim::text::MAX_NAME_CHARS;

use super::form::{Field, Form, Rows, split};
use super::{AddScreen, Screen};
use crate::input::{Devices, Head};
use crate::session::Session;
use crate::settings::{
    AutomaticQuality, Controls, FIELD_OF_VIEW_DEG, HUD_SCALE_PERCENT, Hint, KeyLayout, PERCENT,
    Picture, Quality, Settings, SettingsFile, Steering, SystemLanguage, Units, Volumes,
};
use crate::ui::drawing::{Icon, icons};
use crate::ui::theme::{GOLD, GREY};

const OPENTRACK_PORT: NonZeroU16 = NonZeroU16::new(4242).unwrap();

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Pilot,
    Picture,
    Sound,
    Controls,
}

impl fmt::Display for Tab {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Tab::Pilot => tr!("settings-tab-pilot"),
            Tab::Picture => tr!("settings-tab-picture"),
            Tab::Sound => tr!("settings-tab-sound"),
            Tab::Controls => tr!("settings-tab-controls"),
        })
    }
}

impl Tab {
    const ALL: &[Tab] = &[Tab::Pilot, Tab::Picture, Tab::Sound, Tab::Controls];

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
    tr!("settings-file-error", error = translated(error))
}

fn draw(
    mut form: Form,
    automatic_quality: Res<AutomaticQuality>,
    system_language: Res<SystemLanguage>,
    (devices, head): (Res<Devices>, Res<Head>),
    session: Res<Session>,
    mut settings: ResMut<Settings>,
    mut tab: Local<Option<Tab>>,
) {
    let height = if settings.error.is_some() { 720.0 } else { 640.0 };
    let mut rows = form.dialog(icons::COG, tr!("settings-title"), Vec2::new(700.0, height));
    let [set_aside_button, back] = split(rows.footer(), [1.8, 1.0]);
    let tab = tab.get_or_insert(Tab::Pilot);
    form.tabs(rows.take(40.0), tab, Tab::ALL, |tab| Some(tab.icon()));
    match tab {
        Tab::Pilot => {
            pilot_tab(&mut form, &mut rows, &mut settings, session.is_in_match(), system_language.0)
        }
        Tab::Picture => {
            picture_tab(&mut form, &mut rows, &mut settings.picture, automatic_quality.0)
        }
        Tab::Controls => {
            controls_tab(&mut form, &mut rows, &mut settings.controls, &devices, &head)
        }
        Tab::Sound => sound_tab(&mut form, &mut rows, &mut settings.volumes),
    }
    if let Some(error) = settings.error.clone() {
        form.note(&mut rows, GOLD, &describe_file_error(&error));
        if form.button(set_aside_button, tr!("settings-set-aside")) {
            settings.set_aside();
        }
    }
    form.back_button(back);
}

fn pilot_tab(
    form: &mut Form,
    rows: &mut Rows,
    settings: &mut SettingsFile,
    is_in_match: bool,
    system_language: Language,
) {
    form.heading(rows, tr!("settings-you"));
    let label =
        if is_in_match { tr!("settings-call-sign-next") } else { tr!("settings-call-sign") };
    form.field(
        rows.row(),
        Field { label, hint: "Pilot", max_chars: MAX_NAME_CHARS, ..default() },
        &mut settings.name,
    );
    let languages = with_automatic(Language::ALL);
    let language_name = |language: &Option<Language>| match language {
        Some(language) => language.own_name().to_owned(),
        None => tr!("settings-automatic", choice = system_language.own_name()),
    };
    form.choice(
        rows.row(),
        tr!("settings-language"),
        &mut settings.language,
        &languages,
        language_name,
    );
    if !IS_BROWSER {
        directory_button(form, rows.row(), settings);
    }

    form.heading(rows, tr!("settings-instruments"));
    let units_name = |units: &Units| {
        let (_, speed_unit) = units.speed(0.0);
        let (_, height_unit) = units.height(0.0);
        let name = match units {
            Units::Metric => tr!("settings-units-metric"),
            Units::Imperial => tr!("settings-units-imperial"),
            Units::Nautical => tr!("settings-units-nautical"),
        };
        format!("{name} ({speed_unit}, {height_unit})")
    };
    form.choice(rows.row(), tr!("settings-units"), &mut settings.hud.units, Units::ALL, units_name);
    form.slider(
        rows.row(),
        tr!("settings-hud-scale"),
        &mut settings.hud.scale_percent,
        HUD_SCALE_PERCENT,
        5,
        "%",
    );
    form.switch(rows.row(), tr!("settings-colour-blind"), &mut settings.hud.colour_blind);

    form.heading(rows, tr!("settings-in-a-match"));
    form.switch(rows.row(), tr!("settings-kill-camera"), &mut settings.hud.kill_camera);
    let mut has_hints = settings.learned.len() < Hint::ALL.len();
    if form.switch(rows.row(), tr!("settings-hints"), &mut has_hints) {
        settings.learned = if has_hints { Vec::new() } else { Hint::ALL.to_vec() };
    }
}

/// Names the player's directory, and opens the screen that changes it.
pub fn directory_button(form: &mut Form, area: Rect, settings: &SettingsFile) {
    let label = match settings.directory() {
        Some(address) => tr!("settings-directory", name = address.directory_name()),
        None => tr!("settings-no-directory").to_owned(),
    };
    if form.icon_button(area, icons::GLOBE, &label) {
        form.menu.open(Screen::Directory);
    }
}

/// The options of a choice, after `None` for leaving it to the game.
fn with_automatic<T: Copy>(options: &[T]) -> Vec<Option<T>> {
    [None].into_iter().chain(options.iter().copied().map(Some)).collect()
}

fn picture_tab(
    form: &mut Form,
    rows: &mut Rows,
    picture: &mut Picture,
    automatic_quality: Quality,
) {
    let presets = with_automatic(Quality::ALL);
    let name = |quality: &Option<Quality>| match quality {
        Some(quality) => translated(quality),
        None => tr!("settings-automatic", choice = translated(automatic_quality)),
    };
    form.heading(rows, tr!("settings-view"));
    form.choice(rows.row(), tr!("settings-preset"), &mut picture.quality, &presets, name);
    form.slider(
        rows.row(),
        tr!("settings-field-of-view"),
        &mut picture.field_of_view_deg,
        FIELD_OF_VIEW_DEG,
        2,
        "°",
    );
    form.heading(rows, tr!("settings-window"));
    form.switch(rows.row(), tr!("settings-full-screen"), &mut picture.fullscreen);
    form.switch(rows.row(), tr!("settings-vsync"), &mut picture.vsync);
    form.heading(rows, tr!("settings-effects"));
    form.switch(rows.row(), tr!("settings-glow"), &mut picture.glow);
    form.switch(rows.row(), tr!("settings-shake"), &mut picture.shake);
}

fn sound_tab(form: &mut Form, rows: &mut Rows, volumes: &mut Volumes) {
    let Volumes { master, engine, effects, warnings } = volumes;
    form.heading(rows, tr!("settings-volume"));
    form.slider(rows.row(), tr!("settings-volume-master"), master, PERCENT, 5, "%");
    form.heading(rows, tr!("settings-mix"));
    for (label, volume) in [
        (tr!("settings-volume-engine"), engine),
        (tr!("settings-volume-effects"), effects),
        (tr!("settings-volume-warnings"), warnings),
    ] {
        form.slider(rows.row(), label, volume, PERCENT, 5, "%");
    }
}

fn controls_tab(
    form: &mut Form,
    rows: &mut Rows,
    controls: &mut Controls,
    devices: &Devices,
    head: &Head,
) {
    let name = |steering: &Steering| steering.label().to_owned();
    form.heading(rows, tr!("settings-steering"));
    form.main_choice(rows.take(50.0), &mut controls.steering, Steering::ALL, name);
    let description = match controls.steering {
        Steering::Mouse => {
            tr!("settings-about-mouse")
        }
        Steering::Assisted => {
            tr!("settings-about-assisted")
        }
        Steering::Direct => tr!("settings-about-direct"),
    };
    form.note(&mut Rows::new(rows.take(42.0)), GREY, description);
    form.heading(rows, tr!("settings-devices"));
    if form.choice(
        rows.row(),
        tr!("settings-layout"),
        &mut controls.layout,
        KeyLayout::ALL,
        |layout| match layout {
            KeyLayout::Standard => tr!("settings-layout-standard").to_owned(),
            KeyLayout::Classic => tr!("settings-layout-classic").to_owned(),
        },
    ) {
        controls.steering =
            if controls.layout == KeyLayout::Classic { Steering::Direct } else { Steering::Mouse };
    }
    form.switch(rows.row(), tr!("settings-rumble"), &mut controls.rumble);
    for (area, (icon, label, screen)) in split(rows.row(), [1.0; 2]).into_iter().zip([
        (icons::KEYBOARD, tr!("settings-keys"), Screen::Keys),
        (icons::SLIDERS, tr!("settings-axes"), Screen::Axes),
    ]) {
        if form.icon_button(area, icon, label) {
            form.menu.open(screen);
        }
    }
    if form.icon_button(rows.row(), icons::STICK, tr!("settings-stick-setup")) {
        form.menu.open(Screen::StickSetup);
    }
    if !IS_BROWSER {
        let port = controls.head_tracking_port.unwrap_or(OPENTRACK_PORT);
        let mut is_on = controls.head_tracking_port.is_some();
        if form.switch(rows.row(), &tr!("settings-head-tracking", port = port.get()), &mut is_on) {
            controls.head_tracking_port = is_on.then_some(port);
        }
    }
    if let Some(error) = &head.error {
        form.note(rows, GOLD, &tr!("settings-head-error", error = error));
        return;
    }
    let names = Vec::from_iter(devices.all().map(|device| device.name(controls))).join(", ");
    if names.is_empty() {
        form.note(rows, GREY, tr!("settings-no-devices"));
    } else {
        form.note(rows, GREY, &tr!("settings-plugged-in", names = names));
    }
}

//! The files that are embedded in Tallyho's programs.
//!
//! This crate serves its sibling crates only, and any release may change it.
#![doc(hidden)]

/// A file's path under `assets/`, and its text.
pub type File = (&'static str, &'static str);

macro_rules! files {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("../", $path)))),+]
    };
}

/// The default comes first.
pub const AIRCRAFT: &[File] = files![
    "aircraft/kestrel.toml",
    "aircraft/wasp.toml",
    "aircraft/bison.toml",
    "aircraft/lance.toml",
    "aircraft/skiff.toml"
];

/// The default comes first.
pub const WORLDS: &[File] = files![
    "worlds/archipelago.toml",
    "worlds/alpine.toml",
    "worlds/canyon.toml",
    "worlds/moon.toml",
    "worlds/fractal.toml",
];

/// The numbers of every weapon, pickup, target and building.
pub const OBJECTS: &str = include_str!("../objects.toml");

/// The layout of each kind of surface unit.
pub const UNITS: &[File] = files![
    "units/freighter.toml",
    "units/destroyer.toml",
    "units/carrier.toml",
    "units/train.toml",
    "units/convoy.toml",
    "units/radar-site.toml",
    "units/missile-site.toml",
    "units/fortress.toml",
];

macro_rules! languages {
    ($($code:literal),+) => {
        &[$(languages!(@files $code: "settings", "menus", "match", "hud", "received", "missions")),+]
    };
    (@files $code:literal: $($name:literal),+) => {
        &[$((
            concat!("languages/", $code, "/", $name, ".ftl"),
            include_str!(concat!("../languages/", $code, "/", $name, ".ftl")),
        )),+]
    };
}

/// The Fluent files of each language.
pub const LANGUAGES: &[&[File]] = languages!["en", "de", "es", "fr", "pt", "ru", "ja", "zh"];

/// The flight school's lessons, in order.
pub const LESSONS: &[File] = files![
    "missions/school/steering.toml",
    "missions/school/guns.toml",
    "missions/school/missiles.toml",
    "missions/school/energy.toml",
    "missions/school/bombing.toml",
    "missions/school/landing.toml",
];

/// The campaign's missions, in order.
pub const CAMPAIGN: &[File] = files![
    "missions/campaign/first-light.toml",
    "missions/campaign/the-mail.toml",
    "missions/campaign/milk-run.toml",
    "missions/campaign/heavy-weather.toml",
    "missions/campaign/under-the-rim.toml",
    "missions/campaign/lamps-out.toml",
    "missions/campaign/the-heron.toml",
    "missions/campaign/toll-fleet.toml",
    "missions/campaign/far-side.toml",
    "missions/campaign/the-assessor.toml",
];

/// A ring race for each world.
pub const RACES: &[File] = files![
    "missions/races/archipelago-race.toml",
    "missions/races/alpine-race.toml",
    "missions/races/canyon-race.toml",
    "missions/races/moon-race.toml",
    "missions/races/fractal-race.toml",
];

/// The numbers of each kind of weather.
pub const WEATHER: &str = include_str!("../weather.toml");

/// `web/icon.svg`, drawn 256 pixels wide.
pub static ICON_PNG: &[u8] = include_bytes!("../icon/icon.png");

/// The game's typeface, under the licence in `fonts/OFL.txt`.
pub mod fonts {
    pub static TEXT: &[u8] = include_bytes!("../fonts/text.ttf");
    pub static DISPLAY: &[u8] = include_bytes!("../fonts/display.ttf");
}

/// The host's page.
pub mod page {
    pub const HTML: &str = include_str!("../page/index.html");
    pub const STYLE: &str = include_str!("../page/style.css");
    pub const SCRIPTS: &[super::File] = files![
        "page/script.js",
        "page/charts.js",
        "page/dom.js",
        "page/match.js",
        "page/people.js",
        "page/requests.js",
        "page/rounds.js",
    ];
}

/// A directory's list of matches.
pub mod directory_page {
    pub const HTML: &str = include_str!("../directory/index.html");
    pub const STYLE: &str = include_str!("../directory/style.css");
    pub const SCRIPT: &str = include_str!("../directory/script.js");
}

/// WGSL sources. Those that draw the scene are each compiled after [`shaders::FRAME`].
pub mod shaders {
    pub const FRAME: &str = include_str!("../shaders/frame.wgsl");
    pub const TERRAIN: &str = include_str!("../shaders/terrain.wgsl");
    pub const TREES: &str = include_str!("../shaders/trees.wgsl");
    pub const SKY: &str = include_str!("../shaders/sky.wgsl");
    pub const MODEL: &str = include_str!("../shaders/model.wgsl");
    pub const SCENERY: &str = include_str!("../shaders/scenery.wgsl");
    pub const DECK: &str = include_str!("../shaders/deck.wgsl");
    pub const SHADOW: &str = include_str!("../shaders/shadow.wgsl");
    pub const SPRITE: &str = include_str!("../shaders/sprite.wgsl");
    pub const MARK: &str = include_str!("../shaders/mark.wgsl");
    pub const FINISH: &str = include_str!("../shaders/finish.wgsl");
}

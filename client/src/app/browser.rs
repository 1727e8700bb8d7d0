//! What ties the game to a page: its `query` in place of arguments, the console in place of a log,
//! `solo` matches in place of a server, and the systems that keep the page `in_step`.

mod in_step;
mod query;
mod solo;

use std::io::{self, Cursor};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use bevy::log::LogPlugin;
use bevy::prelude::*;
use image::codecs::png::PngEncoder;
use serde::Deserialize;
use tallyho_language::Language;
use tallyho_pilot::invitation::Invitation;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::cli::{Flags, LaunchOptions};
use super::window;
use crate::failure::Failure;
use crate::input::TouchScreen;
use crate::page;
pub use crate::page::print;
use crate::session::{Destination, Host, PageServer, Session};
use crate::settings::{AutomaticQuality, Quality, Settings, SettingsFile};

const DEFAULT_LOG_FILTER: &str = "error,tallyho=info";

/// What the page has found out, and what the player has chosen on it.
#[derive(Deserialize)]
struct Launch {
    /// `play`, `join`, or none for the menu.
    command: Option<String>,
    query: Vec<(String, String)>,
    /// The address of the page's own server. A static host has none.
    server: Option<String>,
    /// The call sign from the page's form.
    name: Option<String>,
    has_touch: bool,
    has_gpu: bool,
    /// The preferred one comes first.
    locales: Vec<String>,
}

static LAUNCH: LazyLock<Launch> = LazyLock::new(|| {
    serde_json::from_str(&page::describe_launch()).expect("the page is of the game's own build")
});

pub fn launch_options() -> Result<LaunchOptions, Failure> {
    std::panic::set_hook(Box::new(|panic| {
        page::show_failure(&format!("The game has crashed. Please report this: {panic}"));
    }));
    LaunchOptions::parse(query::arguments(&LAUNCH))?.map_err(|error| query::explain(&error))
}

pub fn system_language() -> Language {
    Language::for_locales(LAUNCH.locales.iter().cloned())
}

/// `?log=` takes the place of `RUST_LOG`.
pub fn init_log(_data_dir: &Path) {
    let given = LAUNCH.query.iter().find(|(key, _)| key == "log");
    let filter = given.map_or(DEFAULT_LOG_FILTER, |(_, filter)| filter).parse::<Targets>();
    let lines = tracing_subscriber::fmt::layer().without_time().with_target(false).with_ansi(false);
    let console = lines.with_writer(|| Console).with_filter(filter.unwrap_or_default());
    tracing_subscriber::registry().with(console).init();
}

struct Console;

impl io::Write for Console {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        print(String::from_utf8_lossy(line).trim_end());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn create_app(flags: &Flags, settings: &mut Settings) -> Result<App, Failure> {
    // Only a click may make a page full screen, so that setting cannot be restored.
    settings.override_with(|settings| settings.picture.fullscreen = false);
    if let Some(name) = &LAUNCH.name {
        settings.name.clone_from(name);
    }
    let primary_window = Some(Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: flags.size.is_none(),
        ..window::primary_window(flags, settings)
    });
    let windows = WindowPlugin { primary_window, close_when_requested: false, ..default() };
    let plugins = DefaultPlugins.set(windows).disable::<LogPlugin>();
    // The page's own hook is in place. Bevy's would write only to the console.
    let plugins = plugins.disable::<bevy::app::PanicHandlerPlugin>();

    // WebGL does not say how fast a GPU is, and `high` needs more than one thread to bake its ground.
    let quality = if LAUNCH.has_gpu && !LAUNCH.has_touch { Quality::Medium } else { Quality::Low };
    let server = LAUNCH.server.as_ref().and_then(|address| address.parse::<Invitation>().ok());
    let mut app = App::new();
    app.add_plugins((plugins, in_step::plugin))
        .insert_resource(TouchScreen::in_use_if(LAUNCH.has_touch))
        .insert_resource(PageServer(server))
        .insert_resource(AutomaticQuality(quality))
        .insert_resource(settings.picture.quality.unwrap_or(quality).preset());
    Ok(app)
}

pub fn host(flags: &Flags, data_dir: &Path) -> Arc<dyn Host> {
    Arc::new(solo::SoloHost { data_dir: data_dir.to_owned(), records: !flags.replays.no_record })
}

/// A page cannot wait, so any failure is shown in the game.
pub fn enter_first(
    session: &mut Session,
    destination: Destination,
    settings: &SettingsFile,
) -> Result<(), Failure> {
    session.start(destination, settings);
    Ok(())
}

pub fn save_picture(image: &Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let mut png = Cursor::new(Vec::new());
    image.clone().try_into_dynamic()?.to_rgb8().write_with_encoder(PngEncoder::new(&mut png))?;
    page::download(&path.to_string_lossy(), png.get_ref());
    Ok(())
}

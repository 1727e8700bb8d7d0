//! The `tallyho-server` program.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use indicatif::ProgressBar;
use tallyho_shared::terrain::Terrain;
use tracing_subscriber::EnvFilter;

use crate::error::{Error, Reason};
use crate::map;
use crate::options::{LandscapeOptions, MatchOptions, ServerOptions, whole};
use crate::reach::Internet;
use crate::server::{self, Server};
use crate::simulate::{Squadrons, simulate};

/// The headless server of Tallyho. With no command, it hosts a match.
#[derive(Parser)]
#[command(name = "tallyho-server", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    host: ServerOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Fly a match of bots as fast as possible, and report on it
    Simulate {
        /// SKILL[/AIRCRAFT]:COUNT,... as in ace:4,rookie/kestrel:4
        #[arg(long, value_name = "SPEC", default_value = "veteran:8")]
        bots: Squadrons,

        /// How much flying to simulate
        #[arg(long, value_name = "N", default_value = "60")]
        #[arg(value_parser = whole(0..=u32::MAX), allow_negative_numbers = true)]
        seconds: u32,

        /// Report as one JSON object
        #[arg(long)]
        json: bool,

        #[command(flatten)]
        game: MatchOptions,
    },
    /// Draw a shaded map of a world and seed
    Map {
        /// The PNG file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,

        /// The picture's width and height
        #[arg(long, value_name = "N", default_value = "1024")]
        #[arg(value_parser = whole(16..=8192u32), allow_negative_numbers = true)]
        pixels: u32,

        /// The width of land that it shows
        #[arg(long, value_name = "KM", default_value = "12")]
        #[arg(value_parser = whole(1..=1000u32), allow_negative_numbers = true)]
        width_km: u32,

        #[command(flatten)]
        landscape: LandscapeOptions,
    },
}

pub fn main() -> ExitCode {
    let Arguments { command, host: options } = Arguments::parse();
    let outcome = match command {
        None => host(&options),
        Some(Command::Simulate { bots, seconds, json, game }) => {
            report(&game, &bots, seconds, json)
        }
        Some(Command::Map { output, pixels, width_km, landscape }) => {
            write_map(&landscape, output, pixels, width_km)
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            error.exit_status().into()
        },
        |()| ExitCode::SUCCESS,
    )
}

fn host(options: &ServerOptions) -> Result<(), Error> {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "tallyho_server=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_target(false);
    log.with_ansi(io::stderr().is_terminal()).with_writer(io::stderr).init();

    server::new_runtime()?.block_on(async {
        // Listening comes first, so that no signal is missed once the server says that it is up.
        let stop = stop_signal().map_err(Reason::System)?;
        let server = server::start(options)?;
        let status = server::remote_of(&server).status();
        let (name, mode, world, seed) = (status.name, status.mode, status.world, status.seed);
        print(&format!("{name}: {mode} on {world}, seed {seed}\n{}", server::directions(&server)));
        tokio::select! {
            () = stop => {}
            () = tell_of_router(&server), if options.network.upnp => {}
        }
        tracing::info!("shutting down");
        Ok(())
    })
}

/// Prints the router's answer, and again whenever it changes. It never ends.
async fn tell_of_router(server: &Server) {
    let mut told = Internet::Off;
    loop {
        let now = server::reach(server).internet;
        match &now {
            _ if now == told => {}
            Internet::Off => {}
            Internet::Asking => print("Asking the router to forward the port\n"),
            Internet::Open(invitation) => print(&format!("Internet invitation:  {invitation}\n")),
            Internet::Failed(words) => print(&format!("Not open to the internet. {words}\n")),
        }
        told = now;
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

fn report(game: &MatchOptions, bots: &Squadrons, seconds: u32, json: bool) -> Result<(), Error> {
    let rules = game.rules()?;
    let progress = ProgressBar::new(seconds.into());
    let report = simulate(rules, bots, seconds, || progress.inc(1))?;
    progress.finish_and_clear();
    print(&if json { format!("{:#}\n", serde_json::json!(report)) } else { format!("{report}\n") });
    Ok(())
}

fn write_map(
    options: &LandscapeOptions,
    path: PathBuf,
    pixels: u32,
    width_km: u32,
) -> Result<(), Error> {
    let terrain = Terrain::new(options.landscape()?);
    let picture = map::draw(&terrain, pixels, f64::from(width_km) * 1000.0);
    let (world, seed) = (&terrain.world().name, terrain.landscape().seed);
    let done = format!("{}: {world}, seed {seed}, {width_km} km across\n", path.display());
    let saved = picture.save_with_format(&path, image::ImageFormat::Png);
    saved.map_err(|source| Reason::Image { path, source })?;
    print(&done);
    Ok(())
}

/// Unlike `print!`, this does not panic when the reader has gone, as `head` does.
fn print(text: &str) {
    io::stdout().write_all(text.as_bytes()).ok();
}

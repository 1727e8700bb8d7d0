//! The pilot's place in a match: entering one, leaving it, and what went wrong.

mod flyby;
mod projector;
mod seen;

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

use bevy::prelude::*;
use tallyho_pilot::Pilot;
use tallyho_pilot::internal::{Address, Invitation, Joining, Phase, Radio, radio_of, spectating};
use tallyho_shared::protocol::Request;
use tallyho_shared::quic::Fingerprint;

use crate::cli::Flags;
use crate::failure::Failure;
use crate::host::{Hosted, MatchOptions, NetworkOptions};
use crate::settings::SettingsFile;
use crate::steps::Step;
pub use projector::Projector;
pub use seen::{ForOneRound, Seen, cut, flying, new_round, new_visit, watching};

pub fn plugin(app: &mut App) {
    app.add_plugins(seen::plugin).add_systems(Update, watch.before(Step::Receive));
}

/// A match to enter.
#[derive(Clone)]
pub enum Wish {
    /// Without `network`, it is solo.
    Host {
        game: MatchOptions,
        network: Option<NetworkOptions>,
        password: String,
    },
    /// A `trusted` key takes the place of any that is pinned.
    Join {
        server: Invitation,
        password: String,
        trusted: Option<Fingerprint>,
    },
    Watch {
        file: PathBuf,
        at_seconds: f64,
    },
}

impl Wish {
    pub fn solo(game: &MatchOptions) -> Wish {
        Wish::Host { game: game.clone(), network: None, password: String::new() }
    }
}

/// Why the pilot is not in the match that they wished for.
pub enum Setback {
    Hosting(Failure),
    Watching(Failure),
    Flying(tallyho_pilot::Error),
}

impl From<Setback> for Failure {
    fn from(setback: Setback) -> Failure {
        match setback {
            Setback::Hosting(failure) | Setback::Watching(failure) => failure,
            Setback::Flying(error) => error.into(),
        }
    }
}

#[derive(Resource)]
pub struct Link {
    /// The last one, which may be tried again.
    pub wish: Option<Wish>,
    pub setback: Option<Setback>,
    pub data_dir: PathBuf,
    /// Whether a match is joined without a seat. The flag also holds for a first match of one's own.
    pub spectates: bool,
    /// Set in place of a pilot while a replay is watched.
    pub projector: Option<Projector>,
    /// Counts the times that a match was entered or left.
    visit: u32,
    joining: Option<Joining>,
    pilot: Option<Pilot>,
    hosted: Option<Hosted>,
    /// Saying goodbye can take a second, which no frame waits for.
    leaving: Option<JoinHandle<()>>,
    flags: Flags,
}

impl Link {
    pub fn new(flags: &Flags, data_dir: &Path) -> Link {
        Link {
            wish: None,
            setback: None,
            data_dir: data_dir.to_owned(),
            spectates: flags.spectate,
            projector: None,
            visit: 0,
            joining: None,
            pilot: None,
            hosted: None,
            leaving: None,
            flags: flags.clone(),
        }
    }

    pub fn radio(&self) -> Option<&Radio> {
        self.pilot.as_ref().map(radio_of)
    }

    pub fn is_in_match(&self) -> bool {
        self.pilot.is_some() || self.projector.is_some()
    }

    pub fn is_joining(&self) -> bool {
        self.joining.is_some()
    }

    pub fn hosted(&self) -> Option<&Hosted> {
        self.hosted.as_ref()
    }

    pub fn ask(&self, request: Request) {
        if let Some(radio) = self.radio() {
            radio.ask(request);
        }
    }

    /// Leaves any match, and sets out for this one.
    pub fn begin(&mut self, wish: Wish, settings: &SettingsFile) {
        self.leave();
        // The last match may still hold the port, and the pilot's identity.
        self.finish_leaving();
        let mut flags = self.flags.pilot.clone();
        (flags.name, flags.aircraft) = (settings.name.clone(), settings.aircraft.clone());

        let spectates =
            self.spectates && (self.wish.is_none() || matches!(wish, Wish::Join { .. }));
        let options = |trusted, password: &str| {
            spectating(flags.options(trusted).password(password), spectates)
        };
        match self.wish.insert(wish).clone() {
            Wish::Watch { file, at_seconds } => match Projector::open(&file, at_seconds) {
                Ok(projector) => (self.projector, self.visit) = (Some(projector), self.visit + 1),
                Err(failure) => self.setback = Some(Setback::Watching(failure)),
            },
            Wish::Join { server, password, trusted } => {
                self.joining = Some(Joining::start(server, options(trusted, &password), true));
            }
            Wish::Host { game, network, password } => {
                match Hosted::start(
                    [&flags.name, &password],
                    &game,
                    network.as_ref(),
                    &self.flags,
                    &self.data_dir,
                ) {
                    Err(failure) => self.setback = Some(Setback::Hosting(failure)),
                    // The game's own server is trusted directly, and never pinned.
                    Ok(hosted) => {
                        let options = options(None, &password).fingerprint(&hosted.fingerprint());
                        self.joining = Some(Joining::start(
                            Address::from(hosted.address()).into(),
                            options,
                            false,
                        ));
                        self.hosted = Some(hosted);
                    }
                }
            }
        }
    }

    /// The same, but it waits for the outcome.
    pub fn enter(&mut self, wish: Wish, settings: &SettingsFile) -> Result<(), Failure> {
        self.begin(wish, settings);
        while self.is_joining() {
            std::thread::sleep(Duration::from_millis(5));
            self.poll();
        }
        self.setback.take().map_or(Ok(()), |setback| Err(setback.into()))
    }

    pub fn leave(&mut self) {
        self.visit += u32::from(self.is_in_match());

        (self.joining, self.setback, self.projector) = (None, None, None);
        // In this order, so that the pilot leaves before its own server stops.
        let parts = (self.pilot.take(), self.hosted.take());
        if parts.0.is_some() || parts.1.is_some() {
            self.finish_leaving();
            self.leaving = Some(std::thread::spawn(|| drop(parts)));
        }
    }

    fn finish_leaving(&mut self) {
        self.leaving.take().map(JoinHandle::join);
    }

    fn poll(&mut self) {
        let error =
            match (self.joining.as_ref().and_then(Joining::poll), self.radio().map(Radio::phase)) {
                (Some(Ok(pilot)), _) => {
                    radio_of(&pilot).set_helm(tallyho_pilot::internal::Helm::Loading);
                    (self.joining, self.pilot, self.visit) = (None, Some(pilot), self.visit + 1);
                    return;
                }
                (Some(Err(error)), _) | (None, Some(Phase::Failed(error))) => error,
                (None, _) => return,
            };
        self.leave();
        self.setback = Some(Setback::Flying(error));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.leave();
        self.finish_leaving();
    }
}

fn watch(mut link: ResMut<Link>, mut exit: MessageWriter<AppExit>) {
    link.poll();
    if link.flags.is_unattended()
        && let Some(setback) = link.setback.take()
    {
        Failure::from(setback).report();
        exit.write(AppExit::error());
    }
}

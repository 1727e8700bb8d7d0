//! The pilot's place in a match: entering one, leaving it, and what went wrong.

mod flyby;
mod projector;
mod seen;
mod worker;

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
pub use projector::Projector;
pub use seen::{ForOneRound, Seen, cut, flying, new_round, new_visit, watching};
use tallyho_pilot::Pilot;
use tallyho_pilot::address::Address;
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::joining::Joining;
use tallyho_pilot::net::{Phase, PilotHandle};
use tallyho_pilot::options::spectating;
use tallyho_pilot::pilot::handle_of;
use tallyho_protocol::Request;
use tallyho_transport::quic::Fingerprint;
use worker::Worker;

use crate::cli::Flags;
use crate::failure::Failure;
use crate::host::{Hosted, MatchOptions, NetworkOptions};
use crate::settings::SettingsFile;
use crate::steps::Step;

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

/// What the worker has made ready for a wish.
enum Prepared {
    /// A join that is under way, and the game's own server if it is to that.
    Joining(Joining, Option<Box<Hosted>>),
    Replay(Box<Projector>),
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
    /// Saying goodbye and starting a server can each take a second, which no frame waits for.
    worker: Worker<Result<Prepared, Setback>>,
    is_preparing: bool,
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
            worker: Worker::default(),
            is_preparing: false,
            flags: flags.clone(),
        }
    }

    pub fn handle(&self) -> Option<&PilotHandle> {
        self.pilot.as_ref().map(handle_of)
    }

    pub fn is_in_match(&self) -> bool {
        self.pilot.is_some() || self.projector.is_some()
    }

    pub fn is_joining(&self) -> bool {
        self.is_preparing || self.joining.is_some()
    }

    pub fn hosted(&self) -> Option<&Hosted> {
        self.hosted.as_ref()
    }

    pub fn ask(&self, request: Request) {
        if let Some(handle) = self.handle() {
            handle.ask(request);
        }
    }

    /// Leaves any match, and sets out for this one.
    pub fn begin(&mut self, wish: Wish, settings: &SettingsFile) {
        self.leave();
        let mut flags = self.flags.clone();
        flags.pilot.name = settings.name.trim().to_owned();
        flags.pilot.aircraft.clone_from(&settings.aircraft);
        flags.spectate =
            self.spectates && (self.wish.is_none() || matches!(wish, Wish::Join { .. }));
        let data_dir = self.data_dir.clone();
        self.wish = Some(wish.clone());
        self.is_preparing = true;
        self.worker.run(move || Some(prepare(wish, &flags, &data_dir)));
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
        self.is_preparing = false;
        self.worker.run(|| {
            drop(parts);
            None
        });
    }

    fn poll(&mut self) {
        if let Some(prepared) = self.worker.poll() {
            self.is_preparing = false;
            match prepared {
                Ok(Prepared::Joining(joining, hosted)) => {
                    self.joining = Some(joining);
                    self.hosted = hosted.map(|hosted| *hosted);
                }
                Ok(Prepared::Replay(projector)) => {
                    self.projector = Some(*projector);
                    self.visit += 1;
                }
                Err(setback) => self.setback = Some(setback),
            }
        }
        let error = match (
            self.joining.as_ref().and_then(Joining::poll),
            self.handle().map(PilotHandle::phase),
        ) {
            (Some(Ok(pilot)), _) => {
                handle_of(&pilot)
                    .set_input_source(tallyho_client_core::input_source::InputSource::Loading);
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
    }
}

fn prepare(wish: Wish, flags: &Flags, data_dir: &Path) -> Result<Prepared, Setback> {
    let options = |trusted, password: &str| {
        spectating(flags.pilot.options(trusted).password(password), flags.spectate)
    };
    Ok(match wish {
        Wish::Watch { file, at_seconds } => {
            Prepared::Replay(Projector::open(&file, at_seconds).map_err(Setback::Watching)?.into())
        }
        Wish::Join { server, password, trusted } => {
            Prepared::Joining(Joining::start(server, options(trusted, &password), true), None)
        }
        Wish::Host { game, network, password } => {
            let login = [flags.pilot.name.as_str(), &password];
            let hosted = Hosted::start(login, &game, network.as_ref(), flags, data_dir)
                .map_err(Setback::Hosting)?;
            // The game's own server is trusted directly, and never pinned.
            let options = options(None, &password).fingerprint(&hosted.fingerprint());
            let joining = Joining::start(Address::from(hosted.address()).into(), options, false);
            Prepared::Joining(joining, Some(hosted.into()))
        }
    })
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

#[cfg(test)]
mod tests {
    use clap::{Args, FromArgMatches};

    use super::*;

    #[test]
    fn beginning_a_match_does_not_wait_for_the_last_one_to_end() {
        let folder = tempfile::tempdir().unwrap();
        let matches = Flags::augment_args(clap::Command::new("tallyho")).get_matches_from([""]);
        let mut link = Link::new(&Flags::from_arg_matches(&matches).unwrap(), folder.path());
        let (end_goodbye, goodbye) = std::sync::mpsc::channel::<()>();
        link.worker.run(move || goodbye.recv().ok().and(None));

        let wish = Wish::Watch { file: folder.path().join("none.replay"), at_seconds: 0.0 };
        link.begin(wish, &SettingsFile::default());
        link.poll();
        assert!(link.is_joining() && link.setback.is_none());
        drop(end_goodbye);
        while link.is_joining() {
            link.poll();
        }
        assert!(matches!(link.setback, Some(Setback::Watching(_))));
    }
}

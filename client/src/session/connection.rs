//! Entering and leaving a match or a replay, without ever making a frame wait.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::{Phase, PilotHandle};
use tallyho_pilot::options::{JoinFlags, painted, spectating};
use tallyho_protocol::Request;
use tallyho_sim::insignia::Insignia;

use super::worker::Worker;
use super::{Destination, Host, HostedMatch, Joining, NewMatch, Pilot, ReplayPlayer, handle_of};
use crate::failure::Failure;
use crate::frame_steps::FrameStep;
use crate::settings::SettingsFile;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, poll_session.in_set(FrameStep::Prepare));
}

fn poll_session(mut session: ResMut<Session>) {
    session.poll();
}

/// Why a [`Destination`] could not be entered, or why its connection ended.
pub enum SessionError {
    Hosting(Failure),
    Replay(Failure),
    Connection(tallyho_pilot::Error),
}

impl From<SessionError> for Failure {
    fn from(error: SessionError) -> Failure {
        match error {
            SessionError::Hosting(failure) | SessionError::Replay(failure) => failure,
            SessionError::Connection(error) => error.into(),
        }
    }
}

/// What the worker has made ready for a destination.
enum Prepared {
    /// A join that is under way, with the game's own server if that is the one being joined.
    Joining(Joining, Option<Box<dyn HostedMatch>>),
    Replay(Box<ReplayPlayer>),
}

/// The match or the replay that the player is in, or is on the way to.
#[derive(Resource)]
pub struct Session {
    /// The latest destination, kept so that the player can try it again.
    pub destination: Option<Destination>,
    pub error: Option<SessionError>,
    /// Whether to join as a spectator. For a hosted match it applies only to the first destination.
    pub joins_as_spectator: bool,
    /// Set in place of a pilot while a replay is watched.
    pub replay_player: Option<ReplayPlayer>,
    generation: u32,
    joining: Option<Joining>,
    pilot: Option<Pilot>,
    hosted: Option<Box<dyn HostedMatch>>,
    /// Disconnecting and starting a server can each take a second, which no frame waits for.
    worker: Worker<Result<Prepared, SessionError>>,
    is_preparing: bool,
    flags: JoinFlags,
    host: Arc<dyn Host>,
}

impl Session {
    pub fn new(flags: JoinFlags, joins_as_spectator: bool, host: Arc<dyn Host>) -> Session {
        Session {
            destination: None,
            error: None,
            joins_as_spectator,
            replay_player: None,
            generation: 0,
            joining: None,
            pilot: None,
            hosted: None,
            worker: Worker::default(),
            is_preparing: false,
            flags,
            host,
        }
    }

    /// The handle to the pilot's thread, in a live match.
    pub fn handle(&self) -> Option<&PilotHandle> {
        self.pilot.as_ref().map(handle_of)
    }

    /// Whether a live match or a replay has been entered.
    pub fn is_in_match(&self) -> bool {
        self.pilot.is_some() || self.replay_player.is_some()
    }

    pub fn is_joining(&self) -> bool {
        self.is_preparing || self.joining.is_some()
    }

    pub fn hosted(&self) -> Option<&dyn HostedMatch> {
        self.hosted.as_deref()
    }

    /// See [`Host::replay_folders`].
    pub fn replay_folders(&self) -> [PathBuf; 2] {
        self.host.replay_folders()
    }

    /// A counter that goes up each time that a match is entered or left, to detect either.
    pub(super) fn generation(&self) -> u32 {
        self.generation
    }

    /// Sends a request to the server. Outside a live match, it does nothing.
    pub fn send(&self, request: Request) {
        if let Some(handle) = self.handle() {
            handle.send_request(request);
        }
    }

    /// Leaves any match, and starts to enter this one. Returns at once.
    pub fn start(&mut self, destination: Destination, settings: &SettingsFile) {
        self.leave();
        let destination = destination.with_directory(settings.directory());
        let mut flags = self.flags.clone();
        flags.name = settings.name.trim().to_owned();
        flags.aircraft.clone_from(&settings.aircraft);
        flags.special = settings.special;
        let insignia = settings.insignia();
        let is_first = self.destination.is_none();
        let spectate = self.joins_as_spectator
            && (is_first || matches!(destination, Destination::Join { .. }));
        let host = self.host.clone();
        self.destination = Some(destination.clone());
        self.is_preparing = true;
        self.worker.run(move || Some(prepare(destination, &flags, insignia, spectate, &*host)));
    }

    pub fn leave(&mut self) {
        self.generation += u32::from(self.is_in_match());
        self.joining = None;
        self.error = None;
        self.replay_player = None;
        self.is_preparing = false;
        let pilot = self.pilot.take();
        let hosted = self.hosted.take();
        self.worker.run(move || {
            // In this order, so that the pilot leaves before its own server stops.
            drop(pilot);
            drop(hosted);
            None
        });
    }

    /// Takes up whatever has become ready. A system calls it in each frame.
    pub fn poll(&mut self) {
        self.poll_worker();
        if let Some(hosted) = &mut self.hosted {
            hosted.run_frame();
        }
        if let Err(error) = self.poll_pilot() {
            self.leave();
            self.error = Some(SessionError::Connection(error));
        }
    }

    fn poll_worker(&mut self) {
        let Some(prepared) = self.worker.poll() else { return };
        self.is_preparing = false;
        match prepared {
            Ok(Prepared::Joining(joining, hosted)) => {
                self.joining = Some(joining);
                self.hosted = hosted;
            }
            Ok(Prepared::Replay(replay_player)) => {
                self.replay_player = Some(*replay_player);
                self.generation += 1;
            }
            Err(error) => self.error = Some(error),
        }
    }

    /// Completes a join. Fails if the join has failed, or the connection has been lost for good.
    fn poll_pilot(&mut self) -> Result<(), tallyho_pilot::Error> {
        if let Some(joined) = self.joining.as_ref().and_then(Joining::poll) {
            let pilot = joined?;
            handle_of(&pilot).set_input_source(InputSource::Loading);
            self.joining = None;
            self.pilot = Some(pilot);
            self.generation += 1;
        } else if let Some(Phase::Failed(error)) = self.handle().map(PilotHandle::phase) {
            return Err(error);
        }
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.leave();
    }
}

/// The slow part of entering, which runs on the worker's thread.
fn prepare(
    destination: Destination,
    flags: &JoinFlags,
    insignia: Insignia,
    spectate: bool,
    host: &dyn Host,
) -> Result<Prepared, SessionError> {
    let options = |trusted, password: &str| {
        spectating(painted(flags.options(trusted).password(password), insignia), spectate)
    };
    Ok(match destination {
        Destination::Replay { file, at_seconds } => {
            let player = ReplayPlayer::open(&file, at_seconds).map_err(SessionError::Replay)?;
            Prepared::Replay(Box::new(player))
        }
        Destination::Join { server, password, trusted } => {
            let pin_key = true;
            Prepared::Joining(Joining::start(server, options(trusted, &password), pin_key), None)
        }
        Destination::Host { game, network, password } => {
            let new =
                NewMatch { host_name: &flags.name, password: &password, game: *game, network };
            let mut hosted = host.start(new).map_err(SessionError::Hosting)?;
            Prepared::Joining(hosted.join(options(None, &password)), Some(hosted))
        }
    })
}

#[cfg(test)]
mod tests {
    use clap::{Args, FromArgMatches};

    use super::*;

    struct NoHost;

    impl Host for NoHost {
        fn start(&self, _: NewMatch) -> Result<Box<dyn HostedMatch>, Failure> {
            Err(Failure::new("this test hosts nothing", 1))
        }

        fn replay_folders(&self) -> [PathBuf; 2] {
            Default::default()
        }
    }

    #[test]
    fn starting_a_match_does_not_wait_for_the_last_one_to_end() {
        let folder = tempfile::tempdir().unwrap();
        let matches = JoinFlags::augment_args(clap::Command::new("tallyho")).get_matches_from([""]);
        let flags = JoinFlags::from_arg_matches(&matches).unwrap();
        let mut session = Session::new(flags, false, Arc::new(NoHost));
        let (finish_leaving, leaving) = std::sync::mpsc::channel::<()>();
        session.worker.run(move || leaving.recv().ok().and(None));

        let file = folder.path().join("none.replay");
        session.start(Destination::Replay { file, at_seconds: 0.0 }, &SettingsFile::default());
        session.poll();
        assert!(session.is_joining() && session.error.is_none());
        drop(finish_leaving);
        while session.is_joining() {
            session.poll();
        }
        assert!(matches!(session.error, Some(SessionError::Replay(_))));
    }
}

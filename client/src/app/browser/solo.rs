//! Runs a solo match in the page: the server's own `Room`, in lockstep with the player's pilot.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::log::warn;
use tallyho_pilot::Options;
use tallyho_pilot::net::{Delivery, LocalServer, Lockstep};
use tallyho_platform::{storage, unix_time};
use tallyho_protocol::{CloseReason, Hello, Inputs, Request};
use tallyho_replay::{EXTENSION, ReplayWriter};
use tallyho_server_core::recorder::RecordingChunk;
use tallyho_server_core::session::{ClientInfo, Link, LinkId, Room};
use tallyho_server_options::ServerOptions;

use crate::failure::Failure;
use crate::session::{
    Host, HostCommand, HostStatus, HostedMatch, Invitations, Joining, NetworkOptions, NewMatch,
};

const PLAYER: LinkId = LinkId(1);

pub struct SoloHost {
    pub data_dir: PathBuf,
    pub records: bool,
}

impl Host for SoloHost {
    fn start(&self, new: NewMatch) -> Result<Box<dyn HostedMatch>, Failure> {
        let options = ServerOptions {
            name: "Solo match".to_owned(),
            game: new.game,
            network: NetworkOptions { max_pilots: 1, idle_seconds: 0, ..Default::default() },
            is_in_game: true,
            ..ServerOptions::default()
        };
        let settings = options.settings().map_err(|error| Failure::new(error, 2))?;
        let [replay_folder, _] = self.replay_folders();
        let server = SoloServer {
            room: Room::new(settings, self.records),
            sent: Outbox::default(),
            replay_folder,
            recording: None,
        };
        Ok(Box::new(SoloMatch { server: server.into(), lockstep: None }))
    }

    /// The page's own recordings, and the files that the player has opened.
    fn replay_folders(&self) -> [PathBuf; 2] {
        ["replays", "opened"].map(|folder| self.data_dir.join(folder))
    }
}

struct SoloMatch {
    server: Mutex<SoloServer>,
    lockstep: Option<Lockstep>,
}

impl HostedMatch for SoloMatch {
    fn join(&mut self, options: Options) -> Joining {
        let (joining, lockstep) = Joining::local(&mut *lock(&self.server), &options);
        self.lockstep = lockstep;
        joining
    }

    fn run_frame(&mut self) {
        if let Some(lockstep) = &mut self.lockstep {
            lockstep.advance(&mut *lock(&self.server));
        }
    }

    fn status(&self) -> HostStatus {
        let server = lock(&self.server);
        let game = server.room.game();
        HostStatus {
            fill: game.fill(),
            bot_skill: game.rules().bot_skill,
            time_of_day: game.round().time_of_day,
            weather: game.round().weather.weather,
        }
    }

    fn command(&self, command: HostCommand) {
        lock(&self.server).room.run_command(command);
    }

    fn invitations(&self) -> Option<Invitations> {
        None
    }
}

struct SoloServer {
    room: Room<Outbox>,
    sent: Outbox,
    replay_folder: PathBuf,
    /// It is kept in memory until the round ends or the player leaves.
    recording: Option<ReplayWriter<Vec<u8>>>,
}

impl LocalServer for SoloServer {
    fn admit(&mut self, hello: Hello) {
        let client =
            ClientInfo { hello, identity: None, address: Ipv4Addr::LOCALHOST.into(), link: PLAYER };
        self.room.admit(client, self.sent.clone()).expect("a new room has a place for its player");
    }

    fn receive_inputs(&mut self, inputs: &Inputs, time_to_spare: Duration) {
        self.room.receive_inputs(PLAYER, inputs, time_to_spare);
    }

    fn handle_request(&mut self, request: &Request) {
        self.room.handle_request(PLAYER, request);
    }

    fn step(&mut self) -> Delivery {
        self.room.step();
        self.room.take_round_stats();
        self.record();
        std::mem::take(&mut lock(&self.sent.0))
    }
}

impl SoloServer {
    fn record(&mut self) {
        for chunk in Vec::from_iter(self.room.drain_recording()) {
            if let Err(error) = self.write(chunk) {
                self.recording = None;
                warn!("this round's recording has stopped: {error}");
            }
        }
    }

    fn write(&mut self, chunk: RecordingChunk) -> std::io::Result<()> {
        match (chunk, self.recording.take()) {
            (RecordingChunk::Begin(welcome), _) => {
                let writer = ReplayWriter::begin(Vec::new(), &welcome, unix_time().as_secs())?;
                self.recording = Some(writer);
            }
            (RecordingChunk::Moments(moments), Some(mut writer)) => {
                moments.into_iter().try_for_each(|moment| writer.record(moment))?;
                self.recording = Some(writer);
            }
            (RecordingChunk::End(events), Some(writer)) => {
                let name = format!("tallyho-{}.{EXTENSION}", unix_time().as_millis());
                storage::write_bytes(&self.replay_folder.join(name), &writer.finish(events)?)?;
            }
            (_, None) => {}
        }
        Ok(())
    }
}

impl Drop for SoloServer {
    fn drop(&mut self) {
        self.room.close();
        self.record();
    }
}

/// Collects what the room sends to the player.
#[derive(Clone, Default)]
struct Outbox(Arc<Mutex<Delivery>>);

impl Link for Outbox {
    fn send_snapshot(&self, bytes: Vec<u8>) {
        lock(&self.0).snapshots.push(bytes);
    }

    fn send_events(&self, frames: Vec<u8>) -> bool {
        lock(&self.0).stream.extend(frames);
        true
    }

    /// A solo match sends nobody away: it has no limits to break, and no host but its player.
    fn close(&self, _: CloseReason) {}

    fn round_trip(&self) -> Duration {
        Duration::ZERO
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

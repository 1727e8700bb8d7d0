//! Runs a host's text commands, whether they come from the terminal or over HTTP. A command waits
//! for the tick loop and for the disk, so it runs on the caller's thread and never on the match's.

mod command;
mod moderation;
mod name_lookup;
pub(crate) mod terminal;

use std::sync::{Arc, Mutex, PoisonError};

use command::Command;
use tallyho_platform::storage::StorageError;
use tallyho_server_core::session::{HostCommand, Room};
use tallyho_server_options::MatchOptions;
use tallyho_sim::text::printable;
use tracing::info;

use crate::net::{QuicLink, ServerHandle};
use crate::store::ban_store::BanStore;

const MAX_LINE_BYTES: usize = 1024;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CommandError {
    /// The command itself is wrong, or asks for something impossible.
    #[error("{0}")]
    Invalid(String),
    #[error("the match is not running")]
    NotRunning,
    #[error("{0}. The bans in force stay as they were")]
    Storage(#[from] StorageError),
}

pub(crate) struct Console {
    server: ServerHandle,
    /// Locked for the whole of a command, so that two commands never rewrite the bans at once.
    ban_store: Arc<Mutex<BanStore>>,
    /// They say where the host's missions are.
    options: MatchOptions,
}

impl Console {
    pub fn new(
        server: ServerHandle,
        ban_store: Arc<Mutex<BanStore>>,
        options: MatchOptions,
    ) -> Console {
        Console { server, ban_store, options }
    }

    /// Returns the reply for the host, once the match's status shows the command's effect.
    pub fn run(&self, line: &str) -> Result<String, CommandError> {
        if line.len() > MAX_LINE_BYTES {
            let message = format!("a command has at most {MAX_LINE_BYTES} bytes");
            return Err(CommandError::Invalid(message));
        }
        // This also drops the byte order mark with which a piped file may begin.
        let line = printable(line, MAX_LINE_BYTES);
        let command = command::parse(&line, self.server.worlds()).map_err(CommandError::Invalid)?;
        let is_query =
            matches!(command, Command::Status | Command::Help | Command::Bans | Command::Recent);
        let reply = self.execute(command)?;
        if !is_query {
            info!(command = line, "obeyed the host");
        }
        Ok(reply)
    }

    fn execute(&self, command: Command) -> Result<String, CommandError> {
        let mut ban_store = self.ban_store.lock().unwrap_or_else(PoisonError::into_inner);
        let server = &self.server;
        let invalid = |message: &str| CommandError::Invalid(message.to_owned());
        match command {
            Command::Help => Ok(command::help()),
            Command::Status => {
                // An empty action makes the tick loop publish a fresh status.
                with_room(server, |_| ())?;
                Ok(server.shared_status().to_string())
            }
            Command::Host(say @ HostCommand::Say(_)) => {
                with_room(server, |room| room.run_command(say))?;
                Ok("Said".to_owned())
            }
            Command::Host(command) => self.change_match(|room| room.run_command(command)),
            Command::Restart => self.change_match(restart_on_same_seed),
            Command::Mission(name, difficulty) => {
                let name = name.or_else(|| server.shared_status().mission.clone());
                let name = name.ok_or_else(|| invalid("no mission is being flown; name one"))?;
                let mission = self
                    .options
                    .mission_named(&name)
                    .map_err(|error| invalid(&error.to_string()))?;
                self.change_match(move |room| {
                    room.run_command(HostCommand::Mission(mission, difficulty))
                })
            }
            Command::Next(entry) => self.change_match(|room| room.next_round(entry)),
            Command::AddBot(skill) => match with_room(server, move |room| room.add_bot(skill))? {
                Some(name) => Ok(format!("{name} has joined")),
                None => Err(invalid("every seat is taken")),
            },
            Command::RemoveBot => match with_room(server, Room::remove_bot)? {
                true => Ok("A bot has left".to_owned()),
                false => Err(invalid("there is no bot to spare")),
            },
            Command::Drain => {
                with_room(server, Room::drain)?;
                Ok("Draining: the server stops after this round, or when its last pilot has left"
                    .to_owned())
            }
            Command::Kick(name) => moderation::kick(server, &name),
            Command::Ban(name) => moderation::ban(server, &mut ban_store, &name),
            Command::Unban(name) => moderation::unban(server, &mut ban_store, &name),
            Command::Bans => moderation::reload_and_list_bans(server, &mut ban_store),
            Command::Recent => moderation::list_departed(server),
        }
    }

    /// Makes the change, and replies with the round and settings that result.
    fn change_match(
        &self,
        change: impl FnOnce(&mut Room<QuicLink>) + Send + 'static,
    ) -> Result<String, CommandError> {
        with_room(&self.server, change)?;
        Ok(self.server.shared_status().headline())
    }
}

fn with_room<T: Send + 'static>(
    server: &ServerHandle,
    action: impl FnOnce(&mut Room<QuicLink>) -> T + Send + 'static,
) -> Result<T, CommandError> {
    server.with_room(action).ok_or(CommandError::NotRunning)
}

fn restart_on_same_seed(room: &mut Room<QuicLink>) {
    let seed = Some(room.game().round().landscape.seed);
    room.run_command(HostCommand::NewRound { mode: None, world: None, seed, ruggedness: None });
}

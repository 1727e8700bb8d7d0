//! Runs text commands, whether they come from the terminal, over HTTP or from a moderator's chat. A
//! command waits for the tick loop and for the disk, so it runs on the caller's thread and never on
//! the match's.

pub(crate) mod chat;
mod command;
mod durations;
mod issuer;
mod moderation;
mod name_lookup;
mod overview;
mod reload;
mod roles;
pub(crate) mod terminal;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use command::Command;
pub(crate) use issuer::Issuer;
use moderation::Moderation;
pub(crate) use reload::Configuration;
use tallyho_platform::storage::StorageError;
use tallyho_server_core::session::{HostCommand, Room, Rotation, rough_duration};
use tallyho_sim::text::printable;
use tallyho_transport::invitation::Registration;
use tallyho_transport::quic::Fingerprint;
use tracing::{info, warn};

use crate::invitations::InvitationSource;
use crate::journal::feed::Feed;
use crate::journal::webhook::Webhook;
use crate::net::{Gateway, QuicLink, ServerHandle};
use crate::store::access_store::AccessStore;
use crate::store::backup;
use crate::store::statistics::{Record, Statistics};

const MAX_LINE_BYTES: usize = 1024;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CommandError {
    /// The command itself is wrong, or asks for something impossible.
    #[error("{0}")]
    Invalid(String),
    #[error("the match is not running")]
    NotRunning,
    #[error("{0}. What is in force stays as it was")]
    Storage(#[from] StorageError),
}

fn invalid(message: impl ToString) -> CommandError {
    CommandError::Invalid(message.to_string())
}

pub(crate) struct Console {
    pub server: ServerHandle,
    /// Locked for the whole of a command that uses it, so that two never rewrite a list at once.
    pub access: Arc<Mutex<AccessStore>>,
    pub configuration: Mutex<Configuration>,
    pub data_dir: PathBuf,
    pub statistics: Statistics,
    pub feed: Feed,
    pub webhook: Webhook,
    pub invitations: InvitationSource,
    pub gateway: Option<Arc<Gateway>>,
}

impl Console {
    /// Returns the reply, once the match's status shows the command's effect. Every command is logged.
    pub fn run(&self, line: &str, issuer: &Issuer) -> Result<String, CommandError> {
        if line.len() > MAX_LINE_BYTES {
            return Err(invalid(format!("a command has at most {MAX_LINE_BYTES} bytes")));
        }
        // This also drops the byte order mark with which a piped file may begin.
        let (as_typed, line) =
            (line.trim_start_matches('\u{feff}'), printable(line, MAX_LINE_BYTES));
        let parse = |line| command::parse(line, &self.server.worlds(), issuer).map_err(invalid);
        let command = match parse(&line) {
            // In these, every space counts.
            Ok(Command::Password(_) | Command::Backup(_)) => parse(as_typed),
            other => other,
        };
        // A line that makes no sense may be a mistyped `password`.
        let may_hold_secret = command::name_in(&line).is_none_or(|name| name == "password");
        let logged =
            if may_hold_secret { line.split(' ').next().unwrap_or_default() } else { &line };
        let is_query = command.as_ref().is_ok_and(Command::is_query);
        let reply = command.and_then(|command| self.execute(command, issuer));

        let by = issuer.to_string();
        let identity = issuer.identity().map(|identity| Fingerprint(identity).to_string());
        match &reply {
            Ok(_) if is_query => info!(command = logged, by, identity, "answered"),
            Ok(reply) => {
                // The command may name a person only by their seat, and the reply says who that was.
                let outcome = reply.lines().next().unwrap_or_default();
                info!(command = logged, by, identity, outcome, "obeyed the {}", issuer.rank());
                self.feed.add_event(format!("{outcome} (by {by})"));
            }
            Err(_) if may_hold_secret => warn!(command = logged, by, identity, "refused a command"),
            Err(error) => warn!(
                command = logged,
                by,
                identity,
                error = error.to_string(),
                "refused a command"
            ),
        }
        reply
    }

    fn execute(&self, command: Command, issuer: &Issuer) -> Result<String, CommandError> {
        let server = &self.server;
        let statistics = &self.statistics;
        let moderation = || Moderation { server, store: lock(&self.access), statistics, issuer };
        let done = |outcome: Result<(), &str>, reply: &str| {
            outcome.map(|()| reply.to_owned()).map_err(invalid)
        };
        match command {
            Command::Help => Ok(command::help(issuer)),
            Command::Status => {
                let addresses = with_room(server, |room| {
                    room.everyone()
                        .map(|client| (client.hello.name.clone(), client.address))
                        .collect()
                })?;
                let status = server.shared_status();
                let is_in_chat = issuer.identity().is_some();
                Ok(if is_in_chat {
                    status.chat_report(&addresses)
                } else {
                    status.report(&addresses)
                })
            }
            Command::Invite => Ok(self.describe_invitations()),
            Command::Host(say @ HostCommand::Say(_)) => {
                with_room(server, |room| room.run_command(say))?;
                Ok("Said".to_owned())
            }
            Command::Host(command) => self.change_match(|room| room.run_command(command)),
            Command::Restart => self.change_match(restart_on_same_seed),
            Command::Mission(name, difficulty) => {
                let name = name.or_else(|| server.shared_status().mission.clone());
                let name = name.ok_or_else(|| invalid("no mission is being flown; name one"))?;
                let mission = lock(&self.configuration).mission_named(&name).map_err(invalid)?;
                self.change_match(move |room| {
                    room.run_command(HostCommand::Mission(mission, difficulty))
                })
            }
            Command::Next(entry) => self.change_match(|room| room.next_round(entry)),
            Command::Rotation(rotation) => {
                with_room(server, |room| change_rotation(room, rotation))
            }
            Command::Length(seconds) => {
                with_room(server, move |room| room.set_round_seconds(seconds))?;
                let length = if seconds == 0 {
                    "no limit of time".to_owned()
                } else {
                    rough_duration(seconds.into())
                };
                Ok(format!("From the next round on, a round has {length}"))
            }
            Command::Password(password) => {
                set_password(server, password.as_deref())?;
                Ok(if password.is_some() {
                    "Whoever joins now needs the new password"
                } else {
                    "No password is needed now"
                }
                .to_owned())
            }
            Command::AddBot(skill) => match with_room(server, move |room| room.add_bot(skill))? {
                Some(name) => Ok(format!("{name} has joined")),
                None => Err(invalid("every seat is taken")),
            },
            Command::RemoveBot => match with_room(server, Room::remove_bot)? {
                true => Ok("A bot has left".to_owned()),
                false => Err(invalid("there is no bot to spare")),
            },
            Command::League(best_of) => {
                let reply = if best_of == 0 {
                    "The league is over"
                } else {
                    "A new series begins when everyone is ready"
                };
                done(with_room(server, move |room| room.set_best_of(best_of))?, reply)
            }
            Command::Start => {
                done(with_room(server, Room::force_start)?, "The countdown has begun")
            }
            Command::Pause => {
                done(with_room(server, Room::pause_everyone)?, "Paused, for at most 15 minutes")
            }
            Command::Resume => {
                done(with_room(server, Room::resume)?, "The match goes on in 3 seconds")
            }
            Command::Team(name, team) => moderation().put_on_team(&name, team),
            Command::Kick(text) => moderation().kick(&text),
            Command::Impose(kind, text) => moderation().impose(kind, &text),
            Command::Lift(kind, name) => moderation().lift(kind, &name),
            Command::List(kind) => moderation().reload_and_list(kind),
            Command::Recent => moderation().list_departed(),
            Command::Role(name, role) => roles::give(moderation(), &name, role),
            Command::Roles => roles::reload_and_list(moderation()),
            Command::Reports => Ok(self.list_reports()),
            Command::Dismiss(id) => self.dismiss_report(id),
            Command::Reload => reload::run(self),
            Command::Backup(folder) => self.back_up(&folder),
            Command::Drain => {
                with_room(server, Room::drain)?;
                Ok("Draining: the server stops after this round, or when its last pilot has left"
                    .to_owned())
            }
            Command::Stop => {
                server.stop();
                Ok("Stopping".to_owned())
            }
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

    fn describe_invitations(&self) -> String {
        let invitations = self.invitations.current();
        let (invitation, link) = invitations.best();
        let mut text = format!("Invitation:  {invitation}");
        text.extend(link.url().map(|url| format!("\nIn a browser:  {url}")));
        if let Some(directory) = &invitations.directory
            && let Registration::Accepted(accepted) = &directory.registration
        {
            text += &format!("\nCode:  {}@{}", accepted.code, directory.directory.directory_name());
        }
        text
    }

    fn list_reports(&self) -> String {
        let listings = self.statistics.listings();
        let lines = listings.reports.iter().map(|numbered| {
            let report = &numbered.value;
            let filed = String::from(report.filed);
            format!(
                "{}  {filed}  {} about {}  {}",
                numbered.id, report.by, report.about, report.reason
            )
        });
        lines_or(lines, "Nobody has been reported")
    }

    fn dismiss_report(&self, id: i64) -> Result<String, CommandError> {
        if self.statistics.listings().reports.iter().all(|report| report.id != id) {
            return Err(invalid(format!("there is no report {id}; \"reports\" lists them")));
        }
        self.statistics.send(vec![Record::Dismissal(id)]);
        Ok(format!("Dismissed report {id}"))
    }

    fn back_up(&self, folder: &Path) -> Result<String, CommandError> {
        let folder = std::path::absolute(folder).map_err(invalid)?;
        let copied = backup::copy_data(&self.data_dir, &lock(&self.access), &folder);
        match copied.and_then(|()| backup::copy_replays(&self.data_dir, &folder)) {
            Ok(replays) => Ok(format!("Backed up to {}. Replays: {replays}", folder.display())),
            Err(StorageError::Io { path, source }) => Err(invalid(format!(
                "the backup failed at {}: {source}; name a new or empty folder that has room",
                path.display()
            ))),
            Err(error) => Err(error.into()),
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn lines_or(lines: impl Iterator<Item = String>, if_none: &str) -> String {
    lines.reduce(|text, line| text + "\n" + &line).unwrap_or_else(|| if_none.to_owned())
}

fn with_room<T: Send + 'static>(
    server: &ServerHandle,
    action: impl FnOnce(&mut Room<QuicLink>) -> T + Send + 'static,
) -> Result<T, CommandError> {
    server.with_room(action).ok_or(CommandError::NotRunning)
}

/// Pilots who have a seat may reconnect without it.
fn set_password(server: &ServerHandle, password: Option<&str>) -> Result<(), CommandError> {
    let present = with_room(server, |room| room.identities().collect())?;
    server.set_password(password, present);
    Ok(())
}

fn restart_on_same_seed(room: &mut Room<QuicLink>) {
    let seed = Some(room.game().round().landscape.seed);
    room.run_command(HostCommand::NewRound { mode: None, world: None, seed, ruggedness: None });
}

/// Lists the rotation, after setting it if one is given.
fn change_rotation(room: &mut Room<QuicLink>, rotation: Option<Rotation>) -> String {
    if let Some(rotation) = rotation {
        room.set_rotation(rotation);
    }
    let (Rotation(entries), next) = room.rotation();
    let line = |(index, entry)| format!("{entry}{}", if index == next { "  (next)" } else { "" });
    lines_or(entries.iter().enumerate().map(line), "There is no rotation")
}

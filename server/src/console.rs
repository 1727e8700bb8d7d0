//! Carries out a host's commands, whether they come from the terminal or over HTTP. It waits for
//! the tick and for the disk, so it runs on the caller's thread and never on the match's.

mod command;
mod people;
pub(crate) mod terminal;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use command::Command;
use people::{Miss, Person, Place};
use tallyho_platform::storage::StorageError;
use tallyho_protocol::CloseReason;
use tallyho_server_core::session::{Ban, HostCommand, Room};
use tallyho_sim::named::{choose, folded, unquoted};
use tallyho_sim::text::printable;
use tracing::{info, warn};

use crate::net::{QuicLink, ServerHandle};
use crate::store::ban_list::{BanList, Change};
use crate::store::bans::{MAX_BANS, describe};

pub(crate) const MAX_LINE_BYTES: usize = 1024;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    /// The fault is in the command.
    #[error("{0}")]
    Mistaken(String),
    #[error("the match is not running")]
    Stopped,
    #[error("{0}. The bans in force stay as they were")]
    Storage(#[from] StorageError),
}

pub(crate) struct Console {
    remote: ServerHandle,
    /// Locked for the length of a command, so that two never rewrite the bans at once.
    ban_list: Arc<Mutex<BanList>>,
}

impl Console {
    pub fn new(remote: ServerHandle, ban_list: Arc<Mutex<BanList>>) -> Console {
        Console { remote, ban_list }
    }

    /// Gives the answer, once the status shows the effect.
    pub fn run(&self, line: &str) -> Result<String, Refusal> {
        if line.len() > MAX_LINE_BYTES {
            return Err(Refusal::Mistaken(format!("a command has at most {MAX_LINE_BYTES} bytes")));
        }
        // This also drops the byte order mark with which a piped file may begin.
        let line = printable(line, MAX_LINE_BYTES);
        let command = command::parse(&line, self.remote.worlds()).map_err(Refusal::Mistaken)?;
        let is_question =
            matches!(command, Command::Status | Command::Help | Command::Bans | Command::Recent);
        let answer = self.carry_out(command)?;
        if !is_question {
            info!(command = line, "obeyed the host");
        }
        Ok(answer)
    }

    fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&mut Room<QuicLink>) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.remote.ask(errand).ok_or(Refusal::Stopped)
    }

    fn carry_out(&self, command: Command) -> Result<String, Refusal> {
        let mut ban_list = self.ban_list.lock().unwrap_or_else(PoisonError::into_inner);
        let mistaken = |words: &str| Refusal::Mistaken(words.to_owned());
        let headline = |()| self.remote.latest().headline();
        match command {
            Command::Status => self.ask(|_| ()).map(|()| self.remote.latest().to_string()),
            Command::Help => Ok(command::help()),
            Command::HostCommand(order @ HostCommand::Say(_)) => {
                self.ask(|room| room.obey(order)).map(|()| "Said".to_owned())
            }
            Command::HostCommand(order) => self.ask(|room| room.obey(order)).map(headline),
            Command::AddBot(skill) => match self.ask(move |room| room.add_bot(skill))? {
                Some(name) => Ok(format!("{name} has joined")),
                None => Err(mistaken("every seat is taken")),
            },
            Command::RemoveBot if self.ask(Room::remove_bot)? => Ok("A bot has left".to_owned()),
            Command::RemoveBot => Err(mistaken("there is no bot to spare")),
            Command::Restart => self.ask(restart).map(headline),
            Command::Next(fixture) => self.ask(|room| room.next_round(fixture)).map(headline),
            Command::Drain => self.ask(Room::drain).map(|()| {
                "Draining: the server stops after this round, or when its last pilot has left"
                    .to_owned()
            }),
            Command::Kick(name) => self.kick(&name),
            Command::Ban(name) => self.ban(&mut ban_list, &name),
            Command::Unban(name) => self.unban(&mut ban_list, &name),
            Command::Recent => {
                let numbered = |one: &Person| describe(&Ban { name: one.label(), ..one.ban });
                let lines = Vec::from_iter(self.ask(|room| departed(room))?.iter().map(numbered));
                Ok(if lines.is_empty() { "Nobody has left".to_owned() } else { lines.join("\n") })
            }
            Command::Bans => {
                ban_list.reread()?;
                let list = Vec::from_iter(ban_list.bans().iter().map(describe)).join("\n");
                let answer = if list.is_empty() { "Nobody is banned".to_owned() } else { list };
                self.enforce(&mut ban_list, answer)
            }
        }
    }

    fn kick(&self, typed: &str) -> Result<String, Refusal> {
        let people = self.ask(|room| present(room))?;
        let person = self.find(&people, "kick", typed)?.ban.clone();
        let answer = format!("Kicked {}", person.name);
        self.ask(move |room| room.expel_person(&person, CloseReason::Kicked)).map(|()| answer)
    }

    fn ban(&self, list: &mut BanList, typed: &str) -> Result<String, Refusal> {
        let people =
            self.ask(|room| present(room).into_iter().chain(departed(room)).collect::<Vec<_>>())?;
        let found = self.find(&people, "ban", typed)?;
        let person = found.ban.clone();
        // A file that cannot be read stops no ban. The answer says why it is not saved.
        list.reread().ok();
        let is_other =
            |old: &&Ban| (old.identity, old.address) != (person.identity, person.address);
        let others = Vec::from_iter(list.bans().iter().filter(is_other));
        if others.len() >= MAX_BANS {
            let words = format!("there are {MAX_BANS} bans already; lift some first");
            return Err(Refusal::Mistaken(words));
        }
        // `unban` then takes the name that `ban` was given.
        let is_bare = folded(unquoted(typed)) == folded(&person.name);
        let name = if is_bare { person.name.clone() } else { found.label() };
        let ban = Ban { name: unlike(&others, &name), ..person };
        let answer = format!("Banned {}", describe(&ban));
        list.change(Change::Add(ban));
        let answer = self.enforce(list, answer)?;
        self.ask(move |room| room.expel_person(&person, CloseReason::Banned)).map(|()| answer)
    }

    fn unban(&self, list: &mut BanList, typed: &str) -> Result<String, Refusal> {
        list.reread().ok();
        let banned = |ban: &Ban| Person { ban: ban.clone(), place: Place::Banned };
        let people = Vec::from_iter(list.bans().iter().map(banned));
        let ban = people::find(&people, "unban", typed)?.ban.clone();
        let answer = format!("Lifted the ban on {}", ban.name);
        list.change(Change::Lift(ban));
        self.enforce(list, answer)
    }

    /// Saves the list and gives it to the match. If it cannot be saved, the answer says so.
    fn enforce(&self, list: &mut BanList, mut answer: String) -> Result<String, Refusal> {
        if let Err(error) = list.save() {
            warn!(%error, "the bans are not saved; trying again every few seconds");
            answer += &format!(
                "\nThis holds now, but is not saved: {error}. The server keeps trying; if it stops \
                 first, the change is lost."
            );
        }
        let bans = list.bans().to_vec();
        self.ask(|room| room.set_bans(bans)).map(|()| answer)
    }

    fn find<'a>(
        &self,
        people: &'a [Person],
        verb: &str,
        typed: &str,
    ) -> Result<&'a Person, Refusal> {
        let status = self.remote.latest();
        let bots = Vec::from_iter(status.pilots.iter().filter(|pilot| pilot.bot));
        match (people::find(people, verb, typed), choose(&bots, |bot| &bot.name, typed)) {
            (Err(Miss::Nobody(_)), Ok(index)) => Err(Refusal::Mistaken(format!(
                "{} is a bot; use \"bot remove\" or \"fill N\"",
                bots[index].name
            ))),
            (found, _) => Ok(found?),
        }
    }
}

impl From<Miss> for Refusal {
    fn from((Miss::Nobody(words) | Miss::Several(words)): Miss) -> Refusal {
        Refusal::Mistaken(words)
    }
}

fn restart(room: &mut Room<QuicLink>) {
    let seed = Some(room.game().round().landscape.seed);
    room.obey(HostCommand::NewRound { mode: None, world: None, seed, ruggedness: None });
}

fn present(room: &Room<QuicLink>) -> Vec<Person> {
    room.everyone().map(|one| Person::of(one, Place::Here)).collect()
}

fn departed(room: &Room<QuicLink>) -> Vec<Person> {
    room.departed().map(|(number, one)| Person::of(one, Place::Left(*number))).collect()
}

/// The name, with a number if a ban has it already, so that each can be lifted alone.
fn unlike(bans: &[&Ban], name: &str) -> String {
    let taken = BTreeSet::from_iter(bans.iter().map(|ban| folded(&ban.name)));
    let mut names =
        [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| !taken.contains(&folded(name))).unwrap_or_default()
}

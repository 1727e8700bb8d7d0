//! Carries out a host's commands, whether they come from the terminal or over HTTP. It waits for
//! the tick and for the disk, so it runs on the caller's thread and never on the match's.

mod command;
pub(crate) mod terminal;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use tallyho_shared::named::{choose, nearest};
use tallyho_shared::protocol::Farewell;
use tallyho_shared::storage::StorageError;
use tallyho_shared::text::{MAX_NAME_CHARS, printable};
use tracing::info;

use crate::net::{QuicLink, Remote};
use crate::room::{Applicant, Ban, Order, Room};
use crate::store::bans::{self, MAX_BANS};
use command::Command;

pub(crate) const MAX_LINE_BYTES: usize = 1024;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    /// The fault is in the command.
    #[error("{0}")]
    Mistaken(String),
    #[error("the match is not running")]
    Stopped,
    #[error(transparent)]
    Storage(#[from] StorageError),
}

pub(crate) struct Console {
    remote: Remote,
    /// Locked for the length of a command, so that two never rewrite the bans at once.
    data_dir: Mutex<PathBuf>,
}

impl Console {
    pub fn new(remote: Remote, data_dir: PathBuf) -> Console {
        Console { remote, data_dir: Mutex::new(data_dir) }
    }

    /// Gives the answer, once the status shows the effect.
    pub fn run(&self, line: &str) -> Result<String, Refusal> {
        if line.len() > MAX_LINE_BYTES {
            return Err(Refusal::Mistaken(format!("a command has at most {MAX_LINE_BYTES} bytes")));
        }
        let command = command::parse(line, self.remote.worlds()).map_err(Refusal::Mistaken)?;
        let is_question =
            matches!(command, Command::Status | Command::Help | Command::Bans | Command::Recent);
        let answer = self.carry_out(command)?;
        if !is_question {
            info!(command = printable(line, MAX_LINE_BYTES), "obeyed the host");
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
        let data_dir = self.data_dir.lock().unwrap_or_else(PoisonError::into_inner);
        let mistaken = |words: &str| Refusal::Mistaken(words.to_owned());
        let headline = |()| self.remote.latest().headline();
        match command {
            Command::Status => self.ask(|_| ()).map(|()| self.remote.latest().to_string()),
            Command::Help => Ok(command::help()),
            Command::Order(order @ Order::Say(_)) => {
                self.ask(|room| room.obey(order)).map(|()| "Said".to_owned())
            }
            Command::Order(order) => self.ask(|room| room.obey(order)).map(headline),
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
            Command::Kick(name) => {
                let present = self.ask(|room| room.everyone().map(ban_of).collect())?;
                let Ban { name, .. } = self.find(present, &name)?;
                let answer = format!("Kicked {name}");
                self.ask(move |room| room.expel(&name, Farewell::Kicked)).map(|()| answer)
            }
            Command::Ban(name) => {
                let known = self.ask(|room| {
                    let people = room.everyone().chain(room.departed().map(|(_, one)| one));
                    people.map(ban_of).chain(numbered(room)).collect()
                })?;
                let (person, mut all) = (self.find(known, &name)?, bans::read(&data_dir)?);
                all.retain(|old| (old.identity, old.address) != (person.identity, person.address));
                let ban = Ban { name: unlike(&all, &person.name), ..person.clone() };
                all.push(ban.clone());
                if all.len() > MAX_BANS {
                    return Err(mistaken(&format!(
                        "there are {MAX_BANS} bans already; lift some first"
                    )));
                }
                bans::write(&data_dir, &all)?;
                let answer = format!("Banned {}", describe(&ban));
                self.ask(move |room| {
                    room.set_bans(all);
                    room.expel(&person.name, Farewell::Banned);
                    answer
                })
            }
            Command::Unban(name) => {
                let mut all = bans::read(&data_dir)?;
                let Ban { name, .. } = all.remove(place_of(&all, &name, "is banned")?);
                bans::write(&data_dir, &all)?;
                self.ask(|room| room.set_bans(all)).map(|()| format!("Lifted the ban on {name}"))
            }
            Command::Recent => {
                let list = self.ask(|room| Vec::from_iter(numbered(room)))?;
                let list = Vec::from_iter(list.iter().map(describe)).join("\n");
                Ok(if list.is_empty() { "Nobody has left".to_owned() } else { list })
            }
            Command::Bans => {
                let all = bans::read(&data_dir)?;
                let list = Vec::from_iter(all.iter().map(describe)).join("\n");
                self.ask(|room| room.set_bans(all))?;
                Ok(if list.is_empty() { "Nobody is banned".to_owned() } else { list })
            }
        }
    }

    fn find(&self, people: Vec<Ban>, name: &str) -> Result<Ban, Refusal> {
        place_of(&people, name, "is here").map(|index| people[index].clone()).map_err(|refusal| {
            let pilots = &self.remote.latest().pilots;
            match choose(pilots, |pilot| &pilot.name, name) {
                Ok(index) => Refusal::Mistaken(format!(
                    "{} is a bot; use \"bot remove\" or \"fill N\"",
                    pilots[index].name
                )),
                Err(_) => refusal,
            }
        })
    }
}

fn restart(room: &mut Room<QuicLink>) {
    let seed = Some(room.game().round().landscape.seed);
    room.obey(Order::NewRound { mode: None, world: None, seed, ruggedness: None });
}

fn ban_of(Applicant { hello, identity, address }: &Applicant) -> Ban {
    Ban { name: hello.name.clone(), identity: *identity, address: Some(*address) }
}

fn numbered(room: &Room<QuicLink>) -> impl Iterator<Item = Ban> {
    room.departed()
        .map(|(number, one)| Ban { name: format!("{}#{number}", one.hello.name), ..ban_of(one) })
}

/// The name, with a number if a ban has it already, so that each can be lifted alone.
fn unlike(bans: &[Ban], name: &str) -> String {
    let taken = BTreeSet::from_iter(bans.iter().map(|ban| ban.name.to_lowercase()));
    let mut names =
        [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default()
}

fn describe(Ban { name, address, .. }: &Ban) -> String {
    address.map_or(name.clone(), |address| format!("{name}, and the address {address}"))
}

/// In any case, and with or without quotes.
fn place_of(people: &[Ban], typed: &str, state: &str) -> Result<usize, Refusal> {
    let bare = typed.trim_matches(['"', '\'']);
    let found = [typed, bare].iter().find_map(|name| choose(people, |one| &one.name, name).ok());
    if let Some(index) = found {
        return Ok(index);
    }
    let guess = nearest(&Vec::from_iter(people.iter().map(|one| one.name.as_str())), bare);
    let guess = guess.map(|name| format!("; the nearest name is {name:?}")).unwrap_or_default();
    Err(Refusal::Mistaken(format!(
        "nobody called {:?} {state}{guess}",
        printable(bare, MAX_NAME_CHARS)
    )))
}

//! The commands of a directory's operator, which come through `POST /admin`.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use tallyho_protocol::directory::{Code, MatchId};
use tallyho_server_core::session::Sanction;
use tallyho_sim::choice::folded;
use tracing::info;

use super::shared::Shared;
use crate::address_key::address_key;
use crate::console::CommandError;
use crate::store::list_store::MAX_ENTRIES;
use crate::store::sanction_file::BANS;

const HELP: &str = "\
list [WORDS]          the listed matches, with their codes and addresses
remove CODE           take a match off the list until its server restarts
block CODE|ADDRESS    refuse a match's key and address, or an address, from now on
unblock CODE|ADDRESS  lift that
blocks                what is blocked";

pub(super) struct Operator {
    shared: Arc<Shared>,
    /// It holds the file of blocks, and is locked while that is rewritten.
    folder: Mutex<PathBuf>,
}

enum Subject {
    Match(Code),
    Address(IpAddr),
}

impl Operator {
    pub fn new(shared: Arc<Shared>, folder: PathBuf) -> Operator {
        Operator { shared, folder: folder.into() }
    }

    pub fn run(&self, line: &str) -> Result<String, CommandError> {
        let line = folded(line);
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let output = match command {
            "help" => return Ok(HELP.to_owned()),
            "list" => return Ok(self.list(rest)),
            "blocks" => return self.change_blocks(|blocks| Ok(self.describe_all(blocks))),
            "remove" => self.remove(rest.parse().map_err(invalid)?)?,
            "block" => self.block(&subject(rest)?)?,
            "unblock" => self.unblock(&subject(rest)?)?,
            _ => return Err(invalid(format!("a directory's commands are:\n{HELP}"))),
        };
        info!("{output}");
        Ok(output)
    }

    fn list(&self, filter: &str) -> String {
        let list = self.shared.list();
        let rows = list.search(filter).into_iter().filter_map(|entry| {
            let address = self.shared.service().registry.find(MatchId::Code(entry.code))?.address;
            let summary = &entry.listing.summary;
            Some(format!(
                "{}  {address:21}  {:4} flying  {}",
                entry.code, summary.people, summary.name
            ))
        });
        lines_or(rows, "No such match is listed")
    }

    fn remove(&self, code: Code) -> Result<String, CommandError> {
        let mut service = self.shared.service();
        let removed = service.registry.take_off_list(code).ok_or_else(|| no_match(code))?;
        Ok(format!("{code} ({}) is off the list", removed.entry.listing.summary.name))
    }

    fn block(&self, subject: &Subject) -> Result<String, CommandError> {
        let block = match *subject {
            Subject::Address(address) => Sanction {
                name: "any match".to_owned(),
                address: Some(address),
                ..Sanction::default()
            },
            Subject::Match(code) => {
                let service = self.shared.service();
                let found =
                    service.registry.find(MatchId::Code(code)).ok_or_else(|| no_match(code))?;
                Sanction {
                    name: found.entry.listing.summary.name.clone(),
                    identity: Some(found.key()),
                    address: Some(address_key(found.address.ip())),
                    ..Sanction::default()
                }
            }
        };
        self.change_blocks(|blocks| {
            if blocks.len() >= MAX_ENTRIES {
                return Err(invalid(format!(
                    "there are {MAX_ENTRIES} blocks already; lift one first"
                )));
            }
            let output = format!("Blocked: {}", self.describe(&block));
            blocks.retain(|other| *other != block);
            blocks.push(block);
            Ok(output)
        })
    }

    fn unblock(&self, subject: &Subject) -> Result<String, CommandError> {
        let is_meant = |block: &mut Sanction| match *subject {
            Subject::Match(code) => self.code_of(block) == Some(code),
            Subject::Address(address) => block.address == Some(address),
        };
        self.change_blocks(|blocks| match Vec::from_iter(blocks.extract_if(.., is_meant)) {
            lifted if lifted.is_empty() => {
                Err(invalid("that is not blocked; \"blocks\" lists what is"))
            }
            lifted => Ok(format!("No longer blocked: {}", self.describe_all(&lifted))),
        })
    }

    /// The file is read first, so that edits by hand take effect and are kept. After any error, the
    /// blocks in force are unchanged.
    fn change_blocks(
        &self,
        change: impl FnOnce(&mut Vec<Sanction>) -> Result<String, CommandError>,
    ) -> Result<String, CommandError> {
        let folder = self.folder.lock().unwrap_or_else(PoisonError::into_inner);
        let stored = BANS.read_in(&folder)?;
        let mut blocks = stored.clone();
        let output = change(&mut blocks)?;
        if blocks != stored {
            BANS.write_in(&folder, &blocks)?;
        }
        self.shared.service().registry.set_blocks(blocks);
        Ok(output)
    }

    fn code_of(&self, block: &Sanction) -> Option<Code> {
        block.identity.map(|key| self.shared.service().registry.code_of(&key))
    }

    fn describe(&self, block: &Sanction) -> String {
        let code = self.code_of(block).map(|code| format!(" ({code})")).unwrap_or_default();
        let address = block.address.map(|address| format!(" at {address}")).unwrap_or_default();
        format!("{}{code}{address}", block.name)
    }

    fn describe_all(&self, blocks: &[Sanction]) -> String {
        lines_or(blocks.iter().map(|block| self.describe(block)), "Nothing is blocked")
    }
}

fn subject(text: &str) -> Result<Subject, CommandError> {
    let address = text.parse().map(|address| Subject::Address(address_key(address)));
    address.or(text.parse().map(Subject::Match)).map_err(|_| {
        invalid("give a match's code, as \"list\" shows it, or an IP address without a port")
    })
}

fn lines_or(lines: impl Iterator<Item = String>, if_none: &str) -> String {
    lines.reduce(|text, line| text + "\n" + &line).unwrap_or_else(|| if_none.to_owned())
}

fn no_match(code: Code) -> CommandError {
    invalid(format!("no match has the code {code}; \"list\" shows them"))
}

fn invalid(message: impl ToString) -> CommandError {
    CommandError::Invalid(message.to_string())
}

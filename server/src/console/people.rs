//! Works out whom a command names. Pilots choose their own names, so one can look like another's
//! number in `recent`, or like another's name in quotes. Such a command is refused, never guessed at.

use ring::digest::{SHA256, digest};
use tallyho_server_core::session::{Applicant, Ban};
use tallyho_sim::named::{folded, nearest, unquoted};
use tallyho_sim::text::printable;
use tallyho_transport::quic::Fingerprint;

use crate::store::bans::MAX_LABEL_CHARS;

/// Longer than any pilot's name, so that nobody can take an id as theirs.
const ID_DIGITS: usize = 32;
const CANDIDATES_SHOWN: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Here,
    /// With their number in `recent`.
    Left(u64),
    Banned,
}

pub(super) struct Person {
    /// Their name, identity and address.
    pub ban: Ban,
    pub place: Place,
}

pub(super) enum Miss {
    Nobody(String),
    Several(String),
}

impl Person {
    pub fn of(Applicant { hello, identity, address, .. }: &Applicant, place: Place) -> Person {
        let ban = Ban { name: hello.name.clone(), identity: *identity, address: Some(*address) };
        Person { ban, place }
    }

    /// Their name, with their number if they have left.
    pub fn label(&self) -> String {
        match self.place {
            Place::Left(number) => format!("{}#{number}", self.ban.name),
            Place::Here | Place::Banned => self.ban.name.clone(),
        }
    }

    /// What names them when their label is ambiguous.
    fn id(&self) -> String {
        let hash = digest(&SHA256, format!("{:?} {}", self.ban, self.label()).as_bytes());
        let digits = hash.as_ref().iter().map(|byte| format!("{byte:02x}"));
        digits.take(ID_DIGITS / 2).collect()
    }

    /// Whether this is only an earlier visit of `other`, or a second copy of their ban.
    fn repeats(&self, other: &Person) -> bool {
        let Ban { identity, address, .. } = self.ban;
        match self.place {
            Place::Here => false,
            Place::Left(_) if identity.is_some() => identity == other.ban.identity,
            Place::Left(_) => other.ban.identity.is_none() && address == other.ban.address,
            Place::Banned => self.ban == other.ban,
        }
    }

    fn describe(&self) -> String {
        let state = match self.place {
            Place::Here => "is here",
            Place::Left(_) => "has left",
            Place::Banned => "is banned",
        };
        let mut words = format!("{}, who {state}", self.label());
        if let Some(address) = self.ban.address {
            words += &format!(", address {address}");
        }
        if let Some(identity) = self.ban.identity {
            words += &format!(", identity {:.8}...", Fingerprint(identity).to_string());
        }
        words
    }
}

/// The one person whom `typed` means. `people` has those who are here first, and then the last to
/// leave. `verb` is the command, for the words of a refusal.
pub(super) fn find<'a>(people: &'a [Person], verb: &str, typed: &str) -> Result<&'a Person, Miss> {
    let found = candidates(people, typed);
    match found[..] {
        [person] => Ok(person),
        [] => Err(Miss::Nobody(nobody(people, verb, unquoted(typed)))),
        _ => {
            let mut words =
                format!("{typed:?} could mean {} people; send one of these:", found.len());
            for person in found.iter().take(CANDIDATES_SHOWN) {
                let is_clear = candidates(people, &person.label()).len() == 1;
                let name = if is_clear { person.label() } else { person.id() };
                words += &format!("\n  {verb} {name}  ({})", person.describe());
            }
            Err(Miss::Several(words))
        }
    }
}

fn candidates<'a>(people: &'a [Person], typed: &str) -> Vec<&'a Person> {
    let readings = [folded(typed), folded(unquoted(typed))];
    if let Some(person) = people.iter().find(|one| readings[1] == one.id()) {
        return vec![person];
    }
    let is_typed = |name: &str| readings.contains(&folded(name));
    let is_here = |name: &str| {
        people.iter().any(|one| one.place == Place::Here && folded(&one.ban.name) == folded(name))
    };
    let mut found: Vec<&Person> = Vec::new();
    for person in people {
        // The bare name of one who has left passes to whoever has it now.
        let name = &person.ban.name;
        let is_named = is_typed(&person.label()) || (is_typed(name) && !is_here(name));
        if is_named && !found.iter().any(|other| person.repeats(other)) {
            found.push(person);
        }
    }
    found
}

fn nobody(people: &[Person], verb: &str, name: &str) -> String {
    let state = match verb {
        "unban" => "is banned",
        "ban" => "is here or has left lately",
        _ => "is here",
    };
    let labels = Vec::from_iter(people.iter().map(Person::label));
    let guess = nearest(&Vec::from_iter(labels.iter().map(String::as_str)), name);
    let guess = guess.map(|label| format!("; the nearest name is \"{label}\"")).unwrap_or_default();
    format!("nobody called \"{}\" {state}{guess}", printable(name, MAX_LABEL_CHARS))
}

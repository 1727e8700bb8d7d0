//! Finds the person whom a command names.
//!
//! Pilots choose their own names, so a name can look like someone else's label in `recent`, or like
//! another name in quotes. An ambiguous command is refused, never guessed at.

use ring::digest::{SHA256, digest};
use tallyho_server_core::session::{ClientInfo, Sanction, name_splits, seat_named};
use tallyho_sim::choice::{folded, nearest, unquoted};
use tallyho_sim::ids::Seat;
use tallyho_sim::text::printable;
use tallyho_transport::quic::Fingerprint;

use super::{CommandError, durations};
use crate::store::list_store::MAX_LABEL_CHARS;

/// Longer than any pilot's name, so that nobody can choose an id as their name.
const ID_DIGITS: usize = 32;
const MAX_CANDIDATES_SHOWN: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presence {
    Here,
    /// With their number in `recent`.
    Left(u64),
    /// With the number of the report, which outlasts `recent`.
    Reported(i64),
    /// In the list of bans or of mutes.
    Listed,
    HasRole,
}

#[derive(Clone)]
pub(super) struct Person {
    /// Their name, identity and address, in the form of the ban that would keep them out.
    pub details: Sanction,
    pub presence: Presence,
    pub seat: Option<Seat>,
}

/// Each variant holds the message for the host.
pub(super) enum LookupError {
    NotFound(String),
    Ambiguous(String),
}

impl From<LookupError> for CommandError {
    fn from(error: LookupError) -> CommandError {
        let (LookupError::NotFound(message) | LookupError::Ambiguous(message)) = error;
        CommandError::Invalid(message)
    }
}

impl Person {
    pub fn new(client_info: &ClientInfo, presence: Presence) -> Person {
        Person { details: Sanction::on(client_info), presence, seat: None }
    }

    pub fn listed(sanction: &Sanction) -> Person {
        Person { details: sanction.clone(), presence: Presence::Listed, seat: None }
    }

    /// Their name, followed by their number if they have left, `Moth#17`, or by a report's, `Moth#r3`.
    pub fn label(&self) -> String {
        match self.presence {
            Presence::Left(number) => format!("{}#{number}", self.details.name),
            Presence::Reported(id) => format!("{}#r{id}", self.details.name),
            Presence::Here | Presence::Listed | Presence::HasRole => self.details.name.clone(),
        }
    }

    /// A hash that the host can type when the label is ambiguous.
    pub fn id(&self) -> String {
        let hash = digest(&SHA256, format!("{:?} {}", self.details, self.label()).as_bytes());
        let digit_pairs = hash.as_ref().iter().map(|byte| format!("{byte:02x}"));
        digit_pairs.take(ID_DIGITS / 2).collect()
    }

    /// Whether this is only an earlier visit by `other`, or a second copy of the same ban.
    fn is_duplicate_of(&self, other: &Person) -> bool {
        let Sanction { identity, address, .. } = self.details;
        match self.presence {
            Presence::Here => false,
            Presence::Left(_) | Presence::Reported(_) if identity.is_some() => {
                identity == other.details.identity
            }
            Presence::HasRole => identity == other.details.identity,
            // A guest has no identity, and is recognised by address.
            Presence::Left(_) | Presence::Reported(_) => {
                other.details.identity.is_none() && address == other.details.address
            }
            Presence::Listed => self.details == other.details,
        }
    }

    fn describe(&self) -> String {
        let state = match self.presence {
            Presence::Here => "is here",
            Presence::Left(_) => "has left",
            Presence::Reported(_) => "was reported",
            Presence::Listed => "is on the list",
            Presence::HasRole => "has a role",
        };
        let mut text = format!("{}, who {state}", self.label());
        if let Some(address) = self.details.address {
            text += &format!(", address {address}");
        }
        if let Some(identity) = self.details.identity {
            text += &format!(", identity {:.8}...", Fingerprint(identity).to_string());
        }
        text
    }
}

/// Returns the one person whom `typed` names. `people` must list those who are here first, and then
/// those who have left, most recent first. `verb` is the command, for the error message.
pub(super) fn find<'a>(
    people: &'a [Person],
    verb: &str,
    typed: &str,
) -> Result<&'a Person, LookupError> {
    let found = candidates(people, typed);
    match found[..] {
        [person] => Ok(person),
        [] => Err(LookupError::NotFound(not_found_message(people, verb, unquoted(typed)))),
        _ => Err(LookupError::Ambiguous(ambiguous_message(people, &found, verb, typed, ""))),
    }
}

/// Like [`find`], for a text in which other words may follow the name. Those are returned too. The
/// longest name wins. If that is one of `others`, whom the command cannot mean, nobody is found.
pub(super) fn find_at_start<'a, 't>(
    people: &'a [Person],
    others: &[String],
    verb: &str,
    text: &'t str,
) -> Result<(&'a Person, &'t str), LookupError> {
    for (typed, rest) in
        name_splits(text).filter(|(typed, _)| typed.chars().count() <= MAX_LABEL_CHARS + 2)
    {
        let found = candidates(people, typed);
        match found[..] {
            [person] => return check_where_name_ends(people, typed, rest).map(|()| (person, rest)),
            [] if others.iter().any(|name| folded(name) == folded(unquoted(typed))) => break,
            [] => {}
            _ => {
                return Err(LookupError::Ambiguous(ambiguous_message(
                    people, &found, verb, typed, rest,
                )));
            }
        }
    }
    Err(LookupError::NotFound(not_found_message(people, verb, unquoted(text))))
}

/// With `Red` and `Red Baron` about, `Red Barn` is more likely a slip than a name and a reason. So is
/// `Moth 2 hours` with `Moth` and `Moth 2`. Quotes or a duration leave no doubt.
fn check_where_name_ends(people: &[Person], typed: &str, rest: &str) -> Result<(), LookupError> {
    let has_duration = durations::split_off(rest).is_ok_and(|(_, reason)| reason != rest);
    if rest.is_empty() || has_duration || unquoted(rest) != rest || unquoted(typed) != typed {
        return Ok(());
    }
    let extends = |long: &str, short: &str| folded(long).starts_with(&(folded(short) + " "));
    let mut names = people.iter().map(|person| &person.details.name);
    match names.find(|name| extends(name, typed) || extends(typed, name)) {
        Some(other) => Err(LookupError::Ambiguous(format!(
            "that could mean {typed:?} or {other:?}; put the name in quotes"
        ))),
        None => Ok(()),
    }
}

fn candidates<'a>(people: &'a [Person], typed: &str) -> Vec<&'a Person> {
    // Quotes may surround a name, or be a part of it.
    let as_typed = folded(typed);
    let without_quotes = folded(unquoted(typed));
    if let Some(person) = people
        .iter()
        .find(|person| without_quotes.len() == ID_DIGITS && without_quotes == person.id())
    {
        return vec![person];
    }
    let is_typed = |name: &str| {
        let name = folded(name);
        name == as_typed || name == without_quotes
    };
    let is_in_use = |name: &str| {
        let mut present = people.iter().filter(|person| person.presence == Presence::Here);
        present.any(|person| folded(&person.details.name) == folded(name))
    };
    let mut found: Vec<&Person> = Vec::new();
    for person in people {
        // A name without a number means someone who has left only if nobody here has that name.
        let name = &person.details.name;
        let is_in_seat = person.seat.is_some() && person.seat == seat_named(typed);
        let is_named =
            is_in_seat || is_typed(&person.label()) || (is_typed(name) && !is_in_use(name));
        if is_named && !found.iter().any(|other| person.is_duplicate_of(other)) {
            found.push(person);
        }
    }
    found
}

fn not_found_message(people: &[Person], verb: &str, name: &str) -> String {
    let state = match verb {
        "unban" => "is banned",
        "unmute" => "is muted",
        "ban" | "mute" | "role" => "is here or has left lately",
        _ => "is here",
    };
    let labels = Vec::from_iter(people.iter().map(Person::label));
    let guess = nearest(&Vec::from_iter(labels.iter().map(String::as_str)), name);
    let hint = guess.map(|label| format!("; the nearest name is \"{label}\"")).unwrap_or_default();
    format!("nobody called \"{}\" {state}{hint}", printable(name, MAX_LABEL_CHARS))
}

/// Offers an unambiguous command for each of the people `found`.
fn ambiguous_message(
    people: &[Person],
    found: &[&Person],
    verb: &str,
    typed: &str,
    rest: &str,
) -> String {
    let mut message = format!("{typed:?} could mean {} people; send one of these:", found.len());
    for person in found.iter().take(MAX_CANDIDATES_SHOWN) {
        let is_label_unique = candidates(people, &person.label()).len() == 1;
        let name = if is_label_unique { person.label() } else { person.id() };
        let command = format!("{verb} {name} {rest}");
        message += &format!("\n  {}  ({})", command.trim_end(), person.describe());
    }
    message
}

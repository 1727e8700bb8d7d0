//! The commands that kick, ban, mute and move people. They edit the stored lists and give a copy to
//! the room, which checks people against it in `server/core/src/session/access.rs`.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::sync::MutexGuard;

use tallyho_platform::unix_time;
use tallyho_protocol::CloseReason;
use tallyho_server_core::session::{MAX_REASON_CHARS, Room, Sanction, name_splits, seat_named};
use tallyho_sim::choice::{folded, unquoted};
use tallyho_sim::ids::Team;

use super::issuer::{Issuer, Rank};
use super::name_lookup::{self, LookupError, Person, Presence};
use super::{CommandError, durations, invalid, lines_or, with_room};
use crate::address_key::address_key;
use crate::net::{QuicLink, ServerHandle};
use crate::store::access_store::AccessStore;
use crate::store::list_store::{Change, ListStore, Listed};
use crate::store::statistics::Statistics;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SanctionKind {
    Ban,
    Mute,
}

impl SanctionKind {
    /// The verb, and what the person then is.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            SanctionKind::Ban => ("ban", "Banned"),
            SanctionKind::Mute => ("mute", "Muted"),
        }
    }
}

/// What one command works with.
pub(super) struct Moderation<'a> {
    pub server: &'a ServerHandle,
    pub store: MutexGuard<'a, AccessStore>,
    pub statistics: &'a Statistics,
    pub issuer: &'a Issuer,
}

impl Moderation<'_> {
    pub fn kick(self, text: &str) -> Result<String, CommandError> {
        let (person, reason) = self.find_present("kick", text)?;
        self.check_rank(&person.details)?;
        // Most likely a name such as "Moth 2", whose pilot has gone.
        if reason.starts_with(|letter: char| letter.is_ascii_digit()) {
            return Err(invalid(format!(
                "nobody is called {text:?}, and a reason cannot begin with a digit"
            )));
        }
        let kick = Sanction { reason: checked_reason(reason)?, ..person.details };
        let reply = format!("Kicked {}", kick.name);
        with_room(self.server, move |room| room.expel_person(&kick, CloseReason::Kicked))?;
        Ok(reply)
    }

    pub fn put_on_team(self, typed: &str, team: Team) -> Result<String, CommandError> {
        let people = with_room(self.server, |room| present_people(room))?;
        let person = name_lookup::find(&people, "team", typed)?.details.clone();
        let reply = format!("{} flies for {team}", person.name);
        with_room(self.server, move |room| room.put_on_team(&person, team))?.map_err(invalid)?;
        Ok(reply)
    }

    pub fn impose(mut self, kind: SanctionKind, text: &str) -> Result<String, CommandError> {
        let (verb, done) = kind.words();
        let mut people = self.everyone_of_late()?;
        people.extend(reported_people(self.statistics));
        let (first_word, after_word) = text.split_once(' ').unwrap_or((text, ""));
        let address = first_word
            .parse::<IpAddr>()
            .ok()
            .filter(|_| kind == SanctionKind::Ban)
            .map(address_key);
        // A pilot whose name looks like an address is named in quotes.
        let (label, subject, terms) = if let Some(ip) = address {
            (ip.to_string(), Sanction { address, ..Sanction::default() }, after_word)
        } else {
            let (person, terms) = self.find_among(&people, &[], verb, text)?;
            // It is named as it was typed, `Moth` or `Moth#17`, so that the same lifts it.
            let typed = &text[..text.len() - terms.len()];
            let is_plain = folded(unquoted(typed)) == folded(&person.details.name);
            let label = if is_plain { person.details.name.clone() } else { person.label() };
            (label, person.details.clone(), terms)
        };
        self.check_rank(&subject)?;
        let (seconds, reason) = durations::split_off(terms).map_err(invalid)?;
        let subject = Sanction {
            until: seconds.map(|seconds| unix_time().as_secs() + seconds),
            reason: checked_reason(reason)?,
            by: self.issuer.name().to_owned(),
            ..subject
        };
        // Someone who has a key is muted by that alone.
        let address =
            subject.address.filter(|_| kind == SanctionKind::Ban || subject.identity.is_none());
        let mut entry = Sanction { address, ..subject.clone() };

        let list = self.list(kind);
        // An unreadable file does not prevent it. The reply then says why it is not saved.
        list.reload().ok();
        let end = |sanction: &Sanction| sanction.until.unwrap_or(u64::MAX);
        let is_longer = |old: &&Sanction| old.has_same_subject(&entry) && end(old) > end(&entry);
        if let Some(longer) = list.entries().iter().find(is_longer) {
            let longer = longer.describe();
            return Err(invalid(format!("a longer {verb} is in force; un{verb} first: {longer}")));
        }
        entry.name = unique_name(list.entries(), &entry, &label);
        let reply = format!("{done} {}", entry.describe());
        let warning = list.change(Change::Add(entry)).map_err(invalid)?;
        self.apply(move |room| match kind {
            SanctionKind::Ban if subject.name.is_empty() => room.expel_address(&subject),
            SanctionKind::Ban => room.expel_person(&subject, CloseReason::Banned),
            SanctionKind::Mute => room.tell_of_mute(&subject),
        })?;
        Ok(reply + &warning)
    }

    pub fn lift(mut self, kind: SanctionKind, typed: &str) -> Result<String, CommandError> {
        let (noun, _) = kind.words();
        let (present, mut voted_out) =
            with_room(self.server, |room| (present_people(room), room.voted_out()))?;
        voted_out.retain(|_| kind == SanctionKind::Ban);
        let list = self.list(kind);
        list.reload().ok();
        let mut people =
            Vec::from_iter(list.entries().iter().chain(&voted_out).map(Person::listed));
        for person in people.iter_mut().filter(|person| person.details.identity.is_some()) {
            person.seat = present
                .iter()
                .find(|here| here.details.identity == person.details.identity)
                .and_then(|here| here.seat);
        }
        let lifted = name_lookup::find(&people, &format!("un{noun}"), typed)?.details.clone();
        self.check_rank(&lifted)?;
        let reply = format!("Lifted the {noun} on {}", lifted.name);
        let warning = self.list(kind).change(Change::Lift(lifted.clone())).map_err(invalid)?;
        self.apply(move |room| match kind {
            SanctionKind::Ban => room.overrule_vote(&lifted),
            SanctionKind::Mute => room.tell_of_mute(&lifted),
        })?;
        Ok(reply + &warning)
    }

    /// This is also how a host's edits to the file take effect.
    pub fn reload_and_list(mut self, kind: SanctionKind) -> Result<String, CommandError> {
        let list = self.list(kind);
        list.reload()?;
        let nobody = format!("Nobody is {}", kind.words().1.to_lowercase());
        let reply = lines_or(list.entries().iter().map(Listed::describe), &nobody);
        let warning = list.save_or_warn();
        self.apply(|_| ())?;
        Ok(reply + &warning)
    }

    pub fn list_departed(self) -> Result<String, CommandError> {
        let people = with_room(self.server, |room| departed_people(room))?;
        let line = |person: Person| Sanction { name: person.label(), ..person.details }.describe();
        Ok(lines_or(people.into_iter().map(line), "Nobody has left"))
    }

    /// Those who are here, and then those who have left.
    pub fn everyone_of_late(&self) -> Result<Vec<Person>, CommandError> {
        with_room(self.server, |room| {
            present_people(room).into_iter().chain(departed_people(room)).collect()
        })
    }

    /// Gives the room the lists as they are now, and then acts on it.
    pub fn apply(
        &self,
        then: impl FnOnce(&mut Room<QuicLink>) + Send + 'static,
    ) -> Result<(), CommandError> {
        let lists = self.store.lists();
        with_room(self.server, |room| {
            room.set_access(lists);
            then(room);
        })
    }

    /// Nobody may act on someone of their own rank or above.
    pub fn check_rank(&self, person: &Sanction) -> Result<(), CommandError> {
        match self.store.role_of(person.identity) {
            Some(role) if Rank::of(Some(role)) >= self.issuer.rank() => {
                Err(invalid(format!("{} has the role {role}, so you cannot do that", person.name)))
            }
            _ => Ok(()),
        }
    }

    fn list(&mut self, kind: SanctionKind) -> &mut ListStore<Sanction> {
        match kind {
            SanctionKind::Ban => &mut self.store.bans,
            SanctionKind::Mute => &mut self.store.mutes,
        }
    }

    fn find_present<'t>(
        &self,
        verb: &str,
        text: &'t str,
    ) -> Result<(Person, &'t str), CommandError> {
        let (present, departed): (Vec<Person>, Vec<Person>) = self
            .everyone_of_late()?
            .into_iter()
            .partition(|person| person.presence == Presence::Here);
        let departed = Vec::from_iter(departed.into_iter().map(|person| person.details.name));
        self.find_among(&present, &departed, verb, text)
            .map(|(person, rest)| (person.clone(), rest))
    }

    /// Like [`name_lookup::find_at_start`], with a more helpful error if the name is a bot's.
    fn find_among<'p, 't>(
        &self,
        people: &'p [Person],
        others: &[String],
        verb: &str,
        text: &'t str,
    ) -> Result<(&'p Person, &'t str), CommandError> {
        // The scoreboard's buttons name a seat, and must not be foiled by a pilot who is named as one.
        let (first_word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let seat = seat_named(first_word).filter(|_| self.issuer.rank() < Rank::Host);
        if let Some(person) = people.iter().find(|person| seat.is_some() && person.seat == seat) {
            return Ok((person, rest));
        }
        let status = self.server.shared_status();
        let bots = status.pilots.iter().filter(|pilot| pilot.bot);
        let others = Vec::from_iter(bots.clone().map(|bot| &bot.name).chain(others).cloned());
        let found = name_lookup::find_at_start(people, &others, verb, text);
        let bot_named = |(typed, _): (&str, &str)| {
            let name = folded(unquoted(typed));
            bots.clone()
                .find(|bot| folded(&bot.name) == name || seat_named(typed) == Some(bot.seat))
        };
        if let Err(LookupError::NotFound(_)) = found
            && let Some(bot) = name_splits(text).find_map(bot_named)
        {
            return Err(invalid(format!(
                "{} is a bot; use \"bot remove\" or \"fill N\"",
                bot.name
            )));
        }
        Ok(found?)
    }
}

fn checked_reason(typed: &str) -> Result<String, CommandError> {
    let reason = unquoted(typed);
    let fits = reason.chars().count() <= MAX_REASON_CHARS;
    fits.then(|| reason.to_owned())
        .ok_or_else(|| invalid(format!("a reason has at most {MAX_REASON_CHARS} characters")))
}

fn present_people(room: &Room<QuicLink>) -> Vec<Person> {
    room.attendees()
        .map(|each| Person { seat: each.seat, ..Person::new(each.client, Presence::Here) })
        .collect()
}

pub(super) fn departed_people(room: &Room<QuicLink>) -> Vec<Person> {
    room.departed()
        .map(|(number, client_info)| Person::new(client_info, Presence::Left(*number)))
        .collect()
}

fn reported_people(statistics: &Statistics) -> Vec<Person> {
    let listings = statistics.listings();
    Vec::from_iter(listings.reports.iter().map(|numbered| {
        let report = &numbered.value;
        let details = Sanction {
            name: report.about.clone(),
            identity: report.identity.map(|key| key.0),
            address: report.address,
            ..Sanction::default()
        };
        Person { details, presence: Presence::Reported(numbered.id), seat: None }
    }))
}

/// Adds a number to the name if another entry has it, so that each can be lifted by itself.
fn unique_name(list: &[Sanction], entry: &Sanction, name: &str) -> String {
    let others = list.iter().filter(|other| !other.has_same_subject(entry));
    let taken = BTreeSet::from_iter(others.map(|other| folded(&other.name)));
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut candidates = [name.to_owned()].into_iter().chain(numbered);
    candidates.find(|candidate| !taken.contains(&folded(candidate))).unwrap_or_default()
}

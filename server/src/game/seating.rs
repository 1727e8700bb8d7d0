//! People and bots coming and going.

use std::collections::BTreeSet;

use tallyho_shared::bots::{Bot, Form, Skill};
use tallyho_shared::controls::Controls;
use tallyho_shared::ids::{MAX_SEATS, Seat, Team};
use tallyho_shared::protocol::{Event, PilotInfo, Score};
use tallyho_shared::text::{MAX_NAME_CHARS, pilot_name, printable};

use super::{Game, Pilot, Tally, Wishes, call_signs};

impl Game {
    /// Seats a person, and sends a bot home if the match is full. `None` if people hold every seat.
    pub fn join(&mut self, name: &str, wishes: Wishes) -> Option<Seat> {
        if self.free_seat().is_none() {
            self.dismiss_bot();
        }
        let seat = self.seat(&pilot_name(name), self.team_for(false, wishes.team), None, wishes)?;
        self.keep_filled();
        Some(seat)
    }

    pub fn add_bot(&mut self, skill: Skill, wishes: Wishes) -> Option<Seat> {
        let name = self.call_sign();
        let bot = Bot::new(skill, self.random.bits());
        self.seat(name, self.team_for(true, wishes.team), Some(bot), wishes)
    }

    /// Sends in an enemy of everyone on blue, who leaves the match when shot down.
    pub(super) fn add_raider(
        &mut self,
        name: Option<&str>,
        (skill, training): (Skill, f64),
        kind: usize,
    ) {
        let name = name.unwrap_or_else(|| self.call_sign());
        let (bot, team) =
            (Bot::new(skill, self.random.bits()).trained(training), Some(Team::Orange));
        let Some(seat) = self.seat(name, team, Some(bot), Wishes { kind: Some(kind), team }) else {
            return;
        };
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.raider = true;
        }
    }

    pub(super) fn dismiss_raiders(&mut self, goes: impl Fn(&Pilot) -> bool) {
        let going = self.pilots().filter(|pilot| pilot.raider && goes(pilot));
        for seat in going.map(|pilot| pilot.info.seat).collect::<Vec<_>>() {
            self.vacate(seat);
        }
    }

    pub fn leave(&mut self, seat: Seat) {
        self.vacate(seat);
        self.keep_filled();
    }

    /// Takes a person out of the sky, but keeps their seat, name and score.
    pub fn hold(&mut self, seat: Seat) {
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.away = true;
            self.events.push(Event::Left(seat));
            self.keep_filled();
        }
    }

    pub fn resume(&mut self, seat: Seat) {
        let tick = self.tick;
        if let Some(pilot) = self.pilot_mut(seat).filter(|pilot| pilot.away) {
            (pilot.away, pilot.attended) = (false, tick);
            let info = pilot.info.clone();
            self.events.push(Event::Joined(info));
            self.relaunch(seat);
            self.hold_back_latecomer(seat);
            self.keep_filled();
        }
    }

    /// The aircraft that count towards the fill.
    pub(super) fn filled(&self) -> usize {
        self.pilots().filter(|pilot| !pilot.raider).count()
    }

    pub(super) fn keep_filled(&mut self) {
        let fill = self.aircraft_wanted();
        // A match without a fill has only the bots that were added to it by name.
        while fill > 0 && self.filled() > fill && self.dismiss_bot() {}
        while self.filled() < fill {
            let wishes = Wishes { kind: self.any_aircraft(), team: None };
            if self.add_bot(self.rules.bot_skill, wishes).is_none() {
                break;
            }
        }
    }

    /// The fill, or more if that would leave people who fly together short of opponents.
    fn aircraft_wanted(&self) -> usize {
        let together = |team| {
            let people = self.pilots().filter(|pilot| !pilot.info.bot);
            people.filter(|pilot| self.fixed_team(false, pilot.wishes.team) == Some(team)).count()
        };
        match (self.rules.fill(), self.teams()) {
            (fill @ 1.., &[one, other]) => fill.max(2 * together(one).max(together(other))),
            (fill, _) => fill,
        }
    }

    /// For a bot. In a world that has an aircraft of its own, most fly that.
    pub(super) fn any_aircraft(&mut self) -> Option<usize> {
        let keeps_usual = self.round.landscape.world.aircraft.is_some() && self.random.chance(0.7);
        (!keeps_usual).then(|| self.random.index(self.rules.aircraft.len()))
    }

    /// Removes the bot that will be missed least: from the larger team, and a wreck if there is one.
    fn dismiss_bot(&mut self) -> bool {
        let sizes = Team::BOTH.map(|team| self.strength(team, |_| true));
        let spare =
            self.pilots().filter(|pilot| pilot.info.bot && !pilot.raider).max_by_key(|pilot| {
                (pilot.info.team.map(|team| sizes[team.index()]), !pilot.is_flying())
            });
        spare.map(|pilot| pilot.info.seat).map(|seat| self.vacate(seat)).is_some()
    }

    fn seat(
        &mut self,
        name: &str,
        team: Option<Team>,
        bot: Option<Bot>,
        wishes: Wishes,
    ) -> Option<Seat> {
        let seat = self.free_seat()?;
        if seat.index() == self.seats.len() {
            self.seats.push(None);
            self.lives.push(0);
        }
        let name = self.unused_name(name, []);
        let info = PilotInfo { seat, name, bot: bot.is_some(), team, score: Score::default() };
        self.events.push(Event::Joined(info.clone()));
        self.seats[seat.index()] = Some(Pilot {
            aircraft: self.launch(seat, team, wishes.kind),
            info,
            bot,
            controls: Controls::CRUISE,
            away: false,
            form: Form::FIRST,
            tally: Tally::default(),
            wishes,
            target: None,
            attended: self.tick,
            raider: false,
        });
        self.hold_back_latecomer(seat);
        Some(seat)
    }

    pub(super) fn vacate(&mut self, seat: Seat) {
        if self.seats[seat.index()].take().is_some_and(|pilot| !pilot.away) {
            self.events.push(Event::Left(seat));
        }
        self.disown(seat);
    }

    /// Whoever is next in a seat, or the same pilot on another side, inherits no shot and no credit.
    pub(super) fn disown(&mut self, seat: Seat) {
        self.bullets.retain(|bullet| bullet.shooter.seat != seat);
        for object in self.objects.iter_mut().filter(|object| object.owner == Some(seat)) {
            object.owner = None;
        }
        for pilot in self.seats.iter_mut().flatten() {
            pilot.aircraft.attackers.retain(|&(attacker, _)| attacker != seat);
        }
    }

    fn free_seat(&self) -> Option<Seat> {
        let index = self.seats.iter().position(Option::is_none).unwrap_or(self.seats.len());
        (index < MAX_SEATS).then_some(Seat(index as u16))
    }

    fn taken_names(&self) -> BTreeSet<String> {
        self.seats.iter().flatten().map(|pilot| pilot.info.name.to_lowercase()).collect()
    }

    fn call_sign(&mut self) -> &'static str {
        let taken = self.taken_names();
        call_signs::pick(&mut self.random, |name| taken.contains(&name.to_lowercase()))
    }

    /// The name, with a number after it if a pilot or one of the `others` has it already.
    pub fn unused_name<'a>(
        &self,
        wanted: &str,
        others: impl IntoIterator<Item = &'a str>,
    ) -> String {
        let (mut name, mut number, mut taken) = (wanted.to_owned(), 1, self.taken_names());
        taken.extend(others.into_iter().map(str::to_lowercase));
        while taken.contains(&name.to_lowercase()) {
            number += 1;
            let suffix = format!(" {number}");
            name = printable(wanted, MAX_NAME_CHARS - suffix.len()) + &suffix;
        }
        name
    }
}

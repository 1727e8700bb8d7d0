//! People and bots coming and going.

use tallyho_shared::bots::{Bot, Skill};
use tallyho_shared::controls::Controls;
use tallyho_shared::ids::{MAX_SEATS, Seat, Team};
use tallyho_shared::protocol::{Event, PilotInfo, Score};
use tallyho_shared::text::{MAX_NAME_CHARS, pilot_name, printable};

use super::{Game, Pilot, Tally, call_signs, modes};

/// Low, so that adaptive bots begin gently with a newcomer.
const FIRST_FORM: f64 = 0.2;

impl Game {
    /// Seats a person, and sends a bot home if the match is full. `None` if people hold every seat.
    pub fn join(&mut self, name: &str) -> Option<Seat> {
        if self.free_seat().is_none() {
            self.dismiss_bot();
        }
        let people_first =
            |team| (self.count(team, |pilot| !pilot.info.bot), self.count(team, |_| true));
        let team = self.teams().iter().copied().min_by_key(|&team| people_first(team));
        let seat = self.seat(&pilot_name(name), team, None, 0)?;
        self.keep_filled();
        Some(seat)
    }

    pub fn add_bot(&mut self, skill: Skill, kind: usize, team: Option<Team>) -> Option<Seat> {
        let name = call_signs::pick(&mut self.random, |name| is_taken(&self.seats, name));
        let bot = Bot::new(skill, self.random.bits());
        self.seat(name, team, Some(bot), kind)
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
        if let Some(pilot) = self.pilot_mut(seat).filter(|pilot| pilot.away) {
            pilot.away = false;
            let info = pilot.info.clone();
            self.events.push(Event::Joined(info));
            self.relaunch(seat);
            self.keep_filled();
        }
    }

    pub fn teams(&self) -> &'static [Team] {
        modes::rules_of(self.rules.mode).teams()
    }

    pub(super) fn keep_filled(&mut self) {
        // A match without a fill has only the bots that were added to it by name.
        while self.rules.fill > 0 && self.pilots().count() > self.rules.fill && self.dismiss_bot() {
        }
        while self.pilots().count() < self.rules.fill {
            let team = self.teams().iter().copied().min_by_key(|&team| self.count(team, |_| true));
            if self.add_bot(self.rules.bot_skill, 0, team).is_none() {
                break;
            }
        }
    }

    /// Removes the bot that will be missed least: from the larger team, and a wreck if there is one.
    fn dismiss_bot(&mut self) -> bool {
        let sizes = Team::BOTH.map(|team| self.count(team, |_| true));
        let spare = self.pilots().filter(|pilot| pilot.info.bot).max_by_key(|pilot| {
            (pilot.info.team.map(|team| sizes[team.index()]), !pilot.is_flying())
        });
        spare.map(|pilot| pilot.info.seat).map(|seat| self.vacate(seat)).is_some()
    }

    fn seat(
        &mut self,
        name: &str,
        team: Option<Team>,
        bot: Option<Bot>,
        kind: usize,
    ) -> Option<Seat> {
        let seat = self.free_seat()?;
        if seat.index() == self.seats.len() {
            self.seats.push(None);
            self.lives.push(0);
        }
        let name = self.unused_name(name);
        let info = PilotInfo { seat, name, bot: bot.is_some(), team, score: Score::default() };
        self.events.push(Event::Joined(info.clone()));
        self.seats[seat.index()] = Some(Pilot {
            aircraft: self.launch(seat, team, kind),
            info,
            bot,
            controls: Controls::CRUISE,
            away: false,
            form: FIRST_FORM,
            tally: Tally::default(),
        });
        Some(seat)
    }

    /// The seat's next pilot must inherit neither bullets nor credit.
    fn vacate(&mut self, seat: Seat) {
        if self.seats[seat.index()].take().is_some_and(|pilot| !pilot.away) {
            self.events.push(Event::Left(seat));
        }
        self.bullets.retain(|bullet| bullet.shooter.seat != seat);
        for pilot in self.seats.iter_mut().flatten() {
            pilot.aircraft.attackers.retain(|&(attacker, _)| attacker != seat);
        }
    }

    fn free_seat(&self) -> Option<Seat> {
        let index = self.seats.iter().position(Option::is_none).unwrap_or(self.seats.len());
        (index < MAX_SEATS).then_some(Seat(index as u16))
    }

    fn count(&self, team: Team, counts: impl Fn(&Pilot) -> bool) -> usize {
        self.pilots().filter(|pilot| pilot.info.team == Some(team) && counts(pilot)).count()
    }

    /// The name, with a number after it if someone has it already.
    fn unused_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut number = 1;
        while is_taken(&self.seats, &name) {
            number += 1;
            let suffix = format!(" {number}");
            name = printable(wanted, MAX_NAME_CHARS - suffix.len()) + &suffix;
        }
        name
    }
}

fn is_taken(seats: &[Option<Pilot>], name: &str) -> bool {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        name.chars().flat_map(char::to_lowercase)
    }
    seats.iter().flatten().any(|pilot| folded(&pilot.info.name).eq(folded(name)))
}

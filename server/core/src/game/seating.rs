//! People and bots coming and going.

use tallyho_sim::bots::{Bot, Form, Skill};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::Event;
use tallyho_sim::ids::{MAX_SEATS, Seat, Team};
use tallyho_sim::names::NameSkeleton;
use tallyho_sim::round::{PilotInfo, Score};

use super::{Counters, Game, LOADING_TICKS, Pilot, Preferences, SavedProgress};

impl Game {
    /// Seats a person, with any record that they have from earlier in the round, and sends a bot
    /// home if the match is full. `None` if people hold every seat.
    pub fn join(
        &mut self,
        name: &str,
        preferences: Preferences,
        record: Option<&SavedProgress>,
    ) -> Option<Seat> {
        if self.free_seat().is_none()
            && let Some(seat) = self.spare_bot().map(|bot| bot.info.seat)
        {
            self.vacate(seat);
        }
        let seat =
            self.seat(name, self.team_for(false, preferences.team), None, preferences, record)?;
        self.keep_filled();
        Some(seat)
    }

    pub fn add_bot(&mut self, skill: Skill, preferences: Preferences) -> Option<Seat> {
        let name = self.call_sign();
        let bot = Bot::new(skill, self.random.bits());
        self.seat(name, self.team_for(true, preferences.team), Some(bot), preferences, None)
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
        let Some(seat) =
            self.seat(name, team, Some(bot), Preferences { kind: Some(kind), team }, None)
        else {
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

    /// The aircraft that count towards the fill.
    pub(super) fn filled(&self) -> usize {
        self.pilots().filter(|pilot| !pilot.raider).count()
    }

    /// A bot stays until its fight is over, or people could rob a hunter, or be rid of one, by
    /// coming and going.
    pub(super) fn keep_filled(&mut self) {
        let tick = self.tick;
        self.dismiss_spare_bots(|bot| !bot.is_in_a_fight(tick));
        let fill = self.aircraft_wanted();
        while self.filled() < fill {
            let preferences = Preferences { kind: self.any_aircraft(), team: None };
            if self.add_bot(self.rules.bot_skill, preferences).is_none() {
                break;
            }
        }
    }

    pub(super) fn dismiss_spare_bots(&mut self, may_go: impl Fn(&Pilot) -> bool) {
        let fill = self.aircraft_wanted();
        // A match without a fill has only the bots that were added to it by name.
        while fill > 0
            && self.filled() > fill
            && let Some(seat) = self.spare_bot().filter(|bot| may_go(bot)).map(|bot| bot.info.seat)
        {
            self.vacate(seat);
        }
    }

    /// The fill, or more if that would leave people who fly together short of opponents.
    fn aircraft_wanted(&self) -> usize {
        // By the side that they are on now, because a wish can be changed at no cost.
        let is_bound = |pilot: &Pilot| self.fixed_team(false, pilot.preferences.team).is_some();
        let together = |team| {
            let people = self.pilots().filter(|pilot| !pilot.info.bot);
            people.filter(|pilot| pilot.info.team == Some(team) && is_bound(pilot)).count()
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

    /// The bot that would be missed least: from the larger team, a wreck if there is one, and
    /// otherwise one that is in no fight.
    fn spare_bot(&self) -> Option<&Pilot> {
        let sizes = Team::BOTH.map(|team| self.strength(team, |_| true));
        self.pilots().filter(|pilot| pilot.info.bot && !pilot.raider).max_by_key(|pilot| {
            let team_size = pilot.info.team.map(|team| sizes[team.index()]);
            (team_size, !pilot.is_flying(), !pilot.is_in_a_fight(self.tick))
        })
    }

    fn seat(
        &mut self,
        name: &str,
        team: Option<Team>,
        bot: Option<Bot>,
        preferences: Preferences,
        record: Option<&SavedProgress>,
    ) -> Option<Seat> {
        let seat = self.free_seat()?;
        if seat.index() == self.seats.len() {
            self.seats.push(None);
            self.lives.push(0);
        }
        let name = self.unused_name(name);
        let score = record.map_or(Score::default(), |record| record.score);
        let info = PilotInfo { seat, name, bot: bot.is_some(), team, score };
        self.events.push(Event::Joined(info.clone()));
        self.seats[seat.index()] = Some(Pilot {
            aircraft: self.launch(seat, team, preferences.kind),
            likeness: NameSkeleton::of(&info.name),
            info,
            bot,
            controls: Controls::CRUISE,
            lost_link: None,
            away: false,
            form: record.map_or(Form::FIRST, |record| record.form),
            counters: Counters::default(),
            preferences,
            target: None,
            attended: self.tick,
            loading_left_ticks: record.map_or(LOADING_TICKS, |record| record.loading_left_ticks),
            fought: None,
            raider: false,
        });
        if let Some(record) = record {
            self.wait_out(seat, record);
        }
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
}

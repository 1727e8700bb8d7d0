//! Changing the rules of a match while it runs.

use tallyho_sim::bots::{Bot, Skill};
use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::round::{Mode, Outcome};
use tallyho_sim::tick::Tick;
use tallyho_sim::world::TimeOfDay;

use super::modes::terms_of;
use super::{Game, Preferences, Rules};

/// Whether the bots that fill a match of this mode are there to be fought, rather than friends.
pub fn has_rivals(mode: Mode) -> bool {
    terms_of(mode).teams.len() != 1
}

impl Game {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn fill(&self) -> usize {
        self.rules.fill()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn set_fill(&mut self, fill: usize) {
        self.rules.fill = Some(fill);
        if fill == 0 {
            self.dismiss_fill();
        }
        self.dismiss_spare_bots(|_| true);
        self.keep_filled();
    }

    /// Seats one more bot, and has the fill keep that many aircraft.
    pub fn raise_fill(&mut self, skill: Skill) -> Option<Seat> {
        let preferences = Preferences { kind: self.any_aircraft(), team: None };
        let seat = self.add_bot(skill, preferences)?;
        self.rules.fill = Some(self.filled());
        Some(seat)
    }

    /// False if no bot is there, or all are needed to even the teams.
    pub fn lower_fill(&mut self) -> bool {
        let (before, fill) = (self.filled(), self.rules.fill);
        self.set_fill(before.saturating_sub(1));
        let went = self.filled() < before;
        if !went {
            self.rules.fill = fill;
        }
        went
    }

    /// The enemies that a mode sends in keep the skill that it gave them.
    pub fn set_bot_skill(&mut self, skill: Skill) {
        self.rules.bot_skill = skill;
        let filling = self.seats.iter_mut().flatten().filter(|pilot| !pilot.raider);
        for bot in filling.filter_map(|pilot| pilot.bot.as_mut()) {
            *bot = Bot::new(skill, self.random.bits());
        }
    }

    pub fn set_time_of_day(&mut self, time: TimeOfDay) {
        (self.rules.time_of_day, self.round.time_of_day) = (time, time);
        self.events.push(Event::TimeOfDay(time));
    }

    /// Ends the showing of a result at `tick`, unless it ends sooner.
    pub fn hasten_next_round(&mut self, tick: Tick) {
        if let Some(outcome) = self.outcome.as_mut().filter(|shown| shown.next_round.is_after(tick))
        {
            outcome.next_round = tick;
            self.events.push(Event::RoundEnded(outcome.clone()));
        }
    }

    /// Starts a round under other rules, which must have the same aircraft types. The bots are
    /// new, because their number, sides and aircraft all follow from the mode and the world.
    pub fn restart(&mut self, rules: Rules) {
        self.dismiss_raiders(|_| true);
        self.dismiss_fill();
        let old_teams = self.teams();
        (self.round.mode, self.rules) = (rules.mode, rules);
        if self.teams() != old_teams {
            self.draw_teams();
        }
        self.start_round(self.rules.landscape.seed);
        self.keep_filled();
    }

    fn dismiss_fill(&mut self) {
        let bots = self.pilots().filter(|pilot| pilot.info.bot && !pilot.raider);
        for seat in bots.map(|pilot| pilot.info.seat).collect::<Vec<_>>() {
            self.vacate(seat);
        }
    }

    /// Gives everyone a side afresh, as if they had just joined.
    fn draw_teams(&mut self) {
        for pilot in self.seats.iter_mut().flatten() {
            (pilot.info.team, pilot.attended) = (None, self.tick);
        }
        for seat in (0..self.seats.len() as u16).map(Seat) {
            let Some(pilot) = self.pilot(seat) else { continue };
            let team = self.team_for(pilot.info.bot, pilot.preferences.team);
            self.events.extend((!pilot.away).then_some(Event::Moved(seat, team)));
            if let Some(pilot) = self.pilot_mut(seat) {
                pilot.info.team = team;
            }
        }
    }
}

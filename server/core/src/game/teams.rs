//! Which side each pilot is on. A pilot's own choice stands, and the others even things out.

use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::tick::ticks;

use super::{Game, Pilot};

/// A person who has not been at the controls for this long counts for neither side.
const IDLE_TICKS: i32 = ticks(30.0);

impl Game {
    pub fn teams(&self) -> &'static [Team] {
        self.terms().teams
    }

    /// The side for a newcomer: their own choice, or else the one that is short of their sort.
    pub(super) fn team_for(&self, is_bot: bool, wish: Option<Team>) -> Option<Team> {
        let shortage = |&team: &Team| {
            let people = if is_bot { 0 } else { self.strength(team, |pilot| !pilot.info.bot) };
            (people, self.strength(team, |_| true))
        };
        self.fixed_team(is_bot, wish).or_else(|| self.teams().iter().copied().min_by_key(shortage))
    }

    /// The side that the mode, the host or their own choice gives a pilot, if any does.
    pub(super) fn fixed_team(&self, is_bot: bool, wish: Option<Team>) -> Option<Team> {
        match self.teams() {
            [] => None,
            [only] => Some(*only),
            _ if self.rules.people_vs_bots => Some(Team::BOTH[usize::from(is_bot)]),
            _ => wish,
        }
    }

    /// Moves a pilot who is about to spawn, if they have asked for it or the other side is two
    /// short. Bots move before people do.
    pub(super) fn settle_team(&mut self, seat: Seat) {
        let Some(pilot) = self.pilot(seat).filter(|pilot| !pilot.raider) else { return };
        let Some(team) = pilot.info.team else { return };
        let is_spare = self.is_active(pilot)
            && (pilot.info.bot || self.strength(team, |pilot| pilot.info.bot) == 0);
        let is_needed = self.strength(team, |_| true) >= self.strength(team.other(), |_| true) + 2;
        let balanced = if is_spare && is_needed { team.other() } else { team };
        let settled = self.fixed_team(pilot.info.bot, pilot.preferences.team).unwrap_or(balanced);
        if let Some(pilot) = self.pilot_mut(seat).filter(|_| settled != team) {
            pilot.info.team = Some(settled);
            self.events.push(Event::Moved(seat, Some(settled)));
            self.disown(seat);
        }
    }

    /// How many of a team's active pilots are of a sort.
    pub(super) fn strength(&self, team: Team, counts: impl Fn(&Pilot) -> bool) -> usize {
        self.pilots()
            .filter(|pilot| pilot.info.team == Some(team) && self.is_active(pilot) && counts(pilot))
            .count()
    }

    /// One who fights is active whatever their client says, or they could win their side a bot.
    fn is_active(&self, pilot: &Pilot) -> bool {
        let is_recent = |when| (0..IDLE_TICKS).contains(&(self.tick - when));
        pilot.info.bot || is_recent(pilot.attended) || pilot.fought.is_some_and(is_recent)
    }
}

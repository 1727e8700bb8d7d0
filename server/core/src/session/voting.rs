//! The vote on the next round, which is open while a result is shown.

use tallyho_sim::events::{Ballot, Event};
use tallyho_sim::tick::ticks;

use super::{Link, LinkId, Room};
use crate::game::Rules;

/// The counts are told no more often than this, however many are voting.
const COUNT_EVERY_TICKS: u32 = ticks(0.25) as u32;
/// Once everyone has voted, the result is shown only for this much longer.
const SETTLED_TICKS: i32 = ticks(3.0);

impl<L: Link> Room<L> {
    pub(super) fn open_ballot(&mut self) {
        let choices = self.playlist.choices(self.game.rules());
        let ballot = Ballot { votes: vec![0; choices.len()], choices };
        self.members.values_mut().for_each(|member| member.vote = None);
        self.tell(&Event::Ballot(ballot.clone()), |_| true);
        self.ballot = Some(ballot);
    }

    pub(super) fn vote(&mut self, from: LinkId, index: usize) {
        let is_offered = self.ballot.as_ref().is_some_and(|ballot| index < ballot.choices.len());
        if let Some(member) =
            self.members.get_mut(&from).filter(|one| is_offered && one.seat.is_some())
        {
            member.vote = Some(index);
        }
    }

    /// Called before each tick. If the same again wins, the match goes on as if nobody had voted.
    pub(super) fn count_votes(&mut self) {
        let now = self.game.tick();
        let is_last = self.game.outcome().is_some_and(|outcome| outcome.next_round == now + 1);
        let is_due = is_last || now.0.is_multiple_of(COUNT_EVERY_TICKS);
        let Some(mut ballot) = self.ballot.clone().filter(|_| is_due) else { return };
        ballot.votes.fill(0);
        for index in self.members.values().filter_map(|member| member.vote) {
            ballot.votes[index] += 1;
        }

        if is_last && (self.playlist.rotate(ballot.leader()).is_some() || ballot.leader() > 0) {
            let choice = &ballot.choices[ballot.leader()];
            let next = self.playlist.next(
                self.game.rules(),
                choice.mode.parse().ok(),
                Some(&choice.world),
            );
            self.game.restart(Rules { time_of_day: choice.time_of_day, ..next });
            return self.spread_events();
        }
        let mut voters = self.members.values().filter(|member| member.seat.is_some()).peekable();
        if voters.peek().is_some() && voters.all(|member| member.vote.is_some()) {
            self.game.hasten_next_round(now + SETTLED_TICKS);
        }
        if self.ballot.as_ref() != Some(&ballot) {
            self.tell(&Event::Ballot(ballot.clone()), |_| true);
            self.ballot = Some(ballot);
        }
    }
}

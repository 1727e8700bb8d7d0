//! Each person's part in a round, for the statistics. It is booked once: when the round ends or is
//! cut short, or when they leave before that.

use tallyho_shared::ids::Seat;
use tallyho_shared::protocol::Score;

use super::{Applicant, Link, Room};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stint {
    pub identity: [u8; 32],
    pub name: String,
    pub kills: u32,
    pub deaths: u32,
    /// Points in a mode that has them, and otherwise kills.
    pub score: u32,
    /// They were there at the round's proper end.
    pub finished: bool,
}

impl<L: Link> Room<L> {
    /// What has been booked since this was last called.
    pub fn take_stints(&mut self) -> Vec<Stint> {
        std::mem::take(&mut self.stints)
    }

    pub(super) fn book_round(&mut self, finished: bool) {
        let stints =
            self.seated().filter_map(|(seat, applicant)| self.stint(seat, applicant, finished));
        self.stints.extend(Vec::from_iter(stints));
    }

    pub(super) fn book_leaver(&mut self, seat: Seat, applicant: &Applicant) {
        self.stints.extend(self.stint(seat, applicant, false));
    }

    fn stint(&self, seat: Seat, applicant: &Applicant, finished: bool) -> Option<Stint> {
        let score = self.game.pilot(seat)?.info.score;
        // While a result is shown, its round has been booked.
        let counts = finished || !(self.game.is_truce() || score == Score::default());
        Some(Stint {
            identity: applicant.identity.filter(|_| counts)?,
            name: applicant.hello.name.clone(),
            kills: score.kills,
            deaths: score.deaths,
            score: score.in_mode(self.game.round().mode),
            finished,
        })
    }
}

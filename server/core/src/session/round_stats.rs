//! Each person's part in a round, for the statistics. It is booked when the round ends or is cut
//! short, and whenever they leave before that. Each kill and death is booked once.

use tallyho_sim::round::Score;

use super::{Applicant, Link, Room};

#[derive(Clone, Debug, PartialEq)]
pub struct RoundStats {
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
    pub fn take_round_stats(&mut self) -> Vec<RoundStats> {
        std::mem::take(&mut self.stints)
    }

    pub(super) fn book_round(&mut self, finished: bool) {
        let stints = self.seated().filter_map(|(seat, applicant)| {
            self.stint(applicant, self.game.pilot(seat)?.info.score, finished)
        });
        self.stints.extend(Vec::from_iter(stints));
    }

    /// Call it before the pilot's new record is kept.
    pub(super) fn book_leaver(&mut self, applicant: &Applicant, score: Score) {
        self.stints.extend(self.stint(applicant, score, false));
    }

    fn stint(&self, applicant: &Applicant, score: Score, finished: bool) -> Option<RoundStats> {
        let earlier = self.records.find(applicant, self.game.round().number);
        let booked = earlier.map_or(Score::default(), |record| record.score);
        // While a result is shown, its round has been booked.
        let counts = finished || !(self.game.is_truce() || score == booked);
        Some(RoundStats {
            identity: applicant.identity.filter(|_| counts)?,
            name: applicant.hello.name.clone(),
            kills: score.kills - booked.kills,
            deaths: score.deaths - booked.deaths,
            score: score.counted(self.game.round().terms.scoring),
            finished,
        })
    }
}

//! The records of those who have given up a seat in this round, so that leaving wipes no score.

use std::collections::VecDeque;

use super::{Applicant, LinkId};
use crate::game::SavedProgress;

/// Beyond this many, that of the one who left longest ago is forgotten.
const MAX_RECORDS: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Key([u8; 32]),
    /// One without a key is known only for as long as they stay connected.
    Guest(LinkId),
}

impl Owner {
    fn of(applicant: &Applicant) -> Owner {
        applicant.identity.map_or(Owner::Guest(applicant.link), Owner::Key)
    }
}

#[derive(Default)]
pub(super) struct Records(VecDeque<(Owner, SavedProgress)>);

impl Records {
    /// As it was when they last left this round.
    pub fn find(&self, applicant: &Applicant, round: u32) -> Option<&SavedProgress> {
        let wanted = Owner::of(applicant);
        let (_, record) = self.0.iter().find(|&&(owner, _)| owner == wanted)?;
        (record.round == round).then_some(record)
    }

    pub fn keep(&mut self, applicant: &Applicant, record: SavedProgress) {
        let owner = Owner::of(applicant);
        self.0.retain(|(other, earlier)| *other != owner && earlier.round == record.round);
        self.0.truncate(MAX_RECORDS - 1);
        self.0.push_front((owner, record));
    }
}

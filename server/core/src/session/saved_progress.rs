//! Keeps the progress of people who gave up a seat in this round, so that leaving wipes no score.

use std::collections::VecDeque;

use super::{ClientInfo, LinkId};
use crate::game::SavedProgress;

/// Beyond this many people, the one who left longest ago is forgotten.
const MAX_SAVED: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Identity([u8; 32]),
    /// A guest can be recognised only for as long as they stay connected.
    Guest(LinkId),
}

impl Owner {
    fn of(client: &ClientInfo) -> Owner {
        client.identity.map_or(Owner::Guest(client.link), Owner::Identity)
    }
}

#[derive(Default)]
pub(super) struct ProgressStore {
    latest_first: VecDeque<(Owner, SavedProgress)>,
}

impl ProgressStore {
    /// The person's progress when they last gave up a seat, if that was in this round.
    pub fn find(&self, client: &ClientInfo, round: u32) -> Option<&SavedProgress> {
        let wanted = Owner::of(client);
        let (_, progress) = self.latest_first.iter().find(|&&(owner, _)| owner == wanted)?;
        (progress.round == round).then_some(progress)
    }

    /// Also drops everything that was saved in earlier rounds.
    pub fn save(&mut self, client: &ClientInfo, progress: SavedProgress) {
        let owner = Owner::of(client);
        self.latest_first.retain(|(other, saved)| *other != owner && saved.round == progress.round);
        self.latest_first.truncate(MAX_SAVED - 1);
        self.latest_first.push_front((owner, progress));
    }
}

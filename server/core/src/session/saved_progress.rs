//! Keeps the progress of people who gave up a seat in this round, so that leaving wipes no score.

use std::collections::VecDeque;

use super::ClientInfo;
use super::client_info::PersonKey;
use crate::game::SavedProgress;

/// Beyond this many people, the one who left longest ago is forgotten.
const MAX_SAVED: usize = 4096;

#[derive(Default)]
pub(super) struct ProgressStore {
    latest_first: VecDeque<(PersonKey, SavedProgress)>,
}

impl ProgressStore {
    /// The person's progress when they last gave up a seat, if that was in this round.
    pub fn find(&self, client: &ClientInfo, round: u32) -> Option<&SavedProgress> {
        let wanted = client.key();
        let (_, progress) = self.latest_first.iter().find(|&&(owner, _)| owner == wanted)?;
        (progress.round == round).then_some(progress)
    }

    /// Also drops everything that was saved in earlier rounds.
    pub fn save(&mut self, client: &ClientInfo, progress: SavedProgress) {
        let owner = client.key();
        self.latest_first.retain(|(other, saved)| *other != owner && saved.round == progress.round);
        self.latest_first.truncate(MAX_SAVED - 1);
        self.latest_first.push_front((owner, progress));
    }
}

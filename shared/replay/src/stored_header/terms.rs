//! A round's terms as the header stores them.

use serde::{Deserialize, Serialize};
use tallyho_sim::terms::{Contest, Scoring, Terms};
use tallyho_sim::weapons::WeaponSet;

use crate::legacy_modes;
use crate::stored_missions::StoredBriefing;

/// The mode's name is not here, because every header has it, including those without terms.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredTerms {
    title: String,
    about: String,
    contest: StoredContest,
    scores_points: bool,
    has_bases: bool,
    keeps_high_scores: bool,
    /// Older files lack these two.
    weapons: Option<WeaponSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    briefing: Option<StoredBriefing>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredContest {
    FreeForAll,
    Teams,
    Cooperative,
    Peaceful,
}

impl StoredTerms {
    pub fn of(terms: &Terms) -> StoredTerms {
        StoredTerms {
            title: terms.title.clone(),
            about: terms.about.clone(),
            contest: match terms.contest {
                Contest::FreeForAll => StoredContest::FreeForAll,
                Contest::Teams => StoredContest::Teams,
                Contest::Cooperative => StoredContest::Cooperative,
                Contest::Peaceful => StoredContest::Peaceful,
            },
            scores_points: terms.scoring == Scoring::Points,
            has_bases: terms.has_bases,
            keeps_high_scores: terms.keeps_high_scores,
            weapons: Some(terms.weapons),
            briefing: terms.briefing.clone().map(|briefing| (*briefing).into()),
        }
    }

    pub fn to_terms(&self, mode: &str) -> Terms {
        Terms {
            mode: mode.to_owned(),
            title: self.title.clone(),
            about: self.about.clone(),
            contest: match self.contest {
                StoredContest::FreeForAll => Contest::FreeForAll,
                StoredContest::Teams => Contest::Teams,
                StoredContest::Cooperative => Contest::Cooperative,
                StoredContest::Peaceful => Contest::Peaceful,
            },
            scoring: if self.scores_points { Scoring::Points } else { Scoring::Kills },
            has_bases: self.has_bases,
            keeps_high_scores: self.keeps_high_scores,
            weapons: self.weapons.unwrap_or(legacy_modes::weapons(self.has_bases)),
            briefing: self.briefing.clone().map(|stored| Box::new(stored.into())),
        }
    }
}

//! The liveries and emblems that the logbook unlocks, and what each takes.

use std::fmt;

use tallyho_language::{Message, message, tr, translated};
use tallyho_server_core::missions::Mission;
use tallyho_sim::insignia::{Emblem, Paint};
use tallyho_sim::round::Medal;
use tallyho_sim::terms::MissionKind::{self, Campaign, Lesson, Race};

use super::LogbookFile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    Livery(Paint),
    Emblem(Emblem),
}

pub struct Unlock {
    pub reward: Reward,
    /// What it takes, in words.
    pub task: Message,
    pub is_earned: fn(&LogbookFile) -> bool,
}

const fn livery(paint: Paint, task: Message, is_earned: fn(&LogbookFile) -> bool) -> Unlock {
    Unlock { reward: Reward::Livery(paint), task, is_earned }
}

const fn emblem(emblem: Emblem, task: Message, is_earned: fn(&LogbookFile) -> bool) -> Unlock {
    Unlock { reward: Reward::Emblem(emblem), task, is_earned }
}

/// The counts are fixed numbers, so that a new mission never takes back what has been earned.
pub const UNLOCKS: [Unlock; 13] = [
    emblem(Emblem::Chevron, message!("unlock-one-lesson"), |book| {
        book.medals(Lesson, Medal::Bronze) >= 1
    }),
    livery(Paint::Trainer, message!("unlock-six-lessons"), |book| {
        book.medals(Lesson, Medal::Bronze) >= 6
    }),
    emblem(Emblem::Roundel, message!("unlock-one-mission"), |book| {
        book.medals(Campaign, Medal::Bronze) >= 1
    }),
    livery(Paint::Desert, message!("unlock-three-missions"), |book| {
        book.medals(Campaign, Medal::Bronze) >= 3
    }),
    livery(Paint::Midnight, message!("unlock-lamps-out"), |book| book.has_won("lamps-out")),
    livery(Paint::Heron, message!("unlock-the-heron"), |book| book.has_won("the-heron")),
    livery(Paint::Glacier, message!("unlock-eight-missions"), |book| {
        book.medals(Campaign, Medal::Bronze) >= 8
    }),
    emblem(Emblem::Crown, message!("unlock-ten-missions"), |book| {
        book.medals(Campaign, Medal::Bronze) >= 10
    }),
    livery(Paint::Gold, message!("unlock-ten-golds"), |book| {
        book.medals(Campaign, Medal::Gold) >= 10
    }),
    livery(Paint::Racer, message!("unlock-five-races"), |book| {
        book.medals(Race, Medal::Bronze) >= 5
    }),
    emblem(Emblem::Diamond, message!("unlock-race-gold"), |book| {
        book.medals(Race, Medal::Gold) >= 1
    }),
    emblem(Emblem::Bolt, message!("unlock-kills"), |book| book.totals.kills >= 100),
    emblem(Emblem::Star, message!("unlock-wins"), |book| book.totals.wins >= 25),
];

impl LogbookFile {
    /// How many missions of a kind have been won with this medal, or a better one.
    pub fn medals(&self, kind: MissionKind, at_least: Medal) -> usize {
        let medals = Mission::of_kind(kind).map(|mission| self.best_medal(kind, mission.name()));
        medals.filter(|&medal| medal >= Some(at_least)).count()
    }

    fn has_won(&self, name: &str) -> bool {
        self.best_medal(Campaign, name).is_some()
    }

    pub fn rewards(&self) -> impl Iterator<Item = Reward> {
        UNLOCKS.iter().filter(|unlock| (unlock.is_earned)(self)).map(|unlock| unlock.reward)
    }
}

impl fmt::Display for Reward {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reward::Livery(paint) => {
                out.write_str(&tr!("unlock-livery", paint = translated(paint)))
            }
            Reward::Emblem(emblem) => {
                out.write_str(&tr!("unlock-emblem", emblem = translated(emblem)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tallyho_sim::terms::Difficulty;

    use super::*;
    use crate::settings::Best;

    #[test]
    fn a_new_pilot_has_nothing_and_every_livery_and_emblem_can_be_earned() {
        let mut logbook = LogbookFile::default();
        assert_eq!(logbook.rewards().count(), 0);
        for mission in Mission::built_in() {
            let best = Best { medal: Medal::Gold, milliseconds: 1 };
            logbook.record(mission.kind, mission.name(), Difficulty::Easy, best);
        }
        logbook.totals.kills = 100;
        logbook.totals.wins = 25;
        let rewards = Vec::from_iter(logbook.rewards());
        assert!(Paint::ALL.iter().all(|&paint| rewards.contains(&Reward::Livery(paint))));
        assert!(Emblem::ALL.iter().all(|&emblem| rewards.contains(&Reward::Emblem(emblem))));
    }
}

//! What the server tells clients about a round's rules. Clients and bots act on this, and never on
//! the name of a mode, so a new mode needs no change in them.

mod briefing;
mod objective;

pub use briefing::{Briefing, Difficulty, MAX_BRIEFING_CHARS, MapMark, MissionKind};
use glam::DVec3;
pub use objective::{
    Capture, Clock, MAX_MARKED_TARGETS, MAX_OBJECTIVES, Objective, Progress, RINGS_SHOWN, Ring,
    Status, Task, Zone,
};

use crate::ids::Team;
use crate::text::printable;
use crate::weapons::WeaponSet;

pub const MAX_LABEL_CHARS: usize = 40;
pub const MAX_ABOUT_CHARS: usize = 120;

/// What holds for a whole round.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    /// The mode's name as a host types it, for file names and reports.
    pub mode: String,
    /// The mode's name on screen.
    pub title: String,
    /// One line on how the mode is played.
    pub about: String,
    pub contest: Contest,
    pub scoring: Scoring,
    /// Each team owns one of the two airfields, with buildings to bomb.
    pub has_bases: bool,
    /// A player's score goes into their own list of best runs.
    pub keeps_high_scores: bool,
    /// What pilots may carry besides the guns.
    pub weapons: WeaponSet,
    /// Set in a mission.
    pub briefing: Option<Box<Briefing>>,
}

/// Who is against whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Everyone flies alone.
    FreeForAll,
    /// Blue against orange.
    Teams,
    /// Everyone is on blue, against orange enemies that the mode sends in.
    Cooperative,
    /// Everyone is on blue, with no enemies and no score.
    Peaceful,
}

/// Which of a pilot's figures is their score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Kills,
    Points,
}

impl Contest {
    /// The teams that a pilot can join. Empty if everyone flies alone.
    pub fn sides(self) -> &'static [Team] {
        match self {
            Contest::FreeForAll => &[],
            Contest::Teams => &Team::BOTH,
            Contest::Cooperative | Contest::Peaceful => &[Team::Blue],
        }
    }

    /// Whether the bots that fill the match are opponents. Otherwise they are wingmen.
    pub fn has_rivals(self) -> bool {
        self.sides().len() != 1
    }

    /// Whether a pilot on this team competes in the round. The enemies that a mode sends in do not.
    pub fn is_contestant(self, team: Option<Team>) -> bool {
        self != Contest::Cooperative || team == Some(Team::Blue)
    }
}

impl Terms {
    /// The terms of a nameless mode that scores kills and allows every weapon.
    pub fn plain(contest: Contest) -> Terms {
        Terms {
            mode: "plain".to_owned(),
            title: String::new(),
            about: String::new(),
            contest,
            scoring: Scoring::Kills,
            has_bases: false,
            keeps_high_scores: false,
            weapons: WeaponSet::ALL,
            briefing: None,
        }
    }

    pub fn is_valid(&self) -> bool {
        is_mode_name(&self.mode)
            && is_label(&self.title)
            && is_printable(&self.about, MAX_ABOUT_CHARS)
            && self.briefing.as_deref().is_none_or(Briefing::is_valid)
    }
}

/// Whether a position is finite, and near enough to the origin for its metres to fit an `i32`.
pub(crate) fn is_position(position: DVec3) -> bool {
    position.length() <= f64::from(i32::MAX)
}

/// A mode's name becomes part of a replay's file name, so it may hold nothing special to a path.
pub fn is_mode_name(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    (1..=MAX_LABEL_CHARS).contains(&name.len()) && name.bytes().all(is_allowed)
}

/// Whether a text is short enough for the HUD, and safe to show.
pub(crate) fn is_label(text: &str) -> bool {
    is_printable(text, MAX_LABEL_CHARS)
}

pub(crate) fn is_printable(text: &str, max_chars: usize) -> bool {
    printable(text, max_chars) == text
}

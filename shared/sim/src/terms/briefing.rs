//! What pilots are told before a mission, so that they need no copy of its file.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{is_label, is_mode_name, is_position, is_printable};

/// For each paragraph.
pub const MAX_BRIEFING_CHARS: usize = 400;

crate::named_enum! {
    MissionKind {
        Lesson = "lesson",
        Campaign = "campaign",
        Race = "race",
        /// From a host's own file.
        Custom = "custom",
    }
}

crate::named_enum! {
    #[derive(PartialOrd, Ord)]
    Difficulty {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Briefing {
    /// The mission's name as a host types it.
    pub name: String,
    pub kind: MissionKind,
    pub difficulty: Difficulty,
    pub paragraphs: Vec<String>,
    pub marks: Vec<MapMark>,
    /// The routes that the map shows.
    pub paths: Vec<Vec<DVec3>>,
    pub start: DVec3,
    /// This round starts from a checkpoint.
    pub is_resumed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapMark {
    pub label: String,
    pub place: DVec3,
}

impl Briefing {
    pub const MAX_PARAGRAPHS: usize = 3;
    pub const MAX_MARKS: usize = 64;
    pub const MAX_PATHS: usize = 16;
    pub const MAX_PATH_POINTS: usize = 64;

    pub(super) fn is_valid(&self) -> bool {
        let is_path = |path: &Vec<DVec3>| {
            path.len() <= Briefing::MAX_PATH_POINTS && path.iter().copied().all(is_position)
        };
        is_mode_name(&self.name)
            && is_position(self.start)
            && self.paragraphs.len() <= Briefing::MAX_PARAGRAPHS
            && self.paragraphs.iter().all(|text| is_printable(text, MAX_BRIEFING_CHARS))
            && self.marks.len() <= Briefing::MAX_MARKS
            && self.marks.iter().all(|mark| is_label(&mark.label) && is_position(mark.place))
            && self.paths.len() <= Briefing::MAX_PATHS
            && self.paths.iter().all(is_path)
    }
}

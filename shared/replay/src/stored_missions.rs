//! A mission's briefing and debriefing as JSON. The field names are stored keys.

use serde::{Deserialize, Serialize};
use tallyho_sim::ids::Seat;
use tallyho_sim::round::{Accuracy, Debriefing, Medal};
use tallyho_sim::terms::{Briefing, Difficulty, MapMark, MissionKind};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredBriefing {
    name: String,
    kind: MissionKind,
    difficulty: Difficulty,
    paragraphs: Vec<String>,
    marks: Vec<(String, [f64; 3])>,
    paths: Vec<Vec<[f64; 3]>>,
    start: [f64; 3],
    resumed: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredDebriefing {
    medal: Option<Medal>,
    text: String,
    ticks: u32,
    advice: String,
    /// Each pilot's seat, shots and hits.
    accuracy: Vec<(u16, u32, u32)>,
}

fn convert<A, B: From<A>>(path: Vec<A>) -> Vec<B> {
    path.into_iter().map(B::from).collect()
}

impl From<Briefing> for StoredBriefing {
    fn from(briefing: Briefing) -> StoredBriefing {
        StoredBriefing {
            name: briefing.name,
            kind: briefing.kind,
            difficulty: briefing.difficulty,
            paragraphs: briefing.paragraphs,
            marks: briefing.marks.into_iter().map(|mark| (mark.label, mark.place.into())).collect(),
            paths: briefing.paths.into_iter().map(convert).collect(),
            start: briefing.start.into(),
            resumed: briefing.is_resumed,
        }
    }
}

impl From<StoredBriefing> for Briefing {
    fn from(stored: StoredBriefing) -> Briefing {
        let marks = stored.marks.into_iter().map(|(label, at)| MapMark { label, place: at.into() });
        Briefing {
            name: stored.name,
            kind: stored.kind,
            difficulty: stored.difficulty,
            paragraphs: stored.paragraphs,
            marks: marks.collect(),
            paths: stored.paths.into_iter().map(convert).collect(),
            start: stored.start.into(),
            is_resumed: stored.resumed,
        }
    }
}

impl From<Debriefing> for StoredDebriefing {
    fn from(Debriefing { medal, text, ticks, advice, accuracy }: Debriefing) -> StoredDebriefing {
        let accuracy = accuracy.iter().map(|pilot| (pilot.seat.0, pilot.shots, pilot.hits));
        StoredDebriefing { medal, text, ticks, advice, accuracy: accuracy.collect() }
    }
}

impl From<StoredDebriefing> for Debriefing {
    fn from(stored: StoredDebriefing) -> Debriefing {
        let StoredDebriefing { medal, text, ticks, advice, accuracy } = stored;
        let restore = |(seat, shots, hits)| Accuracy { seat: Seat(seat), shots, hits };
        Debriefing {
            medal,
            text,
            ticks,
            advice,
            accuracy: accuracy.into_iter().map(restore).collect(),
        }
    }
}

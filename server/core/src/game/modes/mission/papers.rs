//! Writes the briefing and the debriefing.

use tallyho_sim::round::{Accuracy, Debriefing, MAX_DEBRIEFING_CHARS, Medal};
use tallyho_sim::terms::{Briefing, MapMark};
use tallyho_sim::text::printable;
use tallyho_sim::tick::ticks;

use super::{Record, Theatre, flight};
use crate::game::MatchState;
use crate::game::spawn_points::SpawnPoint;
use crate::missions::Script;

pub(super) fn briefing(theatre: &Theatre, start: SpawnPoint, state: &MatchState) -> Briefing {
    let Theatre { mission, layout, .. } = theatre;
    let script = &mission.script;
    let marks = script.places.iter().filter_map(|(name, place)| {
        Some(MapMark { label: place.label.as_deref()?.to_owned(), place: layout.places[name] })
    });
    let shown = script.routes.iter().filter(|(_, route)| route.on_map);
    Briefing {
        name: mission.name().to_owned(),
        kind: mission.kind,
        difficulty: state.rules.difficulty,
        paragraphs: script.briefing.0.clone(),
        marks: marks.collect(),
        paths: shown.map(|(name, _)| layout.routes[name].clone()).collect(),
        start: start.position,
        is_resumed: state.rules.checkpoint.is_some(),
    }
}

/// `failure` is the reason, for a mission that was lost.
pub(super) fn debriefing(
    script: &Script,
    failure: Option<&str>,
    flown_ticks: i32,
    record: Record,
    state: &MatchState,
) -> Debriefing {
    let medal = failure.is_none().then(|| medal(script, flown_ticks, record));
    let accuracy = flight::leads(state).map(|pilot| Accuracy {
        seat: pilot.info.seat,
        shots: pilot.tally.shots,
        hits: pilot.tally.hits,
    });
    Debriefing {
        medal,
        text: printable(failure.unwrap_or(&script.debriefing), MAX_DEBRIEFING_CHARS),
        ticks: flown_ticks.max(0) as u32,
        advice: medal.map(|medal| advice(script, medal)).unwrap_or_default(),
        accuracy: accuracy.collect(),
    }
}

fn medal(script: &Script, flown_ticks: i32, record: Record) -> Medal {
    let is_flawless = record.optional_missed == 0 && !record.is_resumed;
    if is_flawless && flown_ticks <= ticks(script.gold_seconds) {
        Medal::Gold
    } else if flown_ticks <= ticks(script.silver_seconds) {
        Medal::Silver
    } else {
        Medal::Bronze
    }
}

fn advice(script: &Script, medal: Medal) -> String {
    let clock = |seconds: f64| format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60);
    let has_bonus =
        script.stages.iter().flat_map(|stage| &stage.objectives).any(|one| one.optional);
    let has_checkpoints = script.stages.iter().any(|stage| stage.checkpoint);
    match medal {
        Medal::Bronze => format!("For silver, finish within {}.", clock(script.silver_seconds)),
        Medal::Silver => format!(
            "For gold, finish within {}{}{}.",
            clock(script.gold_seconds),
            if has_checkpoints { " in one attempt" } else { "" },
            if has_bonus { ", with every bonus" } else { "" },
        ),
        Medal::Gold => String::new(),
    }
}

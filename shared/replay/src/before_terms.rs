//! Fills in what older replays lack. They name their mode, but hold neither its terms nor its
//! objectives. This is what the five modes of that time had, so it never changes.

use tallyho_sim::events::Event;
use tallyho_sim::ids::Team;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::Round;
use tallyho_sim::terms::{Contest, Objective, Scoring, Terms};

use crate::{Frame, Moment};

/// The kinds of object in such a replay, in the order of their stored numbers.
pub(crate) const KINDS: [&str; 13] = [
    "missile",
    "flare",
    "bomb",
    "shell",
    "repair",
    "rearm",
    "balloon",
    "airship",
    "saucer",
    "hangar",
    "tower",
    "fuel tank",
    "flak gun",
];

pub(crate) fn terms_of(mode: &str) -> Option<Terms> {
    let (title, about, contest, scoring) = match mode {
        "ffa" => (
            "Free for all",
            "Everyone against everyone. The most kills win.",
            Contest::FreeForAll,
            Scoring::Kills,
        ),
        "teams" => (
            "Teams",
            "Blue against orange. The team with the most kills wins.",
            Contest::Teams,
            Scoring::Kills,
        ),
        "survival" => (
            "Survival",
            "Waves of enemies. Destroy all you can before you are shot down.",
            Contest::Cooperative,
            Scoring::Points,
        ),
        "bases" => (
            "Bases",
            "Bomb and strafe the other team's airfield, and guard your own.",
            Contest::Teams,
            Scoring::Points,
        ),
        "free" => (
            "Free flight",
            "No enemies and no boundary. Explore, land and take off.",
            Contest::Peaceful,
            Scoring::Kills,
        ),
        _ => return None,
    };
    Some(Terms {
        mode: mode.to_owned(),
        title: title.to_owned(),
        about: about.to_owned(),
        contest,
        scoring,
        has_bases: mode == "bases",
        keeps_high_scores: mode == "survival",
    })
}

/// Follows one reel, and adds the objectives that a server would have sent during it.
pub(crate) struct InferredObjectives {
    roster: Roster,
}

impl InferredObjectives {
    pub fn after(recap: &[Event]) -> InferredObjectives {
        let mut roster = Roster::default();
        recap.iter().for_each(|event| roster.apply(event.clone()));
        InferredObjectives { roster }
    }

    pub fn add_to(&mut self, moment: &mut Moment, round: &Round) {
        moment.events.iter().for_each(|(_, event)| self.roster.apply(event.clone()));
        let objectives = objectives(round, &self.roster, &moment.frame);
        if objectives != self.roster.objectives {
            self.roster.objectives = objectives.clone();
            moment.events.push((moment.frame.tick, Event::Objectives(objectives)));
        }
    }
}

fn objectives(round: &Round, roster: &Roster, frame: &Frame) -> Vec<Objective> {
    if round.terms.contest == Contest::Cooperative {
        let text = match &roster.wave {
            Some(wave) => format!("Wave {}", wave.number),
            None => "Get ready".to_owned(),
        };
        let seats = frame.aircraft.iter().map(|sample| sample.state.id.seat);
        let foes = seats.filter(|&seat| roster.team(seat) == Some(Team::Orange)).count();
        return vec![Objective::new(text).counting(foes as u32, "FOES LEFT")];
    }
    let verb = if round.terms.has_bases { "DESTROY" } else { "FIRST TO" };
    round.score_limit.map(|limit| Objective::new(format!("{verb} {limit}"))).into_iter().collect()
}

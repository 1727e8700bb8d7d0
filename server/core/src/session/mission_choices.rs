//! What the vote offers after a mission.

use std::sync::Arc;

use tallyho_sim::round::Winner;
use tallyho_sim::terms::MAX_LABEL_CHARS;
use tallyho_sim::text::printable;

use super::playlist::RoundChoice;
use crate::game::{Checkpoint, Game, Mode};
use crate::missions::Mission;

/// One attempt at a mission.
#[derive(Clone)]
pub(super) struct MissionChoice {
    /// What the ballot calls it.
    pub title: String,
    pub mission: Arc<Mission>,
    pub checkpoint: Option<Checkpoint>,
}

/// Whether the round was a mission, and was lost.
pub(super) fn is_lost(game: &Game) -> bool {
    matches!(game.outcome().map(|outcome| &outcome.winner), Some(Winner::Mission(result)) if !result.is_won())
}

/// After a win, the next mission comes first; after a loss, the checkpoint. `None` after any other mode.
pub(super) fn after(game: &Game) -> Option<Vec<RoundChoice>> {
    let flown = game.rules().mission()?;
    let choice = |title: &str, mission: &Arc<Mission>, checkpoint| RoundChoice {
        mode: Mode::Mission,
        world: mission.landscape.world.name.clone(),
        time_of_day: mission.script.time_of_day,
        weather: mission.script.weather,
        mission: Some(MissionChoice {
            title: printable(title, MAX_LABEL_CHARS),
            mission: mission.clone(),
            checkpoint,
        }),
    };
    let (first, again) = if is_lost(game) {
        (
            game.checkpoint().map(|at| choice("Back to the checkpoint", flown, Some(at))),
            "Start again",
        )
    } else {
        (
            flown.next().map(|next| choice(&format!("Next: {}", next.title()), next, None)),
            "Fly it again",
        )
    };
    Some(first.into_iter().chain([choice(again, flown, None)]).collect())
}

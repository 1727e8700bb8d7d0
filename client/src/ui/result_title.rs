//! The headline of a finished round, for the result screen and for a replay.

use tallyho_sim::round::Winner;
use tallyho_sim::terms::MissionKind;

use crate::session::MatchView;

/// `None` while the round goes on.
pub fn result_title(view: &MatchView) -> Option<String> {
    let roster = view.roster();
    let player = view.player_seat().and_then(|seat| roster.pilot(seat));
    let [blue, orange] = roster.team_scores;
    let higher = blue.max(orange);
    let lower = blue.min(orange);
    Some(match &roster.outcome.as_ref()?.winner {
        Winner::Pilot(name) if player.is_some_and(|player| player.name == *name) => {
            "You win".to_owned()
        }
        Winner::Pilot(name) => format!("{name} wins"),
        Winner::Team(team) if player.is_some_and(|player| player.team == Some(*team)) => {
            format!("Your team wins, {higher} to {lower}")
        }
        Winner::Team(team) => format!("The {team} team wins, {higher} to {lower}"),
        Winner::Draw => "A draw".to_owned(),
        Winner::Defeat { wave, points } => format!("{points} points, in wave {wave}"),
        Winner::Mission(debriefing) => match view.briefing().map(|briefing| briefing.kind) {
            _ if !debriefing.is_won() => "Mission failed",
            Some(MissionKind::Lesson) => "Lesson passed",
            Some(MissionKind::Race) => "Race finished",
            _ => "Mission complete",
        }
        .to_owned(),
    })
}

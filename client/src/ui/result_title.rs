//! The headline of a finished round, for the result screen and for a replay.

use tallyho_language::tr;
use tallyho_sim::ids::Team;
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
            tr!("result-you-win").to_owned()
        }
        Winner::Pilot(name) => tr!("result-pilot-wins", name = name),
        Winner::Team(team) if player.is_some_and(|player| player.team == Some(*team)) => {
            tr!("result-your-team-wins", higher = higher, lower = lower)
        }
        Winner::Team(Team::Blue) => tr!("result-blue-wins", higher = higher, lower = lower),
        Winner::Team(Team::Orange) => tr!("result-orange-wins", higher = higher, lower = lower),
        Winner::Draw => tr!("result-draw").to_owned(),
        Winner::Defeat { wave, points } => tr!("result-defeat", points = points, wave = wave),
        Winner::Mission(debriefing) => match view.briefing().map(|briefing| briefing.kind) {
            _ if !debriefing.is_won() => tr!("result-mission-failed"),
            Some(MissionKind::Lesson) => tr!("result-lesson-passed"),
            Some(MissionKind::Race) => tr!("result-race-finished"),
            _ => tr!("result-mission-complete"),
        }
        .to_owned(),
    })
}

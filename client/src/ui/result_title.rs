//! The headline of a finished round, for the result screen and for a replay.

use tallyho_sim::round::Winner;

use crate::session::MatchView;

/// `None` while the round goes on.
pub fn result_title(view: &MatchView) -> Option<String> {
    let (roster, me) =
        (view.roster(), view.player_seat().and_then(|seat| view.roster().pilot(seat)));
    let [fewer, more] =
        [u32::min, u32::max].map(|pick| pick(roster.team_scores[0], roster.team_scores[1]));
    Some(match &roster.outcome.as_ref()?.winner {
        Winner::Pilot(name) if me.is_some_and(|me| me.name == *name) => "You win".to_owned(),
        Winner::Pilot(name) => format!("{name} wins"),
        Winner::Team(team) if me.is_some_and(|me| me.team == Some(*team)) => {
            format!("Your team wins, {more} to {fewer}")
        }
        Winner::Team(team) => format!("The {team} team wins, {more} to {fewer}"),
        Winner::Draw => "A draw".to_owned(),
        Winner::Defeat { wave, points } => format!("{points} points, in wave {wave}"),
    })
}

//! How the round stands, at the top of the page.

use bevy::prelude::*;
use tallyho_sim::ids::Team;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terms::{Contest, Scoring};

use super::Layer;
use super::pen::{Align, Pen};
use super::theme::{BODY, FOE, GOLD, INK, LARGE, MARGIN, PANEL, QUIET, SMALL, faded};
use crate::aircraft::team_colour;
use crate::link::Seen;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.run_if(|seen: Res<Seen>| !seen.is_rerun()).in_set(Layer::Instruments),
    );
}

fn draw(seen: Res<Seen>, mut pen: Pen) {
    let (view, at) = (&seen.view, Vec2::new(pen.page().x / 2.0, MARGIN + 14.0));
    let (round, roster) = (&view.level.round, &view.roster);
    let score_of = |pilot: &PilotInfo| pilot.score.counted(round.terms.scoring);
    let own = roster.pilot(view.seat).map_or(0, score_of);
    let objective = roster.objectives.first();
    let sides = match round.terms.contest {
        Contest::Peaceful => return,
        Contest::FreeForAll if seen.is_watching() => {
            let mut scores = Vec::from_iter(roster.pilots().map(score_of));
            scores.sort_unstable();
            [(GOLD, "LEADER"), (INK, "SECOND")]
                .map(|(colour, caption)| (scores.pop().unwrap_or(0), colour, caption))
        }
        Contest::FreeForAll => {
            let rivals = roster.pilots().filter(|pilot| pilot.seat != view.seat);
            [(own, GOLD, "YOU"), (rivals.map(score_of).max().unwrap_or(0), INK, "BEST RIVAL")]
        }
        Contest::Cooperative => {
            let best = roster.pilots().map(score_of).max().unwrap_or(0);
            let unit = match round.terms.scoring {
                Scoring::Kills => "KILLS",
                Scoring::Points => "POINTS",
            };
            let progress = objective.and_then(|objective| objective.progress.as_ref());
            [
                (if seen.is_watching() { best } else { own }, GOLD, unit),
                progress.map_or((0, FOE, ""), |progress| (progress.count, FOE, &progress.caption)),
            ]
        }
        Contest::Teams => Team::BOTH.map(|team| {
            let caption = match () {
                () if seen.is_watching() => ["BLUE", "ORANGE"][team.index()],
                () if seen.team() == Some(team) => "YOUR TEAM",
                () => "THEIRS",
            };
            (
                roster.team_scores[team.index()],
                team_colour(team).extend(1.0).lerp(INK, 0.15),
                caption,
            )
        }),
    };
    pen.panel(
        Rect::from_center_size(at + Vec2::Y * 5.0, Vec2::new(264.0, 44.0)),
        10.0,
        faded(PANEL, 0.92),
    );
    for ((score, colour, caption), x) in sides.into_iter().zip([-88.0, 88.0]) {
        pen.text(at + Vec2::new(x, -2.0), Align::Centre, LARGE - 4.0, colour, score.to_string());
        pen.text(at + Vec2::new(x, 16.0), Align::Centre, SMALL - 2.0, QUIET, caption);
    }

    let left = round
        .ends
        .filter(|_| roster.outcome.is_none())
        .map(|ends| ends.seconds_since(view.tick).ceil() as u32);
    let clock = left.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
    let goal = objective.map(|objective| objective.text.clone());
    let (above, below) =
        if round.terms.contest == Contest::Cooperative { (goal, clock) } else { (clock, goal) };
    pen.text(at - Vec2::Y * 2.0, Align::Centre, BODY, INK, above.unwrap_or("–".to_owned()));
    pen.text(at + Vec2::Y * 16.0, Align::Centre, SMALL - 2.0, QUIET, below.unwrap_or_default());
}

//! How the round stands, at the top of the page.

use bevy::prelude::*;
use tallyho_sim::ids::Team;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terms::{Contest, Scoring};

use crate::scene::colours::team_colour;
use crate::session::MatchView;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, FOE, GOLD, GREY, LARGE, MARGIN, PANEL, SMALL, WHITE, faded};

pub(super) fn draw(view: Res<MatchView>, mut painter: Painter) {
    let at = Vec2::new(painter.page().x / 2.0, MARGIN + 14.0);
    let round = view.round();
    let roster = view.roster();
    let score_of = |pilot: &PilotInfo| pilot.score.counted(round.terms.scoring);
    let own = roster.pilot(view.followed_seat()).map_or(0, score_of);
    let objective = roster.objectives.first();
    let sides = match round.terms.contest {
        Contest::Peaceful => return,
        Contest::FreeForAll if view.is_spectating() => {
            let mut scores = Vec::from_iter(roster.pilots().map(score_of));
            scores.sort_unstable();
            [(GOLD, "LEADER"), (WHITE, "SECOND")]
                .map(|(colour, caption)| (scores.pop().unwrap_or(0), colour, caption))
        }
        Contest::FreeForAll => {
            let rivals = roster.pilots().filter(|pilot| pilot.seat != view.followed_seat());
            [(own, GOLD, "YOU"), (rivals.map(score_of).max().unwrap_or(0), WHITE, "BEST RIVAL")]
        }
        Contest::Cooperative => {
            let best = roster.pilots().map(score_of).max().unwrap_or(0);
            let unit = match round.terms.scoring {
                Scoring::Kills => "KILLS",
                Scoring::Points => "POINTS",
            };
            let progress = objective.and_then(|objective| objective.progress.as_ref());
            [
                (if view.is_spectating() { best } else { own }, GOLD, unit),
                progress.map_or((0, FOE, ""), |progress| (progress.count, FOE, &progress.caption)),
            ]
        }
        Contest::Teams => Team::BOTH.map(|team| {
            let caption = match () {
                () if view.is_spectating() => ["BLUE", "ORANGE"][team.index()],
                () if view.team() == Some(team) => "YOUR TEAM",
                () => "THEIRS",
            };
            (
                roster.team_scores[team.index()],
                team_colour(team).extend(1.0).lerp(WHITE, 0.15),
                caption,
            )
        }),
    };
    painter.panel(
        Rect::from_center_size(at + Vec2::Y * 5.0, Vec2::new(264.0, 44.0)),
        10.0,
        faded(PANEL, 0.92),
    );
    for ((score, colour, caption), x) in sides.into_iter().zip([-88.0, 88.0]) {
        painter.text(
            at + Vec2::new(x, -2.0),
            Align::Centre,
            LARGE - 4.0,
            colour,
            score.to_string(),
        );
        painter.text(at + Vec2::new(x, 16.0), Align::Centre, SMALL - 2.0, GREY, caption);
    }

    let left = round
        .ends
        .filter(|_| roster.outcome.is_none())
        .map(|ends| ends.seconds_since(view.tick()).ceil() as u32);
    let clock = left.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
    let goal = objective.map(|objective| objective.text.clone());
    let (above, below) =
        if round.terms.contest == Contest::Cooperative { (goal, clock) } else { (clock, goal) };
    painter.text(at - Vec2::Y * 2.0, Align::Centre, BODY, WHITE, above.unwrap_or("–".to_owned()));
    painter.text(at + Vec2::Y * 16.0, Align::Centre, SMALL - 2.0, GREY, below.unwrap_or_default());
}

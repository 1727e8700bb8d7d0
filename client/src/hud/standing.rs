//! How the round stands, at the top of the page.

use bevy::prelude::*;
use tallyho_sim::ids::Team;
use tallyho_sim::round::Mode;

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
    let own = roster.pilot(view.seat).map(|pilot| pilot.score).unwrap_or_default();
    let rivals = || roster.pilots().filter(|pilot| pilot.seat != view.seat);
    let sides = match round.mode {
        Mode::Free => return,
        Mode::Ffa if seen.is_watching() => {
            let mut kills = Vec::from_iter(roster.pilots().map(|pilot| pilot.score.kills));
            kills.sort_unstable();
            [(GOLD, "LEADER"), (INK, "SECOND")]
                .map(|(colour, caption)| (kills.pop().unwrap_or(0), colour, caption))
        }
        Mode::Ffa => [
            (own.kills, GOLD, "YOU"),
            (rivals().map(|pilot| pilot.score.kills).max().unwrap_or(0), INK, "BEST RIVAL"),
        ],
        Mode::Survival => [
            (
                if seen.is_watching() {
                    roster.pilots().map(|pilot| pilot.score.points).max().unwrap_or(0)
                } else {
                    own.points
                },
                GOLD,
                "POINTS",
            ),
            (
                seen.aircraft.iter().filter(|other| other.team == Some(Team::Orange)).count()
                    as u32,
                FOE,
                "FOES LEFT",
            ),
        ],
        Mode::Teams | Mode::Bases => Team::BOTH.map(|team| {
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
    let (above, below) = match (round.mode, round.score_limit) {
        (Mode::Survival, _) => (
            Some(
                roster
                    .wave
                    .as_ref()
                    .map_or("Get ready".to_owned(), |wave| format!("Wave {}", wave.number)),
            ),
            clock,
        ),
        (Mode::Bases, limit) => (clock, limit.map(|limit| format!("DESTROY {limit}"))),
        (_, limit) => (clock, limit.map(|limit| format!("FIRST TO {limit}"))),
    };
    pen.text(at - Vec2::Y * 2.0, Align::Centre, BODY, INK, above.unwrap_or("–".to_owned()));
    pen.text(at + Vec2::Y * 16.0, Align::Centre, SMALL - 2.0, QUIET, below.unwrap_or_default());
}

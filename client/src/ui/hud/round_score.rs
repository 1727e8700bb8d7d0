//! The top panel: two scores, and between them the clock and the first objective. A mission has
//! a list of objectives in its place.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_sim::ids::Team;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terms::{Contest, Scoring};

use crate::scene::colours::team_colour;
use crate::session::MatchView;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{
    BODY, FOE, GOLD, GREY, LARGE, MARGIN, PANEL, SMALL, WHITE, clock_text, faded,
};

const PANEL_SIZE: Vec2 = Vec2::new(264.0, 44.0);
/// From the middle of the panel to the middle of each score.
const SCORE_OFFSET: f32 = 88.0;
/// Text is fitted to the width of its column.
const SCORE_WIDTH: f32 = 80.0;
const MIDDLE_WIDTH: f32 = 2.0 * SCORE_OFFSET - SCORE_WIDTH;
const CAPTION_SIZE: f32 = SMALL - 2.0;

struct ScoreColumn {
    score: u32,
    colour: Vec4,
    caption: String,
}

pub(super) fn draw(view: Res<MatchView>, mut painter: Painter) {
    let Some(columns) = score_columns(&view).filter(|_| view.briefing().is_none()) else { return };
    let at = Vec2::new(painter.page().x / 2.0, MARGIN + 14.0);
    painter.panel(Rect::from_center_size(at + Vec2::Y * 5.0, PANEL_SIZE), 10.0, faded(PANEL, 0.92));
    for (column, x) in columns.into_iter().zip([-SCORE_OFFSET, SCORE_OFFSET]) {
        let score = column.score.to_string();
        painter.text(at + Vec2::new(x, -2.0), Align::Centre, LARGE - 4.0, column.colour, score);
        let below = at + Vec2::new(x, 16.0);
        painter.fitted_text(below, Align::Centre, CAPTION_SIZE, GREY, &column.caption, SCORE_WIDTH);
    }

    let clock = time_left(&view);
    let objective = view.roster().objectives.first().map(|objective| translated(&objective.text));
    let is_cooperative = view.round().terms.contest == Contest::Cooperative;
    let (headline, caption) = if is_cooperative { (objective, clock) } else { (clock, objective) };
    for (text, dy, size, colour) in [
        (headline.as_deref().unwrap_or("–"), -2.0, BODY, WHITE),
        (caption.as_deref().unwrap_or_default(), 16.0, CAPTION_SIZE, GREY),
    ] {
        painter.fitted_text(at + Vec2::Y * dy, Align::Centre, size, colour, text, MIDDLE_WIDTH);
    }
}

/// The left and the right column. `None` in a round without scores.
fn score_columns(view: &MatchView) -> Option<[ScoreColumn; 2]> {
    let terms = &view.round().terms;
    let roster = view.roster();
    let score_of = |pilot: &PilotInfo| pilot.score.counted(terms.scoring);
    let own_score = roster.pilot(view.followed_seat()).map_or(0, score_of);
    let column =
        |score, colour, caption: &str| ScoreColumn { score, colour, caption: caption.to_owned() };
    Some(match terms.contest {
        Contest::Peaceful => return None,
        Contest::FreeForAll if view.is_spectating() => {
            let mut scores = Vec::from_iter(roster.pilots().map(score_of));
            scores.sort_unstable();
            let best = scores.pop().unwrap_or(0);
            let second = scores.pop().unwrap_or(0);
            [
                column(best, GOLD, tr!("hud-score-leader")),
                column(second, WHITE, tr!("hud-score-second")),
            ]
        }
        Contest::FreeForAll => {
            let rivals = roster.pilots().filter(|pilot| pilot.seat != view.followed_seat());
            let best_rival = rivals.map(score_of).max().unwrap_or(0);
            [
                column(own_score, GOLD, tr!("hud-score-you")),
                column(best_rival, WHITE, tr!("hud-score-best-rival")),
            ]
        }
        Contest::Cooperative => {
            let best = roster.pilots().map(score_of).max().unwrap_or(0);
            let score = if view.is_spectating() { best } else { own_score };
            let unit = match terms.scoring {
                Scoring::Kills => tr!("hud-score-kills"),
                Scoring::Points => tr!("hud-score-points"),
            };
            [column(score, GOLD, unit), progress_column(view)]
        }
        Contest::Teams => Team::BOTH.map(|team| team_column(view, team)),
    })
}

/// The progress of the first objective.
fn progress_column(view: &MatchView) -> ScoreColumn {
    match view.roster().objectives.first().and_then(|objective| objective.progress.as_ref()) {
        Some(progress) => ScoreColumn {
            score: progress.count,
            colour: FOE,
            caption: translated(&progress.caption),
        },
        None => ScoreColumn { score: 0, colour: FOE, caption: String::new() },
    }
}

fn team_column(view: &MatchView, team: Team) -> ScoreColumn {
    let caption = if view.is_spectating() {
        [tr!("hud-score-blue"), tr!("hud-score-orange")][team.index()]
    } else if view.team() == Some(team) {
        tr!("hud-score-your-team")
    } else {
        tr!("hud-score-theirs")
    };
    let colour = team_colour(team).extend(1.0).lerp(WHITE, 0.15);
    ScoreColumn {
        score: view.roster().team_scores[team.index()],
        colour,
        caption: caption.to_owned(),
    }
}

/// As "m:ss". `None` if the round has no time limit, or is over.
fn time_left(view: &MatchView) -> Option<String> {
    if view.roster().outcome.is_some() {
        return None;
    }
    Some(clock_text(view.round().ends?.seconds_since(view.tick()).ceil()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::drawing::shortened;

    #[test]
    fn the_texts_of_the_built_in_modes_are_not_shortened() {
        for (text, size, width) in [
            ("Get ready", BODY, MIDDLE_WIDTH),
            ("Wave 1000", BODY, MIDDLE_WIDTH),
            ("1440:00", BODY, MIDDLE_WIDTH),
            ("FIRST TO 100000", CAPTION_SIZE, MIDDLE_WIDTH),
            ("DESTROY 100000", CAPTION_SIZE, MIDDLE_WIDTH),
            ("FOES LEFT", CAPTION_SIZE, SCORE_WIDTH),
            ("BEST RIVAL", CAPTION_SIZE, SCORE_WIDTH),
            ("YOUR TEAM", CAPTION_SIZE, SCORE_WIDTH),
        ] {
            assert_eq!(shortened(text, size, width), text);
        }
    }
}

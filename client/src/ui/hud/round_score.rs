//! The top panel: two scores, and between them the clock and the first objective. A mission has
//! a list of objectives in its place.

use bevy::prelude::*;
use tallyho_sim::ids::Team;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terms::{Contest, Scoring};

use crate::scene::colours::team_colour;
use crate::session::MatchView;
use crate::ui::drawing::{Align, Painter, shortened};
use crate::ui::theme::{
    BODY, FOE, GOLD, GREY, LARGE, MARGIN, PANEL, SMALL, WHITE, clock_text, faded,
};

const PANEL_SIZE: Vec2 = Vec2::new(264.0, 44.0);
/// From the middle of the panel to the middle of each score.
const SCORE_OFFSET: f32 = 88.0;
/// Text from the server is shortened to the width of its column.
const SCORE_WIDTH: f32 = 80.0;
const MIDDLE_WIDTH: f32 = 2.0 * SCORE_OFFSET - SCORE_WIDTH;
const CAPTION_SIZE: f32 = SMALL - 2.0;

struct ScoreColumn<'a> {
    score: u32,
    colour: Vec4,
    caption: &'a str,
}

pub(super) fn draw(view: Res<MatchView>, mut painter: Painter) {
    let Some(columns) = score_columns(&view).filter(|_| view.briefing().is_none()) else { return };
    let at = Vec2::new(painter.page().x / 2.0, MARGIN + 14.0);
    painter.panel(Rect::from_center_size(at + Vec2::Y * 5.0, PANEL_SIZE), 10.0, faded(PANEL, 0.92));
    for (column, x) in columns.into_iter().zip([-SCORE_OFFSET, SCORE_OFFSET]) {
        let score = column.score.to_string();
        let caption = shortened(column.caption, CAPTION_SIZE, SCORE_WIDTH);
        painter.text(at + Vec2::new(x, -2.0), Align::Centre, LARGE - 4.0, column.colour, score);
        painter.text(at + Vec2::new(x, 16.0), Align::Centre, CAPTION_SIZE, GREY, caption);
    }

    let clock = time_left(&view);
    let clock = clock.as_deref();
    let objective = view.roster().objectives.first().map(|objective| objective.text.as_str());
    let is_cooperative = view.round().terms.contest == Contest::Cooperative;
    let (headline, caption) = if is_cooperative { (objective, clock) } else { (clock, objective) };
    let headline = shortened(headline.unwrap_or("–"), BODY, MIDDLE_WIDTH);
    let caption = shortened(caption.unwrap_or_default(), CAPTION_SIZE, MIDDLE_WIDTH);
    painter.text(at - Vec2::Y * 2.0, Align::Centre, BODY, WHITE, headline);
    painter.text(at + Vec2::Y * 16.0, Align::Centre, CAPTION_SIZE, GREY, caption);
}

/// The left and the right column. `None` in a round without scores.
fn score_columns(view: &MatchView) -> Option<[ScoreColumn<'_>; 2]> {
    let terms = &view.round().terms;
    let roster = view.roster();
    let score_of = |pilot: &PilotInfo| pilot.score.counted(terms.scoring);
    let own_score = roster.pilot(view.followed_seat()).map_or(0, score_of);
    let column = |score, colour, caption| ScoreColumn { score, colour, caption };
    Some(match terms.contest {
        Contest::Peaceful => return None,
        Contest::FreeForAll if view.is_spectating() => {
            let mut scores = Vec::from_iter(roster.pilots().map(score_of));
            scores.sort_unstable();
            let best = scores.pop().unwrap_or(0);
            let second = scores.pop().unwrap_or(0);
            [column(best, GOLD, "LEADER"), column(second, WHITE, "SECOND")]
        }
        Contest::FreeForAll => {
            let rivals = roster.pilots().filter(|pilot| pilot.seat != view.followed_seat());
            let best_rival = rivals.map(score_of).max().unwrap_or(0);
            [column(own_score, GOLD, "YOU"), column(best_rival, WHITE, "BEST RIVAL")]
        }
        Contest::Cooperative => {
            let best = roster.pilots().map(score_of).max().unwrap_or(0);
            let score = if view.is_spectating() { best } else { own_score };
            let unit = match terms.scoring {
                Scoring::Kills => "KILLS",
                Scoring::Points => "POINTS",
            };
            [column(score, GOLD, unit), progress_column(view)]
        }
        Contest::Teams => Team::BOTH.map(|team| team_column(view, team)),
    })
}

/// The progress of the first objective.
fn progress_column(view: &MatchView) -> ScoreColumn<'_> {
    match view.roster().objectives.first().and_then(|objective| objective.progress.as_ref()) {
        Some(progress) => {
            ScoreColumn { score: progress.count, colour: FOE, caption: &progress.caption }
        }
        None => ScoreColumn { score: 0, colour: FOE, caption: "" },
    }
}

fn team_column(view: &MatchView, team: Team) -> ScoreColumn<'static> {
    let caption = if view.is_spectating() {
        ["BLUE", "ORANGE"][team.index()]
    } else if view.team() == Some(team) {
        "YOUR TEAM"
    } else {
        "THEIRS"
    };
    let colour = team_colour(team).extend(1.0).lerp(WHITE, 0.15);
    ScoreColumn { score: view.roster().team_scores[team.index()], colour, caption }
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

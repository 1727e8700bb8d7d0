//! A mission's debriefing, and a round's awards.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_sim::round::{Award, Debriefing, MAX_AWARDS};
use tallyho_sim::terms::MissionKind;
use tallyho_sim::tick::TICK_SECONDS;

use crate::session::MatchView;
use crate::ui::drawing::{Align, shortened};
use crate::ui::menus::form::{Form, Rows, UNLIT, split};
use crate::ui::menus::medals;
use crate::ui::theme::{
    BODY, GOLD, GREY, LARGE, SMALL, WHITE, faded, medal_colour, stopwatch_text,
};

pub const DEBRIEFING_HEIGHT: f32 = 176.0;
pub const AWARDS_HEIGHT: f32 = 58.0;

pub fn draw_debriefing(form: &mut Form, area: Rect, view: &MatchView, debriefing: &Debriefing) {
    let [left, right] = split(area, [1.0, 3.4]);
    if let Some(medal) = debriefing.medal {
        let centre = left.center() - Vec2::Y * 10.0;
        medals::draw(&mut form.painter, centre, 38.0, Some(medal));
        let line = Rect::from_center_size(centre + Vec2::Y * 60.0, Vec2::new(left.width(), LARGE));
        form.painter.headline(line, Align::Centre, LARGE, medal_colour(medal), &translated(medal));
    }
    let mut rows = Rows::new(if debriefing.is_won() { right } else { area });
    let text = translated(&debriefing.text);
    let height = form.painter.paragraph(rows.rest(), Align::Left, BODY, WHITE, &text);
    rows.take(height + 4.0);

    let seat = view.player_seat().unwrap_or(view.followed_seat());
    let accuracy = debriefing
        .accuracy
        .iter()
        .find(|pilot| pilot.seat == seat)
        .and_then(|pilot| pilot.percent());
    let score = view.roster().pilot(seat).map(|pilot| pilot.score).unwrap_or_default();
    let time = (tr!("debriefing-time"), stopwatch_text(f64::from(debriefing.ticks) * TICK_SECONDS));
    let figures = if view.briefing().is_some_and(|briefing| briefing.kind == MissionKind::Race) {
        vec![time, (tr!("debriefing-crashes"), score.deaths.to_string())]
    } else {
        vec![
            time,
            (
                tr!("debriefing-accuracy"),
                accuracy.map_or("–".to_owned(), |percent| format!("{percent}%")),
            ),
            (tr!("debriefing-kills"), score.kills.to_string()),
            (tr!("debriefing-lost"), score.deaths.to_string()),
        ]
    };
    for (cell, (caption, figure)) in split(rows.take(50.0), [1.0; 4]).into_iter().zip(figures) {
        form.painter.text(cell.min + Vec2::Y * 14.0, Align::Left, LARGE + 2.0, WHITE, figure);
        form.painter.text(cell.min + Vec2::Y * 38.0, Align::Left, SMALL - 1.0, GREY, caption);
    }
    form.note(&mut rows, GREY, &translated(&debriefing.advice));
}

/// The player's own awards are gold.
pub fn draw_awards(form: &mut Form, area: Rect, view: &MatchView, awards: &[Award]) {
    for (cell, award) in split(area, [1.0; MAX_AWARDS]).into_iter().zip(awards) {
        let is_own = view.player_seat().is_some_and(|seat| view.name(seat) == award.pilot);
        form.painter.frame(cell, 6.0, 1.2, if is_own { GOLD } else { faded(UNLIT, 0.8) });
        for (y, size, colour, text) in [
            (-17.0, SMALL - 1.0, GOLD, &translated(&award.title).to_uppercase()),
            (0.0, BODY, WHITE, &award.pilot),
            (17.0, SMALL - 1.0, GREY, &translated(&award.figure)),
        ] {
            let text = shortened(text, size, cell.width() - 10.0);
            form.painter.text(cell.center() + Vec2::Y * y, Align::Centre, size, colour, text);
        }
    }
}

//! Everyone's scores: over the flight while a key is held, and in a menu that mutes and kicks.

use std::cmp::Reverse;
use std::ops::Range;

use bevy::prelude::*;
use tallyho_sim::ids::Seat;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terms::Scoring;

use super::form::{Form, Rows, split};
use super::{AddScreen, MenuStep, Screen};
use crate::input::{Actions, Pointer};
use crate::scene::colours::team_colour;
use crate::session::{HostCommand, MatchView, Session};
use crate::settings::Action;
use crate::ui::drawing::{Align, Painter, shortened, text_width};
use crate::ui::hud::ChatLog;
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, faded};

const PAGE: usize = 16;
const LINE: f32 = 21.0;
const COLUMN: f32 = 64.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, glance.in_set(MenuStep::Screen)).add_screen(Screen::Pilots, manage);
}

/// The pilots in order of rank.
pub struct ScoreTable<'a> {
    view: &'a MatchView,
    ranked: Vec<&'a PilotInfo>,
}

impl<'a> ScoreTable<'a> {
    pub fn of(view: &'a MatchView) -> ScoreTable<'a> {
        // The waves' own planes come and go, and are not in the running.
        let contest = view.round().terms.contest;
        let mut ranked = Vec::from_iter(
            view.roster().pilots().filter(|pilot| contest.is_contestant(pilot.team)),
        );
        ranked.sort_by_key(|pilot| Reverse(pilot.score.rank()));
        ScoreTable { view, ranked }
    }

    /// The person's own, or else that of the pilot whom they follow.
    fn own_seat(&self) -> Seat {
        self.view.player_seat().unwrap_or(self.view.followed_seat())
    }

    /// These places, and the pilot's own wherever it is.
    fn places(&self, shown: Range<usize>) -> impl Iterator<Item = (usize, &'a PilotInfo)> {
        self.ranked
            .iter()
            .copied()
            .enumerate()
            .filter(move |(place, pilot)| shown.contains(place) || pilot.seat == self.own_seat())
    }

    /// The room that it takes to show so many places.
    pub fn height(&self, places: usize) -> f32 {
        (LINE + 6.0) * (self.ranked.len().min(places + 1) + 1) as f32
    }

    fn columns(&self, pilot: Option<&PilotInfo>) -> impl Iterator<Item = (&'static str, String)> {
        let score = pilot.map(|pilot| pilot.score).unwrap_or_default();
        let ping = pilot
            .and_then(|pilot| self.view.roster().ping_ms(pilot.seat))
            .map_or("–".to_owned(), |ms| ms.to_string());
        let counts = [
            ("DEATHS", score.deaths),
            ("ASSISTS", score.assists),
            ("KILLS", score.kills),
            ("POINTS", score.points),
        ];
        let counts = counts
            .into_iter()
            .take(3 + usize::from(self.view.round().terms.scoring == Scoring::Points));
        [("PING", ping)].into_iter().chain(counts.map(|(name, count)| (name, count.to_string())))
    }

    /// Gives each pilot's line.
    pub fn draw(
        &self,
        painter: &mut Painter,
        rows: &mut Rows,
        shown: Range<usize>,
    ) -> Vec<(Rect, &'a PilotInfo)> {
        let cell = |line: Rect, column: u8| {
            Vec2::new(line.max.x - 10.0 - COLUMN * f32::from(column), line.center().y)
        };
        let head = rows.take(LINE);
        for (column, (name, _)) in (0..).zip(self.columns(None)) {
            painter.text(cell(head, column), Align::Right, SMALL - 1.0, GREY, name);
        }
        let draw_line = |(place, pilot): (usize, &'a PilotInfo)| {
            let (line, is_own) = (rows.take(LINE), pilot.seat == self.own_seat());
            let (left, colour) =
                (Vec2::new(line.min.x, line.center().y), if is_own { GOLD } else { WHITE });
            painter.panel(
                line.inflate(2.0),
                4.0,
                if is_own { faded(GOLD, 0.05) } else { faded(WHITE, 0.012 * (place % 2) as f32) },
            );
            painter.text(left + Vec2::X * 32.0, Align::Right, SMALL, GREY, (place + 1).to_string());
            if let Some(team) = pilot.team {
                painter.panel(
                    Rect::from_center_size(left + Vec2::X * 43.0, Vec2::new(5.0, LINE - 2.0)),
                    2.0,
                    team_colour(team).extend(1.0),
                );
            }
            let name = shortened(&pilot.name, BODY, line.width() - 5.0 * COLUMN - 70.0);
            if pilot.bot {
                painter.text(
                    left + Vec2::X * (62.0 + text_width(&name, BODY)),
                    Align::Left,
                    SMALL - 2.0,
                    faded(GREY, 0.5),
                    "BOT",
                );
            }
            painter.text(left + Vec2::X * 54.0, Align::Left, BODY, colour, name);
            for (column, (_, figure)) in (0..).zip(self.columns(Some(pilot))) {
                painter.text(
                    cell(line, column),
                    Align::Right,
                    BODY,
                    if column == 0 { GREY } else { colour },
                    figure,
                );
            }
            (line, pilot)
        };
        self.places(shown).map(draw_line).collect()
    }
}

fn about(view: &MatchView) -> String {
    let (round, count) = (view.round(), view.roster().pilots().len());
    let watching = match view.roster().spectators {
        0 => String::new(),
        count => format!(", {count} watching"),
    };
    format!(
        "{}  ·  {}, seed {}  ·  {count} in the match{watching}",
        round.terms.title, round.landscape.world.name, round.landscape.seed
    )
}

fn glance(
    mut form: Form,
    (view, pointer): (Res<MatchView>, Res<Pointer>),
    actions: Actions,
    mut page: Local<usize>,
) {
    if !actions.held(Action::Scoreboard) {
        *page = 0;
        return;
    }
    let table = ScoreTable::of(&view);
    let pages = table.ranked.len().div_ceil(PAGE).max(1);
    *page = page.saturating_add_signed(-pointer.notches.round() as isize).min(pages - 1);
    let mut rows =
        form.dialog(&view.roster().server_name, Vec2::new(680.0, table.height(PAGE) + 126.0));
    let more = if pages > 1 {
        format!("  ·  the wheel turns page {} of {pages}", *page + 1)
    } else {
        String::new()
    };
    form.painter.paragraph(rows.take(18.0), Align::Left, SMALL, GREY, &(about(&view) + &more));
    table.draw(&mut form.painter, &mut rows, *page * PAGE..(*page + 1) * PAGE);
}

fn manage(
    mut form: Form,
    (view, session): (Res<MatchView>, Res<Session>),
    mut chat: ResMut<ChatLog>,
    mut page: Local<usize>,
) {
    let table = ScoreTable::of(&view);
    let mut rows = form.dialog("Pilots and scores", Vec2::new(860.0, table.height(PAGE) + 184.0));
    let [pager, _, back] = split(rows.footer(), [1.0, 1.4, 1.0]);
    form.painter.paragraph(rows.take(18.0), Align::Left, SMALL, GREY, &about(&view));
    let shown = form.pager(pager, &mut page, table.ranked.len(), PAGE);
    form.back_button(back);
    let [scores, buttons] =
        split(rows.rest(), [if view.has_other_people() { 4.0 } else { 1e3 }, 1.0]);
    for (line, pilot) in table.draw(&mut form.painter, &mut Rows::new(scores), shown) {
        if pilot.bot || Some(pilot.seat) == view.player_seat() || !view.has_other_people() {
            continue;
        }
        let [mute, kick] = split(
            Rect::new(buttons.min.x + 4.0, line.min.y - 2.0, buttons.max.x, line.max.y + 2.0),
            [1.3, 1.0],
        );
        let is_muted = chat.muted.contains(&pilot.name);
        if form.button(mute, if is_muted { "Unmute" } else { "Mute" })
            && !chat.muted.remove(&pilot.name)
        {
            chat.muted.insert(pilot.name.clone());
        }
        if let Some(hosted) = session.hosted()
            && form.button(kick, "Kick")
        {
            hosted.command(HostCommand::Kick(pilot.seat));
        }
    }
}

//! The scoreboard: an overlay while its key is held, and a screen that also leads to acting on a person.

use std::cmp::Reverse;
use std::ops::Range;

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_sim::ids::Seat;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terms::Scoring;

use super::form::{Form, GAP, Rows, split};
use super::person::Subject;
use super::{AddScreen, MenuStep, Screen};
use crate::input::{Actions, Pointer};
use crate::scene::colours::team_colour;
use crate::session::{HostCommand, MatchView, Session};
use crate::settings::Action;
use crate::ui::drawing::{Align, Painter, icons, shortened, text_width};
use crate::ui::hud::ChatLog;
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, faded};

const ROWS_PER_PAGE: usize = 16;
const ROW_HEIGHT: f32 = 21.0;
const COLUMN_WIDTH: f32 = 64.0;
const HEADING_SIZE: f32 = SMALL - 1.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_overlay.in_set(MenuStep::Screen))
        .add_screen(Screen::Pilots, draw_pilots_screen);
}

/// The pilots in order of rank.
pub struct ScoreTable<'a> {
    view: &'a MatchView,
    ranked: Vec<&'a PilotInfo>,
}

impl<'a> ScoreTable<'a> {
    pub fn of(view: &'a MatchView) -> ScoreTable<'a> {
        // The enemies that a mode sends in are not ranked.
        let contest = view.round().terms.contest;
        let mut ranked = Vec::from_iter(
            view.roster().pilots().filter(|pilot| contest.is_contestant(pilot.team)),
        );
        ranked.sort_by_key(|pilot| Reverse(pilot.score.rank()));
        ScoreTable { view, ranked }
    }

    /// The player's seat, or for a spectator the seat that they follow.
    fn own_seat(&self) -> Seat {
        self.view.player_seat().unwrap_or(self.view.followed_seat())
    }

    /// The height of the header, `count` ranks, and one more row for the player's own rank.
    pub fn height(&self, count: usize) -> f32 {
        (ROW_HEIGHT + GAP) * (self.ranked.len().min(count + 1) + 1) as f32
    }

    /// Each column's heading and its value for a pilot, from right to left.
    fn columns(&self, pilot: Option<&PilotInfo>) -> impl Iterator<Item = (&'static str, String)> {
        let score = pilot.map(|pilot| pilot.score).unwrap_or_default();
        let ping_ms = pilot.and_then(|pilot| self.view.roster().ping_ms(pilot.seat));
        let has_points = self.view.round().terms.scoring == Scoring::Points;
        let columns = [
            (tr!("scoreboard-ping"), ping_ms.map_or("–".to_owned(), |ms| ms.to_string())),
            (tr!("scoreboard-deaths"), score.deaths.to_string()),
            (tr!("scoreboard-assists"), score.assists.to_string()),
            (tr!("scoreboard-kills"), score.kills.to_string()),
        ];
        columns
            .into_iter()
            .chain(has_points.then(|| (tr!("scoreboard-points"), score.points.to_string())))
    }

    /// Draws the pilots at these indices, and the player wherever they rank. Returns the rows.
    pub fn draw(
        &self,
        painter: &mut Painter,
        rows: &mut Rows,
        shown: Range<usize>,
    ) -> Vec<(Rect, &'a PilotInfo)> {
        let header = rows.take(ROW_HEIGHT);
        for (column, (heading, _)) in (0..).zip(self.columns(None)) {
            let shrink = ((COLUMN_WIDTH - 4.0) / text_width(heading, HEADING_SIZE)).min(1.0);
            let at = cell_position(header, column);
            painter.text(at, Align::Right, HEADING_SIZE * shrink, GREY, heading);
        }
        let mut pilot_rows = Vec::new();
        for (index, &pilot) in self.ranked.iter().enumerate() {
            if shown.contains(&index) || pilot.seat == self.own_seat() {
                let row = rows.take(ROW_HEIGHT);
                self.draw_row(painter, row, index, pilot);
                pilot_rows.push((row, pilot));
            }
        }
        pilot_rows
    }

    fn draw_row(&self, painter: &mut Painter, row: Rect, index: usize, pilot: &PilotInfo) {
        let (colour, background) = if pilot.seat == self.own_seat() {
            (GOLD, faded(GOLD, 0.05))
        } else {
            // Every other row is a little lighter.
            (WHITE, faded(WHITE, 0.012 * (index % 2) as f32))
        };
        painter.panel(row.inflate(2.0), 4.0, background);

        let at = |x: f32| Vec2::new(row.min.x + x, row.center().y);
        painter.text(at(32.0), Align::Right, SMALL, GREY, (index + 1).to_string());
        if let Some(team) = pilot.team {
            let stripe = Rect::from_center_size(at(43.0), Vec2::new(5.0, ROW_HEIGHT - 2.0));
            painter.panel(stripe, 2.0, team_colour(team).extend(1.0));
        }
        let name = shortened(&pilot.name, BODY, row.width() - 5.0 * COLUMN_WIDTH - 70.0);
        if pilot.bot {
            let after_name = at(62.0 + text_width(&name, BODY));
            painter.text(
                after_name,
                Align::Left,
                SMALL - 2.0,
                faded(GREY, 0.5),
                tr!("scoreboard-bot"),
            );
        }
        painter.text(at(54.0), Align::Left, BODY, colour, name);
        for (column, (_, value)) in (0..).zip(self.columns(Some(pilot))) {
            let is_ping = column == 0;
            let colour = if is_ping { GREY } else { colour };
            painter.text(cell_position(row, column), Align::Right, BODY, colour, value);
        }
    }
}

/// The right end of a cell. Columns are counted from the right.
fn cell_position(row: Rect, column: u8) -> Vec2 {
    Vec2::new(row.max.x - 10.0 - COLUMN_WIDTH * f32::from(column), row.center().y)
}

fn describe_round(view: &MatchView) -> String {
    let round = view.round();
    let count = view.roster().pilots().len();
    let people = match view.roster().spectators {
        0 => tr!("scoreboard-pilots", count = count),
        spectators => {
            tr!("scoreboard-pilots-and-spectators", count = count, spectators = spectators)
        }
    };
    let world = translated(&round.landscape.world.name);
    let landscape =
        tr!("scoreboard-landscape", world = world, seed = round.landscape.seed.to_string());
    format!("{}  ·  {landscape}  ·  {people}", translated(&round.terms.title))
}

fn draw_overlay(
    mut form: Form,
    view: Res<MatchView>,
    pointer: Res<Pointer>,
    actions: Actions,
    mut page: Local<usize>,
) {
    if !actions.held(Action::Scoreboard) {
        *page = 0;
        return;
    }
    let table = ScoreTable::of(&view);
    let pages = table.ranked.len().div_ceil(ROWS_PER_PAGE).max(1);
    *page = page.saturating_add_signed(-pointer.steps as isize).min(pages - 1);
    let mut rows = form.dialog(
        icons::LIST,
        &view.roster().server_name,
        Vec2::new(680.0, table.height(ROWS_PER_PAGE) + 126.0),
    );
    let page_hint = if pages > 1 {
        format!("  ·  {}", tr!("scoreboard-page-hint", page = *page + 1, pages = pages))
    } else {
        String::new()
    };
    form.painter.paragraph(
        rows.take(18.0),
        Align::Left,
        SMALL,
        GREY,
        &(describe_round(&view) + &page_hint),
    );
    table.draw(&mut form.painter, &mut rows, *page * ROWS_PER_PAGE..(*page + 1) * ROWS_PER_PAGE);
}

fn draw_pilots_screen(
    mut form: Form,
    view: Res<MatchView>,
    session: Res<Session>,
    mut chat: ResMut<ChatLog>,
    mut subject: ResMut<Subject>,
    mut page: Local<usize>,
) {
    let table = ScoreTable::of(&view);
    let mut rows = form.dialog(
        icons::LIST,
        tr!("scoreboard-title"),
        Vec2::new(860.0, table.height(ROWS_PER_PAGE) + 184.0),
    );
    let [pager, _, back] = split(rows.footer(), [1.0, 1.4, 1.0]);
    form.painter.paragraph(rows.take(18.0), Align::Left, SMALL, GREY, &describe_round(&view));
    let shown = form.pager(pager, &mut page, table.ranked.len(), ROWS_PER_PAGE);
    form.back_button(back);
    // With nobody to mute or kick, the column of buttons shrinks to nothing.
    let scores_weight = if view.has_other_people() { 4.0 } else { 1e3 };
    let [scores, buttons] = split(rows.rest(), [scores_weight, 1.0]);
    for (row, pilot) in table.draw(&mut form.painter, &mut Rows::new(scores), shown) {
        if pilot.bot || Some(pilot.seat) == view.player_seat() || !view.has_other_people() {
            continue;
        }
        let [mute, kick] = split(
            Rect::new(buttons.min.x + 4.0, row.min.y - 2.0, buttons.max.x, row.max.y + 2.0),
            [1.3, 1.0],
        );
        let is_muted = chat.muted.contains(&pilot.name);
        if form
            .button(mute, if is_muted { tr!("scoreboard-unmute") } else { tr!("scoreboard-mute") })
        {
            if is_muted {
                chat.muted.remove(&pilot.name);
            } else {
                chat.muted.insert(pilot.name.clone());
            }
        }
        match session.hosted() {
            Some(hosted) if form.button(kick, tr!("scoreboard-kick")) => {
                hosted.command(HostCommand::Kick(pilot.seat));
            }
            None if session.handle().is_some() && form.button(kick, tr!("scoreboard-more")) => {
                *subject = Subject::of(pilot);
                form.menu.open(Screen::Person);
            }
            _ => {}
        }
    }
}

//! What comes over the radio, lines and teammates' marks, and the menu for sending.

use std::collections::VecDeque;

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_language::{tr, translated};
use tallyho_sim::events::{Mark, Radio};

use super::target_markers::pointer_position;
use crate::frame_steps::FrameStep;
use crate::input::{Actions, RadioMenu, TouchButton, TouchScreen, line_button};
use crate::session::{InitResettingResource, MatchView, Overlay, TerrainLoading};
use crate::settings::{Action, Settings};
use crate::ui::control_names::with_controls;
use crate::ui::drawing::{Align, Painter, text_width};
use crate::ui::theme::{BODY, FRIEND, GOLD, GREY, MARGIN, PANEL, SMALL, WHITE, capitalised, faded};

/// A line stays this much longer than it takes to read, unless another is waiting.
const LINGER_SECONDS: f64 = 2.5;
const MAX_WAITING: usize = 6;
const MARK_SECONDS: f64 = 12.0;
const LINE_WIDTH: f32 = 440.0;
const LINE_WIDTH_FOR_TOUCH: f32 = 330.0;
const MENU_WIDTH: f32 = 190.0;
const MENU_TEXT_WIDTH: f32 = MENU_WIDTH - 28.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<Received>().add_systems(Update, receive.in_set(FrameStep::React));
}

/// Times are on the view's clock.
#[derive(Resource, Default)]
pub(super) struct Received {
    /// The first is being shown.
    lines: VecDeque<Radio>,
    shown_since: f64,
    /// The latest of each pilot.
    marks: Vec<(Mark, f64)>,
}

fn receive(
    view: Res<MatchView>,
    overlay: Res<Overlay>,
    loading: Res<TerrainLoading>,
    mut received: ResMut<Received>,
) {
    let Received { lines, shown_since, marks } = &mut *received;
    // A line waits for a pilot who cannot yet see it.
    if overlay.hides_hud() || !loading.is_done {
        *shown_since = view.seconds;
    }
    let linger = if lines.len() > 1 { 0.0 } else { LINGER_SECONDS };
    if lines.front().is_none_or(|line| view.seconds - *shown_since > line.seconds() + linger) {
        lines.pop_front();
        *shown_since = view.seconds;
    }
    marks.retain(|(_, since)| view.seconds - since < MARK_SECONDS);
    for event in &view.live_events {
        match event {
            ViewEvent::Radio(line) if lines.len() < MAX_WAITING => {
                debug!("radio from {}: {}", line.speaker, line.text);
                lines.push_back(line.clone());
            }
            ViewEvent::Mark(mark) => {
                marks.retain(|(earlier, _)| earlier.by != mark.by);
                marks.push((*mark, view.seconds));
            }
            _ => {}
        }
    }
}

pub(super) fn draw_line(
    received: Res<Received>,
    actions: Actions,
    settings: Res<Settings>,
    view: Res<MatchView>,
    mut painter: Painter,
) {
    let Some(line) = received.lines.front() else { return };
    let speaker = translated(&line.speaker);
    let text = with_controls(&translated(&line.text), &actions, settings.controls.steering);
    let (max_width, size) = if painter.is_for_touch() {
        (LINE_WIDTH_FOR_TOUCH, BODY - 1.0)
    } else {
        (LINE_WIDTH, BODY + 1.0)
    };
    let width = text_width(&text, size).max(text_width(&speaker, size)).min(max_width) + 4.0;
    let page = painter.page();
    // Below the aircraft, where a glance finds it, but clear of the panel that a respawn shows.
    let top = if view.waiting().is_some() { 0.3 * page.y } else { page.y - MARGIN - 104.0 };
    let centre_x = if painter.is_for_touch() { page.x / 2.0 - 60.0 } else { page.x / 2.0 };
    let area = Rect::new(centre_x - width / 2.0, top + 18.0, centre_x + width / 2.0, page.y);
    let height = painter.paragraph(area, Align::Left, size, WHITE, &text);
    let panel =
        Rect::new(area.min.x, top + 4.0, area.max.x, area.min.y + height - 6.0).inflate(13.0);
    painter.panel(panel, 10.0, faded(PANEL, 0.95));
    painter.text(area.min - Vec2::Y * 11.0, Align::Left, SMALL, GOLD, speaker.to_uppercase());
}

pub(super) fn draw_marks(view: Res<MatchView>, received: Res<Received>, mut painter: Painter) {
    for &(mark, since) in &received.marks {
        let followed = mark.target.and_then(|target| view.locate(target));
        let place = followed.map_or(mark.place, |motion| motion.position);
        let age = (view.seconds - since) as f32;
        let colour = faded(FRIEND, MARK_SECONDS as f32 - age);
        if let Some(at) = painter.project_on_page(place) {
            painter.circle(at, 27.0, 2.0, colour);
            // A ripple draws the eye to a new mark.
            painter.circle(
                at,
                27.0 + 40.0 * age.fract(),
                2.0,
                faded(colour, (1.0 - age.fract()) * (3.0 - age)),
            );
            painter.text(
                at + Vec2::X * 34.0,
                Align::Left,
                SMALL,
                colour,
                view.name(mark.by).to_owned(),
            );
        } else {
            let direction = painter.eye.screen_direction_to(painter.eye.offset(place));
            let at = pointer_position(painter.page(), direction);
            painter.arrow(at, direction, Vec2::new(10.0, 8.0), colour);
        }
    }
}

/// Runs after the touch controls have listed their buttons, and adds its lines to them.
pub(super) fn draw_menu(
    menu: Res<RadioMenu>,
    mut input: ParamSet<(Actions, ResMut<TouchScreen>)>,
    mut painter: Painter,
) {
    let Some(page) = menu.page() else { return };
    let is_for_touch = painter.is_for_touch();
    let row_height = if is_for_touch { 42.0 } else { 24.0 };
    let size = Vec2::new(MENU_WIDTH, 52.0 + row_height * page.lines.len() as f32);
    let corner = if is_for_touch {
        (painter.page() - size) / 2.0
    } else {
        Vec2::new(painter.page().x - MARGIN - MENU_WIDTH, 0.3 * painter.page().y)
    };
    painter.opaque_panel(Rect::from_corners(corner, corner + size), PANEL);
    let title = page.title.text().to_uppercase();
    let title_at = corner + Vec2::new(14.0, 16.0);
    painter.fitted_text(title_at, Align::Left, SMALL, GOLD, &title, MENU_TEXT_WIDTH);
    let more = tr!("hud-radio-more", key = input.p0().label(Action::Radio));
    painter.text(corner + size - Vec2::new(14.0, 13.0), Align::Right, SMALL - 1.0, GREY, more);
    for (line, call) in page.lines.iter().enumerate() {
        let left = corner + Vec2::new(14.0, 28.0 + row_height * (line as f32 + 0.5));
        let mut room = MENU_TEXT_WIDTH;
        if is_for_touch {
            // Buttons are round, so a row of them covers the line.
            let viewport = painter.viewport();
            let radius = row_height / 2.0 * viewport.logical_scale();
            let centres =
                [10.0, 45.0, 80.0, 115.0, 150.0].map(|x| viewport.to_logical(left + Vec2::X * x));
            input
                .p1()
                .buttons
                .extend(centres.map(|centre| (TouchButton::RadioLine(line), centre, radius)));
        } else {
            let actions = input.p0();
            // A flight stick's hat counts as a gamepad's cross.
            let on_gamepad = actions.pressed.last.is_some_and(|last| !last.is_keyboard_or_mouse());
            let key = actions.bindings.label(line_button(line, on_gamepad));
            room -= text_width(&key, SMALL) + 6.0;
            painter.text(left + Vec2::X * MENU_TEXT_WIDTH, Align::Right, SMALL, GOLD, key);
        }
        let text = capitalised(call.text());
        painter.fitted_text(left, Align::Left, BODY - 1.0, WHITE, &text, room);
    }
}

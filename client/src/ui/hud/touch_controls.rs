//! The controls on a touch screen: a stick for the left thumb, and buttons for the right one.

use bevy::prelude::*;
use tallyho_language::tr;

use crate::input::{BEHIND_MORE, STICK_RADIUS, TouchButton, TouchScreen, touch_label};
use crate::session::{MatchView, Overlay, Session, TerrainLoading};
use crate::settings::{Action, DisplayToggles};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, GOLD, GREY, PANEL, SMALL, WHITE, faded};

/// From the bottom right corner of the page to the middle of the guns' button.
const GUNS_OFFSET: Vec2 = Vec2::new(-78.0, -74.0);
const GUNS_RADIUS: f32 = 52.0;
/// Boost and the weapons lie around that button, within the thumb's reach. These are offsets from it.
const AROUND_GUNS: [Vec2; 6] = [
    Vec2::new(14.0, -102.0),
    Vec2::new(-102.0, 24.0),
    Vec2::new(-76.0, -62.0),
    Vec2::new(-180.0, 24.0),
    Vec2::new(-158.0, -54.0),
    Vec2::new(-236.0, -30.0),
];
const WEAPON_RADIUS: f32 = 35.0;
/// The other buttons stand in rows from the top right corner.
const SMALL_RADIUS: f32 = 23.0;
const SMALL_SPACING: f32 = 52.0;
const SMALL_PER_ROW: usize = 5;
/// The top row ends here, and the event feed begins.
pub(super) const TOP_ROW_HEIGHT: f32 = 60.0;

struct Button {
    button: TouchButton,
    centre: Vec2,
    radius: f32,
    /// How many of a weapon are left.
    count: Option<u8>,
}

pub(super) fn draw(
    view: Res<MatchView>,
    session: Res<Session>,
    overlay: Res<Overlay>,
    display: Res<DisplayToggles>,
    loading: Res<TerrainLoading>,
    mut screen: ResMut<TouchScreen>,
    mut painter: Painter,
) {
    screen.buttons.clear();
    screen.stick_area = None;
    if !screen.is_in_use || overlay.is_open() || display.help || !loading.is_done {
        return;
    }
    let page = painter.page();
    let viewport = painter.viewport();
    let mut buttons = small_buttons(&view, &session, screen.shows_more, page);
    if !view.is_spectating() {
        buttons.extend(combat_buttons(&view, page));
        let corners = [Vec2::new(-100.0, 0.0), Vec2::new(page.x / 2.0, page.y + 100.0)];
        let [from, to] = corners.map(|corner| viewport.to_logical(corner));
        screen.stick_area = Some(Rect::from_corners(from, to));
        draw_stick(&mut painter, &screen);
    }
    for button in buttons {
        let is_lit = screen.is_held(button.button)
            || (button.button == TouchButton::More && screen.shows_more);
        draw_button(&mut painter, &button, is_lit);
        let radius = button.radius * viewport.logical_scale();
        screen.buttons.push((button.button, viewport.to_logical(button.centre), radius));
    }
}

/// The guns, boost, and each weapon that the aircraft carries.
fn combat_buttons(view: &MatchView, page: Vec2) -> Vec<Button> {
    let guns = page + GUNS_OFFSET;
    let button = |action, centre, radius, count| Button {
        button: TouchButton::Action(action),
        centre,
        radius,
        count,
    };
    if view.is_kill_camera() || view.own().is_none() {
        // Either button skips the kill camera.
        let centre = guns - Vec2::Y * 80.0;
        return vec![
            button(Action::Fire, centre, WEAPON_RADIUS, None),
            button(Action::NextAircraft, centre - Vec2::X * 80.0, WEAPON_RADIUS, None),
        ];
    }
    let full_stores = view.own().map(|own| view.full_stores(own)).unwrap_or_default();
    let carried = full_stores.iter().filter(|&(_, capacity)| capacity > 0);
    let weapons =
        carried.map(|(weapon, _)| (Action::launching(weapon), Some(view.weapons().stores[weapon])));
    let around = [(Action::Boost, None)].into_iter().chain(weapons).zip(AROUND_GUNS);
    around
        .map(|((action, count), offset)| button(action, guns + offset, WEAPON_RADIUS, count))
        .chain([button(Action::Fire, guns, GUNS_RADIUS, None)])
        .collect()
}

/// The menu and the chat, and below them, when asked for, what a fight does not need.
fn small_buttons(view: &MatchView, session: &Session, shows_more: bool, page: Vec2) -> Vec<Button> {
    use Action::*;
    let mut top = vec![TouchButton::Action(Menu)];
    top.extend(
        (session.handle().is_some() && session.hosted().is_none())
            .then_some(TouchButton::Action(Chat)),
    );
    let mut more = Vec::new();
    if let Some(own) = view.own().filter(|_| !view.is_spectating() && !view.is_kill_camera()) {
        top.extend([TouchButton::More, TouchButton::Action(Radio)]);
        if shows_more {
            more.extend(BEHIND_MORE);
            more.extend(view.type_of(own).hover.iter().flat_map(|_| [Rise, Sink]));
        }
    }
    let more = Vec::from_iter(more.into_iter().map(TouchButton::Action));
    let rows = [top.as_slice()].into_iter().chain(more.chunks(SMALL_PER_ROW));
    let mut buttons = Vec::new();
    for (row, row_buttons) in (0u8..).zip(rows) {
        for (column, &button) in (0u8..).zip(row_buttons) {
            let offset = Vec2::new(-f32::from(column), f32::from(row)) * SMALL_SPACING;
            let centre = Vec2::new(page.x - 32.0, 32.0) + offset;
            buttons.push(Button { button, centre, radius: SMALL_RADIUS, count: None });
        }
    }
    buttons
}

fn draw_button(painter: &mut Painter, button: &Button, is_lit: bool) {
    let Button { centre, radius, count, .. } = *button;
    let colour = match count {
        _ if is_lit => GOLD,
        Some(0) => faded(GREY, 0.4),
        _ => WHITE,
    };
    painter.panel(
        Rect::from_center_half_size(centre, Vec2::splat(radius)),
        radius,
        faded(PANEL, 0.7),
    );
    painter.circle(centre, radius, 1.5, faded(colour, if is_lit { 1.0 } else { 0.45 }));
    let label = match button.button {
        TouchButton::Action(action) => touch_label(action),
        TouchButton::More => tr!("hud-touch-more").to_owned(),
        TouchButton::RadioLine(line) => (line + 1).to_string(),
    };
    let size = (0.38 * radius).clamp(SMALL - 3.0, BODY + 2.0);
    let lift = Vec2::Y * if count.is_some() { 7.0 } else { 0.0 };
    painter.fitted_text(centre - lift, Align::Centre, size, colour, &label, 2.1 * radius);
    if let Some(count) = count {
        let colour = if count > 0 { GOLD } else { colour };
        painter.text(centre + Vec2::Y * 11.0, Align::Centre, BODY, colour, count.to_string());
    }
}

/// The stick is wherever the thumb comes down. Until then, a faint one shows where to start.
fn draw_stick(painter: &mut Painter, screen: &TouchScreen) {
    let viewport = painter.viewport();
    let radius = STICK_RADIUS / viewport.logical_scale();
    let resting = Vec2::new(radius + 40.0, painter.page().y - radius - 28.0);
    let ([centre, thumb], opacity) = match screen.stick() {
        Some(points) => (points.map(|point| viewport.logical_to_page(point)), 0.7),
        None => ([resting; 2], 0.3),
    };
    painter.circle(centre, radius, 2.0, faded(WHITE, opacity));
    painter.circle(thumb, 0.42 * radius, 0.0, faded(WHITE, 0.6 * opacity));
}

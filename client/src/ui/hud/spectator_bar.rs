//! The toolbar for spectators and replays: the followed pilot, the timeline, and buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;
use tallyho_language::{tr, translated};
use tallyho_replay::{End, format_ticks};
use tallyho_sim::ids::Seat;

use crate::input::{Actions, ClickedAction, Pointer};
use crate::session::{CameraSubject, MatchView, ReplayPlayer, Session, Spectator};
use crate::settings::{Action, Settings, Units};
use crate::ui::drawing::{Align, Painter, shortened, text_width};
use crate::ui::result_title::result_title;
use crate::ui::theme::{
    BODY, FOE, GOLD, GREY, HEALTHY, LARGE, MARGIN, PANEL, SMALL, WHITE, capitalised, faded,
};

/// Wide enough to keep the bar clear of the radar.
const SIDE_MARGIN: f32 = 164.0;
const MAX_WIDTH: f32 = 860.0;
const PADDING: f32 = 10.0;
const BUTTON_HEIGHT: f32 = 38.0;
const BUTTON_GAP: f32 = 4.0;
const ROW_HEIGHT: f32 = 28.0;
/// A mark on the timeline that is nearer than this to the last of its colour is left out.
const MIN_MARK_SPACING: f32 = 2.0;

#[derive(SystemParam)]
pub(super) struct SpectatorBar<'w, 's> {
    painter: Painter<'w>,
    actions: Actions<'w>,
    pointer: ResMut<'w, Pointer>,
    spectator: Res<'w, Spectator>,
    clicked: ResMut<'w, ClickedAction>,
    /// The mouse's x on the page, while it drags the timeline.
    drag_x: Local<'s, Option<f32>>,
}

struct ToolbarButton {
    action: Action,
    label: &'static str,
    is_active: bool,
}

impl ToolbarButton {
    fn new(action: Action, label: &'static str) -> ToolbarButton {
        ToolbarButton { action, label, is_active: false }
    }

    fn active_if(self, is_active: bool) -> ToolbarButton {
        ToolbarButton { is_active, ..self }
    }
}

pub(super) fn draw(
    mut bar: SpectatorBar,
    view: Res<MatchView>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
) {
    let page = bar.painter.page();
    let area = bar_area(&bar.painter, session.replay_player.is_some());
    bar.painter.opaque_panel(area, PANEL);
    bar.pointer.toolbar = bar.painter.to_pixels(area);

    let content = area.inflate(-PADDING);
    match view.own() {
        Some(followed) => bar.draw_pilot(row(content, 0.0), followed, &view, settings.hud.units),
        None => bar.draw_status(row(content, 0.0), &view),
    }
    if let Some(player) = &mut session.replay_player {
        bar.timeline(row(content, 1.0), player, view.followed_seat());
        if let Some(text) = replay_notice(player, &view) {
            bar.painter.fitted_banner(page * Vec2::new(0.5, 0.2), LARGE - 4.0, GOLD, &text);
        }
    }
    let buttons = buttons(bar.spectator.subject, session.replay_player.as_ref());
    bar.button_row(content, &buttons);
}

fn bar_area(painter: &Painter, has_timeline: bool) -> Rect {
    let page = painter.page();
    // On a touch screen the radar is at the top.
    let side_margin = if painter.is_for_touch() { PADDING } else { SIDE_MARGIN };
    let rows = if has_timeline { 2.0 } else { 1.0 };
    let height = 2.0 * PADDING + BUTTON_HEIGHT + ROW_HEIGHT * rows;
    let width = (page.x - 2.0 * side_margin).min(MAX_WIDTH);
    let centre = Vec2::new(page.x / 2.0, page.y - MARGIN - height / 2.0);
    Rect::from_center_size(centre, Vec2::new(width, height))
}

fn row(content: Rect, index: f32) -> Rect {
    let top = content.min.y + ROW_HEIGHT * index;
    let bottom = content.min.y + ROW_HEIGHT * (index + 1.0) - 6.0;
    Rect::new(content.min.x, top, content.max.x, bottom)
}

fn buttons(subject: CameraSubject, replay_player: Option<&ReplayPlayer>) -> Vec<ToolbarButton> {
    let button = ToolbarButton::new;
    let mut buttons = Vec::new();
    if let Some(player) = replay_player {
        let is_paused = !player.is_playing();
        let pause_label =
            if is_paused { tr!("hud-spectator-play") } else { tr!("hud-spectator-pause") };
        buttons.extend([
            button(Action::ReplayBack, tr!("hud-spectator-back")),
            button(Action::ReplayPause, pause_label).active_if(is_paused),
            button(Action::ReplayForward, tr!("hud-spectator-forward")),
            button(Action::ReplaySlower, tr!("hud-spectator-slower"))
                .active_if(player.speed() < 1.0),
            button(Action::ReplayFaster, tr!("hud-spectator-faster"))
                .active_if(player.speed() > 1.0),
        ]);
    }
    buttons.extend([
        button(Action::PreviousPilot, tr!("hud-spectator-previous-pilot")),
        button(Action::NextPilot, tr!("hud-spectator-next-pilot")),
        button(Action::Director, tr!("hud-spectator-director"))
            .active_if(subject == CameraSubject::BestFight),
        button(Action::FreeCamera, tr!("hud-spectator-free"))
            .active_if(subject == CameraSubject::Free),
        button(Action::Camera, tr!("hud-spectator-view")),
    ]);
    if replay_player.is_none() {
        buttons.push(button(Action::TakeSeat, tr!("hud-spectator-take-seat")));
    }
    buttons
}

/// The round's result, or why the replay has stopped.
fn replay_notice(player: &ReplayPlayer, view: &MatchView) -> Option<String> {
    let playback = &player.playback;
    if !playback.is_over() {
        return result_title(view);
    }
    if let Some(error) = playback.error() {
        return Some(tr!("hud-replay-error", problem = translated(error)));
    }
    if playback.replay().end() == End::Truncated {
        return Some(tr!("hud-replay-cut-short").to_owned());
    }
    Some(result_title(view).unwrap_or_else(|| tr!("hud-replay-end").to_owned()))
}

impl SpectatorBar<'_, '_> {
    /// Whether there is a position, in window pixels, and it is in this area of the page.
    fn is_inside(&self, pixel: Option<Vec2>, area: Rect) -> bool {
        pixel.is_some_and(|pixel| area.contains(self.painter.viewport().to_page(pixel)))
    }

    /// The followed pilot's name, health, aircraft, score, speed and height.
    fn draw_pilot(&mut self, row: Rect, followed: &AircraftView, view: &MatchView, units: Units) {
        let seat = followed.id.seat;
        let y = row.center().y;
        let name = shortened(view.name(seat), BODY + 2.0, 0.3 * row.width());
        let after_name = row.min.x + text_width(&name, BODY + 2.0) + 16.0;
        self.painter.text(Vec2::new(row.min.x + 2.0, y), Align::Left, BODY + 2.0, WHITE, name);

        let health_bar = Rect::new(after_name, y - 3.0, after_name + 70.0, y + 3.0);
        let health_colour = if followed.health < 0.35 { FOE } else { HEALTHY };
        self.painter.bar(health_bar, followed.health, health_colour);

        let score = view.roster().pilot(seat).map(|pilot| pilot.score).unwrap_or_default();
        let (speed, speed_unit) = units.speed(followed.flight.speed());
        let (height, height_unit) =
            units.height(view.terrain().clearance_m(followed.flight.position));
        let details = format!(
            "{}  ·  {}–{}  ·  {speed:.0} {speed_unit}  ·  {height:.0} {height_unit}",
            capitalised(&view.type_of(followed).name),
            score.kills,
            score.deaths
        );
        self.painter.text(Vec2::new(row.max.x - 2.0, y), Align::Right, SMALL + 1.0, GREY, details);
    }

    /// Why no aircraft is followed, or the keys of the free camera.
    fn draw_status(&mut self, row: Rect, view: &MatchView) {
        use Action::*;
        let keys = |actions: &[Action]| {
            Vec::from_iter(actions.iter().map(|&action| self.actions.label(action))).join(" ")
        };
        let text = match view.roster().pilot(view.followed_seat()) {
            Some(pilot) => tr!("hud-spectator-pilot-gone", name = pilot.name),
            None if self.spectator.subject == CameraSubject::Free && self.actions.uses_touch() => {
                tr!("hud-spectator-drag").to_owned()
            }
            None if self.spectator.subject == CameraSubject::Free => [
                tr!("hud-spectator-drag").to_owned(),
                tr!(
                    "hud-spectator-move",
                    keys = keys(&[CameraAhead, CameraLeft, CameraBack, CameraRight])
                ),
                tr!("hud-spectator-rise", keys = keys(&[CameraUp, CameraDown])),
                tr!("hud-spectator-hurry", key = keys(&[CameraFast])),
            ]
            .join("  ·  "),
            None => tr!("hud-spectator-nobody").to_owned(),
        };
        self.painter.fitted_text(row.center(), Align::Centre, BODY - 1.0, GREY, &text, row.width());
    }

    /// Draws the replay's timeline, and seeks when it is dragged.
    fn timeline(&mut self, row: Rect, player: &mut ReplayPlayer, followed: Seat) {
        let length = player.playback.replay().ticks();
        let y = row.center().y;
        let clock = clock_text(player);
        self.painter.text(Vec2::new(row.max.x - 2.0, y), Align::Right, SMALL + 1.0, WHITE, clock);

        // The track leaves room for the widest clock text, so that its length never changes.
        let widest_clock = format!("0.25×   {0} / {0}", format_ticks(length));
        let clock_width = text_width(&widest_clock, SMALL + 1.0) + 14.0;
        let track = Rect::new(row.min.x + 6.0, y - 2.0, row.max.x - clock_width, y + 2.0);
        let x_of = |ticks: i32| track.min.x + track.width() * ticks as f32 / length.max(1) as f32;
        let playhead_x = x_of(player.playback.ticks());
        self.painter.bar(track, (playhead_x - track.min.x) / track.width(), GREY);
        self.draw_kill_marks(player, followed, y, x_of);
        self.painter.circle(Vec2::new(playhead_x, y), 6.0, 0.0, WHITE);

        if let Some(x) = self.dragged_to(track.inflate(11.0)) {
            player.seek(((x - track.min.x) / track.width() * length as f32) as i32);
        }
    }

    /// The followed pilot's kills are gold marks above the track, and their deaths red marks below.
    fn draw_kill_marks(
        &mut self,
        player: &ReplayPlayer,
        followed: Seat,
        y: f32,
        x_of: impl Fn(i32) -> f32,
    ) {
        let mut last_own_kill_x = f32::MIN;
        let mut last_own_death_x = f32::MIN;
        let mut last_other_x = f32::MIN;
        for kill in &player.kills {
            let (last_x, [top, bottom], colour) = if kill.killer == Some(followed) {
                (&mut last_own_kill_x, [-10.0, 0.0], GOLD)
            } else if kill.victim == followed {
                (&mut last_own_death_x, [0.0, 10.0], FOE)
            } else {
                (&mut last_other_x, [-5.0, 5.0], faded(WHITE, 0.6))
            };
            let x = x_of(kill.ticks);
            if x - *last_x >= MIN_MARK_SPACING {
                *last_x = x;
                self.painter.panel(Rect::new(x - 1.0, y + top, x + 1.0, y + bottom), 0.5, colour);
            }
        }
    }

    /// The mouse's x, in each frame in which a drag that began in `grab_area` starts or moves.
    fn dragged_to(&mut self, grab_area: Rect) -> Option<f32> {
        let is_dragging = self.is_inside(self.pointer.held_from, grab_area);
        let mouse = self.pointer.position.filter(|_| is_dragging);
        let x = mouse.map(|pixel| self.painter.viewport().to_page(pixel).x);
        let previous_x = std::mem::replace(&mut *self.drag_x, x);
        if x == previous_x { None } else { x }
    }

    fn button_row(&mut self, content: Rect, buttons: &[ToolbarButton]) {
        let spacing = (content.width() + BUTTON_GAP) / buttons.len() as f32;
        let top = content.max.y - BUTTON_HEIGHT;
        for (index, button) in (0u8..).zip(buttons) {
            let left = content.min.x + spacing * f32::from(index);
            self.button(Rect::new(left, top, left + spacing - BUTTON_GAP, content.max.y), button);
        }
    }

    /// Draws the button's label above its key. A click has the same effect as that key.
    fn button(&mut self, area: Rect, button: &ToolbarButton) {
        let colour = if button.is_active { GOLD } else { WHITE };
        let is_hovered = self.is_inside(self.pointer.position, area);
        self.painter.panel(area, 6.0, faded(colour, if is_hovered { 0.09 } else { 0.03 }));

        let (key, label_dy) = if self.actions.uses_touch() {
            (String::new(), 0.0)
        } else {
            (self.actions.label(button.action), -7.0)
        };
        for (text, dy, size, colour) in [
            (button.label, label_dy, SMALL + 1.0, colour),
            (key.as_str(), 9.0, SMALL - 2.0, faded(GREY, 0.7)),
        ] {
            let at = area.center() + Vec2::Y * dy;
            self.painter.fitted_text(at, Align::Centre, size, colour, text, area.width());
        }
        if self.pointer.has_clicked && self.is_inside(self.pointer.held_from, area) {
            self.clicked.0 = Some(button.action);
        }
    }
}

/// The position and the length of the replay, after its speed unless that is normal.
fn clock_text(player: &ReplayPlayer) -> String {
    let position = format_ticks(player.playback.ticks());
    let length = format_ticks(player.playback.replay().ticks());
    let speed = player.speed();
    if speed == 1.0 {
        format!("{position} / {length}")
    } else {
        format!("{speed}×   {position} / {length}")
    }
}

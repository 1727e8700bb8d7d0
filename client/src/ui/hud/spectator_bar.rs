//! The bar of a spectator and of a replay: who is followed, the timeline, and a button for each key.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tallyho_client_core::view::AircraftView;
use tallyho_replay::{End, format_ticks};

use crate::input::{Actions, ClickedAction, Pointer};
use crate::session::{CameraSubject, MatchView, ReplayPlayer, Session, Spectator};
use crate::settings::{Action, Settings, Units};
use crate::ui::drawing::{Align, Painter, shortened, text_width};
use crate::ui::result_title::result_title;
use crate::ui::theme::{
    BODY, FOE, GOLD, GREY, HEALTHY, LARGE, MARGIN, PANEL, SMALL, WHITE, capitalised, faded,
};

/// It leaves the radar its corner.
const SIDE: f32 = 164.0;
const WIDEST: f32 = 860.0;
const PADDING: f32 = 10.0;
const BUTTON: f32 = 38.0;
const LINE: f32 = 28.0;

#[derive(SystemParam)]
pub(super) struct SpectatorBar<'w, 's> {
    painter: Painter<'w>,
    actions: Actions<'w>,
    pointer: ResMut<'w, Pointer>,
    spectator: Res<'w, Spectator>,
    clicked: ResMut<'w, ClickedAction>,
    /// Where the timeline is being dragged.
    scrubbed: Local<'s, Option<f32>>,
}

pub(super) fn draw(
    mut bar: SpectatorBar,
    view: Res<MatchView>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
) {
    let (page, subject) = (bar.painter.page(), bar.spectator.subject);
    let height =
        2.0 * PADDING + BUTTON + LINE * if session.replay_player.is_some() { 2.0 } else { 1.0 };
    let size = Vec2::new((page.x - 2.0 * SIDE).min(WIDEST), height);
    let area =
        Rect::from_center_size(Vec2::new(page.x / 2.0, page.y - MARGIN - height / 2.0), size);
    bar.painter.opaque_panel(area, faded(PANEL, 1.0));
    bar.pointer.toolbar =
        Rect::from_corners(area.min * bar.painter.scale(), area.max * bar.painter.scale());

    let inside = area.inflate(-PADDING);
    let line = |row: f32| {
        Rect::new(
            inside.min.x,
            inside.min.y + LINE * row,
            inside.max.x,
            inside.min.y + LINE * (row + 1.0) - 6.0,
        )
    };
    match view.own() {
        Some(followed) => bar.describe(line(0.0), followed, &view, settings.hud.units),
        None => bar.explain(line(0.0), &view),
    }
    let mut buttons = vec![
        (Action::PreviousPilot, "◂ Pilot".to_owned(), false),
        (Action::NextPilot, "Pilot ▸".to_owned(), false),
        (Action::Director, "Director".to_owned(), subject == CameraSubject::BestFight),
        (Action::FreeCamera, "Free".to_owned(), subject == CameraSubject::Free),
        (Action::Camera, "View".to_owned(), false),
    ];
    match &mut session.replay_player {
        None => buttons.push((Action::TakeSeat, "Take a seat".to_owned(), false)),
        Some(replay_player) => {
            bar.timeline(line(1.0), replay_player, &view);
            let (is_playing, speed) = (replay_player.is_playing(), replay_player.speed());
            let transport = [
                (Action::ReplayBack, "−5 s", false),
                (Action::ReplayPause, if is_playing { "Pause" } else { "Play" }, !is_playing),
                (Action::ReplayForward, "+5 s", false),
                (Action::ReplaySlower, "Slower", speed < 1.0),
                (Action::ReplayFaster, "Faster", speed > 1.0),
            ];
            buttons.splice(
                ..0,
                transport.map(|(action, words, is_on)| (action, words.to_owned(), is_on)),
            );
            if let Some(words) = notice(replay_player, &view) {
                bar.painter.banner(page * Vec2::new(0.5, 0.2), LARGE - 4.0, GOLD, &words);
            }
        }
    }
    let pitch = (inside.width() + 4.0) / buttons.len() as f32;
    for (place, (action, words, is_on)) in (0u8..).zip(buttons) {
        let left = inside.min.x + pitch * f32::from(place);
        bar.button(
            Rect::new(left, inside.max.y - BUTTON, left + pitch - 4.0, inside.max.y),
            action,
            &words,
            is_on,
        );
    }
}

fn notice(replay_player: &ReplayPlayer, view: &MatchView) -> Option<String> {
    let playback = &replay_player.playback;
    Some(match (playback.error(), playback.is_over(), playback.replay().end()) {
        (Some(flaw), true, _) => format!("This replay {flaw}"),
        (_, true, End::Truncated) => "The recording was cut short here".to_owned(),
        (_, is_over, _) => result_title(view).or(is_over.then(|| "The end".to_owned()))?,
    })
}

impl SpectatorBar<'_, '_> {
    fn on_page(&self, pixel: Option<Vec2>) -> Vec2 {
        pixel.map_or(Vec2::NAN, |pixel| pixel / self.painter.scale())
    }

    fn describe(&mut self, line: Rect, followed: &AircraftView, view: &MatchView, units: Units) {
        let (seat, y) = (followed.id.seat, line.center().y);
        let score = view.roster().pilot(seat).map(|pilot| pilot.score).unwrap_or_default();
        let (speed, speed_unit) = units.speed(followed.flight.speed());
        let (height, height_unit) =
            units.height(view.terrain().clearance_m(followed.flight.position));
        let name = shortened(view.name(seat), BODY + 2.0, 0.3 * line.width());
        let after_name = line.min.x + text_width(&name, BODY + 2.0) + 16.0;
        self.painter.text(Vec2::new(line.min.x + 2.0, y), Align::Left, BODY + 2.0, WHITE, name);
        let health = Rect::new(after_name, y - 3.0, after_name + 70.0, y + 3.0);
        self.painter.bar(
            health,
            followed.health,
            if followed.health < 0.35 { FOE } else { HEALTHY },
        );
        let about = format!(
            "{}  ·  {}–{}  ·  {speed:.0} {speed_unit}  ·  {height:.0} {height_unit}",
            capitalised(&view.type_of(followed).name),
            score.kills,
            score.deaths
        );
        self.painter.text(Vec2::new(line.max.x - 2.0, y), Align::Right, SMALL + 1.0, GREY, about);
    }

    fn explain(&mut self, line: Rect, view: &MatchView) {
        use Action::*;
        let keys = |actions: &[Action]| {
            Vec::from_iter(actions.iter().map(|&one| self.actions.label(one))).join(" ")
        };
        let words = match view.roster().pilot(view.followed_seat()) {
            Some(pilot) => format!("{} is down", pilot.name),
            None if self.spectator.subject == CameraSubject::Free => format!(
                "Drag to look  ·  {} move  ·  {} rise and sink  ·  {} hurries",
                keys(&[CameraAhead, CameraLeft, CameraBack, CameraRight]),
                keys(&[CameraUp, CameraDown]),
                keys(&[CameraFast])
            ),
            None => "Nobody is in the air".to_owned(),
        };
        self.painter.text(
            line.center(),
            Align::Centre,
            BODY - 1.0,
            GREY,
            shortened(&words, BODY - 1.0, line.width()),
        );
    }

    fn timeline(&mut self, line: Rect, replay_player: &mut ReplayPlayer, view: &MatchView) {
        let (length, y) = (replay_player.playback.replay().ticks(), line.center().y);
        let speed = Some(replay_player.speed()).filter(|&speed| speed != 1.0);
        let speed = speed.map(|speed| format!("{speed}×   ")).unwrap_or_default();
        let time = format!(
            "{speed}{} / {}",
            format_ticks(replay_player.playback.ticks()),
            format_ticks(length)
        );
        let room =
            text_width(&format!("0.25×   {0} / {0}", format_ticks(length)), SMALL + 1.0) + 14.0;
        self.painter.text(Vec2::new(line.max.x - 2.0, y), Align::Right, SMALL + 1.0, WHITE, time);
        let track = Rect::new(line.min.x + 6.0, y - 2.0, line.max.x - room, y + 2.0);
        let place = |ticks: i32| track.min.x + track.width() * ticks as f32 / length.max(1) as f32;
        let now = place(replay_player.playback.ticks());
        self.painter.bar(track, (now - track.min.x) / track.width(), GREY);

        // The followed pilot's own kills and deaths stand out. Marks that would overlap are one.
        let (followed, mut last) = (view.followed_seat(), [f32::MIN; 3]);
        for kill in &replay_player.kills {
            let (sort, reach, colour) = match () {
                () if kill.killer == Some(followed) => (0, [-10.0, 0.0], GOLD),
                () if kill.victim == followed => (1, [0.0, 10.0], FOE),
                () => (2, [-5.0, 5.0], faded(WHITE, 0.6)),
            };
            let x = place(kill.ticks);
            if x - last[sort] >= 2.0 {
                last[sort] = x;
                self.painter.panel(
                    Rect::new(x - 1.0, y + reach[0], x + 1.0, y + reach[1]),
                    0.5,
                    colour,
                );
            }
        }
        self.painter.circle(Vec2::new(now, y), 6.0, 0.0, WHITE);

        let is_gripped = track.inflate(11.0).contains(self.on_page(self.pointer.held_from));
        let wanted = self.on_page(self.pointer.position).x;
        let before = std::mem::replace(
            &mut *self.scrubbed,
            Some(wanted).filter(|x| is_gripped && x.is_finite()),
        );
        if self.scrubbed.is_some() && *self.scrubbed != before {
            replay_player.seek(((wanted - track.min.x) / track.width() * length as f32) as i32);
        }
    }

    fn button(&mut self, area: Rect, action: Action, words: &str, is_on: bool) {
        let is_under = area.contains(self.on_page(self.pointer.position));
        self.painter.panel(
            area,
            6.0,
            faded(if is_on { GOLD } else { WHITE }, if is_under { 0.09 } else { 0.03 }),
        );
        let fitted = |words: &str, size| shortened(words, size, area.width() - 4.0);
        self.painter.text(
            area.center() - Vec2::Y * 7.0,
            Align::Centre,
            SMALL + 1.0,
            if is_on { GOLD } else { WHITE },
            fitted(words, SMALL + 1.0),
        );
        let key = fitted(&self.actions.label(action), SMALL - 2.0);
        self.painter.text(
            area.center() + Vec2::Y * 9.0,
            Align::Centre,
            SMALL - 2.0,
            faded(GREY, 0.7),
            key,
        );
        if self.pointer.has_clicked && area.contains(self.on_page(self.pointer.held_from)) {
            self.clicked.0 = Some(action);
        }
    }
}

//! The keys: a line of them in the first seconds, and all of them on F1 or when the mouse is free.

use bevy::prelude::*;

use crate::capture::Capture;
use crate::display::Display;
use crate::hud::pen::{Align, Pen};
use crate::hud::theme::{BODY, GOLD, INK, LARGE, PANEL, QUIET, SMALL, faded};
use crate::input::{Action, Actions, BINDINGS, Pointer, Steering, Stick};

const HINT_SECONDS: f64 = 16.0;
const ROW: f32 = 24.0;

pub fn draw(
    (actions, pointer, stick): (Actions, Res<Pointer>, Res<Stick>),
    display: Res<Display>,
    capture: Res<Capture>,
    time: Res<Time<Real>>,
    mut pen: Pen,
) {
    let steer = if stick.steering == Steering::Mouse { "Mouse" } else { "W A S D" };
    let waiting = pointer.released && !stick.autopilot && display.hud;
    if !waiting && !actions.held(Action::Help) {
        let left = capture.began.map_or(0.0, |began| began + HINT_SECONDS - time.elapsed_secs_f64())
            as f32;
        if left > 0.0 && display.hud && !stick.autopilot && pointer.focused {
            let at = Vec2::new(pen.page().x / 2.0, 88.0);
            pen.panel(
                Rect::from_center_size(at, Vec2::new(560.0, 26.0)),
                10.0,
                faded(PANEL, left.min(0.75)),
            );
            let words = format!(
                "{steer}: steer     Click or Space: fire at the ◇     Shift: boost     F1: all keys"
            );
            pen.text(at, Align::Centre, SMALL + 1.0, faded(INK, left), words);
        }
        return;
    }

    let bound = BINDINGS.iter().map(|binding| binding.help).filter(|[keys, _]| !keys.is_empty());
    let lines: Vec<_> = [["Mouse", "aim"]].into_iter().chain(bound).collect();
    let rows = lines.len().div_ceil(2);
    let area =
        Rect::from_center_size(pen.page() / 2.0, Vec2::new(760.0, ROW * rows as f32 + 110.0));
    pen.cover(area, PANEL.with_w(0.97));
    pen.text(Vec2::new(area.center().x, area.min.y + 34.0), Align::Centre, LARGE, INK, "Keys");
    for (index, [keys, effect]) in lines.into_iter().enumerate() {
        let at = area.min
            + Vec2::new(170.0 + 320.0 * (index / rows) as f32, 74.0 + ROW * (index % rows) as f32);
        pen.text(at, Align::Right, BODY - 1.0, GOLD, keys);
        pen.text(at + Vec2::X * 14.0, Align::Left, BODY - 1.0, INK, effect);
    }
    if waiting {
        let words = "The match goes on, and your aircraft flies itself. Click to take over.";
        pen.text(
            Vec2::new(area.center().x, area.max.y - 24.0),
            Align::Centre,
            BODY - 1.0,
            QUIET,
            words,
        );
    }
}

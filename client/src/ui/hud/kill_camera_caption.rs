//! The caption of the kill camera: who shot the player down, with what, and from how far.

use bevy::prelude::*;
use tallyho_client_core::kill_camera::KillSummary;
use tallyho_language::{tr, translated};
use tallyho_sim::events::Cause;

use crate::input::Actions;
use crate::session::KillCameraPlayer;
use crate::settings::{Action, Settings};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, FOE, GOLD, GREY, LARGE, PANEL, SMALL, WHITE, capitalised};

const BAND_HEIGHT: f32 = 96.0;

pub(super) fn draw(
    kill_camera: Res<KillCameraPlayer>,
    settings: Res<Settings>,
    actions: Actions,
    mut painter: Painter,
) {
    let Some((KillSummary { attacker, aircraft, cause, range_m }, progress)) =
        kill_camera.playing()
    else {
        return;
    };
    let weapon = match cause {
        Cause::Guns => tr!("hud-kill-camera-guns").to_owned(),
        Cause::Blast(kind) if kind.is_weapon() => translated(&kind.spec().title),
        Cause::Collision(_) => tr!("hud-kill-camera-collision").to_owned(),
        Cause::Blast(_) | Cause::Crash(_) | Cause::Rammed(_) | Cause::BailedOut => {
            tr!("hud-kill-camera-forced-down").to_owned()
        }
    };
    let range = settings.hud.units.distance(*range_m);
    let page = painter.page();
    let top = page.y - BAND_HEIGHT;
    let middle = page.x / 2.0;
    // The band reaches beyond the page, so that its rounded corners do not show.
    let window = painter.window().inflate(20.0);
    painter.opaque_panel(Rect { min: window.min.with_y(top), ..window }, PANEL.with_w(0.96));
    painter.panel(Rect::new(0.0, top, page.x * progress as f32, top + 3.0), 0.0, FOE);
    painter.text(
        Vec2::new(28.0, top + BAND_HEIGHT / 2.0),
        Align::Left,
        SMALL + 1.0,
        FOE,
        tr!("hud-kill-camera-title"),
    );
    painter.text(Vec2::new(middle, top + 34.0), Align::Centre, LARGE, WHITE, attacker);
    let details = format!("{}  ·  {weapon}  ·  {range}", capitalised(aircraft));
    painter.text(Vec2::new(middle, top + 66.0), Align::Centre, BODY + 1.0, GOLD, details);
    let hint = tr!("hud-kill-camera-skip", key = actions.label(Action::Fire));
    painter.text(
        Vec2::new(page.x - 28.0, top + BAND_HEIGHT / 2.0),
        Align::Right,
        BODY - 1.0,
        GREY,
        hint,
    );
}

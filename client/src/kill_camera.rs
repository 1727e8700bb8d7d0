//! When the kill camera runs, and its caption. The pilot library chooses what it shows.

use bevy::prelude::*;
use tallyho_client_core::kill_camera::{KillCamera, Verdict};
use tallyho_sim::events::Cause;

use crate::hud::Layer;
use crate::hud::pen::{Align, Pen};
use crate::hud::theme::{BODY, FOE, GOLD, INK, LARGE, PANEL, QUIET, SMALL, capitalised};
use crate::input::{Action, Actions, Stick};
use crate::link::new_visit;
use crate::screens::Menu;
use crate::settings::Settings;
use crate::steps::Step;

const BAND: f32 = 96.0;

pub fn plugin(app: &mut App) {
    let forget = |mut rerun: ResMut<Rerun>| *rerun = Rerun::default();
    app.init_resource::<Rerun>().add_systems(
        Update,
        (
            (forget.run_if(new_visit), skip).chain().in_set(Step::Steer),
            draw.in_set(Layer::Instruments),
        ),
    );
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Rerun(KillCamera);

fn skip(
    actions: Actions,
    (settings, stick, menu): (Res<Settings>, Res<Stick>, Res<Menu>),
    mut rerun: ResMut<Rerun>,
) {
    let is_asked =
        [Action::Fire, Action::NextAircraft].into_iter().any(|action| actions.began(action));
    let is_wanted = settings.hud.kill_camera && !stick.autopilot && !menu.hides_hud();
    // A trigger that is still being pulled at the moment of death skips nothing.
    if !is_wanted || (is_asked && rerun.showing().is_some()) {
        rerun.skip();
    }
}

fn draw(rerun: Res<Rerun>, settings: Res<Settings>, actions: Actions, mut pen: Pen) {
    let Some((Verdict { attacker, aircraft, cause, range_m }, share)) = rerun.showing() else {
        return;
    };
    let weapon = match cause {
        Cause::Guns => "Guns",
        Cause::Blast(kind) if kind.is_weapon() => &kind.spec().title,
        Cause::Collision(_) => "Collision",
        Cause::Blast(_) | Cause::Crash(_) | Cause::Rammed(_) | Cause::BailedOut => "Forced down",
    };
    let (page, range) = (pen.page(), settings.hud.units.distance(*range_m));
    let (top, middle) = (page.y - BAND, page.x / 2.0);
    pen.cover(Rect::new(-20.0, top, page.x + 20.0, page.y + 20.0), PANEL.with_w(0.96));
    pen.panel(Rect::new(0.0, top, page.x * share as f32, top + 3.0), 0.0, FOE);
    pen.text(Vec2::new(28.0, top + BAND / 2.0), Align::Left, SMALL + 1.0, FOE, "KILL CAMERA");
    pen.text(Vec2::new(middle, top + 34.0), Align::Centre, LARGE, INK, attacker);
    let how = format!("{}  ·  {weapon}  ·  {range}", capitalised(aircraft));
    pen.text(Vec2::new(middle, top + 66.0), Align::Centre, BODY + 1.0, GOLD, how);
    let hint = format!("{} skips this", actions.label(Action::Fire));
    pen.text(Vec2::new(page.x - 28.0, top + BAND / 2.0), Align::Right, BODY - 1.0, QUIET, hint);
}

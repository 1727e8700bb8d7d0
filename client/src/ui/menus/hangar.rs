//! Choosing an aircraft: each on a turntable, with its strengths.

use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec3};
use tallyho_client_core::view::AircraftView;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::choice::choose;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::AircraftId;
use tallyho_sim::performance::{Rating, ratings};

use super::form::{Form, split};
use super::{AddScreen, Screen};
use crate::input::NextAircraft;
use crate::scene::aircraft::{AircraftModels, DetailedAircraft};
use crate::scene::colours::accent;
use crate::scene::model::Paint;
use crate::scene::{Appearance, Model};
use crate::session::{MatchView, Session};
use crate::settings::Settings;
use crate::ui::drawing::Align;
use crate::ui::theme::{GOLD, GREY, WHITE, capitalised};

/// The turntable is a miniature just before the eye, so that no hill can come between.
const MINIATURE: f32 = 0.03;
const TABLE_M: f32 = 9.5;
const TURNS_RPS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Hangar, draw);
}

/// The ratings of the aircraft that were last shown, which take too long to find in every frame.
#[derive(Default)]
struct Bars {
    types: Vec<AircraftType>,
    ratings: Vec<Vec<Rating>>,
}

impl Bars {
    fn of(&mut self, types: &[AircraftType]) -> &[Vec<Rating>] {
        if self.types != types {
            *self = Bars { types: types.to_vec(), ratings: ratings(types) };
        }
        &self.ratings
    }
}

struct Turntable {
    kind: usize,
    table: Arc<Model>,
}

impl Default for Turntable {
    fn default() -> Turntable {
        let mut table = Model::default();
        let profile = [
            [-0.6, 0.0],
            [-0.6, 1.0],
            [-0.6, 1.0],
            [0.0, 1.0],
            [0.0, 1.0],
            [0.0, 0.98],
            [0.0, 0.6],
            [0.0, 0.59],
            [0.0, 0.0],
        ];
        table.lathe(Vec3::ZERO, Vec3::Y, &profile.map(|[up, out]| [up, out * TABLE_M]), 48, |at| {
            let is_line = at.y == 0.0 && matches!(at.length() / TABLE_M, 0.975.. | 0.585..0.6);
            if is_line {
                Paint::luminous(GOLD.truncate())
            } else {
                Paint::new(Vec3::new(0.05, 0.06, 0.08), 0.25)
            }
        });
        Turntable { kind: 0, table: Arc::new(table) }
    }
}

fn draw(
    mut form: Form,
    (view, session, models): (Res<MatchView>, Res<Session>, Res<AircraftModels>),
    (mut next, mut settings): (ResMut<NextAircraft>, ResMut<Settings>),
    mut shown: Local<Turntable>,
    mut bars: Local<Bars>,
) {
    let (types, page) = (&view.level().aircraft, form.painter.page());
    let stored = settings
        .aircraft
        .as_deref()
        .and_then(|name| choose(types, |aircraft| &aircraft.name, name).ok());
    let chosen = if session.is_in_match() { Some(next.kind) } else { stored };
    if form.menu.is_opening() {
        shown.kind = chosen.unwrap_or(0);
    }
    let area = Rect::from_center_size(Vec2::new(220.0, page.y / 2.0), Vec2::new(380.0, 610.0));
    let mut rows = form.dialog_at(area, "Hangar");
    let back = rows.footer();
    form.choice(rows.take(44.0), "", &mut shown.kind, &Vec::from_iter(0..types.len()), |&kind| {
        types[kind].name.clone()
    });
    let aircraft = &types[shown.kind];
    form.painter.paragraph(rows.take(44.0), Align::Left, 15.0, WHITE, &aircraft.about);
    for &Rating { name, share } in &bars.of(types)[shown.kind] {
        let [label, bar] = split(rows.take(20.0), [1.0, 2.6]);
        form.label(label.inflate(14.0), Align::Left, GREY, name);
        form.painter.bar(
            Rect::from_center_size(bar.center(), bar.size().with_y(8.0)),
            share as f32,
            if share == 1.0 { GOLD } else { GREY },
        );
    }
    let stores = aircraft.stores.iter().map(|(weapon, count)| format!("{weapon} {count}"));
    let stores = capitalised(&Vec::from_iter(stores).join(", "));
    let hovers = if aircraft.hover.is_some() { " It hovers." } else { "" };
    rows.take(0.0);
    form.painter.paragraph(rows.take(46.0), Align::Left, 14.0, GREY, &format!("{stores}.{hovers}"));

    let words = match (chosen == Some(shown.kind), session.is_in_match()) {
        (true, _) => "✓ Your choice",
        (false, true) => "Fly this from the next spawn",
        (false, false) => "Fly this one",
    };
    if form.main_button(rows.take(44.0), words) {
        next.choose(shown.kind, &session);
        // Another server may not have a host's own aircraft.
        if AircraftType::built_in().iter().any(|usual| usual.name == aircraft.name) {
            settings.aircraft = Some(aircraft.name.clone());
        }
    }
    let mut by_world = settings.aircraft.is_none();
    if !session.is_in_match() && form.switch(rows.row(), "Let each world choose", &mut by_world) {
        settings.aircraft = (!by_world).then(|| aircraft.name.clone());
    }
    form.back_button(back);
    shown.draw(&mut form, &view, &models, area.max.x);
}

impl Turntable {
    /// In the middle of the page's room to the right of `left`.
    fn draw(&self, form: &mut Form, view: &MatchView, models: &AircraftModels, left: f32) {
        let (eye, page, aircraft) =
            (*form.painter.eye, form.painter.page(), &view.level().aircraft[self.kind]);
        let flight = Flight { gear: 1.0, ..Flight::cruising(DVec3::ZERO, DVec3::NEG_Z, aircraft) };
        let drawn = AircraftView {
            state: AircraftState {
                id: AircraftId { seat: view.followed_seat(), life: 0 },
                kind: self.kind,
                flight,
                controls: Controls::CRUISE,
                health: 1.0,
                protected: false,
            },
            team: view.team(),
            acceleration: DVec3::ZERO,
        };
        let airframe = models.airframe(&drawn);

        let (units_per_m, radius) = (
            page.min_element() / 720.0 / eye.reference_pixel_m(1.0),
            (0.35 * (page.x - left)).min(0.5 * page.y),
        );
        let ray = Vec3::new(left / 2.0 / units_per_m, -0.07 * page.y / units_per_m, -1.0);
        let seconds = form.time.elapsed_secs_f64();
        let turn = Quat::from_rotation_x(0.3)
            * Quat::from_rotation_y(2.3 + TURNS_RPS * (seconds % 3600.0) as f32);
        let at = eye.rotation * ray * TABLE_M * MINIATURE * units_per_m / radius * 1.1;
        let table = Affine3A::from_scale_rotation_translation(
            Vec3::splat(MINIATURE),
            eye.rotation * turn,
            at,
        );
        let fitted = (0.82 * TABLE_M / airframe.half_span_m()).min(1.25);
        let body = table
            * Affine3A::from_scale(Vec3::splat(fitted))
            * Affine3A::from_translation(Vec3::Y * aircraft.airframe.standing_height_m as f32);

        let appearance = Appearance { accent: accent(&drawn), soot: 0.0, sun: 1.0, flash: 0.2 };
        form.painter.scene.add_model(&self.table, table, appearance);
        DetailedAircraft { drawn: &drawn, body, appearance, inside: false, seconds: seconds / 6.0 }
            .draw(airframe, aircraft, &mut form.painter.scene);
    }
}

//! The screen for choosing an aircraft, with its description and ratings, and its `outfit`.

mod outfit;
mod turntable;

use std::fmt;

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::choice::choose;
use tallyho_sim::performance::{Rating, ratings};
use turntable::Turntable;

use super::form::{Form, Rows, UNLIT, split};
use super::{AddScreen, Screen};
use crate::input::NextAircraft;
use crate::scene::aircraft::AircraftModels;
use crate::session::{MatchView, Session};
use crate::settings::{Logbook, Settings};
use crate::ui::drawing::{Align, Painter, icons};
use crate::ui::theme::{BODY, GOLD, GREY, WHITE, capitalised};

const RATING_SEGMENTS: usize = 16;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Hangar, draw);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Aircraft,
    Weapon,
    Paint,
}

impl fmt::Display for Tab {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Tab::Aircraft => tr!("hangar-tab-aircraft"),
            Tab::Weapon => tr!("hangar-tab-weapon"),
            Tab::Paint => tr!("hangar-tab-paint"),
        })
    }
}

#[derive(Default)]
struct Hangar {
    /// An index into the level's aircraft types.
    shown: usize,
    tab: Tab,
    ratings: RatingsCache,
    turntable: Turntable,
}

/// Ratings take too long to compute in every frame.
#[derive(Default)]
struct RatingsCache {
    types: Vec<AircraftType>,
    ratings: Vec<Vec<Rating>>,
}

impl RatingsCache {
    fn get(&mut self, types: &[AircraftType]) -> &[Vec<Rating>] {
        if self.types != types {
            *self = RatingsCache { types: types.to_vec(), ratings: ratings(types) };
        }
        &self.ratings
    }
}

fn draw(
    mut form: Form,
    view: Res<MatchView>,
    session: Res<Session>,
    models: Res<AircraftModels>,
    mut next: ResMut<NextAircraft>,
    (mut settings, logbook): (ResMut<Settings>, Res<Logbook>),
    mut hangar: Local<Hangar>,
) {
    let Hangar { shown, tab, ratings, turntable } = &mut *hangar;
    let types = &view.level().aircraft;
    let chosen =
        if session.is_in_match() { Some(next.kind) } else { saved_choice(&settings, types) };
    if form.menu.is_opening() {
        *shown = chosen.unwrap_or(0);
        *tab = Tab::Aircraft;
    }
    let centre = Vec2::new(220.0, form.painter.page().y / 2.0);
    let area = Rect::from_center_size(centre, Vec2::new(380.0, 662.0));
    let mut rows = form.dialog_at(area, icons::HANGAR, tr!("hangar-title"));
    let back = rows.footer();
    form.tabs(rows.row(), tab, &[Tab::Aircraft, Tab::Weapon, Tab::Paint], |_| None);
    form.default_focus();
    match tab {
        Tab::Aircraft => {
            let ratings = ratings.get(types);
            if choose_aircraft(
                &mut form,
                &mut rows,
                shown,
                chosen,
                (types, ratings),
                &session,
                &mut settings,
            ) {
                next.choose(*shown, &session);
            }
        }
        Tab::Weapon => outfit::choose_special(
            &mut form,
            &mut rows,
            &view,
            &types[*shown],
            &session,
            &mut settings,
        ),
        Tab::Paint => {
            outfit::choose_insignia(&mut form, &mut rows, &logbook, &session, &mut settings)
        }
    }
    form.back_button(back);
    let seconds = form.time.elapsed_secs_f64();
    turntable.draw(
        &mut form.painter,
        &view,
        &models,
        (*shown, settings.insignia()),
        area.max.x,
        seconds,
    );
}

/// Returns whether the player has chosen the aircraft that is shown.
fn choose_aircraft(
    form: &mut Form,
    rows: &mut Rows,
    shown: &mut usize,
    chosen: Option<usize>,
    (types, ratings): (&[AircraftType], &[Vec<Rating>]),
    session: &Session,
    settings: &mut Settings,
) -> bool {
    let indices = Vec::from_iter(0..types.len());
    form.main_choice(rows.take(52.0), shown, &indices, |&index| types[index].name.clone());
    let aircraft = &types[*shown];
    draw_description(form, rows, aircraft, &ratings[*shown]);

    let label = if chosen == Some(*shown) {
        tr!("hangar-chosen")
    } else if session.is_in_match() {
        tr!("hangar-fly-from-next-spawn")
    } else {
        tr!("hangar-fly")
    };
    let is_chosen = form.main_button(rows.take(44.0), label);
    // A host's custom aircraft is not saved as the choice, as other servers may not have it.
    if is_chosen && AircraftType::built_in().iter().any(|built_in| built_in.name == aircraft.name) {
        settings.aircraft = Some(aircraft.name.clone());
    }
    let mut world_chooses = settings.aircraft.is_none();
    if !session.is_in_match()
        && form.switch(rows.row(), tr!("hangar-world-chooses"), &mut world_chooses)
    {
        settings.aircraft = (!world_chooses).then(|| aircraft.name.clone());
    }
    is_chosen
}

/// The index of the aircraft that the settings name.
fn saved_choice(settings: &Settings, types: &[AircraftType]) -> Option<usize> {
    choose(types, |aircraft| &aircraft.name, settings.aircraft.as_deref()?).ok()
}

fn draw_description(form: &mut Form, rows: &mut Rows, aircraft: &AircraftType, ratings: &[Rating]) {
    form.painter.paragraph(rows.take(44.0), Align::Left, BODY, WHITE, &translated(&aircraft.about));
    for &Rating { name, share } in ratings {
        let [label, bar] = split(rows.take(20.0), [1.0, 2.6]);
        form.label(label.inflate(14.0), Align::Left, GREY, &translated(name));
        draw_rating(&mut form.painter, bar, share as f32);
    }
    let standard = aircraft.stores.iter().filter(|(weapon, _)| !weapon.is_special());
    let stores = standard.map(|(weapon, count)| format!("{} {count}", translated(weapon)));
    let stores = capitalised(&Vec::from_iter(stores).join(", "));
    rows.take(0.0);
    let text = if aircraft.hover.is_some() {
        tr!("hangar-stores-and-hovers", stores = stores)
    } else {
        tr!("hangar-stores", stores = stores)
    };
    form.painter.paragraph(rows.take(46.0), Align::Left, BODY - 1.0, GREY, &text);
}

/// A row of segments, of which `share` are lit. They are gold if no aircraft does better.
fn draw_rating(painter: &mut Painter, area: Rect, share: f32) {
    let lit_colour = if share == 1.0 { GOLD } else { WHITE };
    let lit_count = (share * RATING_SEGMENTS as f32).round() as usize;
    let size = Vec2::new(area.width() / RATING_SEGMENTS as f32, 12.0);
    for index in 0..RATING_SEGMENTS {
        let centre = Vec2::new(area.min.x + size.x * (index as f32 + 0.5), area.center().y);
        let colour = if index < lit_count { lit_colour } else { UNLIT };
        painter.plate(Rect::from_center_size(centre, size - Vec2::X), 0.0, colour);
    }
}

//! The screen before a mission: its story, and a map of where to go.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_language::{tr, translated};
use tallyho_sim::terms::{Briefing, MissionKind};

use super::form::{Form, GAP, Rows, split};
use super::land_map::{Chart, Dot, LandMap};
use super::{AddScreen, Screen};
use crate::input::Actions;
use crate::session::{MatchView, TerrainLoading};
use crate::settings::Settings;
use crate::ui::control_names::with_controls;
use crate::ui::drawing::{Align, Painter, icons, text_width};
use crate::ui::theme::{BODY, GOLD, SMALL, WHITE, capitalised};

const DIALOG_SIZE: Vec2 = Vec2::new(880.0, 560.0);
/// The text, a gutter, and the map.
const COLUMN_WEIGHTS: [f32; 3] = [1.1, 0.04, 1.0];
/// The height of the title, the heading, a note and the buttons.
const HEIGHT_AROUND_TEXT: f32 = 190.0;
const TEXT_SIZE: f32 = BODY + 0.5;
const MIN_MAP_WIDTH_M: f64 = 4000.0;
/// The map is this much wider than what is marked on it.
const MAP_MARGIN: f64 = 1.2;
/// A route is a row of dots, of which this many would cross the map.
const DOTS_ACROSS: f64 = 48.0;
const LABEL_SIZE: f32 = SMALL + 1.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Briefing, draw);
}

fn draw(
    mut form: Form,
    view: Res<MatchView>,
    actions: Actions,
    settings: Res<Settings>,
    loading: Res<TerrainLoading>,
    mut map: ResMut<LandMap>,
) {
    let Some(briefing) = view.briefing() else { return form.menu.back() };
    let round = view.round();
    let name_controls =
        |text: &String| with_controls(&translated(text), &actions, settings.controls.steering);
    let paragraphs = Vec::from_iter(briefing.paragraphs.iter().map(name_controls));
    let size = dialog_size(form.largest_dialog(), &paragraphs);
    let mut rows = form.dialog(icons::FLAG, &translated(&round.terms.title), size);
    let [start, _, others] = split(rows.footer(), COLUMN_WEIGHTS);
    let [text, _, right] = split(rows.rest(), COLUMN_WEIGHTS);

    let mut rows = Rows::new(text);
    let mut conditions = format!(
        "{}, {}, {}",
        translated(&round.landscape.world.name),
        translated(round.time_of_day),
        translated(round.weather.weather)
    );
    if matches!(briefing.kind, MissionKind::Campaign | MissionKind::Custom) {
        conditions += &format!("  ·  {}", translated(briefing.difficulty));
    }
    form.heading(&mut rows, &capitalised(&conditions));
    for text in &paragraphs {
        let height = form.painter.paragraph(rows.rest(), Align::Left, TEXT_SIZE, WHITE, text);
        rows.take(height + GAP);
    }
    if view.has_other_people() && !view.roster().objectives.is_empty() {
        form.note(&mut rows, GOLD, tr!("briefing-begun"));
    }

    let area = Rect::from_center_size(right.center(), Vec2::splat(right.size().min_element()));
    let chart = chart(&view, briefing);
    if map.draw(&mut form.painter, area, chart.clone()) {
        label_places(&mut form.painter, area, &chart, briefing);
    }

    let label = if loading.is_done {
        tr!("briefing-fly").to_owned()
    } else {
        format!("{}  ·  {:.0}%", tr!("briefing-fly"), 100.0 * loading.progress)
    };
    if form.main_button(start, &label) {
        form.menu.close();
    }
    let [hangar, menu] = split(others, [1.0; 2]);
    if form.icon_button(hangar, icons::HANGAR, tr!("briefing-hangar")) {
        form.menu.open(Screen::Hangar);
    }
    if form.button(menu, tr!("briefing-menu")) {
        form.menu.open(Screen::Pause);
    }
}

/// On a phone the map shrinks, so that the button to fly is in view. Only a long text makes it scroll.
fn dialog_size(largest: Vec2, paragraphs: &[String]) -> Vec2 {
    let size = DIALOG_SIZE.min(largest);
    let inside = Rows::inside_dialog(Rect::from_corners(Vec2::ZERO, size)).rest();
    let [column, ..] = split(inside, COLUMN_WEIGHTS);
    let height =
        |text: &String| Painter::paragraph_height(column.width(), TEXT_SIZE, text) + 2.0 * GAP;
    size.with_y(size.y.max(HEIGHT_AROUND_TEXT + paragraphs.iter().map(height).sum::<f32>()))
}

fn chart(view: &MatchView, briefing: &Briefing) -> Chart {
    let marks = briefing.marks.iter().map(|mark| mark.place);
    let places =
        marks.clone().chain(briefing.paths.iter().flatten().copied()).chain([briefing.start]);
    let reach_m = places.map(|place| place.xz().abs().max_element()).fold(0.0, f64::max);
    let width_m = (2.0 * MAP_MARGIN * reach_m).max(MIN_MAP_WIDTH_M);

    let mut chart = Chart::of(view.round().landscape.clone(), width_m);
    for path in &briefing.paths {
        let dots = along(path, width_m / DOTS_ACROSS);
        chart.dots.extend(dots.into_iter().map(|place| Dot {
            place,
            radius: 0.005,
            srgb: [255; 3],
        }));
    }
    chart.dots.extend(marks.map(|place| Dot { place, radius: 0.014, srgb: [255, 200, 50] }));
    chart.dots.push(Dot { place: briefing.start, radius: 0.017, srgb: [80, 200, 255] });
    chart
}

/// Points at even distances along a path.
fn along(path: &[DVec3], spacing_m: f64) -> Vec<DVec3> {
    let mut points = Vec::new();
    let mut next_m = 0.0;
    for leg in path.windows(2) {
        let length_m = leg[0].xz().distance(leg[1].xz());
        while next_m < length_m {
            points.push(leg[0].lerp(leg[1], next_m / length_m));
            next_m += spacing_m;
        }
        next_m -= length_m;
    }
    points
}

/// A label goes above its dot, or below it if a label or another dot is in the way.
fn label_places(painter: &mut Painter, area: Rect, chart: &Chart, briefing: &Briefing) {
    let marks = briefing.marks.iter().map(|mark| (translated(&mark.label), mark.place, GOLD));
    let marks = marks.chain([(tr!("briefing-you").to_owned(), briefing.start, WHITE)]);
    let on_page = |place| area.min + chart.locate(place).as_vec2() * area.size();
    let dot_bounds = |(_, place, _)| Rect::from_center_half_size(on_page(place), Vec2::splat(6.0));
    let mut taken = Vec::from_iter(marks.clone().map(dot_bounds));
    for (label, place, colour) in marks {
        let dot = on_page(place);
        let half_size = Vec2::new(text_width(&label, LABEL_SIZE), LABEL_SIZE) / 2.0 + 2.0;
        let bounds = [-16.0, 16.0, -32.0, 32.0].map(|y| {
            let centre = (dot + Vec2::Y * y).max(area.min + half_size).min(area.max - half_size);
            Rect::from_center_half_size(centre, half_size)
        });
        let is_free = |bounds: &Rect| taken.iter().all(|other| other.intersect(*bounds).is_empty());
        if let Some(bounds) = bounds.into_iter().find(is_free) {
            taken.push(bounds);
            painter.text(bounds.center(), Align::Centre, LABEL_SIZE, colour, label);
        }
    }
}

#[cfg(test)]
mod tests {
    use tallyho_server_core::missions::Mission;

    use super::*;

    #[test]
    fn on_a_phone_only_a_long_briefing_scrolls() {
        let phone = Vec2::new(817.0, 394.0);
        for mission in Mission::built_in() {
            let text = toml::from_str::<toml::Table>(&mission.text).unwrap();
            let paragraphs = text["briefing"].as_str().unwrap().split("\n\n");
            let paragraphs = Vec::from_iter(paragraphs.map(|text| text.replace('\n', " ")));
            assert_eq!(dialog_size(phone, &paragraphs), phone, "{}", mission.name());
        }
        assert!(dialog_size(phone, &["Fly north. ".repeat(80)]).y > phone.y);
    }
}

//! Marks each objective that the server has given a place, or points to it when it is out of view.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_language::translated;
use tallyho_sim::ids::Target;
use tallyho_sim::terms::{Objective, Status, Task};

use super::target_markers::pointer_position;
use super::waypoints::{LABEL_OFFSET, LABEL_SIZE, draw_ring};
use crate::camera::Eye;
use crate::input::SelectedTarget;
use crate::session::MatchView;
use crate::settings::{Settings, Units};
use crate::ui::drawing::{Align, Painter, Viewport, text_width};
use crate::ui::theme::WHITE;

/// Gold, red, green and blue already mean the target, enemies, repairs and friends.
const COLOUR: Vec4 = WHITE;
/// Labels keep this far from the edges of the page.
const LABEL_MARGIN: f32 = 4.0;
const TARGETS_SEEN_M: f64 = 1500.0;

#[derive(Debug, PartialEq)]
enum Marker {
    /// A ring, with the text and the distance above it and the progress below.
    InView { at: Vec2, title: String, progress: Option<String> },
    /// An arrow, in this direction from the middle of the page.
    OutOfView { direction: Vec2 },
}

pub(super) fn draw(
    view: Res<MatchView>,
    selected: Res<SelectedTarget>,
    settings: Res<Settings>,
    mut painter: Painter,
) {
    let viewer = view.own().map_or(painter.eye.position, |own| own.flight.position);
    for objective in
        view.roster().objectives.iter().filter(|one| needs_marker(one, viewer, selected.target))
    {
        if let Some(marker) =
            marker(objective, &painter.eye, painter.viewport(), viewer, settings.hud.units)
        {
            draw_marker(&mut painter, marker);
        }
    }
}

/// A zone has a marker of its own, and so has each target once it is near or selected.
fn needs_marker(objective: &Objective, viewer: DVec3, selected: Option<Target>) -> bool {
    let is_far = objective.place.is_some_and(|place| place.distance(viewer) > TARGETS_SEEN_M);
    objective.status == Status::Open
        && match &objective.task {
            Some(Task::Hold(_)) => false,
            Some(Task::Destroy(targets)) => {
                is_far && selected.is_none_or(|target| !targets.contains(&target))
            }
            Some(Task::Protect(_)) => is_far,
            _ => true,
        }
}

/// `None` for an objective without a place. The distance is measured from `viewer`.
fn marker(
    objective: &Objective,
    eye: &Eye,
    viewport: Viewport,
    viewer: DVec3,
    units: Units,
) -> Option<Marker> {
    let place = objective.place?;
    let offset = eye.offset(place);
    let projected = eye.project(offset).map(|pixel| viewport.to_page(pixel));
    let page = viewport.page_size();
    let Some(at) = projected.filter(|&at| Rect::from_corners(Vec2::ZERO, page).contains(at)) else {
        return Some(Marker::OutOfView { direction: eye.screen_direction_to(offset) });
    };
    let distance = units.distance(viewer.distance(place));
    // Words would hide the way through a ring.
    if matches!(objective.task, Some(Task::FlyThrough(_))) {
        return Some(Marker::InView { at, title: distance, progress: None });
    }
    let title = format!("{} {distance}", translated(&objective.text));
    let progress = objective
        .progress
        .as_ref()
        .map(|progress| format!("{} {}", progress.count, translated(&progress.caption)));
    Some(Marker::InView { at, title, progress })
}

fn draw_marker(painter: &mut Painter, marker: Marker) {
    match marker {
        Marker::InView { at, title, progress } => {
            draw_ring(painter, at, COLOUR);
            draw_label(painter, at - LABEL_OFFSET, title);
            if let Some(progress) = progress {
                draw_label(painter, at + LABEL_OFFSET, progress);
            }
        }
        Marker::OutOfView { direction } => {
            let at = pointer_position(painter.page(), direction);
            painter.arrow(at, direction, Vec2::new(13.0, 10.0), COLOUR);
        }
    }
}

fn draw_label(painter: &mut Painter, centre: Vec2, text: String) {
    let centre = kept_on_page(centre, &text, painter.page());
    painter.text(centre, Align::Centre, LABEL_SIZE, COLOUR, text);
}

/// Moves a label's centre so that the edge of the page does not cut off a long text.
fn kept_on_page(centre: Vec2, text: &str, page: Vec2) -> Vec2 {
    let half_size = Vec2::new(text_width(text, LABEL_SIZE), LABEL_SIZE) / 2.0 + LABEL_MARGIN;
    centre.max(half_size).min(page - half_size)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: Vec2 = Vec2::new(1280.0, 720.0);

    /// The camera is at the origin and looks along -Z. The aircraft is 100 m ahead of it.
    fn marker_of(objective: Objective) -> Option<Marker> {
        let eye = Eye::new(DVec3::ZERO, Quat::IDENTITY, 1.0, 2.0 * PAGE);
        let viewport = Viewport::new(eye.size, 1.0, default(), false);
        marker(&objective, &eye, viewport, DVec3::NEG_Z * 100.0, Units::Metric)
    }

    #[test]
    fn an_objective_without_a_place_has_no_marker() {
        assert_eq!(marker_of(Objective::new("Wave 2").counting(4, "FOES LEFT")), None);
    }

    #[test]
    fn an_objective_in_view_shows_its_text_its_distance_from_the_aircraft_and_any_progress() {
        let gate = Objective::new("Next gate").at(DVec3::NEG_Z * 1600.0);
        let in_view = |progress: Option<&str>| Marker::InView {
            at: PAGE / 2.0,
            title: "Next gate 1.5 km".to_owned(),
            progress: progress.map(str::to_owned),
        };
        assert_eq!(marker_of(gate.clone()), Some(in_view(None)));
        assert_eq!(marker_of(gate.counting(3, "TO GO")), Some(in_view(Some("3 TO GO"))));
    }

    #[test]
    fn an_objective_beside_above_or_behind_the_view_gets_a_pointer() {
        for (place, direction) in [
            (DVec3::new(512.0, 0.0, -100.0), Vec2::X),
            (DVec3::new(0.0, 512.0, -100.0), Vec2::NEG_Y),
            (DVec3::new(-8.0, 0.0, 900.0), Vec2::NEG_X),
            (DVec3::Z * 900.0, Vec2::Y),
        ] {
            let marker = marker_of(Objective::new("Gate").at(place));
            assert_eq!(marker, Some(Marker::OutOfView { direction }));
        }
    }

    #[test]
    fn the_longest_label_stays_on_the_page_in_any_corner() {
        let text = "W".repeat(40) + " 12.3 km";
        let half_width = text_width(&text, LABEL_SIZE) / 2.0;
        for corner in [-LABEL_OFFSET, PAGE + LABEL_OFFSET] {
            let centre = kept_on_page(corner, &text, PAGE);
            assert!((half_width..PAGE.x - half_width).contains(&centre.x));
            assert!((LABEL_SIZE / 2.0..PAGE.y - LABEL_SIZE / 2.0).contains(&centre.y));
        }
        assert_eq!(kept_on_page(PAGE / 2.0, &text, PAGE), PAGE / 2.0);
    }
}

//! Draws the shapes that objectives have in the world: rings to fly through, and shields over
//! what is to be protected.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use glam::{DQuat, DVec3};
use tallyho_sim::ids::Target;
use tallyho_sim::terms::{Ring, Task};

use crate::session::MatchView;
use crate::ui::drawing::Painter;
use crate::ui::theme::{FRIEND, GOLD, PANEL, WHITE, faded};

const CIRCLE_SEGMENTS: u32 = 48;

pub(super) fn draw(view: Res<MatchView>, mut painter: Painter) {
    for objective in &view.roster().objectives {
        match objective.open_task() {
            Some(Task::FlyThrough(rings)) => draw_rings(&mut painter, &view, rings),
            Some(Task::Protect(targets)) => draw_shields(&mut painter, &view, targets),
            _ => {}
        }
    }
}

/// The next ring is gold, and those after it fade away. One behind the land is dashed.
fn draw_rings(painter: &mut Painter, view: &MatchView, rings: &[Ring]) {
    for (order, ring) in rings.iter().enumerate().rev() {
        let distance_m = painter.eye.position.distance(ring.centre);
        let width = (50.0 * ring.radius_m / distance_m).clamp(2.0, 12.0) as f32;
        let colour = if order == 0 { GOLD } else { faded(WHITE, 0.6 / order as f32) };
        // A ring counts from any side, so it faces the pilot, and is never seen edge on.
        let axis =
            (ring.centre - painter.eye.position).normalize_or(ring.facing) + 0.6 * ring.facing;
        let mut segments = circle_on_page(painter, ring.centre, axis.normalize(), ring.radius_m);
        if view.terrain().is_ridge_between(painter.eye.position, ring.centre) {
            segments = segments.into_iter().step_by(2).collect();
        }
        draw_curve(painter, &segments, width, colour);
    }
}

fn draw_shields(painter: &mut Painter, view: &MatchView, targets: &[Target]) {
    for &target in targets {
        let state = match target {
            Target::Aircraft(id) => {
                view.in_seat(id.seat).map(|one| (one.flight.position, one.health))
            }
            Target::Object(id) => view.object(id).map(|one| (one.position, one.health)),
        };
        if let Some((position, health)) = state
            && let Some(at) = painter.project_on_page(position)
        {
            let at = at - Vec2::Y * 16.0;
            painter.circle(at, 8.0, 1.0, faded(FRIEND, 0.5));
            painter.arc(at, 8.0, [-FRAC_PI_2, TAU * health - FRAC_PI_2], 2.6, FRIEND);
        }
    }
}

/// The segments of a circle in the world, around `axis`. Those far from the page are left out.
pub(super) fn circle_on_page(
    painter: &Painter,
    centre: DVec3,
    axis: DVec3,
    radius_m: f64,
) -> Vec<[Vec2; 2]> {
    let spoke = axis.any_orthonormal_vector() * radius_m;
    let turn = |index: u32| std::f64::consts::TAU * f64::from(index) / f64::from(CIRCLE_SEGMENTS);
    let near_page = painter.window().inflate(200.0);
    let points = Vec::from_iter((0..=CIRCLE_SEGMENTS).map(|index| {
        let point = centre + DQuat::from_axis_angle(axis, turn(index)) * spoke;
        painter.project(point).filter(|&at| near_page.contains(at))
    }));
    points.windows(2).filter_map(|pair| Some([pair[0]?, pair[1]?])).collect()
}

/// With a dark edge, which keeps it readable against a bright sky.
pub(super) fn draw_curve(painter: &mut Painter, segments: &[[Vec2; 2]], width: f32, colour: Vec4) {
    for (width, colour) in [(width + 2.0, faded(PANEL, 0.35 * colour.w)), (width, colour)] {
        for &[from, to] in segments {
            painter.curve_segment(from, to, width, colour);
        }
    }
}

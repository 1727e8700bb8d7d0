//! Draws the shapes that objectives have in the world: rings to fly through, zones to hold, and
//! shields over what is to be protected.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use glam::{DQuat, DVec3};
use tallyho_sim::ids::Target;
use tallyho_sim::terms::{Objective, Ring, Task, Zone};

use crate::scene::colours::team_colour;
use crate::session::MatchView;
use crate::settings::Settings;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, FRIEND, GOLD, MARGIN, PANEL, SMALL, WHITE, faded};

const CIRCLE_SEGMENTS: u32 = 48;
/// A zone's edge is drawn within this distance of it.
const EDGE_RANGE_M: f64 = 1400.0;
const BADGE_RADIUS: f32 = 11.0;
const BADGE_SPACING: f32 = 32.0;

pub(super) fn draw(view: Res<MatchView>, settings: Res<Settings>, mut painter: Painter) {
    for objective in &view.roster().objectives {
        match (objective.open_task(), objective.place) {
            (Some(Task::FlyThrough(rings)), _) => draw_rings(&mut painter, &view, rings),
            (Some(Task::Protect(targets)), _) => draw_shields(&mut painter, &view, targets),
            (Some(Task::Hold(zone)), Some(centre)) => {
                draw_zone_edge(&mut painter, zone, centre);
                let Some(at) = painter.project_on_page(centre) else { continue };
                draw_badge(&mut painter, &view, at, objective, zone);
                let distance = settings.hud.units.distance(painter.eye.position.distance(centre));
                let label = if zone.is_guarded { format!("{distance}, guarded") } else { distance };
                painter.text(at + Vec2::Y * 24.0, Align::Centre, SMALL - 1.0, WHITE, label);
            }
            _ => {}
        }
    }
}

/// Every zone in a row below the scores, and a word on the one that the pilot is in.
pub(super) fn draw_zone_row(view: Res<MatchView>, mut painter: Painter) {
    let zones = Vec::from_iter(view.roster().objectives.iter().filter_map(|objective| {
        let Some(Task::Hold(zone)) = objective.open_task() else { return None };
        Some((objective, zone))
    }));
    let page = painter.page();
    for (index, &(objective, zone)) in zones.iter().enumerate() {
        let x = BADGE_SPACING * (index as f32 - (zones.len() - 1) as f32 / 2.0);
        draw_badge(
            &mut painter,
            &view,
            Vec2::new(page.x / 2.0 + x, MARGIN + 58.0),
            objective,
            zone,
        );
        if let (Some(own), Some(centre)) = (view.own(), objective.place)
            && zone.contains(centre, own.flight.position)
        {
            let advice = match zone.capture {
                Some(capture) if Some(capture.team) == own.team => "Taking it: stay inside",
                _ if zone.owner != own.team && zone.is_guarded => "Destroy its guns first",
                None if zone.owner == own.team => "Your team holds it",
                _ => "Contested: drive them out",
            };
            let text = format!("{}  ·  {advice}", objective.text);
            painter.banner(Vec2::new(page.x / 2.0, page.y - MARGIN - 8.0), BODY, WHITE, &text);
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

pub(super) fn owner_colour(zone: &Zone) -> Vec4 {
    zone.owner.map_or(WHITE, |team| team_colour(team).extend(1.0))
}

pub(super) fn zone_letter(objective: &Objective) -> String {
    objective.text.chars().take(1).collect()
}

/// A sphere's equator, or the top of a zone on the ground.
fn draw_zone_edge(painter: &mut Painter, zone: &Zone, centre: DVec3) {
    let gap_m = painter.eye.position.distance(centre) - zone.radius_m;
    let colour = faded(owner_colour(zone), 0.7 * (1.0 - gap_m / EDGE_RANGE_M).min(1.0) as f32);
    if gap_m < EDGE_RANGE_M {
        let lift_m = if zone.is_on_ground { Zone::GROUND_CEILING_M } else { 0.0 };
        let segments = circle_on_page(painter, centre + DVec3::Y * lift_m, DVec3::Y, zone.radius_m);
        draw_curve(painter, &segments, 2.0, colour);
    }
}

/// A zone's letter in its owner's colour, within an arc that shows any capture.
fn draw_badge(
    painter: &mut Painter,
    view: &MatchView,
    at: Vec2,
    objective: &Objective,
    zone: &Zone,
) {
    let bounds = Rect::from_center_half_size(at, Vec2::splat(BADGE_RADIUS));
    let corner_radius = if zone.is_on_ground { 3.0 } else { BADGE_RADIUS };
    painter.panel(bounds, corner_radius, PANEL);
    painter.frame(bounds, corner_radius, 2.0, owner_colour(zone));
    let letter = zone_letter(objective);
    painter.text(at, Align::Centre, SMALL + 1.0, owner_colour(zone).lerp(WHITE, 0.3), letter);
    if let Some(capture) = zone.capture {
        let share = view.tick().seconds_since(capture.began)
            / capture.completes.seconds_since(capture.began);
        let angles = [-FRAC_PI_2, TAU * share.clamp(0.0, 1.0) as f32 - FRAC_PI_2];
        painter.arc(at, BADGE_RADIUS + 4.0, angles, 3.0, team_colour(capture.team).extend(1.0));
    }
}

/// The segments of a circle in the world, around `axis`. Those far from the page are left out.
fn circle_on_page(painter: &Painter, centre: DVec3, axis: DVec3, radius_m: f64) -> Vec<[Vec2; 2]> {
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
fn draw_curve(painter: &mut Painter, segments: &[[Vec2; 2]], width: f32, colour: Vec4) {
    for (width, colour) in [(width + 2.0, faded(PANEL, 0.35 * colour.w)), (width, colour)] {
        for &[from, to] in segments {
            painter.curve_segment(from, to, width, colour);
        }
    }
}

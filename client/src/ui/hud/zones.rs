//! Shows the zones that teams hold: the nearest in the world, and all of them in a row.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use glam::DVec3;
use tallyho_language::{tr, translated};
use tallyho_sim::terms::{Objective, Task, Zone};

use super::task_shapes::{circle_on_page, draw_curve};
use crate::scene::colours::team_colour;
use crate::session::MatchView;
use crate::settings::Settings;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{BODY, MARGIN, PANEL, SMALL, WHITE, faded};

/// A crowd has two dozen zones, most of them minutes away. Only this many are marked.
const MAX_MARKED: usize = 5;
/// A marker with its label is about this large. One that would overlap a nearer one is left out.
const MARKER_SIZE: Vec2 = Vec2::new(64.0, 44.0);
/// A zone's edge is drawn within this distance of it.
const EDGE_RANGE_M: f64 = 1400.0;
const BADGE_RADIUS: f32 = 11.0;
const BADGE_SPACING: f32 = 32.0;
/// In the row, a zone that is not marked is a dot.
const DOT_RADIUS: f32 = 3.5;
const DOT_SPACING: f32 = 11.0;

#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    objective: &'a Objective,
    zone: &'a Zone,
    pub centre: DVec3,
}

impl Site<'_> {
    pub fn colour(&self) -> Vec4 {
        self.zone.owner.map_or(WHITE, |team| team_colour(team).extend(1.0))
    }

    pub fn letter(&self) -> String {
        self.objective.text.chars().take(1).collect()
    }
}

fn sites(objectives: &[Objective]) -> impl Iterator<Item = Site<'_>> {
    objectives.iter().filter_map(|objective| {
        let Task::Hold(zone) = objective.open_task()? else { return None };
        Some(Site { objective, zone, centre: objective.place? })
    })
}

/// Nearest first.
pub(super) fn marked(objectives: &[Objective], from: DVec3) -> Vec<Site<'_>> {
    let mut nearest = Vec::from_iter(sites(objectives));
    nearest.sort_by_key(|site| site.centre.distance(from) as u64);
    nearest.truncate(MAX_MARKED);
    nearest
}

pub(super) fn draw(view: Res<MatchView>, settings: Res<Settings>, mut painter: Painter) {
    let mut drawn: Vec<Vec2> = Vec::new();
    for site in marked(&view.roster().objectives, painter.eye.position) {
        draw_edge(&mut painter, site);
        let is_free =
            |at: &Vec2| drawn.iter().all(|other| (at - other).abs().cmpge(MARKER_SIZE).any());
        let Some(at) = painter.project_on_page(site.centre).filter(is_free) else { continue };
        drawn.push(at);
        draw_badge(&mut painter, &view, at, site);
        let distance = settings.hud.units.distance(painter.eye.position.distance(site.centre));
        let label = if site.zone.is_guarded {
            tr!("hud-zone-guarded", distance = distance)
        } else {
            distance
        };
        painter.text(at + Vec2::Y * 24.0, Align::Centre, SMALL - 1.0, WHITE, label);
    }
}

/// Every zone below the scores, and a word on the one that the pilot is in.
pub(super) fn draw_row(view: Res<MatchView>, mut painter: Painter) {
    let objectives = &view.roster().objectives;
    let marked = marked(objectives, painter.eye.position);
    let is_marked = |site: Site| marked.iter().any(|one| one.centre == site.centre);
    let width = |site: Site| if is_marked(site) { BADGE_SPACING } else { DOT_SPACING };
    let page = painter.page();
    let mut left = (page.x - sites(objectives).map(width).sum::<f32>()) / 2.0;
    for site in sites(objectives) {
        let at = Vec2::new(left + width(site) / 2.0, MARGIN + 58.0);
        left += width(site);
        if is_marked(site) {
            draw_badge(&mut painter, &view, at, site);
        } else {
            painter.circle(at, DOT_RADIUS + 1.5, 0.0, PANEL);
            painter.circle(at, DOT_RADIUS, 0.0, site.colour());
        }
    }

    let Some(own) = view.own() else { return };
    let is_inside = |site: &&Site| site.zone.contains(site.centre, own.flight.position);
    let Some(Site { objective, zone, .. }) = marked.iter().find(is_inside) else { return };
    let advice = match zone.capture {
        Some(capture) if Some(capture.team) == own.team => tr!("hud-zone-taking"),
        _ if zone.owner != own.team && zone.is_guarded => tr!("hud-zone-destroy-guns"),
        None if zone.owner == own.team => tr!("hud-zone-held"),
        _ => tr!("hud-zone-contested"),
    };
    let text = format!("{}  ·  {advice}", translated(&objective.text));
    painter.banner(Vec2::new(page.x / 2.0, page.y - MARGIN - 8.0), BODY, WHITE, &text);
}

/// A sphere's equator, or the top of a zone on the ground.
fn draw_edge(painter: &mut Painter, site: Site) {
    let Site { zone, centre, .. } = site;
    let gap_m = painter.eye.position.distance(centre) - zone.radius_m;
    let colour = faded(site.colour(), 0.7 * (1.0 - gap_m / EDGE_RANGE_M).min(1.0) as f32);
    if gap_m < EDGE_RANGE_M {
        let lift_m = if zone.is_on_ground { Zone::GROUND_CEILING_M } else { 0.0 };
        let segments = circle_on_page(painter, centre + DVec3::Y * lift_m, DVec3::Y, zone.radius_m);
        draw_curve(painter, &segments, 2.0, colour);
    }
}

/// A zone's letter in its owner's colour, within an arc that shows any capture.
fn draw_badge(painter: &mut Painter, view: &MatchView, at: Vec2, site: Site) {
    let bounds = Rect::from_center_half_size(at, Vec2::splat(BADGE_RADIUS));
    let corner_radius = if site.zone.is_on_ground { 3.0 } else { BADGE_RADIUS };
    painter.panel(bounds, corner_radius, PANEL);
    painter.frame(bounds, corner_radius, 2.0, site.colour());
    painter.text(at, Align::Centre, SMALL + 1.0, site.colour().lerp(WHITE, 0.3), site.letter());
    if let Some(capture) = site.zone.capture {
        let share = view.tick().seconds_since(capture.began)
            / capture.completes.seconds_since(capture.began);
        let angles = [-FRAC_PI_2, TAU * share.clamp(0.0, 1.0) as f32 - FRAC_PI_2];
        painter.arc(at, BADGE_RADIUS + 4.0, angles, 3.0, team_colour(capture.team).extend(1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_many_zones_only_the_nearest_are_marked() {
        let zone = Zone {
            radius_m: 380.0,
            is_on_ground: false,
            owner: None,
            is_guarded: false,
            capture: None,
        };
        let zones = ('A'..='Y').zip(0..).map(|(letter, km)| {
            Objective::new(letter).at(DVec3::X * 1000.0 * f64::from(km)).asking(Task::Hold(zone))
        });
        let objectives = Vec::from_iter(zones.chain([Objective::new("First to 1500")]));
        let nearest = marked(&objectives, DVec3::X * 10_200.0);
        assert_eq!(String::from_iter(nearest.iter().map(Site::letter)), "KLJMI");
    }
}

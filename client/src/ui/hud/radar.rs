//! The radar: a map of the sky from above, turned so that the camera's heading is up.

use std::f32::consts::TAU;

use bevy::prelude::*;
use glam::{DVec2, DVec3};
use tallyho_language::tr;
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::terms::Task;
use tallyho_sim::terrain::airfield::RUNWAY_M;
use tallyho_sim::units::Travel;

use super::{hidden_enemies, zones};
use crate::camera::{CameraRig, Eye};
use crate::input::SelectedTarget;
use crate::session::MatchView;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{
    COCKPIT_LIFT, FOE, FRIEND, GOLD, GREY, HEALTHY, MARGIN, PANEL, SMALL, WHITE, faded, side_colour,
};

const RADIUS: f32 = 62.0;
const RANGE_M: f32 = 2400.0;
/// With more aircraft than this, the radar leaves out missiles, and the aircraft beyond its range
/// that it would otherwise show on its rim.
const MAX_UNCROWDED_AIRCRAFT: usize = 16;
/// Only this many of the nearest aircraft get a full symbol. The rest are small dots.
const MAX_FULL_SYMBOLS: usize = 16;
const ARENA_EDGE_DOTS: u16 = 120;

/// Maps the world onto the radar. A "blip" is an offset from the radar's centre, in page units.
struct Radar {
    /// On the page.
    centre: Vec2,
    /// The camera's position and heading in the world's horizontal plane.
    origin: DVec2,
    heading: Vec2,
}

impl Radar {
    fn new(centre: Vec2, eye: &Eye) -> Radar {
        // When the camera looks straight up or down, its up vector still gives a heading.
        let forward = eye.ahead() - eye.rotation * Vec3::Y * eye.ahead().y;
        Radar { centre, origin: eye.position.xz(), heading: forward.xz().normalize_or(Vec2::NEG_Y) }
    }

    fn blip_of_offset(&self, offset_m: Vec2) -> Vec2 {
        Vec2::new(offset_m.dot(self.heading.perp()), -offset_m.dot(self.heading)) * RADIUS / RANGE_M
    }

    fn blip(&self, position: DVec3) -> Vec2 {
        self.blip_of_offset((position.xz() - self.origin).as_vec2())
    }

    /// The blip's position on the page, moved in to the rim if it is out of range.
    fn clamped_to_rim(&self, blip: Vec2) -> Vec2 {
        self.centre + blip.clamp_length_max(RADIUS)
    }
}

pub(super) fn draw(
    view: Res<MatchView>,
    selected: Res<SelectedTarget>,
    rig: Res<CameraRig>,
    mut painter: Painter,
) {
    let lift = if rig.in_cockpit() { COCKPIT_LIFT } else { 0.0 };
    let bottom_left = Vec2::new(MARGIN + RADIUS, painter.page().y - MARGIN - RADIUS - lift);
    let centre = if painter.is_for_touch() { Vec2::splat(RADIUS + 12.0) } else { bottom_left };
    let radar = Radar::new(centre, &painter.eye);
    draw_background(&mut painter, &radar, &view);
    draw_arena_edge(&mut painter, &radar, &view);
    draw_runways(&mut painter, &radar, &view);
    draw_ships(&mut painter, &radar, &view);
    draw_objectives(&mut painter, &radar, &view);
    draw_objects(&mut painter, &radar, &view, selected.target);
    draw_hidden_enemies(&mut painter, &radar, &view);
    draw_other_aircraft(&mut painter, &radar, &view, selected.target);
    if let Some(own) = view.own() {
        let nose = radar.blip_of_offset(own.flight.nose().xz().as_vec2());
        painter.arrow(centre, nose.normalize_or(Vec2::NEG_Y), Vec2::new(5.5, 4.0), WHITE);
    }
}

fn square(centre: Vec2, half_size: f32) -> Rect {
    Rect::from_center_half_size(centre, Vec2::splat(half_size))
}

fn is_crowded(view: &MatchView) -> bool {
    view.aircraft.len() > MAX_UNCROWDED_AIRCRAFT
}

/// The disc, a ring at the range of the guns, and north.
fn draw_background(painter: &mut Painter, radar: &Radar, view: &MatchView) {
    painter.panel(square(radar.centre, RADIUS + 4.0), RADIUS + 4.0, faded(PANEL, 0.92));
    let gun_range_m = view.own().map_or(0.0, |own| view.type_of(own).guns.range_m as f32);
    painter.circle(radar.centre, RADIUS * gun_range_m / RANGE_M, 1.0, faded(WHITE, 0.12));
    let north = radar.blip_of_offset(Vec2::NEG_Y * RANGE_M * 0.88);
    painter.text(radar.centre + north, Align::Centre, SMALL - 1.0, GREY, tr!("hud-compass-north"));
}

fn draw_arena_edge(painter: &mut Painter, radar: &Radar, view: &MatchView) {
    let radius_m = view.level().airspace.arena.radius_m as f32;
    for dot in 0..ARENA_EDGE_DOTS {
        let direction = Vec2::from_angle(f32::from(dot) / f32::from(ARENA_EDGE_DOTS) * TAU);
        let blip = radar.blip_of_offset(direction * radius_m - radar.origin.as_vec2());
        if blip.length() < RADIUS {
            painter.panel(square(radar.centre + blip, 0.7), 0.7, faded(GOLD, 0.6));
        }
    }
}

fn draw_runways(painter: &mut Painter, radar: &Radar, view: &MatchView) {
    for airfield in view.terrain().airfields() {
        let [from, to] =
            [-1.0, 1.0].map(|end| radar.blip(airfield.place(DVec2::Y * RUNWAY_M.y * end)));
        if from.length().max(to.length()) < RADIUS {
            painter.line(radar.centre + from, radar.centre + to, 2.5, faded(GREY, 0.3));
        }
    }
}

/// Each is a line along its keel. Other units show only as their parts.
fn draw_ships(painter: &mut Painter, radar: &Radar, view: &MatchView) {
    let vehicles = view.level().airspace.fleet.vehicles_after(view.tick(), view.age_seconds);
    for ship in vehicles.filter(|vehicle| vehicle.unit.kind.spec().travel == Travel::Sea) {
        let keel = ship.pose.ahead() * ship.spec.bounds.reach_m().z;
        let [bow, stern] = [keel, -keel].map(|end| radar.blip(ship.pose.position + end));
        let colour = match ship.unit.team {
            None => GREY,
            team if are_friends(team, view.team()) => FRIEND,
            Some(_) => FOE,
        };
        if ship.wrecked_seconds.is_none() && bow.length().max(stern.length()) < RADIUS {
            painter.line(radar.centre + bow, radar.centre + stern, 3.0, faded(colour, 0.55));
        }
    }
}

/// A zone is its letter, and any other place that an objective names is a ring.
fn draw_objectives(painter: &mut Painter, radar: &Radar, view: &MatchView) {
    for site in zones::marked(&view.roster().objectives, painter.eye.position) {
        let at = radar.clamped_to_rim(radar.blip(site.centre));
        painter.text(at, Align::Centre, SMALL, site.colour(), site.letter());
    }
    for objective in &view.roster().objectives {
        let (Some(task), Some(place)) = (objective.open_task(), objective.place) else { continue };
        let at = radar.clamped_to_rim(radar.blip(place));
        match task {
            Task::Hold(_) => {}
            Task::FlyThrough(_) => painter.circle(at, 3.6, 1.4, GOLD),
            _ => painter.circle(at, 4.4, 1.2, WHITE),
        }
    }
}

fn draw_objects(painter: &mut Painter, radar: &Radar, view: &MatchView, target: Option<Target>) {
    for object in &view.objects {
        let blip = radar.blip(object.position);
        let colour = if target == Some(Target::Object(object.id)) {
            Some(GOLD)
        } else if blip.length() > RADIUS {
            None
        } else {
            object_colour(object.kind, are_friends(object.team, view.team()), is_crowded(view))
        };
        if let Some(colour) = colour {
            painter.panel(square(radar.clamped_to_rim(blip), 1.8), 0.5, colour);
        }
    }
}

/// `None` for an object that the radar does not show.
fn object_colour(kind: Kind, is_friend: bool, is_crowded: bool) -> Option<Vec4> {
    if let Some(pickup) = &kind.spec().pickup {
        return Some(if pickup.health > 0.0 { faded(HEALTHY, 0.7) } else { faded(GOLD, 0.35) });
    }
    if kind.is_guided() && !is_crowded {
        return Some(WHITE);
    }
    kind.hull().map(|_| if is_friend { faded(FRIEND, 0.6) } else { FOE })
}

/// Where enemies were last seen, and where the fight is. Low on the disc, a warning to a pilot who
/// can no longer hide.
fn draw_hidden_enemies(painter: &mut Painter, radar: &Radar, view: &MatchView) {
    for seen in hidden_enemies::last_seen(view) {
        let at = radar.clamped_to_rim(radar.blip(seen.state.flight.position));
        painter.diamond(at, 3.2, 1.0, faded(FOE, seen.freshness(view.tick()).sqrt()));
    }
    if let Some(place) = hidden_enemies::action(view) {
        painter.circle(radar.clamped_to_rim(radar.blip(place)), 5.0, 1.4, FOE);
    }
    if view.at_tick().contacts.is_revealed {
        let at = radar.centre + Vec2::Y * 0.62 * RADIUS;
        painter.text(at, Align::Centre, SMALL - 1.0, GOLD, tr!("hud-radar-revealed"));
    }
}

fn draw_other_aircraft(
    painter: &mut Painter,
    radar: &Radar,
    view: &MatchView,
    target: Option<Target>,
) {
    let mut distances =
        Vec::from_iter(view.perceived().map(|other| radar.blip(other.flight.position).length()));
    distances.sort_by(f32::total_cmp);
    let dots_from = distances.get(MAX_FULL_SYMBOLS).copied().unwrap_or(f32::INFINITY);

    for other in view.perceived() {
        let blip = radar.blip(other.flight.position);
        let is_target = target == Some(Target::Aircraft(other.id));
        let is_out_of_range = blip.length() > RADIUS;
        if is_out_of_range && is_crowded(view) && !is_target {
            continue;
        }
        let at = radar.clamped_to_rim(blip);
        let is_friend = view.is_friend(other.id.seat);
        let opacity = if is_out_of_range { 0.5 } else { 1.0 };
        if blip.length() >= dots_from && !is_target {
            painter.panel(square(at, 1.0), 1.0, faded(side_colour(is_friend), 0.55));
        } else if is_friend {
            painter.circle(at, 2.6, 0.0, faded(FRIEND, opacity));
        } else {
            let course = radar.blip_of_offset(other.flight.velocity.xz().as_vec2());
            let colour = faded(if is_target { GOLD } else { FOE }, opacity);
            painter.arrow(at, course.normalize_or(Vec2::Y), Vec2::new(4.2, 3.2), colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_objects_colour_follows_from_its_spec() {
        let colour = |kind| object_colour(kind, false, false);
        assert_eq!(colour(Kind::Repair), Some(faded(HEALTHY, 0.7)));
        assert_eq!(colour(Kind::Rearm), Some(faded(GOLD, 0.35)));
        assert_eq!(colour(Kind::Missile), Some(WHITE));
        assert_eq!(colour(Kind::Tower), Some(FOE));
        assert_eq!([Kind::Flare, Kind::Bomb, Kind::Shell].map(colour), [None; 3]);
        assert_eq!(object_colour(Kind::Missile, false, true), None);
    }
}

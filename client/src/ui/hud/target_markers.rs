//! Marks other aircraft and whatever else can be shot, and points to enemies that are out of view.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::targeting::is_objective;
use tallyho_client_core::view::AircraftView;
use tallyho_language::{tr, translated};
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::maths::angle_between;
use tallyho_sim::units::{PartState, Unit};

use crate::input::SelectedTarget;
use crate::scene::maths::smoothstep;
use crate::session::MatchView;
use crate::settings::{Settings, Units};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FOE, GOLD, SMALL, WHITE, capitalised, faded, side_colour};

/// Only the nearest contacts are marked, so that a crowded sky stays readable.
const MAX_MARKERS: usize = 24;
const MAX_NAMES: usize = 5;
/// A name that would be drawn this near to another is left out.
const NAME_SPACING: Vec2 = Vec2::new(80.0, 36.0);
/// Markers fade with distance, and are invisible from this range.
const MARKER_RANGE_M: f32 = 5000.0;
const FRIEND_NAME_RANGE_M: f32 = 700.0;
/// Only spectators see the names of enemies other than the target.
const ENEMY_NAME_RANGE_M: f32 = 1500.0;
/// An aircraft is a threat within this range, if its nose is within this angle of the pilot.
const THREAT_RANGE_M: f64 = 900.0;
const THREAT_CONE_RAD: f64 = 0.45;
const AIRCRAFT_RADIUS_M: f32 = 8.0;
/// A unit's first vehicle is marked within this range, its others within the next, and their mounts
/// within the last.
const UNIT_MARKER_M: f32 = 2500.0;
const VEHICLE_MARKER_M: f32 = 1100.0;
const MOUNT_MARKER_M: f32 = 700.0;
/// The radius of the circle on which pointers stand, as a fraction of the page's shorter side.
pub(super) const POINTER_RADIUS: f32 = 0.3;

/// An aircraft or an object that can have a marker.
struct Contact {
    id: Target,
    position: DVec3,
    radius_m: f32,
    health: f32,
    is_friend: bool,
    is_threat: bool,
}

impl Contact {
    fn range_m(&self, painter: &Painter) -> f32 {
        painter.eye.offset(self.position).length()
    }

    /// Its apparent radius in page units, within limits that keep the marker readable.
    fn radius_on_page(&self, painter: &Painter) -> f32 {
        let reference_pixels = self.radius_m / painter.eye.reference_pixel_m(self.range_m(painter));
        (reference_pixels * painter.window().size().min_element() / 720.0).clamp(9.0, 70.0)
    }
}

/// Where on the page names have been drawn in this frame.
struct NamePositions(Vec<Vec2>);

impl NamePositions {
    /// Returns whether there was room for a name here.
    fn try_reserve(&mut self, at: Vec2) -> bool {
        let is_apart = |other: &Vec2| (*other - at).abs().cmpgt(NAME_SPACING).any();
        let has_room = self.0.len() < MAX_NAMES && self.0.iter().all(is_apart);
        if has_room {
            self.0.push(at);
        }
        has_room
    }
}

pub(super) fn draw(
    view: Res<MatchView>,
    selected: Res<SelectedTarget>,
    settings: Res<Settings>,
    mut painter: Painter,
) {
    let is_target = |contact: &Contact| Some(contact.id) == selected.target;
    let mut contacts = contacts(&view);
    contacts.retain(|contact| is_target(contact) || is_worth_marking(contact, &view, &painter));
    contacts.sort_by_cached_key(|contact| {
        if is_target(contact) { 0 } else { contact.range_m(&painter) as u32 }
    });
    let target_at =
        selected.target.and_then(|target| painter.project_on_page(view.locate(target)?.position));
    let mut names = NamePositions(Vec::from_iter(target_at));

    for contact in contacts.iter().take(MAX_MARKERS) {
        match painter.project_on_page(contact.position) {
            Some(at) if is_target(contact) => {
                draw_target_box(&mut painter, at, contact, &view, settings.hud.units);
            }
            Some(at) => draw_marker(&mut painter, at, contact, &view, &mut names),
            None if contact.is_friend || !view.is_flying() => {}
            None => draw_pointer(&mut painter, contact, is_target(contact)),
        }
    }
}

/// Every other aircraft that is perceived, and every object that can be destroyed and is not friendly.
fn contacts(view: &MatchView) -> Vec<Contact> {
    let aircraft = view.perceived().map(|other| Contact {
        id: Target::Aircraft(other.id),
        position: other.flight.position,
        radius_m: AIRCRAFT_RADIUS_M,
        health: other.health,
        is_friend: view.is_friend(other.id.seat),
        is_threat: view.own().is_some_and(|own| threatens(other, own)),
    });
    let unfriendly = view.objects.iter().filter(|object| !are_friends(object.team, view.team()));
    let objects = unfriendly.filter_map(|object| {
        Some(Contact {
            id: Target::Object(object.id),
            position: object.position,
            radius_m: object.kind.hull()?.radius_m as f32,
            health: object.health,
            is_friend: false,
            is_threat: false,
        })
    });
    aircraft.chain(objects).collect()
}

/// A unit has many parts, which would crowd the page. So a vehicle is marked only when it is in view
/// and fairly near, and what is mounted on a ship only when it can be told from the ship.
fn is_worth_marking(contact: &Contact, view: &MatchView, painter: &Painter) -> bool {
    let Target::Object(id) = contact.id else { return true };
    if is_objective(view.at_tick(), contact.id) {
        return true;
    }
    let place_in_unit = |unit: &Unit| {
        Some((unit.kind, unit.parts.iter().position(|&part| part == PartState::Standing(id))?))
    };
    let Some((kind, part)) = view.round().units.iter().find_map(place_in_unit) else { return true };
    let range_m = if part == 0 {
        UNIT_MARKER_M
    } else if kind.spec().vehicles.iter().any(|vehicle| vehicle.first_part == part) {
        VEHICLE_MARKER_M
    } else {
        MOUNT_MARKER_M
    };
    contact.range_m(painter) < range_m && painter.project_on_page(contact.position).is_some()
}

fn threatens(other: &AircraftView, own: &AircraftView) -> bool {
    let to_own = own.flight.position - other.flight.position;
    to_own.length() < THREAT_RANGE_M && angle_between(other.flight.nose(), to_own) < THREAT_CONE_RAD
}

fn name(target: Target, view: &MatchView) -> String {
    match target {
        // In a mission, every enemy is a bot, and a character of the story.
        Target::Aircraft(id)
            if view.briefing().is_none()
                && view.roster().pilot(id.seat).is_some_and(|pilot| pilot.bot) =>
        {
            tr!("hud-marker-bot", name = view.name(id.seat))
        }
        Target::Aircraft(id) => view.name(id.seat).to_owned(),
        Target::Object(id) => {
            view.object(id).map(|object| capitalised(&translated(object.kind))).unwrap_or_default()
        }
    }
}

/// A ring above a friend, an arrow above an enemy aircraft, and a diamond above an object.
fn draw_marker(
    painter: &mut Painter,
    at: Vec2,
    contact: &Contact,
    view: &MatchView,
    names: &mut NamePositions,
) {
    let range_m = contact.range_m(painter);
    let opacity = smoothstep(MARKER_RANGE_M, 0.3 * MARKER_RANGE_M, range_m);
    let colour = faded(side_colour(contact.is_friend), opacity);
    let radius = contact.radius_on_page(painter);
    let above = |gap: f32| at - Vec2::Y * (radius + gap);
    if is_objective(view.at_tick(), contact.id) {
        // Not gold and not a diamond, or it would be taken for the lead marker.
        painter.circle(above(4.0), 9.0, 1.6, faded(WHITE, 0.9));
    }
    match contact.id {
        _ if contact.is_friend => {
            painter.circle(above(4.0), 3.5, 1.8, colour);
            if range_m < FRIEND_NAME_RANGE_M && names.try_reserve(at) {
                painter.text(above(18.0), Align::Centre, SMALL, colour, name(contact.id, view));
            }
        }
        Target::Aircraft(_) => {
            painter.arrow(above(4.0), Vec2::Y, Vec2::new(4.5, 5.5), colour);
            if view.is_spectating() && range_m < ENEMY_NAME_RANGE_M && names.try_reserve(at) {
                let name = name(contact.id, view);
                painter.text(above(19.0), Align::Centre, SMALL, faded(WHITE, 0.8), name);
            }
        }
        Target::Object(_) => painter.diamond(above(4.0), 4.5, 0.0, colour),
    }
}

/// Corner brackets around the selected target, with its name and health above and its range below.
fn draw_target_box(
    painter: &mut Painter,
    at: Vec2,
    target: &Contact,
    view: &MatchView,
    units: Units,
) {
    let half_size = target.radius_on_page(painter) + 8.0;
    painter.panel(Rect::from_center_half_size(at, Vec2::splat(half_size)), 3.0, faded(FOE, 0.05));
    for diagonal in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        let corner = at + diagonal * half_size;
        for axis in Vec2::AXES {
            painter.line(corner, corner - diagonal * axis * 6.0, 1.8, FOE);
        }
    }
    let above = |gap: f32| at - Vec2::Y * (half_size + gap);
    painter.bar(Rect::from_center_size(above(7.0), Vec2::new(34.0, 3.0)), target.health, FOE);
    painter.text(above(19.0), Align::Centre, SMALL, WHITE, name(target.id, view));

    let caption = if is_protected(target.id, view) {
        tr!("hud-marker-protected").to_owned()
    } else {
        let viewer = view.own().map_or(painter.eye.position, |own| own.flight.position);
        units.distance(viewer.distance(target.position))
    };
    painter.text(at + Vec2::Y * (half_size + 11.0), Align::Centre, SMALL, WHITE, caption);
}

fn is_protected(target: Target, view: &MatchView) -> bool {
    let Target::Aircraft(id) = target else { return false };
    view.in_seat(id.seat).is_some_and(|aircraft| aircraft.protected)
}

/// Where the pointer to something out of view stands, given its direction on the screen.
pub(super) fn pointer_position(page: Vec2, direction: Vec2) -> Vec2 {
    page / 2.0 + direction * POINTER_RADIUS * page.min_element()
}

/// A large arrow towards the target or a threat, and a small one towards another nearby enemy.
fn draw_pointer(painter: &mut Painter, contact: &Contact, is_target: bool) {
    let direction = painter.eye.screen_direction_to(painter.eye.offset(contact.position));
    let at = pointer_position(painter.page(), direction);
    let is_near = f64::from(contact.range_m(painter)) < THREAT_RANGE_M;
    if is_target {
        painter.arrow(at, direction, Vec2::new(12.0, 9.0), GOLD);
    } else if contact.is_threat {
        painter.arrow(at, direction, Vec2::new(12.0, 10.0), FOE);
    } else if is_near && matches!(contact.id, Target::Aircraft(_)) {
        painter.arrow(at, direction, Vec2::new(5.0, 4.5), faded(FOE, 0.7));
    }
}

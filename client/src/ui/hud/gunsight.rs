//! The middle of the HUD: crosshair, aim ring, lead marker, gun heat, and hit indicators.

use std::f32::consts::PI;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_language::tr;
use tallyho_sim::flight::Flight;
use tallyho_sim::guns::{lead, torpedo_lead, weapon_lead};
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::motion::Motion;
use tallyho_sim::object_kinds::Tactic;

use crate::input::{FlightInput, SelectedTarget};
use crate::session::MatchView;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FOE, GOLD, PANEL, SMALL, WHITE, faded};

/// The nose, the aim and the lead are directions from the aircraft. All are drawn at this distance,
/// so that they meet on the screen exactly when they agree, wherever the camera is.
const SIGHT_DISTANCE_M: f64 = 450.0;
/// Anything over water that is lower than this is a ship, or a part of one.
const SHIP_HEIGHT_M: f64 = 40.0;
const HIT_MARKER_SECONDS: f64 = 0.25;
const KILL_MARKER_SECONDS: f64 = 0.7;
const DAMAGE_ARC_SECONDS: f64 = 1.2;

/// The time of the latest event of each sort, on the view's clock.
#[derive(Default)]
pub(super) struct RecentHits {
    hit_given: Option<f64>,
    kill: Option<f64>,
    /// With the attacker's seat.
    hit_taken: Option<(f64, Seat)>,
}

impl RecentHits {
    fn update(&mut self, view: &MatchView) {
        for event in &view.events {
            match *event {
                ViewEvent::HitGiven(_) => self.hit_given = Some(view.seconds),
                ViewEvent::Kill(kill) | ViewEvent::BailedOut(kill, _)
                    if kill.killer == Some(view.followed_seat()) =>
                {
                    self.kill = Some(view.seconds)
                }
                ViewEvent::HitTaken { from: Some(attacker) } => {
                    self.hit_taken = Some((view.seconds, attacker))
                }
                _ => {}
            }
        }
    }
}

pub(super) fn draw(
    view: Res<MatchView>,
    flight_input: Res<FlightInput>,
    selected: Res<SelectedTarget>,
    mut recent: Local<RecentHits>,
    mut painter: Painter,
) {
    recent.update(&view);
    let Some(own) = view.own() else { return };
    let flight = &own.flight;
    if flight_input.is_aiming()
        && let Some(at) = project_direction(&painter, flight, flight_input.aim * DVec3::NEG_Z)
    {
        painter.circle(at, 19.0, 1.6, faded(WHITE, 0.8));
    }
    if let Some(target) = selected.target {
        draw_lead_marker(&mut painter, &view, own, target);
        draw_special_lead(&mut painter, &view, own, target);
    }
    if let Some(at) = project_direction(&painter, flight, flight.nose()) {
        draw_crosshair(&mut painter, at);
        draw_gun_heat(&mut painter, at, flight.guns.heat as f32, flight.guns.overheated);
        draw_hit_markers(&mut painter, at, &recent, view.seconds);
    }
    draw_damage_arc(&mut painter, &view, flight, &recent);
}

fn project_direction(painter: &Painter, flight: &Flight, direction: DVec3) -> Option<Vec2> {
    painter.project_on_page(flight.position + direction.normalize() * SIGHT_DISTANCE_M)
}

/// Falls from 1 at `start` to 0 after `duration`, and goes on falling.
fn fraction_left(start: f64, duration: f64, now: f64) -> f32 {
    (1.0 - (now - start) / duration) as f32
}

/// A diamond where the guns must point to hit the target. It turns red when they do.
fn draw_lead_marker(painter: &mut Painter, view: &MatchView, own: &AircraftView, target: Target) {
    let Some(motion) = view.locate(target) else { return };
    let Some(radius_m) = hit_radius_m(target, view) else { return };
    let flight = &own.flight;
    let guns = &view.type_of(own).guns;
    let lead = lead(flight, guns, motion.position, motion.velocity, motion.acceleration);
    if !lead.in_range {
        return;
    }
    let to_lead_point = lead.point - flight.position;
    let Some(at) = project_direction(painter, flight, to_lead_point) else { return };

    // A faint line joins the diamond to its target, once the two are clearly apart.
    if let Some(target_at) = painter.project_on_page(motion.position)
        && target_at.distance(at) > 32.0
    {
        let from = target_at.move_towards(at, 22.0);
        painter.line(from, at.move_towards(target_at, 10.0), 1.0, faded(GOLD, 0.4));
    }
    let miss_m = to_lead_point.reject_from(flight.nose()).length();
    let (outline_width, colour) = if miss_m < radius_m { (3.0, FOE) } else { (1.8, GOLD) };
    painter.diamond(at, 7.0, outline_width, colour);
}

/// Where to aim the special weapon: a small ring for what flies, and a named diamond for a torpedo.
fn draw_special_lead(painter: &mut Painter, view: &MatchView, own: &AircraftView, target: Target) {
    let Some(weapon) = view.weapons().usable_special() else { return };
    let Some(located) = view.locate(target) else { return };
    let motion = Motion { position: located.position, velocity: located.velocity };
    let flight = &own.flight;
    let is_at_sea = matches!(target, Target::Object(_))
        && motion.position.y < SHIP_HEIGHT_M
        && view.terrain().clearance_m(motion.position.with_y(0.0)) >= 0.0;
    let tactic = weapon.kind().tactic();
    let lead = match tactic {
        Some(Tactic::Aimed) => weapon_lead(flight, weapon, motion, located.acceleration),
        Some(Tactic::Run) if is_at_sea => torpedo_lead(flight, weapon, motion),
        _ => return,
    };
    let at = project_direction(painter, flight, lead.point - flight.position);
    let Some(at) = at.filter(|_| lead.in_range) else { return };
    if tactic == Some(Tactic::Run) {
        painter.diamond(at, 12.0, 2.2, GOLD);
        painter.text(
            at + Vec2::Y * 24.0,
            Align::Centre,
            SMALL - 1.0,
            GOLD,
            tr!("hud-sight-torpedo"),
        );
    } else {
        painter.circle(at, 4.0, 1.5, faded(WHITE, 0.9));
    }
}

/// `None` for a target that cannot be damaged.
fn hit_radius_m(target: Target, view: &MatchView) -> Option<f64> {
    match target {
        Target::Aircraft(id) => {
            let aircraft = view.in_seat(id.seat)?;
            (!aircraft.protected).then(|| view.type_of(aircraft).airframe.hit_radius_m)
        }
        Target::Object(id) => Some(view.object(id)?.kind.hull()?.radius_m),
    }
}

fn draw_crosshair(painter: &mut Painter, at: Vec2) {
    painter.circle(at, 1.4, 0.0, WHITE);
    for direction in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
        painter.line(at + direction * 7.0, at + direction * 13.0, 1.6, WHITE);
    }
}

/// A quarter circle to the right of the crosshair, which fills from the bottom.
fn draw_gun_heat(painter: &mut Painter, at: Vec2, heat: f32, is_overheated: bool) {
    const START: f32 = PI / 4.0;
    const SWEEP: f32 = -PI / 2.0;
    if heat > 0.02 {
        let colour = if is_overheated { FOE } else { WHITE.lerp(GOLD, heat) };
        painter.arc(at, 34.0, [START, START + SWEEP], 4.5, faded(PANEL, 0.6));
        painter.arc(at, 34.0, [START, START + SWEEP * heat], 2.6, colour);
    }
    if is_overheated {
        painter.text(at + Vec2::X * 44.0, Align::Left, SMALL, FOE, tr!("hud-sight-guns-hot"));
    }
}

/// A diagonal cross: white for a hit, and larger and red for a kill. Each fades in the second half
/// of its time.
fn draw_hit_markers(painter: &mut Painter, at: Vec2, recent: &RecentHits, now: f64) {
    for (start, duration, [inner, outer], colour) in [
        (recent.hit_given, HIT_MARKER_SECONDS, [9.0, 16.0], WHITE),
        (recent.kill, KILL_MARKER_SECONDS, [11.0, 25.0], FOE),
    ] {
        let opacity = start.map_or(0.0, |start| 2.0 * fraction_left(start, duration, now));
        if opacity <= 0.0 {
            continue;
        }
        for arm in 0..4 {
            let direction = Vec2::from_angle(PI / 4.0 + PI / 2.0 * arm as f32);
            let colour = faded(colour, opacity);
            painter.line(at + direction * inner, at + direction * outer, 2.2, colour);
        }
    }
}

/// A red arc on the side of the last attacker. As on the radar, ahead is up and behind is down.
fn draw_damage_arc(painter: &mut Painter, view: &MatchView, flight: &Flight, recent: &RecentHits) {
    let Some((start, seat)) = recent.hit_taken else { return };
    let Some(attacker) = view.in_seat(seat) else { return };
    let opacity = fraction_left(start, DAMAGE_ARC_SECONDS, view.seconds);
    if opacity > 0.0 {
        let to_attacker = (attacker.flight.position - flight.position).as_vec3();
        let angle = (painter.eye.rotation.conjugate() * to_attacker).xz().to_angle();
        let centre = painter.page() / 2.0;
        painter.arc(centre, 150.0, [angle - 0.35, angle + 0.35], 7.0, faded(FOE, opacity));
    }
}

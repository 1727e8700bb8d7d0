//! The progress of the pilot's missile lock, and pointers to incoming missiles.

use std::f32::consts::TAU;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_language::tr;
use tallyho_sim::lock_on::is_in_lock_range;

use super::target_markers::POINTER_RADIUS;
use crate::input::{Actions, SelectedTarget};
use crate::session::{MatchView, warnings};
use crate::settings::{Action, Settings};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FOE, GOLD, SMALL, WHITE, faded};

const LOCK_RADIUS: f32 = 50.0;
const MAX_POINTERS: usize = 3;
const BLINK_HZ: f64 = 4.0;

pub(super) fn draw_lock(
    view: Res<MatchView>,
    selected: Res<SelectedTarget>,
    actions: Actions,
    mut painter: Painter,
) {
    let weapons = view.weapons();
    let Some(own) = view.own() else { return };
    if let Some(at) = guided_by_pilot(&view).and_then(|target| painter.project_on_page(target)) {
        painter.text(at + Vec2::Y * 78.0, Align::Centre, SMALL, GOLD, tr!("hud-sight-hold-lock"));
    }
    if weapons.lock == 0 {
        return;
    }
    let Some(target) = selected.target.and_then(|target| view.locate(target)) else { return };
    let Some(at) = painter.project_on_page(target.position) else { return };
    if weapons.is_locked() {
        painter.circle(at, LOCK_RADIUS, 2.2, FOE);
        let range_m = target.position.distance(own.flight.position);
        let usable = (weapons.stores.iter())
            .filter(|&(weapon, count)| count > 0 && is_in_lock_range(weapon, range_m));
        let keys = usable
            .map(|(weapon, _)| actions.label(Action::launching(weapon)))
            .reduce(|keys, key| tr!("hud-sight-either-key", keys = keys, key = key))
            .unwrap_or_default();
        let label = tr!("hud-sight-locked", keys = keys);
        painter.text(at + Vec2::Y * 62.0, Align::Centre, SMALL, WHITE, label);
    } else {
        draw_closing_ring(&mut painter, at, f32::from(weapons.lock) / 255.0);
    }
}

/// Where the target is, of a missile of the pilot's that needs the lock held.
fn guided_by_pilot(view: &MatchView) -> Option<DVec3> {
    let mut missiles = (view.objects.iter())
        .filter(|object| object.kind.needs_lock_held() && object.owner == view.player_seat());
    Some(view.locate(missiles.find_map(|missile| missile.target)?)?.position)
}

/// Four arcs that move inwards and grow, until they form a ring at a `progress` of 1.
fn draw_closing_ring(painter: &mut Painter, at: Vec2, progress: f32) {
    let radius = LOCK_RADIUS + 30.0 * (1.0 - progress);
    for middle in [0.125, 0.375, 0.625, 0.875] {
        let angles = [middle - progress / 8.0, middle + progress / 8.0].map(|turns| turns * TAU);
        painter.arc(at, radius, angles, 1.8, faded(GOLD, 0.9));
    }
}

pub(super) fn draw_incoming(view: Res<MatchView>, settings: Res<Settings>, mut painter: Painter) {
    let Some(own) = view.own() else { return };
    for missile in warnings::incoming_missiles(&view).take(MAX_POINTERS) {
        if let Some(at) = painter.project_on_page(missile.position) {
            painter.diamond(at, 13.0, 2.4, FOE);
        }
        let offset = missile.position - own.flight.position;
        let distance = settings.hud.units.distance(offset.length());
        draw_pointer(&mut painter, offset.as_vec3(), distance, view.seconds);
    }
}

/// Two chevrons, of which the outer blinks. As on the radar, ahead is up and behind is down.
fn draw_pointer(painter: &mut Painter, to_missile: Vec3, distance: String, seconds: f64) {
    let direction = (painter.eye.rotation.conjugate() * to_missile).xz().normalize_or(Vec2::Y);
    let page = painter.page();
    let at = page / 2.0 + direction * (POINTER_RADIUS * page.min_element() + 30.0);
    let blink_phase = (seconds * BLINK_HZ).fract() as f32;
    for (tip_distance, opacity) in [(8.0, 1.0), (23.0, 1.0 - blink_phase)] {
        let tip = at + direction * tip_distance;
        for side in [direction.perp(), -direction.perp()] {
            painter.line(tip, tip + (side - direction) * 14.0, 4.5, faded(FOE, opacity));
        }
    }
    painter.text(at - direction * Vec2::new(36.0, 20.0), Align::Centre, SMALL, WHITE, distance);
}

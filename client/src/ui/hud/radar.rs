//! The sky from above, with the way that the pilot looks as up.

use bevy::prelude::*;
use glam::DVec2;
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::terrain::airfield::RUNWAY_M;

use crate::camera::CameraRig;
use crate::input::SelectedTarget;
use crate::session::MatchView;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{
    COCKPIT_LIFT, FOE, FRIEND, GOLD, GREY, HEALTHY, MARGIN, PANEL, SMALL, WHITE, faded,
};

const RADIUS: f32 = 62.0;
const RANGE_M: f32 = 2400.0;
/// In a crowd, those beyond the range are left out rather than lined up on the rim.
const MOST_ON_THE_RIM: usize = 16;
/// Those beyond the nearest so many are specks.
const MOST_IN_FULL: usize = 16;
const EDGE_DOTS: u16 = 120;

pub(super) fn draw(
    view: Res<MatchView>,
    selected: Res<SelectedTarget>,
    rig: Res<CameraRig>,
    mut painter: Painter,
) {
    let raised = if rig.in_cockpit() { COCKPIT_LIFT } else { 0.0 };
    let centre = Vec2::new(MARGIN + RADIUS, painter.page().y - MARGIN - RADIUS - raised);
    let (rotation, here) = (painter.eye.rotation, painter.eye.position.xz());
    // Looking straight up or down, the top of the view still says which way is ahead.
    let ahead = (painter.eye.ahead() - rotation * Vec3::Y * painter.eye.ahead().y)
        .xz()
        .normalize_or(Vec2::NEG_Y);
    let plot =
        |offset: Vec2| Vec2::new(offset.dot(ahead.perp()), -offset.dot(ahead)) * RADIUS / RANGE_M;

    painter.panel(
        Rect::from_center_half_size(centre, Vec2::splat(RADIUS + 4.0)),
        RADIUS + 4.0,
        faded(PANEL, 0.92),
    );
    let guns_m = view.own().map_or(0.0, |own| view.type_of(own).guns.range_m as f32);
    painter.circle(centre, RADIUS * guns_m / RANGE_M, 1.0, faded(WHITE, 0.12));
    painter.text(
        centre + plot(Vec2::NEG_Y * RANGE_M * 0.88),
        Align::Centre,
        SMALL - 1.0,
        GREY,
        "N",
    );
    let edge_m = view.level().airspace.arena.radius_m as f32;
    for dot in 0..EDGE_DOTS {
        let way = Vec2::from_angle(f32::from(dot) / f32::from(EDGE_DOTS) * std::f32::consts::TAU);
        let at = plot(way * edge_m - here.as_vec2());
        if at.length() < RADIUS {
            painter.panel(
                Rect::from_center_half_size(centre + at, Vec2::splat(0.7)),
                0.7,
                faded(GOLD, 0.6),
            );
        }
    }

    let spot = |place: glam::DVec3| plot((place.xz() - here).as_vec2());
    for airfield in view.terrain().airfields() {
        let [from, to] = [-1.0, 1.0].map(|end| spot(airfield.place(DVec2::Y * RUNWAY_M.y * end)));
        if from.length().max(to.length()) < RADIUS {
            painter.line(centre + from, centre + to, 2.5, faded(GREY, 0.3));
        }
    }
    let (selected, crowded) = (selected.target, view.aircraft.len() > MOST_ON_THE_RIM);
    for object in &view.objects {
        let (at, is_selected) =
            (spot(object.position), selected == Some(Target::Object(object.id)));
        let colour = match object.kind {
            _ if is_selected => GOLD,
            _ if at.length() > RADIUS => continue,
            Kind::Repair => faded(HEALTHY, 0.7),
            Kind::Rearm => faded(GOLD, 0.35),
            Kind::Missile if !crowded => WHITE,
            kind if kind.hull().is_none() => continue,
            _ if are_friends(object.team, view.team()) => faded(FRIEND, 0.6),
            _ => FOE,
        };
        painter.panel(
            Rect::from_center_half_size(centre + at.clamp_length_max(RADIUS), Vec2::splat(1.8)),
            0.5,
            colour,
        );
    }
    let mut ranges =
        Vec::from_iter(view.others().map(|other| spot(other.flight.position).length()));
    ranges.sort_by(f32::total_cmp);
    let in_full = ranges.get(MOST_IN_FULL).copied().unwrap_or(f32::INFINITY);
    for other in view.others() {
        let (at, is_selected) =
            (spot(other.flight.position), selected == Some(Target::Aircraft(other.id)));
        let (far, way) = (
            at.length() > RADIUS,
            plot(other.flight.velocity.xz().as_vec2()).normalize_or(Vec2::Y),
        );
        let (at, strength) = (centre + at.clamp_length_max(RADIUS), if far { 0.5 } else { 1.0 });
        if far && crowded && !is_selected {
            continue;
        }
        if spot(other.flight.position).length() >= in_full && !is_selected {
            let colour = if view.is_friend(other.id.seat) { FRIEND } else { FOE };
            painter.panel(
                Rect::from_center_half_size(at, Vec2::splat(1.0)),
                1.0,
                faded(colour, 0.55),
            );
        } else if view.is_friend(other.id.seat) {
            painter.circle(at, 2.6, 0.0, faded(FRIEND, strength));
        } else {
            painter.arrow(
                at,
                way,
                Vec2::new(4.2, 3.2),
                faded(if is_selected { GOLD } else { FOE }, strength),
            );
        }
    }
    if let Some(own) = view.own() {
        painter.arrow(
            centre,
            plot(own.flight.nose().xz().as_vec2()).normalize_or(Vec2::NEG_Y),
            Vec2::new(5.5, 4.0),
            WHITE,
        );
    }
}

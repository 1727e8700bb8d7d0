//! Marks other aircraft and whatever else can be shot, and points to what is out of sight.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::maths::angle_between;

use crate::input::SelectedTarget;
use crate::scene::maths::smoothstep;
use crate::session::MatchView;
use crate::settings::Settings;
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme;
use crate::ui::theme::{FOE, GOLD, SMALL, WHITE, capitalised, faded};

/// Only the nearest are marked, so that a crowded sky stays readable.
const MAX_MARKERS: usize = 24;
const MAX_NAMES: usize = 5;
/// A name that would be written this near to another is left out.
const NAME_ROOM: Vec2 = Vec2::new(80.0, 36.0);
const MARKED_M: f32 = 5000.0;
const NAMED_FRIENDS_M: f32 = 700.0;
/// Only for a spectator.
const NAMED_FOES_M: f32 = 1500.0;
const THREAT_M: f64 = 900.0;
const THREAT_CONE: f64 = 0.45;
/// Pointers stand this share of the page's shorter side from its middle.
pub const POINTER_RADIUS: f32 = 0.3;

struct Marked {
    id: Target,
    position: DVec3,
    radius_m: f32,
    health: f32,
    is_friend: bool,
    threatens: bool,
}

fn marked(view: &MatchView) -> Vec<Marked> {
    let aircraft = view.others().map(|other| Marked {
        id: Target::Aircraft(other.id),
        position: other.flight.position,
        radius_m: 8.0,
        health: other.health,
        is_friend: view.is_friend(other.id.seat),
        threatens: view.own().is_some_and(|own| threatens(other, own)),
    });
    let foreign = view.objects.iter().filter(|object| !are_friends(object.team, view.team()));
    let objects = foreign.filter_map(|object| {
        let (id, radius_m) = (Target::Object(object.id), object.kind.hull()?.radius_m as f32);
        Some(Marked {
            id,
            position: object.position,
            radius_m,
            health: object.health,
            is_friend: false,
            threatens: false,
        })
    });
    aircraft.chain(objects).collect()
}

pub(super) fn draw(
    view: Res<MatchView>,
    selected: Res<SelectedTarget>,
    settings: Res<Settings>,
    mut painter: Painter,
) {
    let mut all = marked(&view);
    all.sort_by_cached_key(|one| {
        if Some(one.id) == selected.target {
            0
        } else {
            painter.eye.offset(one.position).length() as u32
        }
    });
    let target = selected.target.and_then(|target| {
        painter.project_on_page(painter.eye.offset(view.locate(target)?.position))
    });
    let mut named = Vec::from_iter(target);
    let mut has_room_to_name = |at: Vec2| {
        let is_clear = named.len() < MAX_NAMES
            && named.iter().all(|other| (*other - at).abs().cmpgt(NAME_ROOM).any());
        named.extend(is_clear.then_some(at));
        is_clear
    };
    for one in all.iter().take(MAX_MARKERS) {
        let (offset, is_target) =
            (painter.eye.offset(one.position), Some(one.id) == selected.target);
        let range = offset.length();
        let radius = (one.radius_m / painter.eye.reference_pixel_m(range)
            * painter.page().min_element()
            / 720.0)
            .clamp(9.0, 70.0);
        let colour = faded(theme::side(one.is_friend), smoothstep(MARKED_M, 0.3 * MARKED_M, range));
        let above = |at: Vec2, gap: f32| at - Vec2::Y * (radius + gap);
        match (painter.project_on_page(offset), one.id) {
            (Some(at), _) if is_target => {
                let from = view.own().map_or(painter.eye.position, |own| own.flight.position);
                let is_protected = matches!(one.id, Target::Aircraft(id) if view.in_seat(id.seat).is_some_and(|foe| foe.protected));
                let below = if is_protected {
                    "protected".to_owned()
                } else {
                    settings.hud.units.distance(from.distance(one.position))
                };
                highlight(&mut painter, at, radius + 8.0, one.health, [name(one.id, &view), below]);
            }
            (Some(at), _) if one.is_friend => {
                painter.circle(above(at, 4.0), 3.5, 1.8, colour);
                if range < NAMED_FRIENDS_M && has_room_to_name(at) {
                    painter.text(
                        above(at, 18.0),
                        Align::Centre,
                        SMALL,
                        colour,
                        name(one.id, &view),
                    );
                }
            }
            (Some(at), Target::Aircraft(_)) => {
                painter.arrow(above(at, 4.0), Vec2::Y, Vec2::new(4.5, 5.5), colour);
                if view.is_spectating() && range < NAMED_FOES_M && has_room_to_name(at) {
                    painter.text(
                        above(at, 19.0),
                        Align::Centre,
                        SMALL,
                        faded(WHITE, 0.8),
                        name(one.id, &view),
                    );
                }
            }
            (Some(at), Target::Object(_)) => painter.diamond(above(at, 4.0), 4.5, 0.0, colour),
            (None, _) if one.is_friend || !view.is_flying() => {}
            (None, id) => {
                let way = painter.eye.way_to(offset);
                let at = painter.page() / 2.0 + way * POINTER_RADIUS * painter.page().min_element();
                match (is_target, one.threatens) {
                    (true, _) => painter.arrow(at, way, Vec2::new(12.0, 9.0), GOLD),
                    (_, true) => painter.arrow(at, way, Vec2::new(12.0, 10.0), FOE),
                    _ if f64::from(range) < THREAT_M && matches!(id, Target::Aircraft(_)) => {
                        painter.arrow(at, way, Vec2::new(5.0, 4.5), faded(FOE, 0.7))
                    }
                    _ => {}
                }
            }
        }
    }
}

fn name(target: Target, view: &MatchView) -> String {
    match target {
        Target::Aircraft(id) if view.roster().pilot(id.seat).is_some_and(|pilot| pilot.bot) => {
            format!("{} (bot)", view.name(id.seat))
        }
        Target::Aircraft(id) => view.name(id.seat).to_owned(),
        Target::Object(id) => {
            view.object(id).map(|object| capitalised(object.kind.name())).unwrap_or_default()
        }
    }
}

fn threatens(foe: &AircraftView, own: &AircraftView) -> bool {
    let line = own.flight.position - foe.flight.position;
    line.length() < THREAT_M && angle_between(foe.flight.nose(), line) < THREAT_CONE
}

fn highlight(painter: &mut Painter, at: Vec2, half: f32, health: f32, [above, below]: [String; 2]) {
    painter.panel(Rect::from_center_half_size(at, Vec2::splat(half)), 3.0, faded(FOE, 0.05));
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        let point = at + corner * half;
        for axis in Vec2::AXES {
            painter.line(point, point - corner * axis * 6.0, 1.8, FOE);
        }
    }
    painter.bar(
        Rect::from_center_size(at - Vec2::Y * (half + 7.0), Vec2::new(34.0, 3.0)),
        health,
        FOE,
    );
    painter.text(at - Vec2::Y * (half + 19.0), Align::Centre, SMALL, WHITE, above);
    painter.text(at + Vec2::Y * (half + 11.0), Align::Centre, SMALL, WHITE, below);
}

//! What aircraft leave behind them: vapour from the wingtips, exhaust flame, and smoke when hurt.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::flight::Airflow;
use tallyho_sim::ids::AircraftId;

use super::particles::Particles;
use super::ribbon::{RibbonPoint, RibbonStyle, Ribbons};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::aircraft::{AircraftModels, aircraft_are_shown};
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::{InitResettingResource, MatchView};
use crate::settings::Settings;

const VAPOUR_RANGE_M: f32 = 800.0;
const VAPOUR: RibbonStyle =
    RibbonStyle { lasts_seconds: 1.0, step_seconds: 0.07, radius_m: [0.1, 0.6], cover: 0.6 };
/// The acceleration at which vapour begins, and that at which it is thickest.
const VAPOUR_MPS2: [f32; 2] = [55.0, 130.0];
const SMOKES_BELOW_HEALTH: f32 = 0.65;
const PUFFS_PER_SECOND: f32 = 36.0;
const EXHAUST_RANGE_M: f32 = 1500.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_cut::<Vapour>().add_systems(
        Update,
        (
            smoke.in_set(FrameStep::React),
            (draw_vapour, draw_exhaust, draw_jets)
                .in_set(FrameStep::BuildScene)
                .run_if(aircraft_are_shown),
        ),
    );
}

/// For the left wingtip and for the right.
#[derive(Resource, Default)]
struct Vapour(Ribbons<(AircraftId, bool)>);

fn place(drawn: &AircraftView, local: Vec3) -> DVec3 {
    drawn.flight.position + drawn.flight.attitude * local.as_dvec3()
}

fn smoke(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for drawn in view.aircraft.iter().filter(|drawn| drawn.health < SMOKES_BELOW_HEALTH) {
        let (flight, burning) =
            (&drawn.flight, (1.15 - drawn.health / SMOKES_BELOW_HEALTH).min(1.0));
        let range = eye.offset(flight.position).length();
        if particles.has_room(range) {
            // Farther off, fewer and larger puffs make the same trail. The pilot's own is slight,
            // because the camera flies in it.
            let far = 1.0 + range / 700.0;
            let (size, share) =
                if drawn.id.seat == view.followed_seat() { (0.5, 0.5) } else { (far, far.recip()) };
            for ago in particles.births(PUFFS_PER_SECOND * share, view.delta_seconds) {
                let at = place(drawn, Vec3::new(0.0, -0.3, 1.0))
                    - flight.velocity * f64::from(ago) * 0.5;
                particles.smoke(at, flight.velocity.as_vec3(), burning, size);
            }
        }
    }
}

fn draw_vapour(
    (view, eye, models): (Res<MatchView>, Res<Eye>, Res<AircraftModels>),
    mut vapour: ResMut<Vapour>,
    mut scene: ResMut<Scene>,
) {
    for drawn in view
        .aircraft
        .iter()
        .filter(|drawn| eye.offset(drawn.flight.position).length() < VAPOUR_RANGE_M)
    {
        let tip = models.airframe(drawn).wingtip;
        let thickness =
            smoothstep(VAPOUR_MPS2[0], VAPOUR_MPS2[1], drawn.acceleration.length() as f32);
        for (is_right, tip) in [(false, tip.with_x(-tip.x)), (true, tip)] {
            let knot = RibbonPoint { at: place(drawn, tip), thickness, seconds: view.seconds };
            vapour.0.extend((drawn.id, is_right), knot, VAPOUR);
        }
    }
    vapour.0.draw(VAPOUR, view.seconds, &eye, &mut scene);
}

fn draw_jets(
    view: Res<MatchView>,
    eye: Res<Eye>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    let flicker = 0.9 + 0.2 * (view.seconds * 131.0).fract() as f32;
    for drawn in &view.aircraft {
        let (aircraft, range) = (view.type_of(drawn), eye.offset(drawn.flight.position).length());
        if range > EXHAUST_RANGE_M {
            continue;
        }
        let thrust = if drawn.flight.boosting { 2.2 } else { drawn.controls.power() as f32 };
        let hovering = if drawn.flight.landed {
            0.0
        } else {
            Airflow::over(&drawn.flight, aircraft).hover as f32
        };
        for nozzle in &aircraft.shape.nozzles {
            let below = nozzle.mouth_m.with_z(0.0) - Vec3::Y * 2.0 * nozzle.radius_m;
            for (mouth, way, force) in [
                (nozzle.mouth_m + Vec3::Z * nozzle.radius_m, Vec3::Z, thrust),
                (below, Vec3::NEG_Y, 0.7 * hovering),
            ] {
                if force < 0.05 {
                    continue;
                }
                let [from, to] = [mouth, mouth + way * 4.5 * nozzle.radius_m * force * flicker]
                    .map(|at| eye.offset(place(drawn, at)));
                let (radius, colour) = (
                    (0.9 * nozzle.radius_m).max(eye.reference_pixel_m(range)),
                    nozzle.flame.linear().powf(0.6),
                );
                scene.sprites.push(
                    Sprite::streak(AtlasCell::Spark, from, to, radius)
                        .shine(colour * (0.35 + 0.5 * force)),
                );
                let halo = Sprite::streak(AtlasCell::Halo, from, to, 3.0 * radius)
                    .shine(colour * 0.22 * force);
                scene.sprites.extend(settings.picture.glow.then_some(halo));
            }
        }
    }
}

fn draw_exhaust(
    view: Res<MatchView>,
    eye: Res<Eye>,
    settings: Res<Settings>,
    mut scene: ResMut<Scene>,
) {
    let flicker = 0.8 + 0.4 * (view.seconds * 131.0).fract() as f32;
    for drawn in &view.aircraft {
        let (range, boosting) = (eye.offset(drawn.flight.position).length(), drawn.flight.boosting);
        if range > if boosting { EXHAUST_RANGE_M } else { EXHAUST_RANGE_M / 8.0 } {
            continue;
        }
        let force = flicker * if boosting { 2.6 } else { 0.8 * drawn.controls.power() as f32 };
        let colour = if boosting { Vec3::new(0.35, 0.6, 1.3) } else { Vec3::new(1.0, 0.42, 0.12) };
        for &pipe in &view.type_of(drawn).shape.exhausts_m {
            let [from, to] = [pipe, pipe + Vec3::new(0.1 * pipe.x, 0.0, 0.9) * force]
                .map(|at| eye.offset(place(drawn, at)));
            let radius = (0.07 + 0.07 * force).max(eye.reference_pixel_m(range));
            scene.sprites.push(
                Sprite::streak(AtlasCell::Spark, from, to, radius)
                    .shine(colour * (0.6 + 0.6 * force)),
            );
            let halo = Sprite::streak(AtlasCell::Halo, from, to, 4.5 * radius)
                .shine(colour * 0.25 * force);
            scene.sprites.extend(settings.picture.glow.then_some(halo));
        }
    }
}

//! Draws smoke screens, each as a few large billows that fill the sphere which blocks sight.

use bevy::prelude::*;
use tallyho_sim::objects::Object;
use tallyho_sim::random::hash;
use tallyho_sim::tick::TICK_SECONDS;

use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::{random_fractions, smoothstep};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::MatchView;

/// It blocks sight from the first moment to the last, so it swells and thins quickly.
const SWELLING_SECONDS: f32 = 0.3;
const THINNING_SECONDS: f32 = 1.4;
const SMOKE: Vec3 = Vec3::new(0.52, 0.52, 0.5);
/// The directions from the middle of the billows around the core.
const BILLOWS: [Vec3; 6] = [
    Vec3::new(0.9, 0.35, 0.25),
    Vec3::new(-0.65, 0.45, 0.6),
    Vec3::new(-0.2, 0.75, -0.63),
    Vec3::new(0.55, -0.4, -0.73),
    Vec3::new(-0.85, -0.4, -0.35),
    Vec3::new(0.15, -0.5, 0.85),
];
/// From inside, one veil stands in for the billows. It hangs beyond the aircraft that the eye follows.
const VEIL_RANGE_M: f32 = 32.0;
const VEIL_OPACITY: f32 = 0.93;
/// The veil comes on between these ages, by when the pilot who laid the screen has left it.
const VEIL_AGE_SECONDS: [f32; 2] = [0.7, 1.2];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

struct Screen {
    seed: u64,
    /// From the eye.
    offset: Vec3,
    radius_m: f32,
    age_seconds: f32,
    /// From 1 down to 0.
    density: f32,
}

fn draw(view: Res<MatchView>, eye: Res<Eye>, mut scene: ResMut<Scene>) {
    let mut veil = 0.0_f32;
    for object in &view.objects {
        let Some(screen) = Screen::of(object, view.age_seconds, &eye) else { continue };
        veil = veil.max(screen.veil());
        screen.add_billows(&eye, &mut scene);
    }
    if veil > 0.02 {
        let centre = eye.ahead() * VEIL_RANGE_M;
        let sprite = Sprite::billboard(AtlasCell::Spark, centre, 7.0 * VEIL_RANGE_M, 0.0);
        scene.sprites.push(sprite.lit(SMOKE, VEIL_OPACITY * veil));
    }
}

impl Screen {
    /// `None` if the object is no screen.
    fn of(object: &Object, since_tick_seconds: f64, eye: &Eye) -> Option<Screen> {
        let full_radius_m = object.kind.spec().screen_radius_m? as f32;
        let life_seconds = object.kind.weapon()?.spec().life_seconds as f32;
        let left_seconds =
            (f64::from(object.ticks_left?) * TICK_SECONDS - since_tick_seconds) as f32;
        let age_seconds = (life_seconds - left_seconds).max(0.0);
        let density = smoothstep(0.0, THINNING_SECONDS, left_seconds);
        let swelling = 1.0 - 0.95 * (-age_seconds / SWELLING_SECONDS).exp();
        let spreading = 1.0 + 0.1 * age_seconds / life_seconds + 0.15 * (1.0 - density);
        Some(Screen {
            seed: object.id.0.into(),
            offset: eye.offset(object.position),
            radius_m: full_radius_m * swelling * spreading,
            age_seconds,
            density,
        })
    }

    /// How much it veils the eye, from 0 to 1.
    fn veil(&self) -> f32 {
        smoothstep(1.15, 0.75, self.offset.length() / self.radius_m)
            * smoothstep(VEIL_AGE_SECONDS[0], VEIL_AGE_SECONDS[1], self.age_seconds)
            * self.density
    }

    fn add_billows(&self, eye: &Eye, scene: &mut Scene) {
        // The core alone hides what is behind it, so the others can fade before they fill the view.
        let core = (Vec3::ZERO, 1.25, [0.4, 0.8]);
        let outer = BILLOWS.map(|direction| (direction, 0.66, [1.6, 2.6]));
        for (index, (direction, share, fade)) in (0u64..).zip([core].into_iter().chain(outer)) {
            let [angle, spin, shade, ..] = random_fractions(hash(self.seed, index));
            let centre = self.offset + direction * 0.58 * self.radius_m;
            let radius_m: f32 = share * self.radius_m;
            let opacity = self.density * smoothstep(fade[0], fade[1], centre.length() / radius_m);
            if opacity > 0.02 && eye.sees_sphere(centre, radius_m) {
                let angle = 6.0 * angle + 0.3 * (spin - 0.5) * self.age_seconds;
                let colour = SMOKE * (0.85 + 0.3 * direction.y + 0.2 * shade);
                let billow = Sprite::billboard(AtlasCell::Smoke, centre, radius_m, angle);
                scene.sprites.push(billow.lit(colour, opacity));
            }
        }
    }
}

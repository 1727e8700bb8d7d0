//! Draws the flames, beacons and halos of objects.

use bevy::prelude::*;
use tallyho_sim::objects::Object;

use super::EFFECTS_RANGE_M;
use super::looks::{Halo, LightSource, Look};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::MatchView;
use crate::settings::Settings;

const CULLING_RADIUS_M: f32 = 30.0;
const WHITE_HOT: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

fn draw(view: Res<MatchView>, eye: Res<Eye>, settings: Res<Settings>, mut scene: ResMut<Scene>) {
    for object in &view.objects {
        let Some(source) = light_source(object, view.seconds, &eye) else { continue };
        let look = Look::of(object.kind);
        if let Some(flame) = look.flame {
            scene.sprites.push(flame(&source).lit(Vec3::ZERO, 1.0).heat(WHITE_HOT));
        }
        scene.sprites.extend(look.beacon.map(|beacon| beacon(&source)));
        if let Some(halo) = look.halo
            && settings.picture.glow
        {
            scene.sprites.extend(halo_sprite(halo(&source), source.offset));
        }
    }
}

/// `None` if the object is out of range or out of view.
fn light_source(object: &Object, seconds: f64, eye: &Eye) -> Option<LightSource> {
    let offset = eye.offset(object.position);
    let range = offset.length();
    if range > EFFECTS_RANGE_M || !eye.sees_sphere(offset, CULLING_RADIUS_M) {
        return None;
    }
    Some(LightSource {
        offset,
        backwards: -object.velocity.as_vec3().normalize_or_zero(),
        flicker: (seconds * 97.0 + f64::from(object.id.0) * 0.37).fract() as f32,
        seconds: seconds + f64::from(object.id.0) * 0.37,
        pixel_m: eye.reference_pixel_m(range),
    })
}

/// `None` if the eye is so near that the halo would fill the screen.
fn halo_sprite(halo: Halo, offset: Vec3) -> Option<Sprite> {
    (offset.length() > 2.0 * halo.radius_m).then(|| {
        Sprite::billboard(AtlasCell::Halo, offset, halo.radius_m, 0.0).emissive(halo.light)
    })
}

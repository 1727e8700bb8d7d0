//! What people have done to a tile's land: fields and hedges, yards, ways, and the shadows of buildings.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};
use tallyho_sim::maths::smoothstep;
use tallyho_sim::random::hash;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::terrain::noise::lattice;
use tallyho_sim::terrain::places::{Material, Place, Solid, Way};
use tallyho_sim::world::{Houses, World};

use super::{Sample, TEXELS, TileSamples};
use crate::scene::way_looks::WayLook;

/// Tiles above these levels are too coarse to show fields, and to show ways and buildings.
const MAX_FIELDS_LEVEL: u8 = 3;
const MAX_WAYS_LEVEL: u8 = 2;
/// Fields spread this far from a village, in the most farmed world.
const FARMLAND_M: f64 = 780.0;
const PARCEL_M: DVec2 = DVec2::new(112.0, 72.0);
const HEDGE_M: f64 = 3.5;
/// No tree stands this near to a way or a building.
const CLEARING_M: f64 = 7.0;
/// A shadow is cut off at this length.
const LONGEST_SHADOW_M: f64 = 260.0;

const FARM_CROPS: [Vec3; 7] = [
    Vec3::new(0.56, 0.4, 0.09),
    Vec3::new(0.46, 0.37, 0.13),
    Vec3::new(0.6, 0.52, 0.04),
    Vec3::new(0.2, 0.115, 0.055),
    Vec3::new(0.22, 0.4, 0.05),
    Vec3::new(0.1, 0.26, 0.045),
    Vec3::new(0.3, 0.42, 0.09),
];
const DESERT_CROPS: [Vec3; 3] =
    [Vec3::new(0.13, 0.27, 0.05), Vec3::new(0.24, 0.34, 0.06), Vec3::new(0.5, 0.4, 0.1)];
const SOLAR_PANELS: [Vec3; 1] = [Vec3::new(0.04, 0.11, 0.3)];

/// At one texel.
#[derive(Clone, Copy, Default)]
pub struct LandUse {
    /// The colour that is laid over the natural land, already multiplied by `share`.
    paint: Vec3,
    share: f32,
    /// The share of the sun that buildings keep off.
    pub shadow: f32,
    /// No wood grows here, and no tree at all unless it is a hedge.
    pub is_cleared: bool,
    pub is_hedge: bool,
}

impl LandUse {
    pub fn over(&self, natural: Vec3) -> Vec3 {
        natural * (1.0 - self.share) + self.paint
    }

    fn lay(&mut self, colour: Vec3, share: f64) {
        let share = share as f32;
        self.paint = self.paint.lerp(colour, share);
        self.share += (1.0 - self.share) * share;
    }
}

/// Row by row from the north, as the samples are.
pub fn survey(samples: &TileSamples, terrain: &Terrain, to_sun: Vec3) -> Vec<LandUse> {
    let mut map = Map { samples, uses: vec![LandUse::default(); TEXELS * TEXELS] };
    if samples.key.level > MAX_FIELDS_LEVEL {
        return map.uses;
    }
    let world = terrain.world();
    let half_side_m = samples.key.side_m() / 2.0;
    let middle = samples.key.corner() + half_side_m;
    let regions = Vec::from_iter(terrain.regions_near(middle, half_side_m + FARMLAND_M));
    let places = || regions.iter().flat_map(|region| region.places());
    for village in places().filter(|place| place.landmark.is_none()) {
        map.farm(village, world);
    }
    if samples.key.level > MAX_WAYS_LEVEL {
        return map.uses;
    }
    for place in places() {
        if map.is_near(place.bounds(), LONGEST_SHADOW_M) {
            place.solids().for_each(|solid| map.build(solid, to_sun.as_dvec3(), world));
        }
    }
    for region in terrain.regions_near(middle, half_side_m - 1.0) {
        terrain.ways_in(&region).iter().for_each(|way| map.pave(way, world));
    }
    map.uses
}

struct Map<'a> {
    samples: &'a TileSamples,
    uses: Vec<LandUse>,
}

impl Map<'_> {
    fn is_near(&self, [min, max]: [DVec3; 2], margin_m: f64) -> bool {
        let corner = self.samples.key.corner();
        (max.xz() + margin_m).cmpge(corner).all()
            && (min.xz() - margin_m).cmple(corner + self.samples.key.side_m()).all()
    }

    /// Visits the texels in the rectangle around some bounds.
    fn visit(
        &mut self,
        bounds: [DVec3; 2],
        margin_m: f64,
        mut visit: impl FnMut(&Sample, &mut LandUse),
    ) {
        let [one, other] = bounds;
        let bounds = [one.min(other), one.max(other)];
        if !self.is_near(bounds, margin_m) {
            return;
        }
        let first = self.samples.texel(bounds[0].xz() - margin_m).ceil().as_usizevec2();
        let last = self.samples.texel(bounds[1].xz() + margin_m).as_usizevec2();
        for z in first.y..=last.y.min(TEXELS - 1) {
            for x in first.x..=last.x.min(TEXELS - 1) {
                visit(self.samples.sample(x, z), &mut self.uses[z * TEXELS + x]);
            }
        }
    }

    /// A patchwork of parcels, in rows that run along the village's main street.
    fn farm(&mut self, village: &Place, world: &World) {
        let reach_m = FARMLAND_M * world.places().fields;
        let Some(street) = village.ways.first() else { return };
        let along = (street.points[1] - street.points[0]).xz().normalize();
        let key = hash(village.centre.x.to_bits(), 0);
        let style = world.places().houses;
        let crops: &[Vec3] = match style {
            Houses::Cottages | Houses::Chalets => &FARM_CROPS,
            Houses::Adobe => &DESERT_CROPS,
            Houses::Domes => &SOLAR_PANELS,
        };
        let is_hedged = crops.len() == FARM_CROPS.len();
        let hedge = world.palette.forest.linear() * 0.8;
        let step_m = self.samples.step_m;
        let [min, max] = village.bounds();
        let built_m = 0.3 * (max - min).xz().length();
        self.visit([village.centre; 2], (reach_m + built_m).min(FARMLAND_M), |sample, land| {
            let offset = (sample.position - village.centre).xz();
            land.is_cleared |= offset.length() < built_m;
            let mut local = DVec2::new(offset.dot(along), offset.dot(along.perp())) / PARCEL_M;
            local.x += f64::from(hash(key, local.y.floor().to_bits()) as u8) / 256.0;
            let parcel = local.floor();
            let [crop, luck, ..] = lattice(key, parcel.x as i64, parcel.y as i64).to_le_bytes();
            let remoteness = (((parcel + 0.5) * PARCEL_M).length() - built_m) / reach_m.max(1.0);
            let cover = sample.cover;
            let fertility = (1.0 - cover.rock) * (1.0 - cover.snow) * (1.0 - cover.mown);
            let is_dry = world.sea.is_none() || (sample.position.y > 1.0 && cover.sand < 0.5);
            let fitness = smoothstep(0.46, 0.38, sample.slope) * f64::from(fertility);
            let is_farmed = (-0.05..0.3 + 0.5 * f64::from(luck) / 256.0).contains(&remoteness);
            if !is_farmed || !is_dry || fitness < 0.05 || land.share > 0.5 {
                return;
            }
            let inside_m = ((0.5 - (local - parcel - 0.5).abs()) * PARCEL_M).min_element();
            let inside = smoothstep(
                -0.5,
                0.5,
                (inside_m - HEDGE_M * if is_hedged { 1.0 } else { 3.0 }) / step_m,
            );
            land.lay(crops[usize::from(crop) % crops.len()], 0.92 * fitness * inside);
            if is_hedged {
                land.lay(hedge, fitness * (1.0 - inside) * (2.0 * HEDGE_M / step_m).min(1.0));
            }
            land.is_cleared |= fitness > 0.5;
            land.is_hedge = is_hedged && inside_m < HEDGE_M;
        });
    }

    /// The yard around a solid, if it stands on the ground, and its shadow.
    fn build(&mut self, solid: &Solid, to_sun: DVec3, world: &World) {
        let step_m = self.samples.step_m;
        let radius_m = solid.half_sizes[0].midpoint(solid.half_sizes[1]).element_sum() / 2.0;
        let yard = world.palette.sand.linear() * 0.55;
        let [min, max] = solid.bounds();
        let is_house = solid.material == Material::Wall;
        self.visit([min, max], CLEARING_M + step_m / 2.0, |sample, land| {
            if min.y < sample.position.y + 15.0 {
                land.is_cleared = true;
                land.is_hedge = false;
            }
            if is_house {
                let outside_m = (sample.position - solid.ends[0]).xz().length() - radius_m;
                land.lay(yard, 0.6 * smoothstep(9.0, 2.0, outside_m));
            }
        });
        if solid.material == Material::Water || radius_m < 0.15 * step_m {
            return;
        }
        let reach_m = (LONGEST_SHADOW_M * to_sun.y).max(30.0);
        let shadow_ends =
            [min, max, min - to_sun * reach_m / to_sun.y, max - to_sun * reach_m / to_sun.y];
        let [low, high] =
            [DVec3::min, DVec3::max].map(|pick| shadow_ends.into_iter().fold(min, pick));
        let far_m =
            if is_house || solid.material == Material::Roof { 45.0 } else { LONGEST_SHADOW_M };
        let bounds = [low.max(min - far_m), high.min(max + far_m)];
        self.visit(bounds, step_m, |sample, land| {
            // The solid's axis, as the sun casts it on this texel's height.
            let ground_m = sample.position.y.max(if world.sea.is_some() { 0.0 } else { f64::MIN });
            if max.y < ground_m {
                return;
            }
            let [from, to] =
                solid.ends.map(|end| (end - to_sun * (end.y - ground_m).max(0.0) / to_sun.y).xz());
            let share =
                coverage(distance_to_line(sample.position.xz(), from, to), radius_m, step_m);
            land.shadow = land.shadow.max(0.8 * share as f32);
        });
    }

    fn pave(&mut self, way: &Way, world: &World) {
        let look = WayLook::of(way.kind, world);
        let step_m = self.samples.step_m;
        // Each texel takes only the nearest piece, or it would be laid twice at the joints.
        let mut shares = Vec::new();
        for [from, to] in way.pieces_on_land() {
            let corner = self.samples.key.corner();
            self.visit([from, to], look.half_width_m + CLEARING_M + step_m, |sample, land| {
                let distance_m = distance_to_line(sample.position.xz(), from.xz(), to.xz());
                if distance_m < look.half_width_m + CLEARING_M {
                    land.is_cleared = true;
                    land.is_hedge = false;
                }
                let texel = ((sample.position.xz() - corner) / step_m).round().as_usizevec2();
                shares.resize(TEXELS * TEXELS, 0.0_f64);
                let share = &mut shares[texel.y * TEXELS + texel.x];
                *share = share.max(coverage(distance_m, look.half_width_m, step_m));
            });
        }
        // From afar, a road shows by its pale verges more than by its tarmac.
        let colour = look.colour.lerp(world.palette.sand.linear() * 0.6, 0.45);
        for (land, share) in self.uses.iter_mut().zip(shares) {
            land.lay(colour, share);
        }
    }
}

/// The share of a texel that a band covers, whose middle is this far away.
fn coverage(distance_m: f64, half_width_m: f64, step_m: f64) -> f64 {
    ((half_width_m - distance_m) / step_m + 0.6).clamp(0.0, (2.4 * half_width_m / step_m).min(1.0))
}

fn distance_to_line(at: DVec2, from: DVec2, to: DVec2) -> f64 {
    let line = to - from;
    let share = (at - from).dot(line) / line.length_squared().max(1e-9);
    at.distance(from + line * share.clamp(0.0, 1.0))
}

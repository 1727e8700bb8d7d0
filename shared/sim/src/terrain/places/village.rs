//! A village: a main street along the slope, a few side streets, houses along them all, and a church.

use glam::{DVec2, DVec3};

use super::survey::Survey;
use super::{Lamp, Material, Place, Way, WayKind};
use crate::maths::flat;
use crate::world::Houses;

const CANDIDATE_SITES: usize = 22;
/// No two villages of a region are nearer than this.
const SPACING_M: f64 = 650.0;
/// Nothing is built on land that is steeper, in rise over run, or less far above the sea.
const MAX_SLOPE: f64 = 0.42;
const MIN_FREEBOARD_M: f64 = 1.5;
/// The length of street that each house has, and how far it stands back from the middle.
const PLOT_M: f64 = 23.0;
const SETBACK_M: f64 = 16.0;
/// A site with room for fewer houses is given up.
const MIN_HOUSES: usize = 10;

/// `plenty`, from 0 to 1, is how large the village may be.
pub(super) fn build(survey: &mut Survey, plenty: f64) {
    let Some(centre) = choose_site(survey) else { return };
    let along = survey.uphill(centre).cross(DVec3::Y).normalize_or(survey.random_heading());
    let plots = (4.0 + 6.0 * plenty * survey.random.between(0.4, 1.0)) as usize;
    let main_street = street(survey, centre, along, plots);
    let mut streets = Vec::new();
    for &junction in main_street.iter().skip(2).step_by(4) {
        let remoteness = junction.distance(centre) / (PLOT_M * plots as f64);
        let length = plots as f64 * (0.8 - 0.5 * remoteness) * survey.random.between(0.6, 1.1);
        streets.push(street(survey, junction, along.cross(DVec3::Y), length as usize));
    }
    streets.insert(0, main_street);

    let mut village = Place::new(None, centre);
    let houses = build_houses(survey, &streets, &mut village);
    let streets = streets.into_iter().filter(|points| points.len() > 1);
    village.ways = streets.map(|points| Way::on_land(WayKind::Street, points)).collect();
    if houses >= MIN_HOUSES {
        survey.build(village, Survey::is_allowed);
    }
}

/// The flattest of some sites, with a liking for low ones, which are near the water.
fn choose_site(survey: &mut Survey) -> Option<DVec3> {
    let snow_m = survey.field.landscape().world.palette.snow_above_m;
    let mut best = None;
    let mut least_cost = MAX_SLOPE;
    for _ in 0..CANDIDATE_SITES {
        let site = survey.random_land(240.0);
        let mut villages = survey.places.iter().filter(|place| place.landmark.is_none());
        if !is_dry_and_free(survey, site)
            || site.y > snow_m
            || villages.any(|village| village.centre.distance(site) < SPACING_M)
        {
            continue;
        }
        let around = [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z].map(|way| {
            let land = survey.land(site + way * 70.0);
            (land.y - site.y).abs() / 70.0 + if is_dry_and_free(survey, land) { 0.0 } else { 0.3 }
        });
        let cost = around.iter().sum::<f64>() / 4.0 + site.y / 3000.0;
        if cost < least_cost {
            least_cost = cost;
            best = Some(site);
        }
    }
    best
}

fn is_dry_and_free(survey: &Survey, land: DVec3) -> bool {
    survey.depth_m(land) < -MIN_FREEBOARD_M && survey.is_free(land)
}

/// A gently bending street that runs both ways from a point, for as long as the land allows.
fn street(survey: &mut Survey, middle: DVec3, along: DVec3, plots_each_way: usize) -> Vec<DVec3> {
    let mut points = vec![middle];
    for mut heading in [along, -along] {
        let bend = survey.random.between(-0.07, 0.07);
        for _ in 0..plots_each_way {
            let last = points[points.len() - 1];
            heading = (heading + heading.cross(DVec3::Y) * bend).normalize();
            let next = survey.land(last + heading * PLOT_M);
            if !is_dry_and_free(survey, next) || (next.y - last.y).abs() > MAX_SLOPE * PLOT_M {
                break;
            }
            points.push(next);
        }
        points.reverse();
    }
    points
}

/// Where a building stands.
#[derive(Clone, Copy)]
struct Plot {
    land: DVec3,
    /// The direction of its street.
    along: DVec3,
    slope: f64,
}

/// Returns how many were built. The plot nearest to the centre gets the church.
fn build_houses(survey: &mut Survey, streets: &[Vec<DVec3>], village: &mut Place) -> usize {
    let style = survey.field.landscape().world.places().houses;
    let mut plots = plots_along(survey, streets);
    let from_centre = |plot: &Plot| plot.land.distance(village.centre);
    plots.sort_by(|a, b| from_centre(a).total_cmp(&from_centre(b)));

    let mut taken: Vec<(DVec3, f64)> = Vec::new();
    for plot in plots {
        let is_church = taken.is_empty();
        let radius_m = if is_church { 19.0 } else { 9.5 };
        let overlaps = |&(at, other_m): &(DVec3, f64)| at.distance(plot.land) < radius_m + other_m;
        // The edge of a village has gardens between its houses.
        let is_garden = survey.random.chance(plot.land.distance(village.centre) / 700.0);
        if is_garden || taken.iter().any(overlaps) {
            continue;
        }
        taken.push((plot.land, radius_m));
        if is_church {
            church(style, plot, village);
        } else {
            house(style, plot, survey, village);
        }
    }
    for &point in streets.iter().flat_map(|street| street.iter().step_by(3)) {
        village.lamp(Lamp::Street, point + DVec3::Y * 6.0);
    }
    taken.len()
}

fn plots_along(survey: &mut Survey, streets: &[Vec<DVec3>]) -> Vec<Plot> {
    let mut plots = Vec::new();
    for pair in streets.iter().flat_map(|street| street.windows(2)) {
        let along = flat(pair[1] - pair[0]).normalize();
        for side in [-1.0, 1.0] {
            let back_m = side * (SETBACK_M + survey.random.between(0.0, 4.0));
            let land = survey.land(pair[0].midpoint(pair[1]) + along.cross(DVec3::Y) * back_m);
            let slope = ((land.y - pair[0].y).abs() + (pair[1].y - pair[0].y).abs()) / PLOT_M;
            let mut points = streets.iter().flatten();
            let blocks_street = points.any(|&point| flat(point - land).length() < SETBACK_M);
            if slope < 1.5 * MAX_SLOPE && !blocks_street && has_room(survey, land) {
                plots.push(Plot { land, along, slope });
            }
        }
    }
    plots
}

/// Whether the largest building would be on dry land, and within what is allowed.
fn has_room(survey: &Survey, land: DVec3) -> bool {
    let corners = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];
    is_dry_and_free(survey, land)
        && corners.iter().all(|&[x, z]| survey.is_allowed(land + DVec3::new(x, 0.0, z) * 28.0))
}

impl Plot {
    /// Adds walls this high above the plot, on foundations that reach the lowest ground. Returns
    /// the middle of their top.
    fn walls(self, half_size: DVec2, height_m: f64, village: &mut Place) -> DVec3 {
        let footing_m = 2.0 + self.slope * half_size.max_element();
        let base = self.land - DVec3::Y * footing_m;
        village.block(base, self.along, half_size, footing_m + height_m, Material::Wall);
        self.land + DVec3::Y * height_m
    }

    /// Adds a gabled roof that overhangs by `eaves_m`.
    fn roof(self, base: DVec3, half_size: DVec2, pitch: f64, eaves_m: f64, village: &mut Place) {
        let half_size = half_size + eaves_m;
        let half_sizes = [half_size, half_size.with_y(0.0)];
        village.taper(base, self.along, half_sizes, half_size.y * pitch, Material::Roof);
    }

    fn dome(self, radius_m: f64, crown: Material, village: &mut Place) {
        let mut base = self.land - DVec3::Y * (2.0 + self.slope * radius_m);
        let mut last_radius_m = radius_m;
        let rings = [(0.35, 1.0, Material::Wall), (0.75, 0.72, crown), (0.98, 0.25, crown)];
        for (height, width, material) in rings {
            let top = self.land + DVec3::Y * height * radius_m;
            village.tube([base, top], [last_radius_m, width * radius_m], material);
            base = top;
            last_radius_m = width * radius_m;
        }
    }
}

fn house(style: Houses, plot: Plot, survey: &mut Survey, village: &mut Place) {
    let random = &mut survey.random;
    let half_size = DVec2::new(random.between(6.0, 8.5), random.between(4.5, 6.0));
    let is_central = plot.land.distance(village.centre) < 90.0;
    let storeys = 1 + usize::from(is_central) + random.index(2);
    let height_m = 1.0 + 3.4 * storeys as f64;
    let along = if random.chance(0.3) { plot.along.cross(DVec3::Y) } else { plot.along };
    let plot = Plot { along, ..plot };
    match style {
        Houses::Cottages => {
            let top = plot.walls(half_size, height_m, village);
            plot.roof(top, half_size, 0.85, 0.6, village);
        }
        Houses::Chalets => {
            let top = plot.walls(half_size, height_m, village);
            plot.roof(top, half_size, 0.55, 1.8, village);
        }
        Houses::Adobe => {
            let top = plot.walls(half_size, height_m, village);
            let material = if random.chance(0.35) { Material::Roof } else { Material::Masonry };
            village.block(top + along * half_size.x * 0.4, along, half_size * 0.5, 2.6, material);
        }
        Houses::Domes if random.chance(0.5) => {
            plot.dome(half_size.x, Material::WhitePaint, village);
        }
        Houses::Domes => {
            let middle = plot.land + DVec3::Y * 2.5;
            let ends = [-1.0, 1.0].map(|end| middle + along * end * half_size.x);
            village.tube(ends, [4.0; 2], Material::WhitePaint);
            village.tube([middle - along, middle + along], [4.4; 2], Material::Roof);
        }
    }
}

/// Among domes, the largest dome takes the place of a church.
fn church(style: Houses, plot: Plot, village: &mut Place) {
    if style == Houses::Domes {
        plot.dome(18.0, Material::Glass, village);
        village.lamp(Lamp::Warning, plot.land + DVec3::Y * 19.0);
        return;
    }
    let nave = DVec2::new(12.0, 6.5);
    let top = plot.walls(nave, 12.0, village);
    plot.roof(top, nave, 1.1, 0.5, village);
    let tower = DVec2::splat(4.2);
    let belfry = Plot { land: plot.land + plot.along * 14.0, ..plot }.walls(tower, 28.0, village);
    let spire_m = if style == Houses::Adobe { 6.0 } else { 19.0 };
    village.taper(belfry, plot.along, [tower + 0.6, DVec2::ZERO], spire_m, Material::Roof);
}

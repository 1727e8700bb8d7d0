//! Finds a mission's places, routes and units on its land.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3, Vec3Swizzles};
use tallyho_sim::airspace::EDGE_WARNING_M;
use tallyho_sim::data_file::FieldError;
use tallyho_sim::maths::direction;
use tallyho_sim::random::{Random, hash};
use tallyho_sim::terms::Briefing;
use tallyho_sim::terrain::{Surface, Terrain};
use tallyho_sim::tick::Tick;
use tallyho_sim::units::siting::{self, Area};
use tallyho_sim::units::{Route, Travel, Unit, UnitId};

use super::check::error;
use super::features::Feature;
use super::objective::Aim;
use super::routes::low_route;
use super::script::{PlaceSpec, Script, TargetSpec};
use super::words::Name;

const USUAL_HEIGHT_M: f64 = 200.0;
const USUAL_SPACING_M: f64 = 450.0;
const USUAL_UNIT_RANGE_M: f64 = 1200.0;
const USUAL_TARGET_SPACING_M: f64 = 70.0;
/// The line from each ring to the next clears the land by this much.
const COURSE_MARGIN_M: f64 = 10.0;
/// Targets stand on a spiral that turns by this from each to the next, which spaces them evenly.
const GOLDEN_ANGLE: f64 = 2.399_963;
/// For each target, this many points of the spiral are tried.
const SITES_PER_TARGET: usize = 40;
/// The cosine of the steepest ground for a building.
const MIN_NORMAL_Y: f64 = 0.93;

/// Each map has an entry for every name that a checked script uses.
#[derive(Default)]
pub(crate) struct Layout {
    pub places: BTreeMap<Name, DVec3>,
    pub routes: BTreeMap<Name, Vec<DVec3>>,
    pub unit_routes: BTreeMap<Name, Route>,
    /// The centre of each of a group's targets.
    pub target_sites: BTreeMap<Name, Vec<DVec3>>,
}

impl Layout {
    pub fn survey(script: &Script, terrain: &Terrain) -> Result<Layout, FieldError> {
        let mut layout = Layout::default();
        layout.find_places(script, terrain)?;
        layout.lay_routes(script, terrain)?;
        layout.site_units(script, terrain)?;
        for (name, targets) in &script.targets {
            let sites = target_sites(targets, layout.places[&targets.at], terrain);
            let no_room =
                || error(format!("targets.{name}.at"), "has too little level, dry ground");
            layout.target_sites.insert(name.clone(), sites.ok_or_else(no_room)?);
        }
        layout.check_objectives(script, terrain)?;
        Ok(layout)
    }

    /// A place may depend on others, in any order, so each pass finds those that it now can.
    fn find_places(&mut self, script: &Script, terrain: &Terrain) -> Result<(), FieldError> {
        for _ in 0..script.places.len() {
            for (name, spec) in &script.places {
                let mut needs = spec.nearest.iter().chain(Some(&spec.at).filter(|&at| at != name));
                let must_wait = needs.any(|other| {
                    script.places.contains_key(other) && !self.places.contains_key(other)
                });
                if must_wait || self.places.contains_key(name) {
                    continue;
                }
                let key = format!("places.{name}.at");
                let place = self.find_place(spec, terrain).map_err(|cause| error(&key, cause))?;
                let range_m = place.xz().length();
                if range_m > script.arena_radius_m() - EDGE_WARNING_M {
                    let cause = format!(
                        "is {range_m:.0} m from the centre, at the edge of the arena or beyond; raise arena_km"
                    );
                    return Err(error(key, cause));
                }
                self.places.insert(name.clone(), place);
            }
        }
        match script.places.keys().find(|name| !self.places.contains_key(name)) {
            Some(name) => Err(error(
                format!("places.{name}"),
                "depends on itself, or on places that depend on each other",
            )),
            None => Ok(()),
        }
    }

    fn find_place(&self, spec: &PlaceSpec, terrain: &Terrain) -> Result<DVec3, String> {
        let offset = DVec2::new(spec.east_m, -spec.north_m);
        let at = match self.places.get(&spec.at) {
            Some(other) => other.xz(),
            None => {
                let feature = Feature::named(&spec.at)
                    .map_err(|cause| format!("names no place, and {cause}"))?;
                let from = spec.nearest.as_ref().map_or(DVec2::ZERO, |name| self.places[name].xz());
                let found = feature.find(from, spec.nth.unwrap_or(1), terrain);
                let found = found
                    .ok_or(format!("finds no such {} near there; try another seed", spec.at))?;
                if spec.in_opening {
                    return found.opening.ok_or(format!("finds no opening in that {}", spec.at));
                }
                found.at
            }
        };
        let along = match terrain.airfield_at(at) {
            Some(team) => terrain.airfields()[team.index()].heading.xz() * spec.along_m,
            None if spec.along_m == 0.0 => DVec2::ZERO,
            None => return Err("is no airfield, so it has no runway for along_m".to_owned()),
        };
        let at = at + along + offset;
        Ok(DVec3::new(at.x, terrain.skyline_m(at) + spec.height_m.unwrap_or(USUAL_HEIGHT_M), at.y))
    }

    fn lay_routes(&mut self, script: &Script, terrain: &Terrain) -> Result<(), FieldError> {
        for (name, route) in &script.routes {
            let mut points = Vec::from_iter(route.through.iter().map(|place| self.places[place]));
            let every_m = route.every_m.unwrap_or(USUAL_SPACING_M);
            let too_long = || {
                let cause = format!(
                    "needs more than {} points; shorten it, or raise every_m",
                    Briefing::MAX_PATH_POINTS
                );
                error(format!("routes.{name}"), cause)
            };
            if let Some(height_m) = route.low_m {
                let places = Vec::from_iter(points.iter().map(|point| point.xz()));
                // The search is slow, so a route that is plainly too long is refused before it.
                let straight_m: f64 = places.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
                if straight_m > every_m.min(1000.0) * Briefing::MAX_PATH_POINTS as f64 {
                    return Err(too_long());
                }
                points = low_route(&places, height_m, every_m, terrain);
            }
            if points.len() > Briefing::MAX_PATH_POINTS {
                return Err(too_long());
            }
            if points.iter().any(|point| point.xz().length() > script.arena_radius_m()) {
                return Err(error(format!("routes.{name}"), "leaves the arena; raise arena_km"));
            }
            self.routes.insert(name.clone(), points);
        }
        Ok(())
    }

    fn site_units(&mut self, script: &Script, terrain: &Terrain) -> Result<(), FieldError> {
        let mut others = Vec::new();
        for (name, spec) in &script.units {
            let area = Area {
                centre: self.places[&spec.at].xz(),
                radius_m: spec.within_m.unwrap_or(USUAL_UNIT_RANGE_M),
                from_origin_m: script.arena_radius_m() - EDGE_WARNING_M,
            };
            let mut random = Random::new(name.bytes().map(u64::from).fold(terrain.key(), hash));
            let unit_on = |route| Unit {
                id: UnitId(0),
                kind: spec.kind,
                team: None,
                route,
                speed_mps: 1,
                departed: Tick(0),
                parts: Vec::new(),
            };
            let route = siting::find_route(spec.kind, area, &others, terrain, &mut random);
            let Some(unit) = route.map(unit_on).filter(|unit| unit.fits(terrain)) else {
                let room = match spec.kind.spec().travel {
                    Travel::Sea => "open sea",
                    Travel::Rail => "free railway",
                    Travel::Road => "free road",
                    Travel::Air | Travel::None => "level ground",
                };
                let cause =
                    format!("has no {room} within {} m; move it, or raise within_m", area.radius_m);
                return Err(error(format!("units.{name}.at"), cause));
            };
            self.unit_routes.insert(name.clone(), unit.route);
            others.push(unit);
        }
        Ok(())
    }

    fn check_objectives(&self, script: &Script, terrain: &Terrain) -> Result<(), FieldError> {
        for (number, stage) in script.stages.iter().enumerate() {
            for (index, objective) in stage.objectives.iter().enumerate() {
                let fault = match objective.aim() {
                    Aim::Land(name) => self.landing_fault(name, terrain),
                    Aim::FlyThrough(route) => self.course_fault(route, script, terrain),
                    _ => None,
                };
                if let Some((key, cause)) = fault {
                    return Err(error(
                        format!("stages[{number}].objectives[{index}].{key}"),
                        cause,
                    ));
                }
            }
        }
        Ok(())
    }

    /// A carrier is not a place, and can always be landed on.
    fn landing_fault(&self, name: &Name, terrain: &Terrain) -> Option<(&'static str, String)> {
        let is_airfield = terrain.airfield_at(self.places.get(name)?.xz()).is_some();
        (!is_airfield).then(|| ("land", format!("can never be done: {name} is not on an airfield")))
    }

    /// Pilots fly straight at the next ring, so no land may be in the way. A low route is laid clear.
    fn course_fault(
        &self,
        route: &Name,
        script: &Script,
        terrain: &Terrain,
    ) -> Option<(&'static str, String)> {
        let spec = Some(&script.routes[route]).filter(|spec| spec.low_m.is_none())?;
        let is_blocked = |leg: &&[Name]| {
            let [from, to] = [0, 1].map(|end| self.places[&leg[end]] - DVec3::Y * COURSE_MARGIN_M);
            terrain.sweep(from, to).is_some_and(|impact| impact.surface == Surface::Land)
        };
        let leg = spec.through.windows(2).find(is_blocked)?;
        let cause = format!(
            "leads into the land between {} and {}; raise or move one, or give the route a low_m",
            leg[0], leg[1]
        );
        Some(("fly_through", cause))
    }
}

/// Buildings stand on dry, level ground that is no runway. The rest float at the place's height.
fn target_sites(spec: &TargetSpec, place: DVec3, terrain: &Terrain) -> Option<Vec<DVec3>> {
    let spacing_m = spec.spacing_m.unwrap_or(USUAL_TARGET_SPACING_M);
    let mut spiral = (0..spec.kinds.len() * SITES_PER_TARGET).map(|index| {
        place
            + direction(index as f64 * GOLDEN_ANGLE, 0.0) * 0.6 * spacing_m * (index as f64).sqrt()
    });
    let is_buildable = |point: &DVec3| {
        let at = point.xz();
        let land_m = terrain.land_m(at);
        let is_runway = terrain
            .airfields()
            .iter()
            .any(|field| field.distance_m(at) == 0.0 && field.local(at).x.abs() < 70.0);
        // The skyline is the sea where that is higher, and what is built where there is any.
        terrain.skyline_m(at) <= land_m && terrain.normal(at).y > MIN_NORMAL_Y && !is_runway
    };
    let sites = spec.kinds.iter().map(|kind| {
        if !kind.is_structure() {
            return spiral.next();
        }
        let site = spiral.find(is_buildable)?;
        Some(site.with_y(terrain.land_m(site.xz()) + kind.spec().centre_height_m))
    });
    sites.collect()
}

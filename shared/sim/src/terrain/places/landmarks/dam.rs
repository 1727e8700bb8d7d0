//! A concrete dam across a side valley, and the lake that it holds.

use std::collections::BTreeSet;

use glam::{DVec2, DVec3};

use crate::terrain::places::gaps::Gap;
use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Lamp, Material, Place};
use crate::world::LandmarkKind;

const SITES_TRIED: usize = 26;
const HEIGHT_M: f64 = 70.0;
const FREEBOARD_M: f64 = 5.0;
/// The lake is found by flooding a grid of these cells, whose rows lie along the dam.
const CELL_M: f64 = 32.0;
/// With fewer cells it is a puddle. With more, the water is taken to have found a way out.
const LAKE_CELLS: [usize; 2] = [18, 260];

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    (0..SITES_TRIED).find_map(|_| {
        let is_hillside = |survey: &Survey, land: DVec3| survey.depth_m(land) < -10.0;
        let floor = descend(survey.find_land(3, 350.0, is_hillside)?, survey);
        let crest_m = floor.y + HEIGHT_M;
        let gap = Gap::across(survey, floor, 260.0, |land, _| land.y > crest_m)?;
        let gap = Gap { banks: gap.banks.map(|bank| bank.with_y(crest_m)) };
        let sideways = gap.along().cross(DVec3::Y);
        let upstream = sideways * survey.uphill(floor).dot(sideways).signum();
        let cells = flood(&gap, floor, upstream, survey)?;

        let mut dam = Place::new(Some(LandmarkKind::Dam), floor);
        wall(&gap, floor.y - 25.0, upstream, &mut dam);
        lake(&cells, floor.with_y(crest_m - FREEBOARD_M), gap.along(), upstream, &mut dam);
        Some(dam)
    })
}

/// Goes a little way downhill, which tends to end on a valley's floor.
fn descend(start: DVec3, survey: &Survey) -> DVec3 {
    [90.0, 70.0, 50.0].into_iter().fold(start, |land, stride_m| {
        survey.ground(land - survey.uphill(land).normalize_or_zero() * stride_m)
    })
}

/// The cells under water, each as its row upstream of the dam and its place in that row.
fn flood(gap: &Gap, floor: DVec3, upstream: DVec3, survey: &Survey) -> Option<BTreeSet<[i32; 2]>> {
    let level_m = gap.banks[0].y - FREEBOARD_M;
    let ends = gap.banks.map(|bank| (bank - floor).dot(gap.along()) / CELL_M);
    let mut wet = BTreeSet::new();
    let mut to_visit = vec![[0, 0]];
    while let Some([row, column]) = to_visit.pop() {
        if row < 0 || wet.contains(&[row, column]) {
            continue;
        }
        let at = floor + (upstream * f64::from(row) + gap.along() * f64::from(column)) * CELL_M;
        if survey.land(at).y >= level_m {
            continue;
        }
        let flows_round_the_end = row == 0 && !(ends[0]..=ends[1]).contains(&f64::from(column));
        if flows_round_the_end || wet.len() >= LAKE_CELLS[1] || !survey.is_free(at) {
            return None;
        }
        wet.insert([row, column]);
        to_visit.extend([
            [row + 1, column],
            [row, column + 1],
            [row, column - 1],
            [row - 1, column],
        ]);
    }
    (wet.len() >= LAKE_CELLS[0]).then_some(wet)
}

fn wall(gap: &Gap, foot_m: f64, upstream: DVec3, dam: &mut Place) {
    let crest_m = gap.banks[0].y;
    let sections = (gap.length_m() / 40.0).ceil() as u32;
    let half_length_m = gap.length_m() / f64::from(sections) / 2.0;
    for section in 0..sections {
        let top = gap.at((f64::from(section) + 0.5) / f64::from(sections));
        let foot = top.with_y(foot_m);
        let profile = |half_length_m: f64, proud_m: f64| {
            [30.0, 5.0].map(|half_depth_m| DVec2::new(half_length_m, half_depth_m + proud_m))
        };
        dam.taper(
            foot,
            gap.along(),
            profile(half_length_m, 0.0),
            crest_m - foot_m,
            Material::Concrete,
        );
        let rib = foot + gap.along() * half_length_m;
        dam.taper(rib, gap.along(), profile(2.0, 2.5), crest_m - foot_m + 2.5, Material::Masonry);
        dam.lamp(Lamp::Street, top + DVec3::Y * 4.0);
    }
    for share in [0.38, 0.62] {
        let intake = gap.at(share) + upstream * 16.0;
        dam.column(intake - DVec3::Y * 12.0, [6.0; 2], 26.0, Material::Wall);
        dam.column(intake + DVec3::Y * 14.0, [7.0, 0.5], 7.0, Material::Roof);
    }
}

/// One slab of water for each run of cells. It reaches to the dry cells around, so that the land
/// hides its edges.
fn lake(cells: &BTreeSet<[i32; 2]>, origin: DVec3, along: DVec3, upstream: DVec3, dam: &mut Place) {
    let cells = Vec::from_iter(cells.iter().copied());
    for run in cells.chunk_by(|[row, column], next| *next == [*row, column + 1]) {
        let [row, first] = run[0].map(f64::from);
        let last = first + (run.len() - 1) as f64;
        let nearest = (row - 1.0).max(0.0);
        let middle = upstream * (nearest + row + 1.0) / 2.0 + along * (first + last) / 2.0;
        let half_size =
            DVec2::new((last - first) / 2.0 + 1.0, (row + 1.0 - nearest) / 2.0) * CELL_M;
        dam.block(
            origin + middle * CELL_M - DVec3::Y * 4.0,
            along,
            half_size,
            4.0,
            Material::Water,
        );
    }
}

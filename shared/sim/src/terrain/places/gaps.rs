//! Finds a strait or a gorge that is worth spanning.

use std::f64::consts::PI;

use glam::DVec3;

use super::survey::Survey;
use crate::maths::{direction, flat};

const STRIDE_M: f64 = 36.0;
const DIRECTIONS: u8 = 6;

/// The two banks of a gap, on the land.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub banks: [DVec3; 2],
}

impl Gap {
    /// The shortest line through `floor` that has a bank on each side within `reach_m`. `is_bank`
    /// is given a point of the land, and the rise over run that led up to it.
    pub fn across(
        survey: &Survey,
        floor: DVec3,
        reach_m: f64,
        is_bank: impl Fn(DVec3, f64) -> bool,
    ) -> Option<Gap> {
        let bank = |heading: DVec3, reach_m: f64| {
            let mut last = floor;
            (1..=(reach_m / STRIDE_M) as u32).find_map(|_| {
                let next = survey.land(last + heading * STRIDE_M);
                let slope = (next.y - last.y) / STRIDE_M;
                last = next;
                is_bank(next, slope).then_some(next)
            })
        };
        let mut shortest: Option<Gap> = None;
        for index in 0..DIRECTIONS {
            let heading = direction(PI * f64::from(index) / f64::from(DIRECTIONS), 0.0);
            let Some(one) = bank(heading, reach_m) else { continue };
            let Some(other) = bank(-heading, reach_m) else { continue };
            let gap = Gap { banks: [one, other] };
            if shortest.is_none_or(|shortest| gap.length_m() < shortest.length_m()) {
                shortest = Some(gap);
            }
        }
        shortest
    }

    /// A gorge at least this deep, with a rim that is flat enough to build on at each side.
    pub fn find_gorge(
        survey: &mut Survey,
        tries: usize,
        depth_m: f64,
        reach_m: f64,
    ) -> Option<Gap> {
        (0..tries).find_map(|_| {
            let low = [(); 4].map(|()| survey.random_land(300.0));
            let floor = survey.ground(low.into_iter().min_by(|a, b| a.y.total_cmp(&b.y))?);
            let is_rim = |land: DVec3, slope: f64| land.y > floor.y + depth_m && slope < 0.4;
            let gap = Gap::across(survey, floor, reach_m, is_rim)?;
            (gap.is_level() && gap.is_free(survey)).then_some(gap)
        })
    }

    /// Water with a shore on each side.
    pub fn find_strait(survey: &mut Survey, tries: usize, reach_m: f64) -> Option<Gap> {
        (0..tries).find_map(|_| {
            let floor = survey.find_land(4, 250.0, |survey, land| survey.depth_m(land) > 0.5)?;
            let gap = Gap::across(survey, floor, reach_m, |land, _| survey.depth_m(land) < -2.5)?;
            (gap.length_m() > 150.0 && gap.is_level() && gap.is_free(survey)).then_some(gap)
        })
    }

    /// Ignoring height.
    pub fn length_m(&self) -> f64 {
        flat(self.banks[1] - self.banks[0]).length()
    }

    /// The level unit vector from the first bank to the second.
    pub fn along(&self) -> DVec3 {
        flat(self.banks[1] - self.banks[0]).normalize()
    }

    /// The point that is this share of the way from the first bank to the second.
    pub fn at(&self, share: f64) -> DVec3 {
        self.banks[0].lerp(self.banks[1], share)
    }

    fn is_level(&self) -> bool {
        (self.banks[0].y - self.banks[1].y).abs() < 0.07 * self.length_m()
    }

    fn is_free(&self, survey: &Survey) -> bool {
        (0..=8).all(|eighth| survey.is_free(self.at(f64::from(eighth) / 8.0)))
    }
}

//! Which of the nearest enemies a bot perceives.
//!
//! Lines of sight are costly, so a bot tests only a few at each scan: that to its target, and those
//! that are most overdue. It remembers the answers for the rest.

use super::{Contact, Situation};
use crate::ids::{AircraftId, Target};
use crate::sight::ALWAYS_PERCEIVED_M;
use crate::tick::{Tick, ticks};

/// How many of the nearest enemies a bot attends to.
pub(super) const ENEMY_COUNT: usize = 6;
/// How many overdue lines it tests at each scan: while it has a target, and while it looks for one.
const TESTS_WITH_TARGET: usize = 1;
const TESTS_WITHOUT_TARGET: usize = 3;
/// An enemy who has never been looked for is as overdue as if that were this long ago.
const UNTESTED_TICKS: i32 = ticks(2.0);
/// A bot that has a target does not look for an enemy who is more than this many times as far away,
/// and beyond any gun's range. It would neither switch to them nor need to dodge them.
const IRRELEVANT_RANGE_RATIO: f64 = 2.5;
const ALWAYS_RELEVANT_M: f64 = 1100.0;

#[derive(Debug, Default)]
pub(super) struct Sightings([Option<Sighting>; ENEMY_COUNT]);

#[derive(Clone, Copy, Debug)]
struct Sighting {
    enemy: AircraftId,
    tested: Tick,
    is_perceived: bool,
}

impl Sightings {
    /// For one of the nearest enemies.
    pub fn is_perceived(&self, enemy: AircraftId) -> bool {
        self.of(enemy).is_some_and(|sighting| sighting.is_perceived)
    }

    /// For any enemy.
    pub fn perceives(&self, enemy: &Contact, situation: &Situation) -> bool {
        self.is_perceived(enemy.id) || enemy.exposure.reaches(situation.range_m(enemy.position))
    }

    /// Called at each scan with the nearest enemies, hidden or not. Any others are forgotten.
    pub fn update<'a>(
        &mut self,
        enemies: impl Iterator<Item = &'a Contact>,
        target: Option<Target>,
        situation: &Situation,
    ) {
        let now = situation.tick;
        let look_for = |enemy: &Contact| Sighting {
            enemy: enemy.id,
            tested: now,
            is_perceived: situation.has_sight_of(enemy.position),
        };
        let target_motion = target.and_then(|target| situation.motion(target));
        let relevant_m = target_motion.map_or(f64::INFINITY, |target| {
            (IRRELEVANT_RANGE_RATIO * situation.range_m(target.position)).max(ALWAYS_RELEVANT_M)
        });

        let mut updated = [None; ENEMY_COUNT];
        // How overdue each test is, and its place in `updated` with its enemy.
        let mut overdue = [(0.0, None); ENEMY_COUNT];
        for (index, enemy) in enemies.enumerate().take(ENEMY_COUNT) {
            let range_m = situation.range_m(enemy.position);
            let is_free = range_m < ALWAYS_PERCEIVED_M || situation.sight.is_none();
            if enemy.exposure.reaches(range_m) {
                updated[index] =
                    Some(Sighting { enemy: enemy.id, tested: now, is_perceived: true });
            } else if is_free || target == Some(Target::Aircraft(enemy.id)) {
                updated[index] = Some(look_for(enemy));
            } else if range_m < relevant_m {
                updated[index] = self.of(enemy.id);
                let age_ticks = updated[index].map_or(UNTESTED_TICKS, |known| now - known.tested);
                overdue[index] = (f64::from(age_ticks) / range_m, Some((index, enemy)));
            }
        }

        overdue.sort_by(|a, b| b.0.total_cmp(&a.0));
        let tests = if target.is_some() { TESTS_WITH_TARGET } else { TESTS_WITHOUT_TARGET };
        for (index, enemy) in overdue.into_iter().filter_map(|(_, test)| test).take(tests) {
            updated[index] = Some(look_for(enemy));
        }
        self.0 = updated;
    }

    fn of(&self, enemy: AircraftId) -> Option<Sighting> {
        self.0.iter().flatten().copied().find(|sighting| sighting.enemy == enemy)
    }
}

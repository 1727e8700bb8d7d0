//! Where there has lately been fighting, so that a pilot who perceives no enemy can be pointed to
//! the action. It holds only what enemies gave away, so it tells nothing of one who is hiding.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::terrain::Terrain;
use crate::tick::{Tick, ticks};

const MAX_SPOTS: usize = 64;
/// Fighting this near to a known spot moves that spot.
const SAME_SPOT_M: f64 = 700.0;
/// A spot is forgotten after this long.
const MEMORY_TICKS: i32 = ticks(15.0);
/// A spot counts as this much farther away for each second since it was last active.
const AGE_COST_MPS: f64 = 300.0;
/// The height above the ground of the meeting point in the middle of the arena.
const MEETING_HEIGHT_M: f64 = 200.0;

#[derive(Clone, Debug, Default)]
pub struct Hotspots {
    spots: Vec<Spot>,
}

#[derive(Clone, Copy, Debug)]
struct Spot {
    position: DVec3,
    active: Tick,
}

impl Hotspots {
    pub fn note_fighting(&mut self, position: DVec3, now: Tick) {
        let new = Spot { position, active: now };
        let is_same =
            |spot: &&mut Spot| spot.position.distance_squared(position) < SAME_SPOT_M * SAME_SPOT_M;
        if let Some(same) = self.spots.iter_mut().find(is_same) {
            *same = new;
        } else if self.spots.len() < MAX_SPOTS {
            self.spots.push(new);
        } else if let Some(oldest) = self.spots.iter_mut().max_by_key(|spot| now - spot.active) {
            *oldest = new;
        }
    }

    /// Where a pilot at `from` should look for a fight. When all is quiet it is the middle of the
    /// arena for everyone, so that they meet.
    pub fn best_for(&self, from: DVec3, now: Tick, terrain: &Terrain) -> DVec3 {
        let cost_m = |spot: &Spot| {
            spot.position.xz().distance(from.xz()) + AGE_COST_MPS * now.seconds_since(spot.active)
        };
        let recent = self.spots.iter().filter(|spot| now - spot.active < MEMORY_TICKS);
        match recent.min_by(|a, b| cost_m(a).total_cmp(&cost_m(b))) {
            Some(spot) => spot.position,
            None => DVec3::Y * (terrain.ground_m(DVec2::ZERO) + MEETING_HEIGHT_M),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;
    use crate::terrain::Landscape;
    use crate::world::World;

    #[test]
    fn a_pilot_is_sent_to_a_near_and_recent_fight_or_else_to_the_middle() {
        let terrain = Terrain::new(Landscape::new(World::built_in().remove(0), Seed(1), 0.0));
        let [east, west] = [DVec3::X * 2000.0, DVec3::X * -2000.0];
        let mut hotspots = Hotspots::default();
        let best = |hotspots: &Hotspots, seconds| {
            hotspots.best_for(east / 4.0, Tick(0) + ticks(seconds), &terrain).xz()
        };
        hotspots.note_fighting(west, Tick(0));
        hotspots.note_fighting(east, Tick(0));
        assert_eq!(best(&hotspots, 1.0), east.xz());
        hotspots.note_fighting(west, Tick(0) + ticks(8.0));
        assert_eq!(best(&hotspots, 9.0), west.xz());
        assert_eq!(best(&hotspots, 30.0), DVec2::ZERO);
    }
}

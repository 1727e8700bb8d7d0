//! The ground is the same for everyone, keeps within its bounds, and is swept exactly.

use glam::{DVec2, DVec3};
use tallyho_sim::random::{Random, hash};
use tallyho_sim::terrain::{CELL_M, MAX_RUGGEDNESS, Terrain};

use crate::scene::{assert_near, bare, every_terrain, terrain};

/// Replays name a generator version, so these hashes never change once it is released.
const GOLDEN: [(&str, u64); 5] = [
    ("archipelago", 0x67004a3b3e997915),
    ("alpine", 0x0925b118d828673f),
    ("canyon", 0xcc5f80979d926469),
    ("moon", 0x2a332445e17f9455),
    ("fractal", 0xe60a2d2221a202b7),
];
const FAR_OUT: DVec2 = DVec2::new(1e6, -1e6);

/// Heights from a square 20 km wide.
fn sample_heights(terrain: &Terrain, centre: DVec2) -> Vec<f32> {
    let centre = (centre / CELL_M).as_i64vec2();
    let lines = || (-48..48).map(|line| line * 13);
    let row = |south| lines().map(move |east| terrain.post(centre.x + east, centre.y + south));
    lines().flat_map(row).collect()
}

fn height_range_m(heights: &[f32]) -> (f64, f64) {
    let heights = || heights.iter().copied().map(f64::from);
    (heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max))
}

#[test]
fn every_world_has_the_shape_that_its_generator_version_promises() {
    let shape = |terrain: Terrain| {
        let heights =
            [DVec2::ZERO, FAR_OUT].map(|centre| sample_heights(&terrain, centre)).concat();
        let bits = heights.iter().map(|height| height.to_bits().into());
        (terrain.world().name.clone(), bits.fold(0, hash))
    };
    let found: Vec<(String, u64)> = every_terrain(1940, 1.0).map(shape).collect();
    let lines = found.iter().map(|(world, hash)| format!("    ({world:?}, {hash:#018x}),\n"));
    assert!(
        found.iter().map(|(world, hash)| (world.as_str(), *hash)).eq(GOLDEN),
        "the land has changed; if that was meant, GOLDEN is now:\n{}",
        lines.collect::<String>()
    );
}

#[test]
fn another_seed_is_another_land() {
    for (first, second) in every_terrain(1, 1.0).zip(every_terrain(2, 1.0)) {
        let before = sample_heights(&first, DVec2::ZERO);
        let after = sample_heights(&second, DVec2::ZERO);
        let moved = before.iter().zip(&after).filter(|&(a, b)| (a - b).abs() > 1.0).count();
        assert!(moved > before.len() / 2, "{}", first.world().name);
    }
}

#[test]
fn ruggedness_zero_is_flat_and_dry() {
    for terrain in every_terrain(7, 0.0) {
        let (low, high) = height_range_m(&sample_heights(&terrain, DVec2::ZERO));
        assert!(low == high && low > 0.0, "{}: {low} to {high}", terrain.world().name);
    }
}

#[test]
fn no_post_stands_above_the_highest_height() {
    for (seed, ruggedness) in (1..).zip([0.0, 0.1, 0.25, 1.0, MAX_RUGGEDNESS]) {
        for terrain in every_terrain(seed, ruggedness) {
            let (_, high) = height_range_m(&sample_heights(&terrain, DVec2::ZERO));
            assert!(high <= terrain.highest_m(), "{} reaches {high}", terrain.world().name);
        }
    }
}

#[test]
fn a_thousand_kilometres_out_the_land_is_as_hilly_as_at_the_origin() {
    for terrain in every_terrain(4, 1.0) {
        let [near, far] = [DVec2::ZERO, FAR_OUT].map(|centre| {
            let heights = sample_heights(&terrain, centre);
            heights.windows(2).map(|pair| f64::from(pair[0] - pair[1]).abs()).sum::<f64>()
        });
        assert!((0.4..2.5).contains(&(far / near)), "{}: {far} / {near}", terrain.world().name);
    }
}

#[test]
fn the_land_passes_through_its_posts_wherever_the_cache_has_been() {
    let terrain = terrain("alpine", 2, 1.0);
    // Posts a power of two apart compete for one slot in the cache.
    for _ in 0..2 {
        for apart in (0..28).flat_map(|power| [1i64 << power, -1 << power]) {
            for (east, south) in [(5 + apart, 9), (5, 9 + apart), (5, 9)] {
                let at = DVec2::new(east as f64, south as f64) * CELL_M;
                assert_eq!(terrain.land_m(at), f64::from(terrain.post(east, south)));
            }
        }
    }
}

#[test]
fn a_cell_is_split_from_its_north_west_post_to_its_south_east_one() {
    let terrain = terrain("alpine", 2, 1.0);
    for east in 0..50 {
        let ends = f64::from(terrain.post(east, 7)) + f64::from(terrain.post(east + 1, 8));
        let middle = DVec2::new(east as f64 + 0.5, 7.5) * CELL_M;
        assert_near(terrain.land_m(middle), ends / 2.0, 1e-9);
    }
}

/// Skims the ground along many short paths, some of them along the very edges of triangles.
fn assert_sweeps_agree_with_sampling(centre: DVec2) {
    const SAMPLES: u32 = 400;
    let mut random = Random::new(1);
    for terrain in every_terrain(6, MAX_RUGGEDNESS).map(bare) {
        let mut impacts = 0;
        for path in 0..600 {
            let mut random_offset =
                |metres: f64| DVec2::from([(); 2].map(|()| random.between(-metres, metres)));
            let anywhere = centre + random_offset(4000.0);
            let travel = random_offset(60.0);
            let post = (anywhere / CELL_M).round() * CELL_M;
            let (start, travel) = match path % 8 {
                0 => (post, travel.with_x(0.0)),
                1 => (post, travel.with_y(0.0)),
                2 => (post, DVec2::splat(travel.x)),
                3 => (post, DVec2::ZERO),
                _ => (anywhere, travel),
            };
            let above = |at: DVec2, metres| DVec3::new(at.x, terrain.ground_m(at) + metres, at.y);
            let from = above(start, random.between(0.01, 4.0));
            let to = above(start + travel, random.between(-2.0, 4.0));

            let clearance = |fraction| terrain.clearance_m(from.lerp(to, fraction));
            let mut samples = (0..=SAMPLES).map(|sample| f64::from(sample) / f64::from(SAMPLES));
            let sampled = samples.find(|&fraction| clearance(fraction) < 0.0);
            match terrain.sweep(from, to) {
                None => assert_eq!(sampled, None, "missed the ground from {from} to {to}"),
                Some(impact) => {
                    impacts += 1;
                    assert_near(clearance(impact.fraction), 0.0, 1e-6);
                    assert!(sampled.is_none_or(|sampled| impact.fraction <= sampled));
                    assert!(!terrain.is_clear(from, to, 0.0));
                }
            }
        }
        assert!((100..500).contains(&impacts), "{impacts} paths of 600 met the ground");
    }
}

#[test]
fn a_sweep_meets_the_ground_where_dense_sampling_does() {
    assert_sweeps_agree_with_sampling(DVec2::ZERO);
}

#[test]
fn a_warm_up_and_a_larger_cache_change_no_answer() {
    let plain = terrain("alpine", 3, 2.0);
    let mut random = Random::new(1);
    let warmed_up = Terrain::for_aircraft(plain.landscape().clone(), 1024);
    std::thread::spawn(warmed_up.warm_up_job(2000.0));
    let mut near_the_ground = || {
        let at = DVec2::new(random.between(-2000.0, 2000.0), random.between(-2000.0, 2000.0));
        DVec3::new(at.x, plain.ground_m(at) + random.between(1.0, 600.0), at.y)
    };
    let hits = (0..1000).filter(|_| {
        let from = near_the_ground();
        let to = near_the_ground();
        let [expected, found] =
            [&plain, &warmed_up].map(|ground| ground.sweep(from, to).map(|impact| impact.fraction));
        assert_eq!(found, expected);
        expected.is_some()
    });
    assert!((50..950).contains(&hits.count()));
}

#[test]
fn a_sweep_is_as_exact_a_thousand_kilometres_out() {
    assert_sweeps_agree_with_sampling(FAR_OUT);
}

//! `map` draws a landscape.

use image::{ImageFormat, RgbImage};

use crate::server_process::{path_str, run, temp_dir};

pub fn draw(flags: &[&str]) -> RgbImage {
    let folder = temp_dir();
    let path = folder.path().join("map.png");
    let output = run(&[&["map", "-o", path_str(&path), "--pixels", "96"], flags].concat());
    assert!(output.status.success(), "{output:?}");
    let bytes = std::fs::read(path).unwrap();
    image::load_from_memory_with_format(&bytes, ImageFormat::Png).unwrap().into_rgb8()
}

#[test]
fn a_map_depends_on_its_seed_and_on_nothing_random() {
    let [first, again, other] = ["1", "1", "2"].map(|seed| draw(&["--seed", seed]));
    assert_eq!(first.dimensions(), (96, 96));
    assert!(first == again);
    let changed = first.pixels().zip(other.pixels()).filter(|(one, other)| one != other).count();
    assert!(changed > 96 * 96 / 2, "{changed}");
}

#[test]
fn a_map_of_the_archipelago_shows_sea_and_land() {
    let map = draw(&["--seed", "1"]);
    let blue = map.pixels().filter(|pixel| pixel[2] > pixel[0].saturating_add(40)).count();
    assert!((0.1..0.9).contains(&(blue as f64 / (96.0 * 96.0))), "{blue}");
}

#[test]
fn a_map_that_cannot_be_written_names_the_file() {
    let folder = temp_dir();
    let path = folder.path().join("missing/map.png");
    run(&["map", "-o", path_str(&path), "--pixels", "16"])
        .assert_refused(1, &["cannot write", path_str(&path)]);
}

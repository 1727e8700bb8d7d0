//! Measures the size of a long replay, and how long it takes to open and to seek in.

use std::fs::File;
use std::hint::black_box;
use std::time::Instant;

use tallyho_client_core::playback::Playback;
use tallyho_replay::Replay;
use tallyho_sim::random::Random;

use crate::programs::Program;
use crate::table::Bound::{self, AtMost};
use crate::table::Table;

const SEEKS: usize = 1000;

pub fn hour_long_replay(table: &mut Table) {
    table.load("an hour's replay of 16 aces");
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("hour.replay");
    let flags = format!(
        "simulate --bots ace:16 --seconds 3600 --seed 7 --json --record {}",
        path.display()
    );
    Program::start("tallyho-server", &flags, &data).report();
    let mb_per_ten_minutes = path.metadata().unwrap().len() as f64 / 6e6;
    table.row("MB for each ten minutes", mb_per_ten_minutes, 2, AtMost(3.0));

    let began = Instant::now();
    let mut replay = Replay::open(File::open(path).unwrap()).unwrap();
    let length = replay.ticks();
    let _timeline = black_box(replay.summary().unwrap());
    let mut playback = Playback::new(replay);
    let opening_ms = began.elapsed().as_secs_f64() * 1e3;
    table.row("opening it, with its timeline, ms", opening_ms, 0, Bound::None);

    let mut random = Random::new(7);
    let time_a_seek_ms = |_| {
        let began = Instant::now();
        let ticks = random.index(length as usize) as i32;
        playback.seek(ticks);
        assert_eq!(playback.ticks(), ticks);
        black_box(playback.view());
        began.elapsed().as_secs_f64() * 1e3
    };
    let longest_ms = (0..SEEKS).map(time_a_seek_ms).fold(0.0, f64::max);
    table.row("longest of 1,000 seeks, ms", longest_ms, 1, AtMost(200.0));
}

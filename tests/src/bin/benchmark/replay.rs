//! The size of a long replay, and the time that it takes to get about in it.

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

pub fn hour(table: &mut Table) {
    table.load("an hour's replay of 16 aces");
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("hour.replay");
    let flags = format!(
        "simulate --bots ace:16 --seconds 3600 --seed 7 --json --record {}",
        path.display()
    );
    Program::start("tallyho-server", &flags, &data).report();
    table.row(
        "MB for each ten minutes",
        path.metadata().unwrap().len() as f64 / 6e6,
        2,
        AtMost(3.0),
    );

    let began = Instant::now();
    let mut replay = Replay::open(File::open(path).unwrap()).unwrap();
    let (length, _timeline) = (replay.ticks(), black_box(replay.summary().unwrap()));
    let mut playback = Playback::new(replay);
    table.row(
        "opening it, with its timeline, ms",
        began.elapsed().as_secs_f64() * 1e3,
        0,
        Bound::None,
    );

    let mut random = Random::new(7);
    let seek = |_| {
        let (began, ticks) = (Instant::now(), random.index(length as usize) as i32);
        playback.seek(ticks);
        assert_eq!(playback.ticks(), ticks);
        black_box(playback.view());
        began.elapsed().as_secs_f64() * 1e3
    };
    table.row(
        "longest of 1,000 seeks, ms",
        (0..SEEKS).map(seek).fold(0.0, f64::max),
        1,
        AtMost(200.0),
    );
}

//! Records each race, keeps the fastest run of each in `ghosts/`, and flies that run beside the next.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tallyho_platform::storage;
use tallyho_sim::data_file::DataFile;
use tallyho_sim::round::Winner;
use tallyho_sim::terms::{Clock, MissionKind};

use crate::frame_steps::FrameStep;
use crate::input::FlightInput;
use crate::session::{Ghost, GhostPose, MatchView, Session, round_changed};
use crate::settings::DataDir;

const POSES_PER_SECOND: f64 = 5.0;
/// Of a run that takes longer than five minutes, only the beginning is kept.
const MAX_POSES: usize = 1500;
const UNITS_PER_METRE: f32 = 10.0;
const QUATERNION_SCALE: f32 = 1000.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Race>().add_systems(
        Update,
        (begin.run_if(round_changed.or_else(run_once)), follow).chain().in_set(FrameStep::React),
    );
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    version: u32,
    ticks: u32,
    aircraft: String,
    /// Each is a position in tenths of a metre, and then a quaternion in thousandths.
    poses: Vec<[i32; 7]>,
}

impl DataFile for Run {
    const VERSION: u32 = 1;
}

impl Run {
    /// Adds the poses that are due. A frame can come late, so it looks back along the velocity.
    fn extend(&mut self, seconds: f64, position: Vec3, velocity: Vec3, orientation: Quat) {
        while self.poses.len() < MAX_POSES {
            let late_seconds = seconds - self.poses.len() as f64 / POSES_PER_SECOND;
            if late_seconds < 0.0 {
                break;
            }
            let position = position - velocity * late_seconds.min(0.5) as f32;
            let [x, y, z] = (position * UNITS_PER_METRE).round().as_ivec3().to_array();
            let [i, j, k, w] =
                (Vec4::from(orientation) * QUATERNION_SCALE).round().as_ivec4().to_array();
            self.poses.push([x, y, z, i, j, k, w]);
        }
    }

    /// `None` once the run is over.
    fn pose_at(&self, seconds: f64) -> Option<(Vec3, Quat)> {
        let place = seconds.max(0.0) * POSES_PER_SECOND;
        let pose = |index: usize| {
            let [x, y, z, i, j, k, w] = self.poses.get(index)?.map(|number| number as f32);
            let orientation = Quat::from_vec4(Vec4::new(i, j, k, w).normalize_or(Vec4::W));
            Some((Vec3::new(x, y, z) / UNITS_PER_METRE, orientation))
        };
        let (from, to) = (pose(place as usize)?, pose(place as usize + 1)?);
        let fraction = place.fract() as f32;
        Some((from.0.lerp(to.0, fraction), from.1.slerp(to.1, fraction)))
    }
}

#[derive(Resource, Default)]
struct Race {
    /// Where this run is saved if it is the best. `None` outside a race, once it is over, and if a
    /// file there cannot be read, so that it is not replaced.
    file: Option<PathBuf>,
    best: Option<Run>,
    run: Run,
}

fn begin(
    view: Res<MatchView>,
    session: Res<Session>,
    data_dir: Res<DataDir>,
    mut race: ResMut<Race>,
) {
    *race = Race::default();
    let briefing = view.briefing().filter(|briefing| briefing.kind == MissionKind::Race);
    let Some(briefing) = briefing.filter(|_| session.handle().is_some()) else { return };
    let file = data_dir.0.join("ghosts").join(format!("{}.toml", briefing.name));
    match storage::read(&file) {
        Ok(best) => *race = Race { file: Some(file), best, run: Run::default() },
        Err(error) => warn!("{error}; the file is left as it is, and this race has no ghost"),
    }
    if let Some(best) = &race.best {
        debug!("the ghost's time in ticks: {}", best.ticks);
    }
}

fn follow(
    view: Res<MatchView>,
    flight_input: Res<FlightInput>,
    mut race: ResMut<Race>,
    mut ghost: ResMut<Ghost>,
) {
    let seconds = race_seconds(&view).filter(|_| view.is_flying());
    ghost.0 = race.best.as_ref().zip(seconds).and_then(|(best, seconds)| {
        let (position, orientation) = best.pose_at(seconds)?;
        let types = &view.level().aircraft;
        let aircraft = types.iter().position(|one| one.name == best.aircraft).unwrap_or(0);
        Some(GhostPose { aircraft, position, orientation })
    });
    if race.file.is_none() || flight_input.autopilot {
        return;
    }
    if let Some(outcome) = &view.roster().outcome {
        finish(&mut race, &outcome.winner);
    } else if let (Some(seconds), Some(own)) = (seconds, view.own()) {
        let flight = &own.flight;
        race.run.aircraft.clone_from(&view.type_of(own).name);
        race.run.extend(
            seconds,
            flight.position.as_vec3(),
            flight.velocity.as_vec3(),
            flight.attitude.as_quat(),
        );
    }
}

/// What the race's clock shows, once it runs.
fn race_seconds(view: &MatchView) -> Option<f64> {
    view.roster().objectives.iter().find_map(|objective| match objective.clock? {
        Clock::Since(start) => Some(view.tick().seconds_since(start) + view.age_seconds),
        Clock::Until(_) => None,
    })
}

fn finish(race: &mut Race, winner: &Winner) {
    let (Some(file), Winner::Mission(debriefing)) = (race.file.take(), winner) else { return };
    let is_best = race.best.as_ref().is_none_or(|best| debriefing.ticks < best.ticks);
    if debriefing.is_won() && is_best && !race.run.poses.is_empty() {
        let run =
            Run { version: Run::VERSION, ticks: debriefing.ticks, ..std::mem::take(&mut race.run) };
        if let Err(error) = storage::write(&file, "Your best run of a race in Tallyho.", &run) {
            warn!("{error}");
        }
    }
}

#[cfg(test)]
mod tests {
    use tallyho_sim::round::{Debriefing, Medal};

    use super::*;

    const VELOCITY: Vec3 = Vec3::new(-120.0, 1.0, -30.0);

    /// A straight flight, seen in frames of uneven length.
    fn flown(seconds: u16) -> Run {
        let mut run = Run::default();
        for frame in 0..=seconds * 3 {
            let now = f32::from(frame) / 3.0 + 0.05 * f32::from(frame % 2);
            run.extend(now.into(), VELOCITY * now, VELOCITY, Quat::from_rotation_y(1.0));
        }
        run
    }

    #[test]
    fn the_ghost_is_where_the_pilot_was_whatever_the_frame_rate_and_ends_with_the_run() {
        let (position, orientation) = flown(10).pose_at(7.31).unwrap();
        assert!(position.distance(VELOCITY * 7.31) < 0.2, "{position}");
        assert!(orientation.angle_between(Quat::from_rotation_y(1.0)) < 0.01);
        assert_eq!(flown(10).pose_at(10.5), None);
    }

    #[test]
    fn only_a_faster_run_replaces_the_stored_one_and_the_longest_can_be_read_back() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("ghosts/race.toml");
        for (ticks, best_ticks) in [(30_000, 30_000), (31_000, 30_000), (29_000, 29_000)] {
            let best = storage::read(&file).unwrap();
            let mut race = Race { file: Some(file.clone()), best, run: flown(400) };
            let (text, advice, accuracy) = Default::default();
            let debriefing =
                Debriefing { medal: Some(Medal::Bronze), ticks, text, advice, accuracy };
            finish(&mut race, &Winner::Mission(debriefing));
            let stored: Run = storage::read(&file).unwrap().unwrap();
            assert_eq!((stored.ticks, stored.poses.len()), (best_ticks, MAX_POSES));
        }
    }

    #[test]
    fn a_ghost_of_version_1_is_flown() {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/ghost-1.toml");
        let run: Run = storage::read(file.as_ref()).unwrap().unwrap();
        assert_eq!(run.pose_at(0.1), Some((Vec3::new(10.0, 100.0, -12.0), Quat::IDENTITY)));
    }
}

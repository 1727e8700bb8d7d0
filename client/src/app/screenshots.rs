//! Screenshots, by key and by flag, and holding the picture still for one.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use tallyho_client_core::view::{AircraftView, ViewEvent};

use super::cli::Flags;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::input::Actions;
use crate::scene::Scene;
use crate::session::{MatchView, Session, TerrainLoading};
use crate::settings::Action;
use crate::ui::hud::EventFeed;
use crate::ui::theme;

/// A fireball is at its best this long after it began.
const EXPLOSION_SECONDS: f64 = 0.38;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (on_keys, await_moment, spare_drawing, finish).chain().in_set(FrameStep::Capture),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Moment {
    /// A fireball close ahead
    Explosion,
    /// Firing at a burning foe close ahead
    Dogfight,
}

#[derive(Resource)]
pub struct Capture {
    /// Where F12 saves.
    pub folder: PathBuf,
    /// The game ends after this long in flight, with a picture if there is a `file`.
    pub end_seconds: Option<f64>,
    pub file: Option<PathBuf>,
    /// It first waits for this, and holds the picture there.
    pub moment: Option<Moment>,
    /// When the first whole frame in flight was drawn, on the real clock.
    pub began: Option<f64>,
}

impl Capture {
    pub fn new(flags: &Flags, data_dir: &Path) -> Capture {
        Capture {
            folder: data_dir.join("screenshots"),
            end_seconds: flags
                .benchmark
                .or(flags.after)
                .or(flags.screenshot.is_some().then_some(0.0)),
            file: flags.screenshot.clone(),
            moment: flags.hold_on,
            began: None,
        }
    }
}

fn on_keys(
    actions: Actions,
    capture: Res<Capture>,
    mut view: ResMut<MatchView>,
    mut commands: Commands,
) {
    view.frozen ^= actions.began(Action::Freeze);

    if actions.began(Action::Screenshot) {
        let stamp = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let path = capture.folder.join(format!("tallyho-{stamp}.png"));
        let report = move |taken: On<ScreenshotCaptured>,
                           view: Res<MatchView>,
                           mut feed: ResMut<EventFeed>| {
            let words = save(&taken.image, &path)
                .err()
                .unwrap_or_else(|| format!("Saved {}", path.display()));
            feed.add_line(&view, theme::GREY, words);
        };
        commands.spawn(Screenshot::primary_window()).observe(report);
    }
}

fn await_moment(
    (time, loading, eye, session): (Res<Time<Real>>, Res<TerrainLoading>, Res<Eye>, Res<Session>),
    mut view: ResMut<MatchView>,
    mut capture: ResMut<Capture>,
    mut due: Local<Option<f64>>,
) {
    if !session.is_in_match() {
        capture.began = None;
    } else if capture.began.is_none()
        && loading.is_done
        && (view.own().is_some() || view.is_spectating())
    {
        capture.began = Some(time.elapsed_secs_f64());
        info!("in flight");
    }
    let Some(moment) = capture.moment.filter(|_| capture.began.is_some() && loading.is_done) else {
        return;
    };
    let is_close_ahead = |drawn: &AircraftView, metres: f32| {
        let offset = eye.offset(drawn.flight.position);
        offset.length() < metres && offset.normalize().dot(eye.ahead()) > 0.9
    };
    let is_explosion = |event: &ViewEvent| match event {
        ViewEvent::Destroyed(drawn) => {
            drawn.id.seat == view.followed_seat()
                || (view.own().is_some() && is_close_ahead(drawn, 260.0))
        }
        _ => false,
    };
    *due = due.or(match moment {
        Moment::Explosion => {
            view.events.iter().any(is_explosion).then_some(view.seconds + EXPLOSION_SECONDS)
        }
        Moment::Dogfight => {
            let firing = view.own().is_some_and(|own| {
                own.controls.fire && own.flight.guns.heat > 0.1 && own.health > 0.65
            });
            let horizon_in_view = (-0.4..0.0).contains(&eye.ahead().y);
            (firing
                && horizon_in_view
                && view.others().any(|other| other.health < 0.4 && is_close_ahead(other, 200.0)))
            .then_some(view.seconds)
        }
    });
    if due.is_some_and(|due| view.seconds >= due) {
        (view.frozen, capture.moment) = (true, None);
        info!("holding the picture; F8 lets it go");
    }
}

/// While a screenshot waits for its moment the scene is not drawn, so that smoke and camera move as
/// smoothly as they would on a quick machine.
fn spare_drawing(capture: Res<Capture>, mut scene: ResMut<Scene>) {
    if capture.moment.is_some() && capture.file.is_some() {
        (scene.textures, scene.size) = (None, UVec2::ONE);
        scene.glow = false;
    }
}

fn finish(
    (time, loading): (Res<Time<Real>>, Res<TerrainLoading>),
    mut capture: ResMut<Capture>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    let Some(began) = capture.began.filter(|_| capture.moment.is_none() && loading.is_done) else {
        return;
    };
    if capture.end_seconds.take_if(|end| time.elapsed_secs_f64() - began >= *end).is_none() {
        return;
    }
    let Some(path) = capture.file.clone() else {
        exit.write(AppExit::Success);
        return;
    };
    commands.spawn(Screenshot::primary_window()).observe(
        move |taken: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            let saved = save(&taken.image, &path).inspect_err(|words| eprintln!("error: {words}"));
            exit.write(saved.map_or(AppExit::error(), |()| AppExit::Success));
        },
    );
}

fn save(image: &Image, path: &Path) -> Result<(), String> {
    let save = || -> Result<(), Box<dyn std::error::Error>> {
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        Ok(image.clone().try_into_dynamic()?.to_rgb8().save(path)?)
    };
    save().map_err(|error| format!("cannot write {}: {error}", path.display()))
}

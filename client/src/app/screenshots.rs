//! Screenshots, by key and by flag, and freezing the view at a chosen moment.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_language::{tr, translated};
use tallyho_platform::IS_BROWSER;

use super::cli::Flags;
use super::platform::save_picture;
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
/// How near an aircraft must be to make a picture of each [`Moment`].
const EXPLOSION_RANGE_M: f32 = 260.0;
const DOGFIGHT_RANGE_M: f32 = 200.0;

pub fn plugin(app: &mut App) {
    let systems = (
        handle_keys,
        note_start_of_flight,
        freeze_at_moment,
        skip_drawing_until_moment,
        exit_when_due,
    );
    app.add_systems(Update, systems.chain().in_set(FrameStep::Capture));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Moment {
    /// A fireball close ahead
    Explosion,
    /// Firing at a burning foe close ahead
    Dogfight,
}

/// The state of `--screenshot`, `--after`, `--hold-on` and the end of `--benchmark`.
#[derive(Resource)]
pub struct Capture {
    /// Where the screenshot key saves.
    folder: PathBuf,
    /// The game exits after this long in flight. It is cleared when that time has come.
    pub end_seconds: Option<f64>,
    /// Where to save a screenshot before that exit.
    file: Option<PathBuf>,
    /// The moment at which to freeze the view. The exit waits for it.
    moment: Option<Moment>,
    /// When that moment is at its best, on the view's clock, once it has begun.
    freeze_at: Option<f64>,
    /// When the first fully loaded frame in flight was drawn, on the real clock.
    pub flight_began: Option<f64>,
}

impl Capture {
    pub fn new(flags: &Flags, data_dir: &Path) -> Capture {
        Capture {
            // A browser downloads them to a folder of its own choice.
            folder: if IS_BROWSER { PathBuf::new() } else { data_dir.join("screenshots") },
            end_seconds: flags
                .benchmark
                .or(flags.after)
                .or(flags.screenshot.is_some().then_some(0.0)),
            file: flags.screenshot.clone(),
            moment: flags.hold_on,
            freeze_at: None,
            flight_began: None,
        }
    }
}

fn handle_keys(
    actions: Actions,
    capture: Res<Capture>,
    mut view: ResMut<MatchView>,
    mut commands: Commands,
) {
    view.frozen ^= actions.began(Action::Freeze);

    if actions.began(Action::Screenshot) {
        let timestamp = tallyho_platform::unix_time().as_millis();
        let path = capture.folder.join(format!("tallyho-{timestamp}.png"));
        let report = move |captured: On<ScreenshotCaptured>,
                           view: Res<MatchView>,
                           mut feed: ResMut<EventFeed>| {
            let file = path.display().to_string();
            let message = match save_picture(&captured.image, &path) {
                Ok(()) => tr!("screenshot-saved", file = file),
                Err(error) => tr!("screenshot-failed", file = file, error = translated(error)),
            };
            feed.add_line(&view, theme::GREY, message);
        };
        commands.spawn(Screenshot::primary_window()).observe(report);
    }
}

fn note_start_of_flight(
    time: Res<Time<Real>>,
    loading: Res<TerrainLoading>,
    session: Res<Session>,
    view: Res<MatchView>,
    mut capture: ResMut<Capture>,
) {
    let is_in_flight = loading.is_done && (view.own().is_some() || view.is_spectating());
    if !session.is_in_match() {
        capture.flight_began = None;
    } else if is_in_flight && capture.flight_began.is_none() {
        capture.flight_began = Some(time.elapsed_secs_f64());
        info!("in flight");
    }
}

fn freeze_at_moment(
    loading: Res<TerrainLoading>,
    eye: Res<Eye>,
    mut view: ResMut<MatchView>,
    mut capture: ResMut<Capture>,
) {
    let Some(moment) = capture.moment else { return };
    if capture.flight_began.is_none() || !loading.is_done {
        return;
    }
    capture.freeze_at = capture.freeze_at.or_else(|| match moment {
        Moment::Explosion => has_explosion(&view, &eye).then_some(view.seconds + EXPLOSION_SECONDS),
        Moment::Dogfight => is_dogfight(&view, &eye).then_some(view.seconds),
    });
    if capture.freeze_at.is_some_and(|seconds| view.seconds >= seconds) {
        view.frozen = true;
        capture.moment = None;
        info!("holding the picture; F8 lets it go");
    }
}

/// Whether the followed aircraft, or one close ahead of it, has just been destroyed.
fn has_explosion(view: &MatchView, eye: &Eye) -> bool {
    view.events.iter().any(|event| match event {
        ViewEvent::Destroyed(aircraft) => {
            aircraft.id.seat == view.followed_seat()
                || (view.own().is_some() && is_close_ahead(aircraft, eye, EXPLOSION_RANGE_M))
        }
        _ => false,
    })
}

/// Whether a healthy aircraft is well into a burst at a burning one, with the horizon in view.
fn is_dogfight(view: &MatchView, eye: &Eye) -> bool {
    let Some(own) = view.own() else { return false };
    let is_firing = own.controls.fire && own.flight.guns.heat > 0.1;
    let is_horizon_in_view = (-0.4..0.0).contains(&eye.ahead().y);
    let is_burning_ahead =
        |other: &AircraftView| other.health < 0.4 && is_close_ahead(other, eye, DOGFIGHT_RANGE_M);
    is_firing && own.health > 0.65 && is_horizon_in_view && view.others().any(is_burning_ahead)
}

fn is_close_ahead(aircraft: &AircraftView, eye: &Eye, range_m: f32) -> bool {
    let offset = eye.offset(aircraft.flight.position);
    offset.length() < range_m && offset.normalize().dot(eye.ahead()) > 0.9
}

/// While a screenshot waits for its moment the scene is not drawn, so that smoke and camera move as
/// smoothly as they would on a fast machine.
fn skip_drawing_until_moment(capture: Res<Capture>, mut scene: ResMut<Scene>) {
    if capture.moment.is_some() && capture.file.is_some() {
        scene.textures = None;
        scene.size = UVec2::ONE;
        scene.glow = false;
    }
}

fn exit_when_due(
    time: Res<Time<Real>>,
    loading: Res<TerrainLoading>,
    mut capture: ResMut<Capture>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    let Some(began) = capture.flight_began else { return };
    let Some(end_seconds) = capture.end_seconds else { return };
    let is_due = time.elapsed_secs_f64() - began >= end_seconds;
    if !is_due || capture.moment.is_some() || !loading.is_done {
        return;
    }
    capture.end_seconds = None;
    let Some(path) = capture.file.clone() else {
        exit.write(AppExit::Success);
        return;
    };
    // The image comes back from the GPU some frames later, and triggers this observer.
    commands.spawn(Screenshot::primary_window()).observe(
        move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            let saved = save_picture(&captured.image, &path)
                .inspect_err(|error| eprintln!("error: cannot write {}: {error}", path.display()));
            exit.write(saved.map_or(AppExit::error(), |()| AppExit::Success));
        },
    );
}

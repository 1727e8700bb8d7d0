//! Keeps the game and the page around it in step.

use std::cell::RefCell;

use bevy::prelude::*;
use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::PilotHandle;
use wasm_bindgen::closure::Closure;

use crate::frame_steps::FrameStep;
use crate::page;
use crate::session::{Destination, MatchDefaults, MatchView, Session, TerrainLoading};
use crate::settings::Settings;
use crate::ui::SafeInsets;

thread_local! {
    /// The player's pilot, while they have a seat. Frames stop when the tab is hidden, so the
    /// page's callback needs a way of its own to reach it.
    static SEATED_PILOT: RefCell<Option<PilotHandle>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    let callback = Closure::new(leave_the_controls);
    page::when_hidden(&callback);
    callback.forget();
    let systems = (follow_insets, follow_fullscreen, open_file, report_progress);
    app.add_systems(Update, systems.in_set(FrameStep::Prepare)).add_systems(Last, note_pilot);
}

fn note_pilot(session: Res<Session>, view: Res<MatchView>) {
    SEATED_PILOT.set(session.handle().filter(|_| !view.is_spectating()).cloned());
    // One more frame may run after the page's callback.
    if page::is_hidden() {
        leave_the_controls();
    }
}

/// The server then counts the pilot as absent. The next frame takes the controls back.
fn leave_the_controls() {
    if let Some(pilot) = SEATED_PILOT.take() {
        pilot.set_input_source(InputSource::UnarmedAutopilot);
    }
}

fn follow_insets(mut insets: ResMut<SafeInsets>) {
    let [left, top, right, bottom] = page::safe_insets().try_into().unwrap_or_default();
    *insets = SafeInsets { before: Vec2::new(left, top), after: Vec2::new(right, bottom) };
}

/// The browser can leave full screen by itself, so whichever side has changed wins.
fn follow_fullscreen(mut settings: ResMut<Settings>, mut agreed: Local<bool>) {
    if settings.picture.fullscreen != *agreed {
        page::set_fullscreen(settings.picture.fullscreen);
    } else if page::is_fullscreen() != *agreed {
        settings.picture.fullscreen = page::is_fullscreen();
    }
    *agreed = settings.picture.fullscreen;
}

/// A `.toml` file is flown as a mission, and any other is watched as a replay.
fn open_file(mut session: ResMut<Session>, defaults: Res<MatchDefaults>, settings: Res<Settings>) {
    let Some(path) = page::take_opened_file() else { return };
    if !path.to_lowercase().ends_with(".toml") {
        return session
            .start(Destination::Replay { file: path.into(), at_seconds: 0.0 }, &settings);
    }
    let mut game = defaults.game.clone();
    game.missions.mission = Some(path);
    game.missions.difficulty = settings.difficulty;
    session.start(Destination::solo(&game), &settings);
}

/// The page uses this to offer the name next time, and to go back to the match after a reload.
fn report_progress(
    session: Res<Session>,
    settings: Res<Settings>,
    loading: Res<TerrainLoading>,
    view: Res<MatchView>,
) {
    let place = match &session.destination {
        _ if session.is_joining() => "joining",
        Some(Destination::Join { .. }) if session.is_in_match() => "match",
        Some(Destination::Host { .. }) if session.is_in_match() => "solo",
        Some(Destination::Replay { .. }) if session.is_in_match() => "replay",
        _ => "menu",
    };
    let password = match &session.destination {
        Some(Destination::Join { password, .. }) => password,
        _ => "",
    };
    page::note_progress(&settings.name, place, loading.is_done, password, view.is_spectating());
}

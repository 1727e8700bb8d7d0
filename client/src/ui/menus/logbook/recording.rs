//! Writes the player's flights into the logbook. Nothing that the autopilot flies is counted.

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::round::{Outcome, PilotInfo, Winner};
use tallyho_sim::terms::Briefing;
use tallyho_sim::tick::TICK_SECONDS;

use crate::frame_steps::FrameStep;
use crate::input::FlightInput;
use crate::session::{InitResettingResource, MatchView, Session};
use crate::settings::{Best, Logbook, LogbookFile, Reward};

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<RoundGains>()
        .add_systems(Update, record.in_set(FrameStep::React));
}

/// What this round has added to the logbook, for the screen after it.
#[derive(Resource, Default)]
pub struct RoundGains {
    pub is_best_time: bool,
    pub rewards: Vec<Reward>,
    /// The rewards that the player had at the start, from their first flight in this round until it
    /// has been logged. So a player who joins during the result gains nothing by it.
    owned: Option<Vec<Reward>>,
}

fn record(
    view: Res<MatchView>,
    session: Res<Session>,
    flight_input: Res<FlightInput>,
    mut logbook: ResMut<Logbook>,
    mut gains: ResMut<RoundGains>,
    mut unlogged_seconds: Local<f32>,
) {
    let player = view.player_seat().and_then(|seat| view.roster().pilot(seat));
    let Some(player) = player.filter(|_| session.handle().is_some() && !flight_input.autopilot)
    else {
        return;
    };
    let totals = &mut logbook.totals;
    for event in &view.live_events {
        if let ViewEvent::Kill(kill) | ViewEvent::BailedOut(kill, _) = event {
            if kill.victim.seat == player.seat {
                add(&mut totals.deaths, 1);
            } else if kill.killer == Some(player.seat) && !view.is_friend(kill.victim.seat) {
                add(&mut totals.kills, 1);
            }
        }
    }
    match &view.roster().outcome {
        None if view.is_flying() && view.own().is_some() => {
            *unlogged_seconds += view.delta_seconds;
            add(&mut totals.minutes_flown, (*unlogged_seconds / 60.0) as u32);
            *unlogged_seconds %= 60.0;
            if gains.owned.is_none() && !view.is_paused() {
                gains.owned = Some(logbook.rewards().collect());
            }
        }
        None => {}
        Some(outcome) => {
            let Some(owned) = gains.owned.take() else { return };
            gains.is_best_time = log_outcome(&mut logbook, outcome, player, view.briefing());
            gains.rewards = logbook.rewards().filter(|reward| !owned.contains(reward)).collect();
            debug!("the round is logged");
        }
    }
}

/// The file may have been edited to hold any number.
fn add(total: &mut u32, count: u32) {
    *total = total.saturating_add(count);
}

/// Returns whether the player has beaten their best time.
fn log_outcome(
    logbook: &mut LogbookFile,
    outcome: &Outcome,
    player: &PilotInfo,
    briefing: Option<&Briefing>,
) -> bool {
    let totals = &mut logbook.totals;
    add(&mut totals.rounds, 1);
    add(&mut totals.wins, outcome.winner.includes(player).into());
    add(
        &mut totals.awards,
        outcome.awards.iter().filter(|award| award.pilot == player.name).count() as u32,
    );
    let (Winner::Mission(debriefing), Some(briefing)) = (&outcome.winner, briefing) else {
        return false;
    };
    let Some(medal) = debriefing.medal else { return false };
    let milliseconds = (f64::from(debriefing.ticks) * TICK_SECONDS * 1000.0).round() as u32;
    logbook.record(briefing.kind, &briefing.name, briefing.difficulty, Best { medal, milliseconds })
}

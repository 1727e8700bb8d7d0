//! Runs a pilot over QUIC, as one async task that joins, plays and rejoins after a lost connection.
//!
//! `connect` gets a seat, `session` serves one connection, and `tick_loop` drives the prediction.
//! Through a directory, `route_search` first finds the way. Other threads talk to the task through
//! `handle`. For a server on the same thread, `lockstep` takes the place of the task.

mod connect;
mod handle;
mod link_stats;
mod lockstep;
mod plan;
#[cfg(not(target_family = "wasm"))]
mod relay_socket;
mod route;
#[cfg(not(target_family = "wasm"))]
mod route_search;
mod session;
mod tick_loop;
#[cfg(target_family = "wasm")]
mod tunnel;
#[cfg(not(target_family = "wasm"))]
mod udp;

use std::time::Duration;

use connect::{Joined, connect};
use handle::HandleOwner;
pub use handle::{Phase, PilotHandle};
pub use link_stats::LinkStats;
pub use lockstep::{Delivery, LocalServer, Lockstep};
pub use plan::JoinPlan;
pub use route::Route;
#[cfg(not(target_family = "wasm"))]
pub(crate) use route_search::ping as ping_through_directory;
use tallyho_platform::runtime::{Instant, sleep};
use tallyho_protocol::Hello;
use tallyho_protocol::directory::MatchId;
use tallyho_sim::choice::choose;
#[cfg(not(target_family = "wasm"))]
pub(crate) use udp::socket_for;

use crate::error::Reason;

/// As long as the server holds a seat.
const REJOIN_TIMEOUT: Duration = Duration::from_secs(60);
/// While the directory is silent, the match may well be going on, so the pilot waits longer.
const MAX_WAIT_FOR_DIRECTORY: Duration = Duration::from_secs(600);
const REJOIN_INTERVAL: Duration = Duration::from_secs(1);

/// Returns a pilot's handle and its task. Run the task in a tokio runtime, or in a page. It ends
/// when the pilot fails, or is told through the handle to leave.
pub fn fly(plan: JoinPlan) -> (PilotHandle, impl Future<Output = ()>) {
    let (handle, owner) = handle::pair();
    let task = async move {
        let last_phase = match run(plan, &owner).await {
            Ok(()) => Phase::Left,
            Err(reason) => Phase::Failed(reason.into()),
        };
        owner.publish_phase(last_phase);
    };
    (handle, task)
}

async fn run(mut plan: JoinPlan, owner: &HandleOwner) -> Result<(), Reason> {
    let mut hello = plan.hello();
    loop {
        let joined = tokio::select! {
            joined = join(&plan, &hello) => joined?,
            () = owner.asks_to_leave() => return Ok(()),
        };
        if !hello.rejoining {
            check_aircraft(&plan, &joined).await?;
        }
        // A rejoin accepts only the same server.
        plan.expected = Some(joined.key);
        plan.via = plan.via.and(Some(MatchId::Key(joined.key.0)));
        if plan.via.is_some() && joined.route <= Route::Direct {
            plan.last_direct = Some((joined.connection.remote_address(), joined.route));
        }
        owner.publish_route(joined.route);
        hello.rejoining = true;
        match session::run(joined, &plan, owner, &mut hello.spectate).await {
            Err(reason) if reason.is_transient() => {
                owner.publish_phase(Phase::Rejoining(reason.into()));
            }
            outcome => return outcome,
        }
    }
}

/// A first join gets one attempt. A pilot who has been in the match keeps trying.
async fn join(plan: &JoinPlan, hello: &Hello) -> Result<Joined, Reason> {
    if !hello.rejoining {
        return connect(plan, hello).await;
    }
    let began = Instant::now();
    let mut deadline = began + REJOIN_TIMEOUT;
    loop {
        sleep(REJOIN_INTERVAL).await;
        match connect(plan, hello).await {
            Err(Reason::DirectorySilent) if began.elapsed() < MAX_WAIT_FOR_DIRECTORY => {
                deadline = Instant::now() + REJOIN_TIMEOUT;
            }
            Err(reason) if reason.is_transient() && Instant::now() < deadline => {}
            outcome => return outcome,
        }
    }
}

/// Leaves again if the server lacks the aircraft that was asked for. Only its welcome lists them.
async fn check_aircraft(plan: &JoinPlan, joined: &Joined) -> Result<(), Reason> {
    if let Some(name) = &plan.aircraft
        && let Err(cause) = choose(&joined.welcome.aircraft, |aircraft| &aircraft.name, name)
    {
        session::leave(&joined.connection, &joined.endpoint).await;
        return Err(Reason::BadOption(format!("on this server, the aircraft {cause}")));
    }
    Ok(())
}

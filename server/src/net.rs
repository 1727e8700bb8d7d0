//! Runs a [`Room`] over QUIC.
//!
//! One task, the `tick_loop`, owns the room. A new connection passes through `accept`, the
//! `rate_limits` and the `handshake`, and then has a `connection` task of its own, which queues
//! what the client sends for the tick loop. Other threads reach the loop through a
//! [`ServerHandle`]. In a crowd, the `workers` take on connections and snapshots.
//!
//! A browser's connection is the same, but its packets come through the `gateway`, from a WebSocket
//! or from `webtransport`. So is that of a pilot whom a directory relays.

mod accept;
pub(crate) mod batching;
mod connection;
mod gateway;
mod handle;
mod handshake;
mod rate_limits;
mod tick_loop;
mod webtransport;
mod workers;

use std::io;
use std::sync::Arc;

use accept::Endpoints;
pub(crate) use accept::{IndirectRoutes, Relay};
pub(crate) use connection::QuicLink;
pub(crate) use gateway::Gateway;
pub use handle::ServerHandle;
use handshake::SharedLimiter;
use quinn::AsyncUdpSocket;
use rate_limits::JoinLimiter;
use tallyho_server_core::session::{Room, RoomSettings};
use tallyho_transport::quic::Key;
pub(crate) use tick_loop::Savers;
use tick_loop::TickLoop;
pub(crate) use workers::Workers;

/// Sets up a match on one thread, that saves no replays and no statistics. Call it inside a tokio runtime. The
/// future runs the match until it is stopped or drained.
pub fn serve(
    socket: Arc<dyn AsyncUdpSocket>,
    key: &Key,
    settings: RoomSettings,
) -> io::Result<(ServerHandle, impl Future<Output = ()> + use<>)> {
    serve_and_save(
        socket,
        key,
        settings,
        Savers::default(),
        IndirectRoutes::default(),
        Workers::default(),
    )
}

/// Like [`serve`], and passes the match's recordings and its journal to `savers`.
pub(crate) fn serve_and_save(
    socket: Arc<dyn AsyncUdpSocket>,
    key: &Key,
    settings: RoomSettings,
    savers: Savers,
    indirect: IndirectRoutes,
    workers: Workers,
) -> io::Result<(ServerHandle, impl Future<Output = ()> + use<>)> {
    let endpoints = Endpoints::new(socket, key, indirect)?;
    let limiter = JoinLimiter::new(settings.limits.max_per_address, settings.password.as_deref());
    let worlds = settings.worlds.as_slice().into();
    let limiter = SharedLimiter::new(limiter);
    let room = Room::new(settings, savers.replays.is_some());
    let (tick_loop, handle) = TickLoop::new(room, worlds, limiter, savers, workers);
    Ok((handle, tick_loop.run(endpoints)))
}

//! A congestion controller with a fixed window, which packet loss does not shrink.
//!
//! quinn's default, Cubic, reads random loss as congestion, and does not grow its window back while
//! the game sends less than it could. On a lossy link, snapshots then queue for seconds. The game's
//! send rate is small and capped, and the server lowers it when the round-trip time grows, so the
//! window only has to bound what is in flight when a link goes dead.

use std::any::Any;
use std::sync::Arc;

use quinn::congestion::{Controller, ControllerFactory};
use tallyho_platform::Instant;

const WINDOW_BYTES: u64 = 64 << 10;

#[derive(Clone, Copy)]
pub(super) struct FixedWindow;

impl Controller for FixedWindow {
    fn on_congestion_event(
        &mut self,
        _now: Instant,
        _sent: Instant,
        _is_persistent: bool,
        _lost_bytes: u64,
    ) {
    }

    fn on_mtu_update(&mut self, _mtu: u16) {}

    fn window(&self) -> u64 {
        WINDOW_BYTES
    }

    fn initial_window(&self) -> u64 {
        WINDOW_BYTES
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(*self)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _now: Instant, _mtu: u16) -> Box<dyn Controller> {
        Box::new(*self)
    }
}

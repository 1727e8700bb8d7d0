//! Rigs for testing the production server and client together.
//!
//! - [`Scene`] and [`TestClient`] run them over a simulated [`Network`], on tokio's paused clock.
//! - [`RawClient`] and [`RawServer`] send whatever bytes a test gives them.
//! - [`trials`] are the scenes whose figures both the tests and the benchmark check.
//! - [`loopback`] runs them on real sockets, in real time.

mod client;
mod inputs;
pub mod loopback;
mod network;
mod raw_peers;
mod scene;
mod settings;
pub mod trials;
mod waiting;

pub use client::{TestClient, measure};
pub use inputs::{FIRING, aiming, diving, level_flight_with};
pub use network::{AlwaysWritable, Conditions, Link, Network, SERVER, Traffic};
pub use raw_peers::{RawClient, RawServer, hello_bytes};
pub use scene::Scene;
pub use settings::{settings, simulated_replay};
pub use waiting::{run_for, within};

//! What goes into each client's snapshots, and how large they may be.

pub mod interest;
pub mod send_rate;

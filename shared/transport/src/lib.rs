//! How the two ends find and trust each other: QUIC settings, keys, invitations and announcements,
//! and the tunnel that carries a browser's packets.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

pub mod invitation;
pub mod lan_announcement;
pub mod quic;
pub mod tunnel;

//! How the two ends find and trust each other: addresses, QUIC settings, keys, invitations and
//! announcements, a directory's packets, and the tunnel that carries a browser's.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

pub mod address;
pub mod directory_socket;
pub mod invitation;
pub mod lan_announcement;
pub mod quic;
pub mod tunnel;

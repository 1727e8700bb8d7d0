//! Flies a pilot in a match of Tallyho, a multiplayer dogfight game, with no window.
//!
//! The library connects, keeps time with the server, predicts every aircraft and rejoins after a
//! lost connection. Your program looks at the sky and gives orders, as often as it likes.
//!
//! ```no_run
//! use tallyho_pilot::{Options, Orders, Pilot};
//!
//! let pilot = Pilot::join("localhost:7667", Options::default().name("Moth"))?;
//! loop {
//!     let sky = pilot.sky()?;
//!     if let (Some(me), Some(foe)) = (sky.own(), sky.others().find(|other| !other.is_friend())) {
//!         let way = [0, 1, 2].map(|axis| foe.position()[axis] - me.position()[axis]);
//!         pilot.order(Orders::towards(way).fire(true));
//!     }
//!     std::thread::sleep(std::time::Duration::from_millis(20));
//! }
//! # Ok::<(), crate::Error>(())
//! ```
//!
//! Units are metres and seconds. X is east, Y is up, Z is south, and the sea lies at Y = 0.

mod address;
mod cli;
mod error;
mod invitation;
mod joining;
mod lan_discovery;
mod net;
mod options;
mod pilot;
mod sky;
mod store;

pub use error::Error;
pub use options::Options;
pub use pilot::Pilot;
pub use sky::{Aircraft, Orders, Sky};

/// For Tallyho's own crates only. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::address::Address;
    pub use crate::cli::main;
    pub use crate::error::category::{Trouble, explain, trouble};
    pub use crate::invitation::Invitation;
    pub use crate::joining::Joining;
    pub use crate::lan_discovery::{DiscoveredServer, LanDiscovery};
    pub use crate::net::{LinkStats, Phase, PilotHandle, Plan, fly};
    pub use crate::options::{JoinFlags, spectating};
    pub use crate::pilot::{handle_of, join};
}

//! Flies a pilot in a match of Tallyho, a multiplayer dogfight game, with no window.
//!
//! The library connects, synchronises its clock with the server, predicts every aircraft and
//! rejoins after a lost connection. Your program reads the [`Sky`] and gives [`Orders`], as often
//! as it likes. [`Pilot::events`] tells it what has happened in between.
//!
//! ```no_run
//! use tallyho_pilot::{Options, Orders, Pilot};
//!
//! let pilot = Pilot::join("localhost:7667", Options::default().name("Moth"))?;
//! loop {
//!     let sky = pilot.sky()?;
//!     if let (Some(me), Some(foe)) = (sky.own(), sky.others().find(|other| !other.is_friend())) {
//!         let direction = [0, 1, 2].map(|axis| foe.position()[axis] - me.position()[axis]);
//!         pilot.order(Orders::towards(direction).fire(true));
//!     }
//!     std::thread::sleep(std::time::Duration::from_millis(20));
//! }
//! # Ok::<(), tallyho_pilot::Error>(())
//! ```
//!
//! Units are metres and seconds. X is east, Y is up, Z is south, and the sea lies at Y = 0.

#[cfg(not(target_family = "wasm"))]
mod background;
mod error;
#[cfg(not(target_family = "wasm"))]
mod event;
mod identity;
#[cfg(not(target_family = "wasm"))]
mod orders;
mod pins;
#[cfg(not(target_family = "wasm"))]
mod sky;
#[cfg(not(target_family = "wasm"))]
mod weapon;

// The hidden modules serve the game, the programs and the tests. Any release may change them.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod directory_list;
#[doc(hidden)]
pub mod error_category;
#[doc(hidden)]
pub mod invitation;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod joining;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod lan_discovery;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod options;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod pilot;

pub use error::Error;
#[cfg(not(target_family = "wasm"))]
pub use event::Event;
pub use options::Options;
#[cfg(not(target_family = "wasm"))]
pub use orders::Orders;
#[cfg(not(target_family = "wasm"))]
pub use pilot::Pilot;
#[cfg(not(target_family = "wasm"))]
pub use sky::{Aircraft, Id, Object, Objective, Score, Sky};
#[cfg(not(target_family = "wasm"))]
pub use weapon::Weapon;

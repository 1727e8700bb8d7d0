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
//! # Ok::<(), tallyho_pilot::Error>(())
//! ```
//!
//! Units are metres and seconds. X is east, Y is up, Z is south, and the sea lies at Y = 0.

// Pure: no clock, file, socket or unseeded randomness.
mod assist;
mod bullets;
mod director;
mod helm;
mod kill_camera;
mod playback;
mod sky;
mod sortie;
mod stages;
mod targeting;
mod view;

mod address;
mod cli;
mod error;
mod invitation;
mod joining;
mod lookout;
mod net;
mod options;
mod pilot;
mod store;
mod trouble;

pub use error::Error;
pub use options::Options;
pub use pilot::Pilot;
pub use sky::{Aircraft, Orders, Sky};

/// For Tallyho's own crates only. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::address::Address;
    pub use crate::assist::Assist;
    pub use crate::cli::main;
    pub use crate::director::{Director, Schedule, Shot};
    pub use crate::helm::{Helm, Intent};
    pub use crate::invitation::Invitation;
    pub use crate::joining::Joining;
    pub use crate::kill_camera::{KillCamera, Picture, Verdict};
    pub use crate::lookout::{Found, Lookout};
    pub use crate::net::{LinkFigures, Phase, Plan, Radio, fly};
    pub use crate::options::{JoinFlags, spectating};
    pub use crate::pilot::{join, radio_of};
    pub use crate::playback::Playback;
    pub use crate::sortie::Figures;
    pub use crate::trouble::{Trouble, explain, trouble};
    pub use crate::view::{Drawn, Happening, Stage, View, Waiting};

    pub mod targeting {
        pub use crate::targeting::{Mark, attacker, keep, locate, next};
    }
}

//! What the tests of Tallyho's network stand on: the production server and pilot, over a simulated
//! link on a paused clock or over loopback, and peers that break the rules.

mod link;
pub mod loopback;
mod rogue;
mod scene;

pub use link::{Conditions, Line, Network, SERVER, Traffic};
pub use rogue::{RoguePilot, RogueServer, hello};
pub use scene::{Flyer, Scene, TRIGGER, holding, measure, pass, settings, within};

//! The headless server of Tallyho, a multiplayer dogfight game, for use inside another program.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! # let data_dir = folder.path().to_str().unwrap();
//! let flags = ["--bind", "127.0.0.1:0", "--http", "off", "--fill", "4", "--data-dir", data_dir];
//! let server = crate::Server::start(flags)?;
//! println!("tallyho join {}", server.address());
//! # assert_ne!(server.address().port(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agones;
mod cli;
mod console;
mod error;
mod http;
mod lan_discovery;
mod log;
mod map;
mod metrics;
mod net;
mod options;
mod public_address;
mod replays;
mod server;
mod simulate;
mod status;
mod store;
mod upnp;

pub use error::Error;
pub use server::Server;

/// For Tallyho's own crates only. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::main;
    pub use crate::map::draw_map;
    pub use crate::net::{ServerHandle, serve};
    pub use crate::options::{
        Http, LandscapeOptions, MatchOptions, NetworkOptions, ReplayOptions, ServerOptions,
        with_file,
    };
    pub use crate::public_address::{Internet, Reach};
    pub use crate::replays::FOLDER as REPLAY_FOLDER;
    pub use crate::server::{directions, handle_of_server, open_to_internet, reach, start};
    pub use crate::simulate::simulate;
    pub use crate::status::{PilotStatus, Status};
}

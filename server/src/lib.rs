//! The headless server of Tallyho, a multiplayer dogfight game, for use inside another program.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! # let data_dir = folder.path().to_str().unwrap();
//! let flags = ["--bind", "127.0.0.1:0", "--http", "off", "--fill", "4", "--data-dir", data_dir];
//! let server = tallyho_server::Server::start(flags)?;
//! println!("tallyho join {}", server.address());
//! # assert_ne!(server.address().port(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// This crate is the I/O around `tallyho-server-core`, which holds the rules of the match and
// decides who may join. Start reading at `server.rs`, which starts every thread, and
// `net/tick_loop.rs`.

mod address_key;
mod agones;
mod connection_slots;
mod console;
mod direct_request;
mod directory;
mod error;
mod http;
mod invitations;
mod journal;
mod lan_discovery;
mod log;
mod map;
mod metrics;
mod port_choice;
mod port_forwarding;
mod public_address;
mod registration;
mod saving;
mod store;
mod token_bucket;
mod tunnels;
mod web;
mod worker_thread;

// The hidden modules serve the game, the programs and the tests. Any release may change them.
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod replays;
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod simulate;
#[doc(hidden)]
pub mod status;

pub use error::Error;
pub use server::Server;

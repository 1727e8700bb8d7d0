//! The server's options: flags, environment variables and the `--config` file.
//!
//! Each group of flags is one struct, in a file of its own. A field's name is its flag and its key
//! in the file, and its doc comment is its `--help` text. Each struct's `Default` repeats the
//! flags' defaults, for a program that sets options itself; it reads no variable.
//!
//! This is a crate of its own because the game takes the same flags, even in a browser. It serves
//! its sibling crates only, and any release may change it.
#![doc(hidden)]

mod community_options;
mod config_file;
mod config_template;
mod custom_content;
mod directory_options;
mod directory_service_options;
mod error;
mod landscape_options;
mod match_options;
mod mission_files;
mod mission_options;
mod network_options;
mod precedence;
mod replay_options;
mod server_options;
pub mod values;
mod web_options;

pub use community_options::CommunityOptions;
pub use config_template::write_config;
pub use directory_options::DirectoryOptions;
pub use directory_service_options::{DirectoryLimits, DirectoryServiceOptions};
pub use error::OptionsError;
pub use landscape_options::LandscapeOptions;
pub use match_options::MatchOptions;
pub use mission_options::MissionOptions;
pub use network_options::NetworkOptions;
pub use precedence::parse_with_config_file;
pub use replay_options::ReplayOptions;
pub use server_options::{LogFormat, ServerOptions};
pub use values::Http;
pub use web_options::WebOptions;

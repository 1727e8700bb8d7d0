//! The server's options: flags, environment variables and the `--config` file.
//!
//! Each group of flags is one struct, in a file of its own. A field's name is its flag and its key
//! in the file, and its doc comment is its `--help` text. Each struct's `Default` repeats the
//! flags' defaults, for a program that sets options itself; it reads no variable.

mod config_file;
mod config_template;
mod landscape_options;
mod match_options;
mod network_options;
mod precedence;
mod replay_options;
mod server_options;
pub(crate) mod values;

pub(crate) use config_template::write_config;
pub(crate) use landscape_options::LandscapeOptions;
pub use match_options::MatchOptions;
pub use network_options::NetworkOptions;
pub use precedence::parse_with_config_file;
pub use replay_options::ReplayOptions;
pub use server_options::ServerOptions;
pub use values::Http;

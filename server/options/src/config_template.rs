//! Writes options as a commented `--config` file, for `tallyho-server config`.

use crate::OptionsError;
use crate::ServerOptions;
use crate::config_file::{VERSION, file_flags, is_path};

/// Reading the file back gives the same options. An option that is not set is commented out.
pub fn write_config(options: &ServerOptions) -> Result<String, OptionsError> {
    let values = toml::Table::try_from(options).map_err(|error| OptionsError(error.to_string()))?;
    let mut text = format!(
        "# Settings for a Tallyho server: tallyho-server --config FILE\n\
         # Any key may be left out. A flag or a TALLYHO_ variable beats this file.\n\n\
         version = {VERSION}\n"
    );
    for flag in file_flags() {
        let key = flag.get_id().as_str();
        let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
        text += &format!("\n# {help}\n");
        text += &match values.get(key) {
            None => format!("# {key} =\n"),
            Some(toml::Value::String(path)) if is_path(&flag, path) => {
                let path = std::path::absolute(path).map_err(OptionsError::no_current_folder)?;
                format!("{key} = {}\n", toml::Value::from(path.display().to_string()))
            }
            Some(value) => format!("{key} = {value}\n"),
        };
    }
    Ok(text)
}

//! Tells the system that this program opens `tallyho://` links, for this user alone. On macOS the
//! application's bundle says so instead.

use std::path::Path;
use std::{env, io, thread};

use bevy::log::debug;

/// `data_dir` must be the usual one.
pub fn register_in_background(data_dir: &Path) {
    let data_dir = data_dir.to_owned();
    thread::spawn(move || {
        // An AppImage runs from a folder that is gone when it ends.
        let program = env::var_os("APPIMAGE").map_or_else(env::current_exe, |path| Ok(path.into()));
        if let Err(error) = program.and_then(|program| register(&program, &data_dir)) {
            debug!("links will not open the game: {error}");
        }
    });
}

#[cfg(windows)]
fn register(program: &Path, _: &Path) -> io::Result<()> {
    use winsafe::{HKEY, RegistryValue};

    let set = |key: &str, name, value: &str| {
        let key = format!(r"Software\Classes\tallyho{key}");
        HKEY::CURRENT_USER.RegSetKeyValue(Some(&key), name, RegistryValue::Sz(value.to_owned()))
    };
    // Windows pastes the link into this line. After `--`, a quote in it cannot smuggle in a flag.
    let command = format!(r#""{}" join -- "%1""#, program.display());
    set("", None, "URL:Tallyho")
        .and_then(|()| set("", Some("URL Protocol"), ""))
        .and_then(|()| set(r"\shell\open\command", None, &command))
        .map_err(io::Error::other)
}

#[cfg(target_os = "linux")]
fn register(program: &Path, data_dir: &Path) -> io::Result<()> {
    use std::process::Command;

    use tallyho_platform::storage;

    // Not `tallyho.desktop`, which may be a launcher of the user's or of a package's.
    const ENTRY: &str = "tallyho-link.desktop";

    let icon = data_dir.join("icon.png");
    let entry = desktop_entry(program, &icon);
    let file = data_dir.with_file_name("applications").join(ENTRY);
    if storage::read_bytes(&file).is_ok_and(|stored| stored == entry.as_bytes()) {
        return Ok(());
    }
    storage::write_bytes(&icon, tallyho_assets::ICON_PNG)?;
    storage::write_bytes(&file, entry.as_bytes())?;
    let choice = ["default", ENTRY, "x-scheme-handler/tallyho"];
    Command::new("xdg-mime").args(choice).output().map(drop)
}

#[cfg(not(any(windows, target_os = "linux")))]
fn register(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}

/// It adds nothing to the menu of programs. Wayland takes the window's icon from it.
#[cfg(target_os = "linux")]
fn desktop_entry(program: &Path, icon: &Path) -> String {
    // A path is escaped once as an argument, and again as a value of the file.
    let mut argument = program.display().to_string().replace('%', "%%");
    for reserved in ['\\', '"', '`', '$'] {
        argument = argument.replace(reserved, &format!("\\{reserved}"));
    }
    // Outside the large desktops, `xdg-open` takes quotes for a part of the program's name.
    if !argument.chars().all(|letter| letter.is_alphanumeric() || "/._-+".contains(letter)) {
        argument = format!("\"{argument}\"");
    }
    let value = |text: &str| text.replace('\\', r"\\").replace('\n', r"\n");
    format!(
        "[Desktop Entry]\nType=Application\nName=Tallyho\nExec={} %u\nIcon={}\nNoDisplay=true\n\
         StartupWMClass=tallyho\nMimeType=x-scheme-handler/tallyho;\n",
        value(&argument),
        value(&icon.display().to_string()),
    )
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn an_awkward_path_is_one_argument() {
        let entry =
            desktop_entry(Path::new(r#"/my games/100% "$fun"/tallyho"#), Path::new("/i.png"));
        assert!(entry.contains(r#"Exec="/my games/100%% \\"\\$fun\\"/tallyho" %u"#), "{entry}");
    }

    #[test]
    fn a_plain_path_has_no_quotes() {
        let entry = desktop_entry(Path::new("/opt/tallyho-0.1/tallyho"), Path::new("/i.png"));
        assert!(entry.contains("Exec=/opt/tallyho-0.1/tallyho %u\n"), "{entry}");
    }
}

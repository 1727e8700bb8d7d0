//! Tests of reading and saving `settings.toml`, and of units.

use std::fs;

use super::*;

const VERSION_1: &str = include_str!("../../tests/fixtures/settings-1.toml");
const WITH_OUTFIT: &str = include_str!("../../tests/fixtures/settings-1-with-outfit.toml");
const WITH_DEVICES: &str = include_str!("../../tests/fixtures/settings-1-with-devices.toml");
const WITH_DIRECTORY: &str = include_str!("../../tests/fixtures/settings-1-with-directory.toml");

fn folder_with(text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), text).unwrap();
    folder
}

fn text_in(folder: &tempfile::TempDir) -> String {
    fs::read_to_string(folder.path().join("settings.toml")).unwrap()
}

#[test]
fn a_version_1_file_opens_whole_and_keeps_every_key_through_a_save() {
    for file in [VERSION_1, WITH_OUTFIT, WITH_DEVICES, WITH_DIRECTORY] {
        let folder = folder_with(file);
        let mut settings = Settings::open(folder.path());
        assert_eq!((settings.error.as_deref(), settings.hud.units), (None, Units::Nautical));
        settings.volumes.master = 55;
        drop(settings);
        let expected: toml::Table = file.replace("master = 50", "master = 55").parse().unwrap();
        assert_eq!(text_in(&folder).parse::<toml::Table>().unwrap(), expected);
    }
}

#[test]
fn a_byte_order_mark_crlf_spaces_and_case_make_no_difference() {
    let edited = VERSION_1
        .replace('\n', "  \r\n")
        .replace("nautical", "Nautical")
        .replace("Left Ctrl", "left ctrl ");
    let [clean, edited] = [VERSION_1, &format!("\u{feff}{edited}")]
        .map(|text| Settings::open(folder_with(text).path()).clone());
    assert_eq!((edited.name.as_str(), &edited), ("Zoë", &clean));
}

#[test]
fn a_file_that_cannot_be_read_is_explained_and_never_replaced() {
    for (text, phrase) in [
        ("version = 1\n[hud]\nscale_percent = 900\n", "line 3: hud.scale_percent is 900"),
        ("version = 1\n[controls.bindings]\nfire = [\"Spcae\"]\n", "line 3: \"Spcae\" is no key"),
        ("version = 1\nnmae = \"Ace\"\n", "line 2: unknown field `nmae`"),
        ("version = 2\n", "update Tallyho"),
    ] {
        let folder = folder_with(text);
        let mut settings = Settings::open(folder.path());
        assert!(settings.error.as_ref().unwrap().contains(phrase), "{:?}", settings.error);
        settings.name = "Moth".to_owned();
        drop(settings);
        assert_eq!(text_in(&folder), text);
    }
}

#[test]
fn a_file_that_is_set_aside_is_kept_beside_the_new_one() {
    let folder = folder_with("nonsense");
    let mut settings = Settings::open(folder.path());
    settings.name = "Moth".to_owned();
    settings.set_aside();
    assert_eq!(
        (settings.error.as_deref(), Settings::open(folder.path()).name.as_str()),
        (None, "Moth")
    );
    let mut files =
        fs::read_dir(folder.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    assert!(files.any(|bytes| bytes == b"nonsense"));
}

#[test]
fn a_flag_is_not_stored_and_an_edit_during_play_is_not_undone() {
    let folder = folder_with(VERSION_1);
    let mut settings = Settings::open(folder.path());
    settings.override_with(|settings| settings.name = "For today".to_owned());
    fs::write(folder.path().join("settings.toml"), VERSION_1.replace("engine = 40", "engine = 45"))
        .unwrap();
    settings.picture.glow = true;
    settings.aircraft = None;
    drop(settings);
    let stored = Settings::open(folder.path());
    assert_eq!(
        (stored.name.as_str(), stored.volumes.engine, stored.picture.glow, &stored.aircraft),
        ("Zoë", 45, true, &None)
    );
}

#[test]
fn units_are_converted() {
    assert_eq!(
        Units::ALL.iter().map(|units| units.speed(100.0).0.round()).collect::<Vec<_>>(),
        [360.0, 224.0, 194.0]
    );
    assert_eq!(
        [304.8, 3704.0].map(|metres| Units::Nautical.distance(metres)),
        ["1000 ft", "2.0 nm"]
    );
}

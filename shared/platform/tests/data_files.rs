//! World, aircraft and key files are read as people really save them, and errors are explained.

use std::fs;

use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::choice::choose;
use tallyho_sim::data_file::DataFile;
use tallyho_sim::world::World;
use tallyho_transport::quic::Key;

const WORLD: &str = tallyho_assets::WORLDS[0].1;
const AIRCRAFT: &str = tallyho_assets::AIRCRAFT[0].1;

fn read<T: DataFile>(contents: impl AsRef<[u8]>) -> Result<T, StorageError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, contents).unwrap();
    storage::read(&path).map(Option::unwrap)
}

/// The error message for a file with these contents, from the file's name on.
fn error_for<T: DataFile>(contents: impl AsRef<[u8]>) -> String {
    let message = read::<T>(contents).err().expect("the file is refused").to_string();
    message[message.find("mine.toml").expect("the file is named")..].to_owned()
}

/// The text with the first line that sets `key` replaced, and that line's number.
fn with_line(text: &str, key: &str, line: &str) -> (String, usize) {
    let mut lines: Vec<&str> = text.lines().collect();
    let index = lines.iter().position(|old| old.starts_with(&format!("{key} = "))).unwrap();
    lines[index] = line;
    (lines.join("\n"), index + 1)
}

/// The text as various editors would save it, each with a description.
fn saved_variants(text: &str) -> [(&'static str, String); 8] {
    let windows = text.replace('\n', "\r\n");
    [
        ("a byte order mark", format!("\u{feff}{text}")),
        ("both", format!("\u{feff}{windows}")),
        ("CRLF", windows),
        ("mixed line endings", text.replacen('\n', "\r\n", 4)),
        ("no last newline", text.trim_end().to_owned()),
        ("blank lines around", format!("\n\n{text}\n \n\n")),
        ("trailing spaces", text.replace('\n', " \t\n")),
        ("indented", text.replace('\n', "\n\t")),
    ]
}

#[test]
fn a_world_is_the_same_however_it_was_saved() {
    for (how, text) in saved_variants(WORLD) {
        assert_eq!(read::<World>(text).expect(how), World::built_in()[0], "{how}");
    }
}

#[test]
fn an_aircraft_is_the_same_however_it_was_saved() {
    for (how, text) in saved_variants(AIRCRAFT) {
        assert_eq!(read::<AircraftType>(text).expect(how), AircraftType::built_in()[0], "{how}");
    }
}

#[test]
fn a_private_key_is_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("key.toml");
    let fingerprint = Key::load_or_create(&path).unwrap().fingerprint();
    for (how, text) in saved_variants(&fs::read_to_string(&path).unwrap()) {
        assert_eq!(read::<Key>(text).expect(how).fingerprint(), fingerprint, "{how}");
    }
}

#[test]
fn names_and_colours_are_read_in_any_case() {
    let typed = |generator: &str, colour: &str| {
        let (text, _) = with_line(WORLD, "generator", &format!("generator = {generator:?}"));
        read::<World>(with_line(&text, "sand", &format!("sand = {colour:?}")).0).unwrap()
    };
    assert_eq!(typed(" Canyon", "ECDCAE "), typed("canyon", "#ecdcae"));
    assert_eq!(typed("ｃａｎｙｏｎ", "#ecdcae"), typed("canyon", "#ecdcae"));
}

#[test]
fn a_name_is_found_however_its_accents_were_composed() {
    let world = read::<World>(with_line(WORLD, "name", "name = \"Re\u{301}union\"").0).unwrap();
    assert_eq!(choose(&[world], |world| &world.name, "r\u{e9}union"), Ok(0));
}

#[test]
fn an_error_in_a_world_gives_its_file_line_and_cause() {
    for (key, line, cause) in [
        ("height_m", "height_m = 9000", "land.height_m is 9000, but must be from 0 to 2000"),
        ("height_m", "height_m = nan", "land.height_m is NaN"),
        ("height_m", "hieght_m = 900", "unknown field `hieght_m`"),
        ("height_m", "height_m = \"900\"", "expected f64; write it without quotes"),
        ("haze", "haze = 0,5", "0,5 has a decimal comma; write 0.5"),
        ("generator", "generator = \"alps\"", "\"alps\" is not one of: archipelago, alpine"),
        ("sand", "sand = \"yellow\"", "\"yellow\" is not a colour"),
        ("name", "name = \"\"", "name must be 1 to 24 printable characters"),
        ("stars", "stars = 2", "light.noon.stars is 2"),
    ] {
        let (text, line_number) = with_line(WORLD, key, line);
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for error in [text, windows].map(error_for::<World>) {
            assert!(
                error.starts_with(&format!("mine.toml, line {line_number}: ")),
                "{line}: {error}"
            );
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}

#[test]
fn an_error_in_an_aircraft_gives_its_file_line_and_cause() {
    for (key, line, cause) in [
        ("mass_kg", "mass_kg = 0", "airframe.mass_kg is 0, but must be from 300 to 50000"),
        ("lift", "lift = [[5, 1], [0, 0]]", "wing.lift must list its angles in rising order"),
        ("drag", "drag = []", "wing.drag must hold 2 to 64 pairs"),
        ("muzzles_m", "muzzles_m = []", "guns.muzzles_m must hold 1 to 16 points"),
        ("eye_m", "eye_m = [0, 99, 0]", "shape.eye_m must"),
    ] {
        let (text, line_number) = with_line(AIRCRAFT, key, line);
        let error = error_for::<AircraftType>(text);
        assert!(error.starts_with(&format!("mine.toml, line {line_number}: {cause}")), "{error}");
    }
}

#[test]
fn an_error_in_a_list_of_parts_gives_the_line_of_that_part() {
    for (old, new, cause) in [
        ("{ z_m = -2.90, y_m = -0.08", "{ z_m = -2.90, y_m = 80", "shape.fuselage[3] must lie"),
        ("tip_chord_m = 0.85", "tip_chord_m = 0", "shape.surfaces[2] must lie"),
        ("blades = 3", "blades = 0", "shape.propellers[0].blades is 0"),
    ] {
        let line_number = 1 + AIRCRAFT.lines().position(|line| line.contains(old)).expect(old);
        let error = error_for::<AircraftType>(AIRCRAFT.replacen(old, new, 1));
        assert!(error.starts_with(&format!("mine.toml, line {line_number}: {cause}")), "{error}");
    }
}

#[test]
fn a_missing_key_is_named() {
    let error = error_for::<World>(with_line(WORLD, "haze", "").0);
    assert!(error.ends_with("missing field `haze`"), "{error}");
    let error = error_for::<World>(with_line(WORLD, "version", "").0);
    assert_eq!(
        error,
        "mine.toml, line 1: missing field `version`; begin the file with version = 2"
    );
}

#[test]
fn an_empty_file_is_reported_as_empty() {
    for nothing in ["", "\u{feff}\r\n", "# A comment\n", "\0\0\0\0"] {
        assert_eq!(error_for::<World>(nothing), "mine.toml, line 1: the file is empty");
    }
}

/// The error for the built-in aircraft with `old` replaced. Asserts that it names the edited line.
#[track_caller]
fn error_after_edit(old: &str, new: &str) -> String {
    let line_number = 1 + AIRCRAFT.lines().position(|line| line.contains(old)).expect(old);
    let error = error_for::<AircraftType>(AIRCRAFT.replacen(old, new, 1));
    assert!(error.starts_with(&format!("mine.toml, line {line_number}: ")), "{new}: {error}");
    error
}

#[test]
fn a_list_of_the_wrong_length_is_refused() {
    for (old, new, cause) in [
        ("[16, 1.4]", "[16, 1, 4]", "holds 3 values, but must hold 2"),
        ("[16, 1.4]", "[16]", "holds 1 value, but must hold 2"),
        ("[2.1, -0.3, -1.6]", "[2.1, -0.3, -1.6, 0]", "holds 4 values, but must hold 3"),
        ("[0, 0.98, 0.35]", "[0,1]", "holds 2 values, but must hold 3"),
        (
            "{ hub_m = [0, 0, -3.85], radius_m = 1.65, blades = 3 }",
            "[[0, 0, -3], 1, 3, 4]",
            "holds 4",
        ),
    ] {
        let error = error_after_edit(old, new);
        assert!(error.contains(cause) && !error.contains("comma"), "{new}: {error}");
    }
}

#[test]
fn a_decimal_comma_is_named_wherever_it_stands() {
    for (old, new, remedy) in [
        ("[16, 1.4]", "[16, 1,4]", "write 1.4"),
        ("[2.1, -0.3, -1.6]", "[2,1, -0,3, -1,6]", "write 2.1"),
        ("[0, 0.066]", "[0, 0,066]", "write 0.066"),
        ("z_m = -4.25", "z_m = -4,25", "write -4.25"),
        ("radius_m = 1.65", "radius_m = 1,65", "write 1.65"),
        ("tip_chord_m = 0.85", "tip_chord_m = 0,85", "write 0.85"),
        ("spread_deg = 0.35", "spread_deg = 0,35", "write 0.35"),
        ("spread_deg = 0.35", "spread_deg = '0,35'", "write 0.35"),
    ] {
        let error = error_after_edit(old, new);
        assert!(error.contains("decimal comma") && error.contains(remedy), "{new}: {error}");
    }
}

#[test]
fn a_comma_between_two_numbers_of_a_list_is_not_an_error() {
    let tight = AIRCRAFT.replace(", ", ",");
    assert_eq!(read::<AircraftType>(tight).unwrap().shape, AircraftType::built_in()[0].shape);
    let error = error_after_edit("[0, 0.98, 0.35]", "[0,1,2]]");
    assert!(!error.contains("decimal"), "{error}");
}

#[test]
fn characters_that_a_word_processor_puts_in_are_named() {
    for (old, new, cause) in [
        ("\"kestrel\"", "“kestrel”", "“ is a curly quote"),
        ("\"kestrel\"", "\"kestrel”", "” is a curly quote"),
        ("\"#c9ced3\"", "‘#c9ced3’", "‘ is a curly quote"),
        ("mass_kg = ", "mass_kg\u{a0}= ", "U+00A0"),
        ("[0, 0, -4]", "[0, 0, \u{2212}4]", "U+2212"),
        ("\"kestrel\"", "kestrel # “1,5”", "put text in quotes"),
    ] {
        let error = error_after_edit(old, new);
        assert!(error.contains(cause), "{new}: {error}");
    }
}

/// Every key and table's name in capitals, with dashes for underscores.
fn with_upper_case_keys(text: &str) -> String {
    let upper_case = |key: &str| key.to_uppercase().replace('_', "-");
    let line = |line: &str| match line.split_once(" = ") {
        Some((key, value)) => format!("{} = {value}\n", upper_case(key)),
        None if line.starts_with('[') => upper_case(line) + "\n",
        None => format!("{line}\n"),
    };
    text.lines().map(line).collect()
}

#[test]
fn keys_are_read_in_any_case_and_errors_keep_their_line() {
    assert_eq!(read::<World>(with_upper_case_keys(WORLD)).unwrap(), World::built_in()[0]);
    assert_eq!(
        read::<AircraftType>(with_upper_case_keys(AIRCRAFT)).unwrap(),
        AircraftType::built_in()[0]
    );

    let (text, line_number) = with_line(WORLD, "haze", "haze = 7");
    let error = error_for::<World>(with_upper_case_keys(&text));
    assert!(error.starts_with(&format!("mine.toml, line {line_number}: sky.haze is 7")), "{error}");
    let (text, line_number) = with_line(WORLD, "haze", "haze = 0\nHAZE = 1");
    let error = error_for::<World>(text);
    assert_eq!(error, format!("mine.toml, line {}: HAZE is given twice", line_number + 1));
}

#[test]
fn a_private_key_that_was_truncated_anywhere_gets_the_remedy() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("key.toml");
    Key::load_or_create(&path).unwrap();
    let whole = fs::read_to_string(&path).unwrap();
    for length in 0..whole.trim_end().len() {
        let error = error_for::<Key>(&whole[..length]);
        assert!(error.contains("restore the file from a backup"), "{length}: {error}");
    }
}

#[test]
fn a_file_in_another_encoding_is_refused_with_the_remedy() {
    let utf16: Vec<u8> =
        format!("\u{feff}{WORLD}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = b"version = 1\n# Caf\xe9\n";
    let remedy = "this is not UTF-8 text; save the file as UTF-8";
    assert_eq!(error_for::<World>(utf16), format!("mine.toml, line 1: {remedy}"));
    let unmarked: Vec<u8> = "version = 1\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(error_for::<World>(unmarked), format!("mine.toml, line 1: {remedy}"));
    assert!(error_for::<World>(WORLD.replace('\n', "\r")).ends_with("Windows line endings"));
    assert_eq!(error_for::<World>(latin1), format!("mine.toml, line 2: {remedy}"));
}

#[test]
fn a_newer_version_is_reported_as_such_rather_than_by_its_unknown_keys() {
    let text = "# From the future.\nversion = 3\nwarp_drive = true\n";
    let expected = |newest: u32| {
        format!(
            "mine.toml, line 2: format version 3 is unknown to this release, which reads \
                 up to version {newest}; update Tallyho"
        )
    };
    assert_eq!(error_for::<World>(text), expected(2));
    assert_eq!(error_for::<AircraftType>(text), expected(1));
    assert_eq!(error_for::<Key>(text), expected(1));
}

#[test]
fn a_damaged_private_key_is_reported_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("key.toml");
    let text = "version = 1\nprivate_key = \"torn\"\n";
    fs::write(&path, text).unwrap();
    let error = Key::load_or_create(&path).err().unwrap().to_string();
    assert!(error.contains("key.toml, line 2: the key is damaged; restore the file"), "{error}");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

//! The configuration file: its syntax, its errors, and how flags and variables override it.

use std::fs;

use crate::server_process::{Output, ServerProcess, command, finish, path_str, run, temp_dir};

const CLEAN: &str = "name = \"Zoë's\"\nmode = \"teams\"\nworld = \"alpine\"\nseed = 7\nruggedness = 1.0\nmax_pilots = 1000\n\
                     upnp = false\nfriendly_fire = true\nwelcome = \"One\\nTwo\"\n";

/// Runs `tallyho-server config` on a file, with no environment variable to override it.
fn config(contents: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let folder = temp_dir();
    fs::write(folder.path().join("server.toml"), contents).unwrap();
    let mut config = command(folder.path());
    for name in ["BIND", "HTTP", "NO_LAN", "DATA_DIR"] {
        config.env_remove(format!("TALLYHO_{name}"));
    }
    finish(
        config.current_dir(folder.path()).args(["config", "--config", "server.toml"]).args(flags),
    )
}

#[track_caller]
fn values(output: &Output) -> toml::Table {
    assert!(output.status.success(), "{output:?}");
    output.stdout.parse().unwrap()
}

#[test]
fn a_file_gives_the_same_settings_however_it_was_typed_or_saved() {
    let clean = values(&config(CLEAN, &[]));
    assert_eq!(
        [&clean["mode"], &clean["max_pilots"], &clean["welcome"]],
        [&"teams".into(), &1000.into(), &"One\nTwo".into()]
    );
    for variant in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        format!("# Ours\nversion = 1\n\n{}", CLEAN.replace(" = ", "\t=\t").trim_end()),
        CLEAN.replace("\"teams\"", "' Teams '").replace("alpine", "ALPINE"),
        CLEAN.replace("seed = 7", "seed = \"7\"").replace("1.0", "1").replace("1000", "1_000"),
        CLEAN
            .replace("max_pilots = 1000", "Max-Pilots = \"1000\"")
            .replace("true", "\"yes\"")
            .replace("false", "0"),
        CLEAN.replace("\"One\\nTwo\"", "\"\"\"\r\n  One\r\n  Two\r\n\"\"\""),
        CLEAN.replace("\"One\\nTwo\"", "[\"One\", \"Two\"]"),
    ] {
        assert_eq!(values(&config(&variant, &[])), clean, "{variant}");
    }
    assert_eq!(
        values(&config("seed = 'Spitfire'", &[])),
        values(&config("", &["--seed", "spitfire"]))
    );
}

#[test]
fn what_config_prints_names_every_flag_and_loads_back_unchanged() {
    let worlds = temp_dir();
    fs::write(worlds.path().join("words.txt"), "rat").unwrap();
    let everything = format!(
        "--name 007 --password 1.50\\\"# --data-dir data --no-lan --log-format json --agones --agones-port 9 --mode bases \
         --time-of-day dawn --fill 3 --bot-skill ace --round-seconds 0 --score-limit 9 --arena-km 2.5 --friendly-fire \
         --people-vs-bots --aircraft-dir {0} --world moon --seed 18446744073709551615 --ruggedness 0.25 --world-dir {0} \
         --bind [::1]:9 --http off --max-pilots 2 --max-per-ip 1 --upnp --max-spectators 0 --idle-seconds 5 --threads 3 \
         --welcome Hello,there --rotation teams/alpine/dawn/fog,canyon --no-record --replay-mb 7 \
         --web 127.0.0.1:8 --web-dir {0} --web-url https://example.org/sky/ --web-proxy 10.0.0.1,::1 \
         --directory example.org:9 --public --weather storm --visibility all \
         --weapons missiles,mines --mission first-light --mission-dir {0} --difficulty hard \
         --members-only --reserved-seats 5 --no-vote-kick --word-filter {0}/words.txt --spectator-delay 30 --webhook https://example.org/hook",
        path_str(worlds.path())
    );
    let flags = Vec::from_iter(everything.split(' '));
    for flags in [&[][..], &flags] {
        let printed = config("", flags);
        values(&printed);
        assert_eq!(config(&printed.stdout, &[]).stdout, printed.stdout);
    }
    let all = values(&config("", &flags));
    let help = run(&["--help"]).stdout;
    let named = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
    let mut keys =
        Vec::from_iter(named.map(|flag| flag.replace('-', "_").replace("config", "version")));
    keys.sort();
    assert_eq!(Vec::from_iter(all.keys().cloned()), keys);
    assert_eq!([&all["name"], &all["password"]], [&"007".into(), &"1.50\\\"#".into()]);
}

#[test]
fn a_flag_beats_a_variable_which_beats_the_file_and_paths_start_from_the_file() {
    let home = temp_dir();
    let file = home.path().join("server.toml");
    fs::write(
        &file,
        "name = 'File'\nfill = 1\nseed = 1\nrotation = ['teams/moon']\ndata_dir = 'kept'\n",
    )
    .unwrap();
    let status = ServerProcess::start_with(|mut command| {
        command.env_remove("TALLYHO_DATA_DIR").env("TALLYHO_CONFIG", &file);
        command.env("TALLYHO_FILL", "2").env("TALLYHO_SEED", "2").args(["--seed", "3"]);
        command
    })
    .status();
    assert_eq!(
        serde_json::json!(["name", "fill", "seed", "world"].map(|key| &status[key])),
        serde_json::json!(["File", 2, 3, "moon"])
    );
    assert!(home.path().join("kept/server-key.toml").exists());
    assert_eq!(
        ServerProcess::start(&["--config", path_str(&file), "--world", "canyon"]).status()["world"],
        "canyon"
    );
}

#[test]
fn a_flag_overrides_a_variables_rotation_and_an_empty_variable_is_ignored() {
    let home = temp_dir();
    let file = home.path().join("server.toml");
    fs::write(&file, "password = 1_000\nfill = 3\n").unwrap();
    let with = |flags: &[&str]| {
        let mut config = command(home.path());
        config.envs([
            ("TALLYHO_PASSWORD", ""),
            ("TALLYHO_FILL", ""),
            ("TALLYHO_ROTATION", "ffa/moon"),
        ]);
        values(&finish(config.arg("config").args(flags)))
    };
    let from_file = with(&["--config", path_str(&file)]);
    assert_eq!([&from_file["password"], &from_file["fill"]], [&"1_000".into(), &3.into()]);
    assert!(
        from_file.contains_key("rotation") && !with(&["--mode", "teams"]).contains_key("rotation")
    );
}

#[test]
fn an_error_names_its_line_its_key_and_the_nearest_valid_choice() {
    for (line, phrases) in [
        ("max_pilot = 4", &["line 3", "\"max_pilot\"", "the nearest is \"max_pilots\""][..]),
        ("mode = \"teems\"", &["line 3", "mode", "did you mean \"teams\"?"]),
        ("world = \"alpin\"", &["line 3", "world", "did you mean \"alpine\"?"]),
        ("max_pilots = 5000", &["line 3", "max_pilots", "5000", "1 to 1024"]),
        ("ruggedness = \"1,5\"", &["line 3", "such as 1.5"]),
        ("upnp = \"maybe\"", &["line 3", "true or false"]),
        ("bind = 7667", &["line 3", "127.0.0.1:7667"]),
        ("fill = [1, 2]", &["line 3", "fill", "give a number"]),
        ("mode = teams", &["line 3", "put text in quotes"]),
        ("Name = 'again'", &["line 3", "given twice"]),
        ("[server]\nfill = 2", &["line 3", "no sections"]),
        ("rotation = [\n'ffa/moon',\n'teams/canyn',\n]", &["line 5", "did you mean \"canyon\"?"]),
        ("rotation = [\n'teems/moon',\n]", &["line 4", "did you mean \"teams\"?"]),
        ("rotation = ['ffa/moon/nite']", &["line 3", "dawn, noon, sunset, night"]),
        ("new_key = 1\nversion = 2", &["line 4", "update Tallyho"]),
        (&format!("welcome = '{}'", "a".repeat(121)), &["line 3", "120 characters"]),
    ] {
        let output = config(format!("# Ours\r\nname = 'Duxford'\r\n{line}\r\n"), &[]);
        output.assert_refused(2, &[&["server.toml"], phrases].concat());
    }
    config(format!("name = '{}'", "a".repeat(25)), &[])
        .assert_refused(2, &["line 1", "at most 24"]);
    config(b"\xff\xfen\0a\0", &[]).assert_refused(2, &["line 1", "UTF-8"]);
    config(vec![b'\n'; 2 << 20], &[]).assert_refused(2, &["larger than 1 MiB"]);
    run(&["--config", "missing.toml"]).assert_refused(2, &["missing.toml", "--config"]);
}

#[test]
fn decimal_commas_curly_quotes_and_backslashes_are_named_as_the_cause() {
    for (line, cause) in [
        ("ruggedness = 1,5", "decimal comma; write 1.5"),
        ("arena_km = '2,5'", "decimal comma"),
        ("mode = “teams”", "curly quote"),
        ("fill =\u{a0}4", "U+00A0"),
        (r#"data_dir = "C:\temp\new""#, "single quotes"),
    ] {
        let output = config(format!("# Ours\nname = 'Zoë’s 1,5'\n{line}\n"), &[]);
        output.assert_refused(2, &["server.toml, line 3", cause]);
        assert!(!output.stderr.contains("put text in quotes"), "{output:?}");
    }
}

#[test]
fn a_file_that_an_editor_saved_as_txt_is_pointed_out() {
    let home = temp_dir();
    fs::write(home.path().join("server.toml.txt"), CLEAN).unwrap();
    run(&["--config", path_str(&home.path().join("server.toml"))])
        .assert_refused(2, &["server.toml.txt", "rename it"]);
}

//! A wrong flag ends the program with status 2, the cause, and what would be right.

use crate::server_process::{command, finish, run, temp_dir};

#[test]
fn a_wrong_value_is_reported_with_its_flag_and_the_valid_values() {
    for (flag, value, remedy) in [
        ("--mode", "deathmatch", "ffa, teams"),
        ("--world", "mars", "archipelago, alpine, canyon, moon, fractal"),
        ("--bot-skill", "godlike", "adaptive, rookie, veteran, ace"),
        ("--time-of-day", "teatime", "dawn, noon, sunset, night"),
        ("--ruggedness", "3", "from 0 (flat) to 2"),
        ("--ruggedness", "-1", "from 0 (flat) to 2"),
        ("--ruggedness", "1,5", "such as 1.5"),
        ("--ruggedness", "NaN", "from 0 (flat) to 2"),
        ("--seed", " ", "a number or a word"),
        ("--fill", "2000", "0 to 1024"),
        ("--fill", "many", "0 to 1024"),
        ("--fill", "-1", "0 to 1024"),
        ("--max-pilots", "0", "1 to 1024"),
        ("--round-seconds", "5m", "whole number"),
        ("--bind", "7667", "an IP address and a port"),
        ("--http", "no", "or \"off\""),
    ] {
        run(&[flag, value]).assert_refused(2, &[flag, value, remedy]);
    }
}

#[test]
fn a_misspelt_flag_gets_a_suggestion() {
    run(&["--rugedness", "1"]).assert_refused(2, &["--rugedness", "--ruggedness"]);
}

#[test]
fn a_wrong_list_of_bots_is_reported_with_the_right_syntax() {
    for (bots, remedy) in [
        ("8", "SKILL[/AIRCRAFT]:COUNT"),
        ("ace:many", "SKILL[/AIRCRAFT]:COUNT"),
        ("legend:4", "rookie, veteran, ace"),
        ("ace/zeppelin:4", "is not one of: kestrel"),
        ("ace:0", "1 to 1024"),
        ("ace:1000,rookie:25", "1 to 1024"),
    ] {
        run(&["simulate", "--bots", bots]).assert_refused(2, &["--bots", remedy]);
    }
}

#[test]
fn an_environment_variable_sets_a_flag_and_the_flag_overrides_it() {
    let data_dir = temp_dir();
    let seed = |flags: &[&str]| {
        let mut simulate = command(data_dir.path());
        simulate.env("TALLYHO_SEED", "5").args(["simulate", "--seconds", "0", "--json"]);
        finish(simulate.args(flags)).json()["seed"].clone()
    };
    assert_eq!([seed(&[]), seed(&["--seed", "6"])], [5, 6]);
}

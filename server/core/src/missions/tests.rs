//! What `mission check` accepts, and the line and cause that it gives for what it does not.

use super::*;

/// Each test changes some of this, or adds to its only stage from line 20 on.
const PATROL: &str = r#"version = 1
name = "patrol"
title = "Patrol"
ruggedness = 0
start = "home"
[places]
home = { at = "centre", north_m = -1000 }
gate = { at = "home", north_m = 2000 }
[routes]
out = { through = ["home", "gate"] }
[targets]
balloons = { kinds = ["balloon", "balloon"], at = "gate" }
[squadrons]
clerks = { at = "gate", count = 2 }
mail = { at = "home", side = "blue" }
[[stages]]
send = ["balloons", "mail"]
radio = ["Marram: Hold {fire}."]
objectives = [{ name = "pop", text = "Pop them", destroy = ["balloons"] }]
"#;
const POP: &str = r#"destroy = ["balloons"]"#;

fn load(bytes: impl AsRef<[u8]>) -> Result<Mission, DataError> {
    Mission::load("patrol.toml", bytes.as_ref(), &World::built_in(), &AircraftType::built_in())
}

#[track_caller]
fn changed(old: &str, new: &str) -> String {
    assert_eq!(PATROL.matches(old).count(), 1, "{old}");
    PATROL.replace(old, new)
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, line: usize, cause: &str) {
    let Err(error) = load(bytes) else { panic!("accepted, though it should say {cause:?}") };
    let error = error.to_string();
    assert!(
        error.starts_with(&format!("patrol.toml, line {line}: ")) && error.contains(cause),
        "{error:?} should give line {line} and {cause:?}"
    );
}

/// The patrol with a second objective on line 19, to destroy the clerks, and with one trigger.
fn with_fight(pop_keys: &str, trigger: &str) -> String {
    let fight = r#"{ name = "fight", text = "Fight", destroy = ["clerks"]"#;
    changed(POP, &format!("{POP}{pop_keys} }}, {fight}")) + &format!("triggers = [{{ {trigger} }}]")
}

#[test]
fn every_built_in_mission_passes_the_checks_of_a_hosts_file_and_has_its_own_name() {
    let mut names = Vec::new();
    for mission in Mission::built_in() {
        let loaded =
            load(&mission.text).unwrap_or_else(|error| panic!("{}: {error}", mission.name()));
        assert_eq!(loaded, **mission);
        assert!(!names.contains(&mission.name()), "{}", mission.name());
        names.push(mission.name());
    }
    let counts = [MissionKind::Lesson, MissionKind::Campaign, MissionKind::Race]
        .map(|kind| Mission::of_kind(kind).count());
    assert_eq!(counts, [6, 10, World::built_in().len()]);
}

#[test]
fn the_school_leads_on_to_the_campaign_and_the_campaign_ends() {
    let path = std::iter::successors(Mission::built_in().first(), |mission| mission.next());
    let expected =
        Mission::of_kind(MissionKind::Lesson).chain(Mission::of_kind(MissionKind::Campaign));
    assert!(path.map(|mission| mission.name()).eq(expected.map(|mission| mission.name())));
    assert!(load(PATROL).unwrap().next().is_none());
}

#[test]
fn a_file_reads_the_same_and_has_the_same_lines_however_an_editor_saves_it() {
    let briefed = PATROL
        .replace("ruggedness", "briefing = \"\"\"\nFly\nout.\n\nCome back.\n\"\"\"\nruggedness");
    let savings: [fn(&str) -> String; 5] = [
        |text| text.to_owned(),
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| format!("\u{feff}{}", text.replace('\n', " \t\r\n")),
        |text| text.trim_end().to_owned(),
    ];
    for save in savings {
        assert_eq!(load(save(&briefed)).unwrap().script.briefing.0, ["Fly out.", "Come back."]);
        assert_refused(save(&changed("count = 2", "count = 0")), 14, "clerks.count is 0");
        assert_refused(save(&changed(r#""centre""#, r#""moat""#)), 7, "names no place");
    }
}

#[test]
fn a_file_that_is_empty_or_in_another_encoding_says_so() {
    let utf_16 = format!("\u{feff}{PATROL}");
    assert_refused(
        Vec::from_iter(utf_16.encode_utf16().flat_map(u16::to_le_bytes)),
        1,
        "save the file as UTF-8",
    );
    assert_refused([PATROL.as_bytes(), b"# caf\xe9"].concat(), 20, "save the file as UTF-8");
    assert_refused("", 1, "the file is empty");
}

#[test]
fn names_are_matched_in_any_case() {
    load(changed(POP, r#"destroy = ["Balloons"]"#).replace("gate = ", "GATE = ")).unwrap();
}

#[test]
fn a_mistake_is_given_with_its_line_and_cause() {
    for (old, new, line, cause) in [
        ("version = 1", "version = 2", 1, "update Tallyho"),
        (r#""patrol""#, r#""My Patrol!""#, 2, "name must be"),
        ("ruggedness = 0", "rugedness = 0", 4, "ruggedness"),
        ("ruggedness = 0", "ruggedness = nan", 4, "must be from 0"),
        ("count = 2", r#"count = "two""#, 14, "two"),
        ("Marram: Hold", "Hold", 18, "Speaker: words"),
        ("{fire}", "{fier}", 18, r#"did you mean "fire"?"#),
        (POP, "optional = false", 19, "needs exactly one of destroy"),
        (POP, r#"reach = "gate", survive_seconds = 5"#, 19, "needs exactly one of destroy"),
        ("clerks = ", "gate = ", 14, "has the name of a place"),
        (r#""centre""#, r#""gate""#, 8, "depend on each other"),
        ("north_m = 2000", "north_m = 9000", 8, "raise arena_km"),
        ("count = 2", "fights = false", 14, "give it a route"),
    ] {
        assert_refused(changed(old, new), line, cause);
    }
}

#[test]
fn an_unknown_name_is_given_with_its_line_and_the_nearest_known_one() {
    for (old, new, line, meant) in [
        ("ruggedness = 0", r#"world = "alpin""#, 4, "alpine"),
        ("ruggedness = 0", r#"weapons = "rockts""#, 4, "rockets"),
        (r#"start = "home""#, r#"start = "hom""#, 5, "home"),
        (r#""centre""#, r#""center""#, 7, "centre"),
        (r#""home", "gate""#, r#""home", "gates""#, 10, "gate"),
        ("count = 2", r#"aircraft = "kestral""#, 14, "kestrel"),
        ("count = 2", r#"route = "outs""#, 14, "out"),
        ("count = 2", r#"attacks = ["mails"]"#, 14, "mail"),
        (r#""balloons", "mail""#, r#""baloons", "mail""#, 17, "balloons"),
        (POP, r#"destroy = ["baloons"]"#, 19, "balloons"),
        (POP, r#"fly_through = "outs""#, 19, "out"),
    ] {
        assert_refused(changed(old, new), line, &format!("did you mean {meant:?}?"));
    }
    for trigger in [r#"when = { done = "pops" }"#, r#"begin = ["pops"]"#] {
        assert_refused(
            format!("{PATROL}triggers = [{{ {trigger} }}]"),
            20,
            r#"did you mean "pop"?"#,
        );
    }
}

#[test]
fn an_objective_that_can_never_be_done_is_refused() {
    for (aim, cause) in [
        (r#"destroy = ["clerks"]"#, "sends clerks"),
        (r#"destroy = ["mail"]"#, "mail is not on the orange side"),
        (r#"destroy = []"#, "what it names has 0"),
        (r#"destroy = ["balloons"], at_least = 3"#, "it needs 3"),
        (r#"destroy = ["balloons"], parts = ["radar"]"#, "what it names has 0"),
        (r#"escort = "mail""#, "mail never arrives"),
        (r#"land = "gate""#, "gate is not on an airfield"),
        ("survive_seconds = 60, within_seconds = 30", "longer than the 30 s"),
        ("survive_seconds = 1000", "longer than the 900 s"),
    ] {
        assert_refused(changed(POP, aim), 19, cause);
    }
    assert_refused(
        changed(POP, "decoy = 1").replace("ruggedness = 0", r#"weapons = "guns""#),
        19,
        "leaves out flares",
    );
}

#[test]
fn rings_with_a_mountain_between_them_are_refused_unless_the_route_finds_its_own_way() {
    let course = changed(POP, r#"fly_through = "out""#)
        .replace("ruggedness = 0", r#"world = "alpine""#)
        .replace(r#""centre", north_m = -1000"#, r#""peak", north_m = -1000, height_m = 30"#)
        .replace("north_m = 2000", "north_m = 2000, height_m = 30");
    assert_refused(&course, 19, "leads into the land between home and gate");
    load(course.replace("height_m = 30", "height_m = 1500")).unwrap();
    load(course.replace(r#""gate"] }"#, r#""gate"], low_m = 60 }"#)).unwrap();
}

#[test]
fn a_stage_that_nothing_ends_is_refused() {
    for aim in
        [r#"defend = ["mail"]"#, "stay_unseen_below_m = 100", r#"reach = "gate", optional = true"#]
    {
        assert_refused(changed(POP, aim), 16, "can never end");
    }
    load(changed(POP, r#"defend = ["mail"], for_seconds = 60"#)).unwrap();
}

#[test]
fn an_objective_whose_trigger_can_never_fire_is_refused() {
    for when in [r#"done = "pop""#, r#"progress = "pop", count = 2"#, r#"near = "gate""#] {
        load(with_fight(
            "",
            &format!(r#"when = {{ {when} }}, send = ["clerks"], begin = ["fight"]"#),
        ))
        .unwrap();
    }
    for (trigger, cause) in [
        (r#"when = { destroyed = "clerks" }, send = ["clerks"]"#, "sends clerks"),
        (r#"when = { failed = "pop" }, send = ["clerks"]"#, "sends clerks"),
        (r#"after_seconds = 2000, send = ["clerks"]"#, "sends clerks"),
        (r#"when = { done = "fight" }, begin = ["fight"]"#, "no trigger that begins it can fire"),
    ] {
        assert_refused(with_fight("", trigger), 19, cause);
    }
}

#[test]
fn reinforcements_that_wait_for_more_kills_than_there_are_targets_are_refused() {
    let after = |count: u32| {
        let trigger =
            format!(r#"when = {{ progress = "pop", count = {count} }}, send = ["clerks"]"#);
        changed(POP, r#"destroy = ["balloons", "clerks"]"#)
            + &format!("triggers = [{{ {trigger} }}]")
    };
    load(after(2)).unwrap();
    assert_refused(after(3), 19, "sends clerks");
}

#[test]
fn an_objective_that_a_stage_needs_may_not_wait_on_an_optional_one() {
    let bonus = ", optional = true, within_seconds = 30";
    for when in ["done", "failed", "progress"] {
        let text = with_fight(bonus, &format!(r#"when = {{ {when} = "pop" }}, send = ["clerks"]"#));
        assert_refused(&text, 19, "optional objective");
        let fight = r#"destroy = ["clerks"]"#;
        let as_a_bonus = format!(r#"{fight}, optional = true }}, {{ text = "Go", reach = "gate""#);
        load(text.replace(fight, &as_a_bonus)).unwrap();
    }
}

#[test]
fn each_limit_admits_its_figure_and_refuses_one_more() {
    fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
        String::from_iter((0..count).map(line))
    }
    const WAIT: &str = r#"{ text = "Wait", survive_seconds = 1 }"#;
    type TextWith = fn(usize) -> String;
    let limits: [(usize, TextWith); 8] = [
        (8, |count| changed("ruggedness = 0", &format!("seats = {count}"))),
        (16, |count| changed("count = 2", &format!("count = {count}"))),
        (40, |count| changed("Pop them", &"é".repeat(count))),
        (16, |count| {
            PATROL.to_owned() + &format!("[[stages]]\nobjectives = [{WAIT}]\n").repeat(count - 1)
        }),
        (6, |count| {
            format!("{PATROL}[[stages]]\nobjectives = [{}]", format!("{WAIT},").repeat(count))
        }),
        (32, |count| format!("{PATROL}triggers = [{}]", "{},".repeat(count))),
        (128, |count| changed(r#""balloon", "balloon""#, &r#""balloon","#.repeat(count))),
        (128, |count| {
            let lone = repeated(count - 3, |number| format!("s{number} = {{ at = \"gate\" }}\n"));
            changed("[squadrons]\n", &format!("[squadrons]\n{lone}"))
        }),
    ];
    for (limit, text) in limits {
        load(text(limit)).unwrap();
        let error = load(text(limit + 1)).unwrap_err().to_string();
        assert!(
            [limit, limit + 1].iter().all(|figure| error.contains(&format!(" {figure}"))),
            "{error}"
        );
    }

    let units =
        repeated(25, |number| format!("u{number} = {{ kind = \"convoy\", at = \"gate\" }}\n"));
    assert_refused(format!("{PATROL}[units]\n{units}"), 20, "units number 25, and at most 24");
    let padded = |bytes: usize| PATROL.to_owned() + &"#".repeat(bytes - PATROL.len());
    load(padded(MAX_FILE_BYTES)).unwrap();
    assert_refused(padded(MAX_FILE_BYTES + 1), 20, "at most 64 KiB");
}

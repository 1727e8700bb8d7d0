//! The command `reload`. It reads and checks every file before it changes anything, and then says
//! what has changed, and when that takes effect.

use std::collections::BTreeSet;
use std::sync::Arc;

use tallyho_server_core::missions::Mission;
use tallyho_server_core::session::RoomSettings;
use tallyho_server_options::{OptionsError, ServerOptions};
use tracing::info;

use super::{CommandError, Console, invalid, lines_or, lock, set_password, with_room};

const AT_ONCE: [&str; 16] = [
    "name",
    "password",
    "welcome",
    "max_pilots",
    "max_spectators",
    "max_per_ip",
    "idle_seconds",
    "fill",
    "bot_skill",
    "members_only",
    "reserved_seats",
    "no_vote_kick",
    "word_filter",
    "best_of",
    "spectator_delay",
    "webhook",
];
const NEXT_ROUND: [&str; 14] = [
    "rotation",
    "round_seconds",
    "score_limit",
    "visibility",
    "weapons",
    "arena_km",
    "friendly_fire",
    "people_vs_bots",
    "ruggedness",
    "aircraft_dir",
    "world_dir",
    "mission",
    "mission_dir",
    "difficulty",
];
/// With a rotation, these count only for a server's first round.
const AT_ONCE_WITHOUT_ROTATION: [&str; 2] = ["time_of_day", "weather"];
const NEXT_ROUND_WITHOUT_ROTATION: [&str; 2] = ["mode", "world"];

/// What a server's files said when they were last read.
pub(crate) struct Configuration {
    at_start: ServerOptions,
    options: ServerOptions,
    settings: RoomSettings,
    missions: Vec<Arc<Mission>>,
}

impl Configuration {
    pub fn read(options: &ServerOptions) -> Result<Configuration, OptionsError> {
        options.game.warn_of_skipped_files();
        let (settings, missions) = (options.settings()?, options.game.missions()?);
        Ok(Configuration {
            at_start: options.clone(),
            options: options.clone(),
            settings,
            missions,
        })
    }

    pub fn settings(&self) -> &RoomSettings {
        &self.settings
    }

    /// Reads its file afresh.
    pub(super) fn mission_named(&self, name: &str) -> Result<Arc<Mission>, OptionsError> {
        self.options.game.mission_named(name)
    }
}

pub(super) fn run(console: &Console) -> Result<String, CommandError> {
    let refuse = |error: &dyn std::error::Error| invalid(format!("{error}\nNothing has changed"));
    let mut old = lock(&console.configuration);
    let new = old.options.read_again().and_then(|options| Configuration::read(&options));
    let new =
        Configuration { at_start: old.at_start.clone(), ..new.map_err(|error| refuse(&error))? };
    let mut store = lock(&console.access);
    let old_lists = store.lists();
    store.reload().map_err(|error| refuse(&error))?;
    let lists = store.lists();

    let changed_lists = [
        (lists.bans != old_lists.bans).then_some("the bans"),
        (lists.mutes != old_lists.mutes).then_some("the mutes"),
        (lists.roles != old_lists.roles).then_some("the roles"),
    ];

    let (before, after, missions) =
        (old.settings.clone(), new.settings.clone(), new.missions.clone());
    let server = &console.server;
    let has_no_rotation = with_room(server, move |room| {
        room.set_access(lists);
        room.reconfigure(&before, after, missions);
        room.rotation().0.0.is_empty()
    })?;
    let mut changes = Changes::between(&old, &new, has_no_rotation);
    changes.at_once.extend(changed_lists.into_iter().flatten().map(str::to_owned));
    server.set_worlds(&new.settings.worlds);
    server.set_max_per_address(new.settings.limits.max_per_address);
    if let Some(gateway) = &console.gateway {
        gateway.set_limits(&new.settings.limits);
    }
    if new.settings.password != old.settings.password {
        set_password(server, new.settings.password.as_deref())?;
    }
    console.webhook.reconfigure(new.options.network.community.webhook.clone(), &new.settings.name);
    *old = new;

    let reply = changes.describe();
    info!(changes = reply.replace('\n', ". "), "reloaded");
    Ok(reply)
}

/// The names of what has changed, never its values, as some are secret.
#[derive(Default)]
struct Changes {
    at_once: Vec<String>,
    next_round: Vec<String>,
    restart: Vec<String>,
}

impl Changes {
    fn between(old: &Configuration, new: &Configuration, has_no_rotation: bool) -> Changes {
        let is_in = |key: &String, always: &[&str], without_rotation: &[&str]| {
            always.contains(&key.as_str())
                || (has_no_rotation && without_rotation.contains(&key.as_str()))
        };
        let is_at_once = |key: &String| is_in(key, &AT_ONCE, &AT_ONCE_WITHOUT_ROTATION);
        let is_next_round = |key: &String| is_in(key, &NEXT_ROUND, &NEXT_ROUND_WITHOUT_ROTATION);
        let keys = changed_keys(&old.options, &new.options);
        // These stay unlike what is running until the restart, so each reload names them again.
        let since_start = changed_keys(&old.at_start, &new.options).into_iter();
        let mut changes = Changes {
            at_once: keys.iter().filter(|key| is_at_once(key)).cloned().collect(),
            next_round: keys.iter().filter(|key| is_next_round(key)).cloned().collect(),
            restart: since_start.filter(|key| !is_at_once(key) && !is_next_round(key)).collect(),
        };

        let (before, after) = (&old.settings, &new.settings);
        if before.community.word_filter != after.community.word_filter
            && !keys.contains("word_filter")
        {
            changes.at_once.push("word_filter".to_owned());
        }
        let aircraft = [&before.rules.aircraft, &after.rules.aircraft];
        // Pilots may be flying a type whose file has gone.
        let gone = changes.note_files("aircraft", aircraft, |each| &each.name);
        changes.restart.extend(gone);
        let gone = changes.note_files("world", [&before.worlds, &after.worlds], |each| &each.name);
        changes.next_round.extend(gone);
        let gone =
            changes.note_files("mission", [&old.missions, &new.missions], |each| each.name());
        changes.next_round.extend(gone);
        changes
    }

    /// Notes those that are new or changed, and returns those that have gone.
    fn note_files<T: PartialEq>(
        &mut self,
        noun: &str,
        [old, new]: [&Vec<T>; 2],
        name: fn(&T) -> &str,
    ) -> Vec<String> {
        let changed = new.iter().filter(|each| !old.contains(each));
        self.next_round.extend(changed.map(|each| format!("the {noun} {}", name(each))));
        let gone = old.iter().filter(|each| new.iter().all(|other| name(other) != name(each)));
        gone.map(|each| format!("the removal of the {noun} {}", name(each))).collect()
    }

    fn describe(&self) -> String {
        let groups = [
            ("Changed now", &self.at_once),
            ("From the next round", &self.next_round),
            ("Only after a restart", &self.restart),
        ];
        let lines = groups.iter().filter(|(_, names)| !names.is_empty());
        lines_or(
            lines.map(|(when, names)| format!("{when}: {}", names.join(", "))),
            "Nothing has changed",
        )
    }
}

fn changed_keys(old: &ServerOptions, new: &ServerOptions) -> BTreeSet<String> {
    let [old, new] = [old, new].map(|options| toml::Table::try_from(options).unwrap_or_default());
    old.keys().chain(new.keys()).filter(|&key| old.get(key) != new.get(key)).cloned().collect()
}

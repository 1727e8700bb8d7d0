//! What the three difficulties change.

use tallyho_sim::terms::Difficulty;

use crate::game::MatchState;

pub(super) struct Settings {
    /// Scales the skill of enemy pilots.
    pub enemy_training: f64,
    /// Added to each enemy squadron that grows with the number of pilots.
    pub extra_enemies: f64,
    /// Multiplies the damage that pilots and their friends take.
    pub damage_share: f64,
    /// For one pilot. Each further pilot adds one.
    pub spare_aircraft: u32,
    /// Multiplies an objective's time limit.
    pub time_share: f64,
    /// How long a pilot who must stay unseen may be in view.
    pub alarm_seconds: f64,
}

pub(super) fn of(state: &MatchState) -> Settings {
    match state.rules.difficulty {
        Difficulty::Easy => Settings {
            enemy_training: 0.6,
            extra_enemies: 0.0,
            damage_share: 0.45,
            spare_aircraft: 5,
            time_share: 1.4,
            alarm_seconds: 10.0,
        },
        Difficulty::Normal => Settings {
            enemy_training: 0.9,
            extra_enemies: 0.5,
            damage_share: 0.8,
            spare_aircraft: 3,
            time_share: 1.0,
            alarm_seconds: 5.0,
        },
        Difficulty::Hard => Settings {
            enemy_training: 1.15,
            extra_enemies: 1.5,
            damage_share: 1.25,
            spare_aircraft: 2,
            time_share: 0.85,
            alarm_seconds: 3.0,
        },
    }
}

//! The lists that a new weapon or object joins. Its numbers are a table in `assets/objects.toml`,
//! and each way of moving is a module here.
//!
//! Other code asks a kind's [`Spec`] what it is like, and does not match on the kind.

mod ballistic;
mod behaviour;
mod homing;
mod running;
mod spec;
mod weapon_spec;

pub use behaviour::{Behaviour, Launcher};
use serde::Deserialize;
pub use spec::{Battery, Decoy, Drift, Fuse, Hull, Pickup, Role, Spec, Warhead};
pub use weapon_spec::{Special, Tactic, WeaponSpec};

crate::named_enum! {
    /// Each name is that of its table in the data file. Replays store the names, so they are final.
    Kind {
        Missile = "missile",
        Flare = "flare",
        Bomb = "bomb",
        /// What flak guns and airships fire.
        Shell = "shell",
        Repair = "repair",
        Rearm = "rearm",
        Balloon = "balloon",
        Airship = "airship",
        Saucer = "saucer",
        Hangar = "hangar",
        Tower = "tower",
        FuelTank = "fuel tank",
        Flak = "flak gun",
        Freighter = "freighter",
        Destroyer = "destroyer",
        Carrier = "carrier",
        Locomotive = "locomotive",
        Wagon = "wagon",
        Lorry = "lorry",
        ArmouredCar = "armoured car",
        ShipsBridge = "ship's bridge",
        Turret = "gun turret",
        Radar = "radar",
        MissileLauncher = "missile launcher",
        Rocket = "rocket",
        CannonShell = "cannon shell",
        LongMissile = "long missile",
        Torpedo = "torpedo",
        Mine = "mine",
        Smoke = "smoke",
        Fortress = "fortress",
        Engine = "engine",
    }
}

crate::named_enum! {
    /// What an aircraft can launch. Each name is a key under `[stores]` in an aircraft's file.
    /// The [standard](Weapon::STANDARD) weapons come first.
    #[derive(PartialOrd, Ord)]
    Weapon {
        Missile = "missiles",
        Flare = "flares",
        Bomb = "bombs",
        Rocket = "rockets",
        Cannon = "cannon",
        LongMissile = "long-missiles",
        Torpedo = "torpedoes",
        Mine = "mines",
        Smoke = "smoke",
    }
}

impl Weapon {
    /// Those that every pilot carries, each with a button of its own.
    pub const STANDARD: &[Weapon] = Weapon::ALL.split_at(3).0;
    /// Those of which a pilot chooses one. They share a button.
    pub const SPECIAL: &[Weapon] = Weapon::ALL.split_at(3).1;

    /// The object that it becomes when it is launched.
    pub fn kind(self) -> Kind {
        match self {
            Weapon::Missile => Kind::Missile,
            Weapon::Flare => Kind::Flare,
            Weapon::Bomb => Kind::Bomb,
            Weapon::Rocket => Kind::Rocket,
            Weapon::Cannon => Kind::CannonShell,
            Weapon::LongMissile => Kind::LongMissile,
            Weapon::Torpedo => Kind::Torpedo,
            Weapon::Mine => Kind::Mine,
            Weapon::Smoke => Kind::Smoke,
        }
    }
}

/// The behaviour that a kind's `movement` key chooses, with its numbers.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Movement {
    #[default]
    Steady,
    Ballistic(ballistic::Ballistic),
    Homing(homing::Homing),
    Running(running::Running),
}

impl Movement {
    fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Movement::Steady => &behaviour::Steady,
            Movement::Ballistic(ballistic) => ballistic,
            Movement::Homing(homing) => homing,
            Movement::Running(running) => running,
        }
    }
}

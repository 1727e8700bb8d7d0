//! The one-shot sounds that the game can ask the mixer to play.

use glam::Vec3;

/// A one-shot sound. A cue from outside the cockpit carries its offset from the listener.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    OwnGun,
    Gun(Vec3),
    HitGiven,
    HitTaken,
    Kill,
    Overheat,
    Explosion(Vec3),
    Splash(Vec3),
    /// A missile leaves its rail.
    Launch(Vec3),
    Flare(Vec3),
    BombAway,
    Rocket(Vec3),
    /// The heavy cannon fires.
    Cannon(Vec3),
    /// A torpedo or a mine is let go.
    Shackle(Vec3),
    /// A smoke screen billows out.
    Smoke(Vec3),
    Flak(Vec3),
    /// A missile bursts.
    Blast(Vec3),
    /// A balloon bursts.
    Pop(Vec3),
    /// Lightning strikes. Play it with the flash: the mixer waits for as long as sound takes to come.
    Thunder(Vec3),
    Pickup,
    /// The pilot has flown under or through a landmark.
    Stunt,
    Touchdown,
    Gear,
    /// A new wave of enemies.
    Wave,
    /// Kills in a row. The pitch rises from 2 kills to 5, and other counts are clamped to that
    /// range.
    Combo(u8),
    /// The clicks and static of a call on the radio.
    Radio,
    /// A pilot of the team has marked something.
    Mark,
    Chat,
    Click,
}

//! A replay as Tacview's ACMI 2.2 text, after <https://www.tacview.net/documentation/acmi/>.
//!
//! The arena's middle is put at 0° N, 0° E, which is open sea in Tacview's world.

use std::collections::BTreeMap;
use std::io::{self, Write};

use glam::{DQuat, DVec3};
use tallyho_replay::{Header, Moment};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::events::{Cause, Event, Fate, Kill, ObjectEnd};
use tallyho_sim::ids::{Seat, Target, Team};
use tallyho_sim::maths::{atan2, bearing, elevation, facing};
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::tick::Tick;

/// On the equator, in WGS 84.
const M_PER_DEGREE_EAST: f64 = 111_319.49;
const M_PER_DEGREE_NORTH: f64 = 110_574.28;
/// For pilots without a team, by seat.
const COLOURS: [&str; 5] = ["Red", "Green", "Violet", "Blue", "Orange"];

pub(super) struct Acmi<W> {
    out: W,
    header: Header,
    roster: Roster,
    shown: BTreeMap<Target, Shown>,
    /// Ours come round again, and Tacview's must not.
    last_id: u64,
    time: Option<Tick>,
}

struct Shown {
    id: u64,
    /// As they were last written.
    transform: String,
    health: f32,
    seen: Tick,
}

impl<W: Write> Acmi<W> {
    pub fn begin(mut out: W, header: Header, recap: Vec<Event>) -> io::Result<Acmi<W>> {
        let (time, round) = (super::timestamp(header.unix_seconds), &header.round);
        let (server, world, seed) =
            (&header.server_name, &round.landscape.world.name, round.landscape.seed);
        let title = escaped(&format!("{server}: {} on {world}, seed {seed}", round.terms.mode));
        writeln!(out, "FileType=text/acmi/tacview\nFileVersion=2.2")?;
        writeln!(out, "0,ReferenceTime={time}\n0,RecordingTime={time}")?;
        writeln!(out, "0,ReferenceLongitude=0\n0,ReferenceLatitude=0")?;
        writeln!(out, "0,DataSource=Tallyho\n0,Title={title}")?;
        let mut roster = Roster::default();
        recap.into_iter().for_each(|event| roster.apply(event));
        Ok(Acmi { out, header, roster, shown: BTreeMap::new(), last_id: 0, time: None })
    }

    pub fn write(&mut self, Moment { events, frame }: Moment) -> io::Result<()> {
        for (tick, event) in events {
            match event {
                Event::Kill(kill) => {
                    let words = self.story(&kill);
                    self.end(tick, Target::Aircraft(kill.victim), &words)?;
                }
                Event::Ended(ObjectEnd { id, kind, fate: Fate::Destroyed { by }, .. }) => {
                    let by = by.map(|seat| format!(" by {}", self.name(seat))).unwrap_or_default();
                    self.end(tick, Target::Object(id), &format!("A {kind} was destroyed{by}"))?;
                }
                _ => self.roster.apply(event),
            }
        }
        self.go_to(frame.tick)?;
        frame.aircraft.iter().try_for_each(|sample| self.show_aircraft(&sample.state))?;
        frame.objects.iter().try_for_each(|object| self.show_object(object))?;
        for (target, gone) in self.shown.extract_if(.., |_, shown| shown.seen != frame.tick) {
            // Without this, Tacview takes an aircraft that vanishes for destroyed.
            if matches!(target, Target::Aircraft(_)) {
                writeln!(self.out, "0,Event=LeftArea|{:x}|", gone.id)?;
            }
            writeln!(self.out, "-{:x}", gone.id)?;
        }
        Ok(())
    }

    fn go_to(&mut self, tick: Tick) -> io::Result<()> {
        if self.time.replace(tick) == Some(tick) {
            return Ok(());
        }
        writeln!(self.out, "#{:.3}", tick.seconds_since(self.header.first_tick))
    }

    fn end(&mut self, tick: Tick, target: Target, words: &str) -> io::Result<()> {
        self.go_to(tick)?;
        // A bar would be taken for the end of an id.
        let words = escaped(&words.replace('|', "¦"));
        match self.shown.remove(&target) {
            Some(Shown { id, .. }) => {
                writeln!(self.out, "0,Event=Destroyed|{id:x}|{words}\n-{id:x}")
            }
            None => writeln!(self.out, "0,Event=Message|{words}"),
        }
    }

    fn name(&self, seat: Seat) -> &str {
        self.roster.pilot(seat).map_or("someone", |pilot| &pilot.name)
    }

    fn story(&self, kill: &Kill) -> String {
        let victim = self.name(kill.victim.seat);
        match (kill.cause, kill.killer.map(|seat| self.name(seat))) {
            (Cause::Collision(other), _) => format!("{victim} collided with {}", self.name(other)),
            (Cause::Guns, Some(killer)) => format!("{killer} shot {victim} down"),
            (Cause::Blast(kind), Some(killer)) if kind.is_weapon() => {
                kind.describe_kill(killer, victim)
            }
            (_, Some(killer)) => format!("{killer} forced {victim} down"),
            (Cause::BailedOut, None) => format!("{victim} bailed out"),
            (Cause::Blast(kind), None) if !kind.is_weapon() => {
                kind.describe_kill(&kind.spec().title, victim)
            }
            (Cause::Crash(_) | Cause::Rammed(_), None) => format!("{victim} crashed"),
            (_, None) => format!("{victim} went down"),
        }
    }

    fn show_aircraft(
        &mut self,
        &AircraftState { id, kind, health, flight, .. }: &AircraftState,
    ) -> io::Result<()> {
        let place = transform(flight.position, flight.attitude);
        self.show(Target::Aircraft(id), place, health, |acmi| {
            let name = escaped(&acmi.header.aircraft[kind].name);
            let (pilot, side) =
                (escaped(acmi.name(id.seat)), side(acmi.roster.team(id.seat), Some(id.seat)));
            format!(",Type=Air+FixedWing,Name={name},Pilot={pilot}{side}")
        })
    }

    fn show_object(&mut self, object: &Object) -> io::Result<()> {
        let Some(tags) = &object.kind.spec().acmi_type else { return Ok(()) };
        let place = transform(object.position, facing(object.velocity.normalize_or(DVec3::NEG_Z)));
        self.show(Target::Object(object.id), place, object.health, |acmi| {
            let launcher = acmi.shown.iter().find(
                |(target, _)| matches!(target, Target::Aircraft(id) if Some(id.seat) == object.owner),
            );
            let parent = launcher.map(|(_, shown)| format!(",Parent={:x}", shown.id)).unwrap_or_default();
            format!(",Type={tags},Name={}{parent}{}", object.kind, side(object.team, object.owner))
        })
    }

    /// Writes what has changed. `introduce` gives the properties of one that is new.
    fn show(
        &mut self,
        target: Target,
        transform: String,
        health: f32,
        introduce: impl FnOnce(&Self) -> String,
    ) -> io::Result<()> {
        let old = self.shown.remove(&target);
        let mut line = String::new();
        if old.as_ref().is_none_or(|old| old.transform != transform) {
            line += &format!(",T={transform}");
        }
        if old.is_none() {
            line += &introduce(self);
            self.last_id += 1;
        }
        if old.as_ref().map_or(1.0, |old| old.health) != health {
            line += &format!(",Health={health:.2}");
        }
        let id = old.map_or(self.last_id, |old| old.id);
        self.shown
            .insert(target, Shown { id, transform, health, seen: self.time.unwrap_or_default() });
        if line.is_empty() { Ok(()) } else { writeln!(self.out, "{id:x}{line}") }
    }
}

fn side(team: Option<Team>, seat: Option<Seat>) -> String {
    match (team, seat) {
        (Some(Team::Blue), _) => ",Color=Blue,Coalition=Blue".to_owned(),
        (Some(Team::Orange), _) => ",Color=Orange,Coalition=Orange".to_owned(),
        (None, Some(seat)) => format!(",Color={}", COLOURS[seat.index() % COLOURS.len()]),
        (None, None) => String::new(),
    }
}

/// Longitude, latitude, altitude, roll, pitch, yaw, metres east, metres north and heading.
fn transform(position: DVec3, attitude: DQuat) -> String {
    let [right, up, nose] = [DVec3::X, DVec3::Y, DVec3::NEG_Z].map(|axis| attitude * axis);
    let [roll, pitch, yaw] =
        [atan2(-right.y, up.y), elevation(nose), bearing(nose)].map(f64::to_degrees);
    let (east, altitude, north, yaw) = (position.x, position.y, -position.z, yaw.rem_euclid(360.0));
    let (longitude, latitude) = (east / M_PER_DEGREE_EAST, north / M_PER_DEGREE_NORTH);
    format!(
        "{longitude:.7}|{latitude:.7}|{altitude:.2}|{roll:.1}|{pitch:.1}|{yaw:.1}|{east:.2}|{north:.2}|{yaw:.1}"
    )
}

/// The format has no way to write a backslash, which would escape whatever follows the text. Its
/// wide twin stands in.
fn escaped(text: &str) -> String {
    text.replace('\\', "＼").replace('\r', "").replace(',', "\\,").replace('\n', "\\\n")
}

#[cfg(test)]
mod tests {
    use tacview::record::{Coords, GlobalProperty, Record};

    use super::*;

    fn coords(position: DVec3, attitude: DQuat) -> Coords {
        transform(position, attitude).parse().unwrap()
    }

    /// The format's reference: latitude and longitude are positive to the north and the east, and
    /// U and V are the flat world's own x and y, in metres.
    #[test]
    fn east_and_north_are_positive() {
        let east = coords(DVec3::new(1113.2, 250.0, 0.0), DQuat::IDENTITY);
        let told = [east.longitude, east.latitude, east.altitude, east.u, east.v];
        assert_eq!(told, [0.01, 0.0, 250.0, 1113.2, 0.0].map(Some));
        let north = coords(tallyho_sim::maths::direction(0.0, 0.0) * 1105.74, DQuat::IDENTITY);
        assert_eq!([north.longitude, north.latitude, north.v], [0.0, 0.01, 1105.74].map(Some));
    }

    /// The same: roll is positive to the right, pitch as in a take-off, and yaw clockwise from north.
    #[test]
    fn roll_pitch_and_heading_have_the_formats_signs() {
        let angles = |attitude| {
            let Coords { roll, pitch, yaw, heading, .. } = coords(DVec3::ZERO, attitude);
            assert_eq!(yaw, heading);
            [roll, pitch, yaw].map(Option::unwrap)
        };
        assert_eq!(angles(facing(DVec3::X)), [0.0, 0.0, 90.0]);
        assert_eq!(angles(facing(DVec3::NEG_X)), [0.0, 0.0, 270.0]);
        let climbing_south_east = facing(DVec3::new(1.0, 2f64.sqrt(), 1.0));
        assert_eq!(angles(climbing_south_east), [0.0, 45.0, 135.0]);
        let banked = climbing_south_east * DQuat::from_rotation_z(-30f64.to_radians());
        assert!((banked * DVec3::X).y < 0.0, "the right wing is down");
        assert_eq!(angles(banked), [30.0, 45.0, 135.0]);
    }

    #[test]
    fn no_text_can_end_its_property_or_its_line() {
        let title = escaped("one, two\r\n\n-1\\");
        let text = format!("FileType=text/acmi/tacview\nFileVersion=2.2\n0,Title={title}\n#1\n");
        let records = tacview::Parser::new(text.as_bytes()).unwrap().map(Result::unwrap);
        let title = GlobalProperty::Title("one\\, two\n\n-1＼".to_owned());
        assert_eq!(Vec::from_iter(records), [Record::GlobalProperty(title), Record::Frame(1.0)]);
    }
}

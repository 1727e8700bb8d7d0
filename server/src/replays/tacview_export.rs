//! Exports a replay for Tacview, as ACMI 2.2 text: <https://www.tacview.net/documentation/acmi/>.
//!
//! The arena's middle is put at 0° N, 0° E, which is open sea in Tacview's world.

mod neutral_traffic;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use glam::{DQuat, DVec3};
use neutral_traffic::NeutralTraffic;
use tallyho_replay::{End, Header, Moment, format_ticks};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::events::{Cause, Event, Fate, Kill, ObjectEnd};
use tallyho_sim::ids::{Seat, Target, Team};
use tallyho_sim::maths::{atan2, bearing, elevation, facing};
use tallyho_sim::objects::Object;
use tallyho_sim::roster::Roster;
use tallyho_sim::tick::Tick;

use super::{INCOMPLETE, open, read_error, timestamp};
use crate::error::{Error, Reason};

/// On the equator, in WGS 84.
const M_PER_DEGREE_EAST: f64 = 111_319.49;
const M_PER_DEGREE_NORTH: f64 = 110_574.28;
/// For pilots without a team, by seat.
const SEAT_COLOURS: [&str; 5] = ["Red", "Green", "Violet", "Blue", "Orange"];

/// Returns a line for the user. If the replay is damaged, the part before the damage is still
/// written.
pub(crate) fn export_to_tacview(path: &Path, output: &Path) -> Result<String, Error> {
    let mut replay = open(path)?;
    if is_same_file(output, path) {
        let cause = format!("{} is the replay itself; name another file with -o", output.display());
        return Err(Reason::Options(cause).into());
    }
    let write_error = |source: io::Error| Reason::Write { path: output.to_owned(), source };
    let opening_events = replay.seek(0).map_err(read_error(path))?;
    let mut out = BufWriter::new(File::create(output).map_err(write_error)?);
    let mut writer = AcmiWriter::begin(&mut out, replay.header().clone(), opening_events)
        .map_err(write_error)?;
    let last_read = loop {
        match replay.next_moment() {
            Ok(Some(moment)) => writer.write(moment).map_err(write_error)?,
            end_or_error => break end_or_error,
        }
    };
    out.flush().map_err(write_error)?;
    last_read.map_err(read_error(path))?;

    let mut summary = format!("{}: {} of flight", output.display(), format_ticks(replay.ticks()));
    if replay.end() != End::Complete {
        summary += &format!("; the replay is {INCOMPLETE}");
    }
    Ok(summary)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

struct AcmiWriter<W> {
    out: W,
    header: Header,
    roster: Roster,
    neutral_traffic: NeutralTraffic,
    /// The aircraft and objects that exist in the output so far.
    objects: BTreeMap<Target, TacviewObject>,
    /// The game reuses its ids, which Tacview does not allow, so each object gets a new one.
    last_id: u64,
    /// The last time that was written.
    time: Option<Tick>,
}

/// What was last written about an aircraft or object. ACMI lines hold only what has changed.
struct TacviewObject {
    id: u64,
    transform: String,
    health: f32,
    last_seen: Tick,
}

impl<W: Write> AcmiWriter<W> {
    /// Writes the file's header. `opening_events` give the pilots who were there at the start.
    fn begin(mut out: W, header: Header, opening_events: Vec<Event>) -> io::Result<AcmiWriter<W>> {
        let time = timestamp(header.unix_seconds);
        let server = &header.server_name;
        let round = &header.round;
        let world = &round.landscape.world.name;
        let seed = round.landscape.seed;
        let title = escaped(&format!("{server}: {} on {world}, seed {seed}", round.terms.mode));
        writeln!(out, "FileType=text/acmi/tacview\nFileVersion=2.2")?;
        writeln!(out, "0,ReferenceTime={time}\n0,RecordingTime={time}")?;
        writeln!(out, "0,ReferenceLongitude=0\n0,ReferenceLatitude=0")?;
        writeln!(out, "0,DataSource=Tallyho\n0,Title={title}")?;
        let mut roster = Roster::default();
        opening_events.into_iter().for_each(|event| roster.apply(event));
        let neutral_traffic = NeutralTraffic::of(round);
        Ok(AcmiWriter {
            out,
            header,
            roster,
            neutral_traffic,
            objects: BTreeMap::new(),
            last_id: 0,
            time: None,
        })
    }

    fn write(&mut self, Moment { events, frame }: Moment) -> io::Result<()> {
        for (tick, event) in events {
            match event {
                Event::Kill(kill) => {
                    let text = self.describe_kill(&kill);
                    self.write_destroyed(tick, Target::Aircraft(kill.victim), &text)?;
                }
                Event::ObjectEnded(ObjectEnd {
                    id, kind, fate: Fate::Destroyed { by }, ..
                }) => {
                    let by =
                        by.map(|seat| format!(" by {}", self.pilot_name(seat))).unwrap_or_default();
                    let text = format!("A{} was destroyed{by}", &kind.with_article()[1..]);
                    self.write_destroyed(tick, Target::Object(id), &text)?;
                }
                Event::Units(units) => self.neutral_traffic.set(&units),
                _ => self.roster.apply(event),
            }
        }
        self.advance_time(frame.tick)?;
        frame.aircraft.iter().try_for_each(|sample| self.write_aircraft(&sample.state))?;
        frame.objects.iter().try_for_each(|object| self.write_object(object))?;
        let traffic = self.neutral_traffic.objects_at(frame.tick);
        traffic.iter().try_for_each(|object| self.write_object(object))?;
        self.remove_vanished(frame.tick)
    }

    /// Removes whatever was not in the frame of this tick.
    fn remove_vanished(&mut self, tick: Tick) -> io::Result<()> {
        for (target, gone) in self.objects.extract_if(.., |_, object| object.last_seen != tick) {
            // Without this event, Tacview shows an aircraft that vanishes as destroyed.
            if matches!(target, Target::Aircraft(_)) {
                writeln!(self.out, "0,Event=LeftArea|{:x}|", gone.id)?;
            }
            writeln!(self.out, "-{:x}", gone.id)?;
        }
        Ok(())
    }

    fn advance_time(&mut self, tick: Tick) -> io::Result<()> {
        if self.time.replace(tick) == Some(tick) {
            return Ok(());
        }
        writeln!(self.out, "#{:.3}", tick.seconds_since(self.header.first_tick))
    }

    fn write_destroyed(&mut self, tick: Tick, target: Target, text: &str) -> io::Result<()> {
        self.advance_time(tick)?;
        // `|` separates the fields of an event, so a similar character replaces it.
        let text = escaped(&text.replace('|', "¦"));
        match self.objects.remove(&target) {
            Some(TacviewObject { id, .. }) => {
                writeln!(self.out, "0,Event=Destroyed|{id:x}|{text}\n-{id:x}")
            }
            None => writeln!(self.out, "0,Event=Message|{text}"),
        }
    }

    fn pilot_name(&self, seat: Seat) -> &str {
        self.roster.pilot(seat).map_or("someone", |pilot| &pilot.name)
    }

    fn describe_kill(&self, kill: &Kill) -> String {
        let victim = self.pilot_name(kill.victim.seat);
        match (kill.cause, kill.killer.map(|seat| self.pilot_name(seat))) {
            (Cause::Collision(other), _) => {
                format!("{victim} collided with {}", self.pilot_name(other))
            }
            (Cause::Guns, Some(killer)) => format!("{killer} shot {victim} down"),
            (Cause::Blast(kind), Some(killer)) if kind.is_weapon() => {
                kind.describe_kill(killer, victim)
            }
            (_, Some(killer)) => format!("{killer} forced {victim} down"),
            (Cause::BailedOut, None) => format!("{victim} bailed out"),
            (Cause::Blast(kind), None) if !kind.is_weapon() => {
                kind.describe_kill(&kind.spec().title, victim)
            }
            (Cause::Blast(kind), None) if kind.is_guided() => {
                format!("{victim} was shot down by {}", kind.with_article())
            }
            (Cause::Crash(_) | Cause::Rammed(_), None) => format!("{victim} crashed"),
            (_, None) => format!("{victim} went down"),
        }
    }

    fn write_aircraft(&mut self, state: &AircraftState) -> io::Result<()> {
        let seat = state.id.seat;
        let transform = transform(state.flight.position, state.flight.attitude);
        self.write_changes(Target::Aircraft(state.id), transform, state.health, |writer| {
            let name = escaped(&writer.header.aircraft[state.kind].name);
            let pilot = escaped(writer.pilot_name(seat));
            let team = team_properties(writer.roster.team(seat), Some(seat));
            format!(",Type=Air+FixedWing,Name={name},Pilot={pilot}{team}")
        })
    }

    fn write_object(&mut self, object: &Object) -> io::Result<()> {
        let Some(tags) = &object.kind.spec().acmi_type else { return Ok(()) };
        let attitude = facing(object.velocity.normalize_or(DVec3::NEG_Z));
        let transform = transform(object.position, attitude);
        self.write_changes(Target::Object(object.id), transform, object.health, |writer| {
            let launcher = object.owner.and_then(|seat| writer.id_of_aircraft_in(seat));
            let parent = launcher.map(|id| format!(",Parent={id:x}")).unwrap_or_default();
            let team = team_properties(object.team, object.owner);
            format!(",Type={tags},Name={}{parent}{team}", object.kind)
        })
    }

    fn id_of_aircraft_in(&self, seat: Seat) -> Option<u64> {
        self.objects.iter().find_map(|(target, object)| match target {
            Target::Aircraft(aircraft) if aircraft.seat == seat => Some(object.id),
            _ => None,
        })
    }

    /// Writes what has changed about `target`. `initial_properties` is called only if it is new.
    fn write_changes(
        &mut self,
        target: Target,
        transform: String,
        health: f32,
        initial_properties: impl FnOnce(&Self) -> String,
    ) -> io::Result<()> {
        let old = self.objects.remove(&target);
        let mut line = String::new();
        if old.as_ref().is_none_or(|old| old.transform != transform) {
            line += &format!(",T={transform}");
        }
        if old.is_none() {
            line += &initial_properties(self);
            self.last_id += 1;
        }
        if old.as_ref().map_or(1.0, |old| old.health) != health {
            line += &format!(",Health={health:.2}");
        }
        let id = old.map_or(self.last_id, |old| old.id);
        let last_seen = self.time.unwrap_or_default();
        self.objects.insert(target, TacviewObject { id, transform, health, last_seen });
        if line.is_empty() { Ok(()) } else { writeln!(self.out, "{id:x}{line}") }
    }
}

fn team_properties(team: Option<Team>, seat: Option<Seat>) -> String {
    match (team, seat) {
        (Some(Team::Blue), _) => ",Color=Blue,Coalition=Blue".to_owned(),
        (Some(Team::Orange), _) => ",Color=Orange,Coalition=Orange".to_owned(),
        (None, Some(seat)) => format!(",Color={}", SEAT_COLOURS[seat.index() % SEAT_COLOURS.len()]),
        (None, None) => String::new(),
    }
}

/// ACMI's `T` property: longitude, latitude, altitude, roll, pitch, yaw, metres east, metres
/// north and heading.
fn transform(position: DVec3, attitude: DQuat) -> String {
    let [right, up, nose] = [DVec3::X, DVec3::Y, DVec3::NEG_Z].map(|axis| attitude * axis);
    let [roll, pitch, yaw] =
        [atan2(-right.y, up.y), elevation(nose), bearing(nose)].map(f64::to_degrees);
    let yaw = yaw.rem_euclid(360.0);
    let east = position.x;
    let north = -position.z;
    let altitude = position.y;
    let longitude = east / M_PER_DEGREE_EAST;
    let latitude = north / M_PER_DEGREE_NORTH;
    format!(
        "{longitude:.7}|{latitude:.7}|{altitude:.2}|{roll:.1}|{pitch:.1}|{yaw:.1}|{east:.2}|{north:.2}|{yaw:.1}"
    )
}

/// ACMI cannot escape a backslash, and one at the end of a text would escape the separator after
/// it. A full-width backslash replaces it.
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

    /// By ACMI's reference, latitude and longitude are positive to the north and the east, and
    /// U and V are the flat world's own x and y, in metres.
    #[test]
    fn east_and_north_are_positive() {
        let east = coords(DVec3::new(1113.2, 250.0, 0.0), DQuat::IDENTITY);
        let written = [east.longitude, east.latitude, east.altitude, east.u, east.v];
        assert_eq!(written, [0.01, 0.0, 250.0, 1113.2, 0.0].map(Some));
        let north = coords(tallyho_sim::maths::direction(0.0, 0.0) * 1105.74, DQuat::IDENTITY);
        assert_eq!([north.longitude, north.latitude, north.v], [0.0, 0.01, 1105.74].map(Some));
    }

    /// By ACMI's reference, roll is positive to the right, pitch upwards, and yaw clockwise from
    /// north.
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

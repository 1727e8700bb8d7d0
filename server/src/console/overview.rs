//! All that the host's page shows of people. Each has the `id` by which a command names them, so that
//! no name can misdirect a click.

use serde_json::{Value, json};
use tallyho_platform::unix_time;
use tallyho_server_core::session::{Link, Room, Sanction};

use super::moderation::departed_people;
use super::name_lookup::{Person, Presence};
use super::{CommandError, Console, lock, with_room};
use crate::net::QuicLink;
use crate::store::list_store::Listed;

const MAX_RECENT: usize = 20;

impl Console {
    pub fn overview(&self) -> Result<Value, CommandError> {
        let (present, mut recent, rotation, next_in_rotation) = with_room(&self.server, |room| {
            let (rotation, next) = room.rotation();
            (sample_people(room), departed_people(room), rotation.clone(), next)
        })?;
        recent.truncate(MAX_RECENT);
        let store = lock(&self.access);
        let describe = |person: &Person| {
            json!({
                "id": person.id(),
                "name": person.label(),
                "address": person.details.address,
                "has_key": person.details.identity.is_some(),
                "role": store.role_of(person.details.identity),
            })
        };
        let list = |sanctions: &[Sanction]| {
            let in_force = sanctions.iter().filter(|each| each.is_in_force(unix_time().as_secs()));
            Vec::from_iter(
                in_force.map(
                    |each| json!({ "id": Person::listed(each).id(), "text": each.describe() }),
                ),
            )
        };
        let present = present.into_iter().map(|sample| {
            let mut person = describe(&sample.person);
            person["seat"] = json!(sample.person.seat);
            person["is_muted"] = json!(sample.is_muted);
            person["link"] = json!(sample.link);
            person
        });
        let roles = store.roles.entries().iter().map(
            |holder| json!({ "id": holder.identity, "name": holder.name, "role": holder.role }),
        );
        Ok(json!({
            "people": Vec::from_iter(present),
            "recent": Vec::from_iter(recent.iter().map(describe)),
            "bans": list(store.bans.entries()),
            "mutes": list(store.mutes.entries()),
            "roles": Vec::from_iter(roles),
            "reports": Vec::from_iter(self.statistics.listings().reports.iter().map(|report| &**report)),
            "feed": self.feed.lines(),
            "rotation": rotation,
            "next_in_rotation": next_in_rotation,
            "has_password": self.server.needs_password(),
        }))
    }
}

struct Sample {
    person: Person,
    is_muted: bool,
    /// `None` while their seat is held.
    link: Option<LinkQuality>,
}

#[derive(serde::Serialize)]
struct LinkQuality {
    ping_ms: u64,
    loss_percent: f64,
    late_inputs: u16,
    relayed: bool,
    browser: bool,
}

/// This runs between two ticks, so it only copies.
fn sample_people(room: &Room<QuicLink>) -> Vec<Sample> {
    let samples = room.attendees().map(|each| Sample {
        person: Person { seat: each.seat, ..Person::new(each.client, Presence::Here) },
        is_muted: room.is_muted(each.client),
        link: each.link.map(|link| LinkQuality {
            ping_ms: link.round_trip().as_millis() as u64,
            loss_percent: link.loss_percent(),
            late_inputs: each.late_inputs,
            relayed: link.arrival().is_relayed,
            browser: link.arrival().is_browser,
        }),
    });
    samples.collect()
}

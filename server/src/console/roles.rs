//! The commands `role` and `roles`.

use tallyho_server_core::session::Sanction;
use tallyho_sim::choice::unquoted;
use tallyho_sim::events::Role;
use tallyho_transport::quic::Fingerprint;

use super::issuer::Rank;
use super::moderation::Moderation;
use super::name_lookup::{self, Person, Presence};
use super::{CommandError, invalid, lines_or};
use crate::store::list_store::{Change, Listed};
use crate::store::role_file::RoleHolder;

/// `typed` is a name, or a key of 64 hex digits.
pub(super) fn give(
    mut moderation: Moderation,
    typed: &str,
    role: Option<Role>,
) -> Result<String, CommandError> {
    moderation.store.roles.reload().ok();
    let mut people = moderation.everyone_of_late()?;
    people.extend(moderation.store.roles.entries().iter().map(as_person));
    let person = match unquoted(typed).parse::<Fingerprint>() {
        Ok(key) => match people.iter().find(|person| person.details.identity == Some(key.0)) {
            Some(known) => known.details.clone(),
            None => Sanction {
                name: format!("{:.8}", key.to_string()),
                identity: Some(key.0),
                ..Sanction::default()
            },
        },
        Err(_) => name_lookup::find(&people, "role", typed)?.details.clone(),
    };
    moderation.check_rank(&person)?;
    if Rank::of(role) >= moderation.issuer.rank() {
        return Err(invalid("only the host can make an admin"));
    }
    let Sanction { name, identity, .. } = person;
    let identity = identity.map(Fingerprint);
    let identity = identity
        .ok_or_else(|| invalid(format!("{name} is a guest, and has no key to give a role to")))?;

    let roles = &mut moderation.store.roles;
    let (reply, change) = match role {
        Some(role) => (
            format!("{name} now has the role {role}"),
            Change::Add(RoleHolder { name, identity, role }),
        ),
        None => {
            let held = roles.entries().iter().find(|holder| holder.identity == identity).cloned();
            let held = held.ok_or_else(|| invalid(format!("{name} has no role")))?;
            (format!("{name} no longer has a role"), Change::Lift(held))
        }
    };
    let warning = roles.change(change).map_err(invalid)?;
    moderation.apply(|_| ())?;
    Ok(reply + &warning)
}

/// This is also how a host's edits to the file take effect.
pub(super) fn reload_and_list(mut moderation: Moderation) -> Result<String, CommandError> {
    moderation.store.roles.reload()?;
    moderation.apply(|_| ())?;
    let roles = &mut moderation.store.roles;
    let reply = lines_or(roles.entries().iter().map(Listed::describe), "Nobody has a role");
    Ok(reply + &roles.save_or_warn())
}

fn as_person(holder: &RoleHolder) -> Person {
    let details = Sanction {
        name: holder.name.clone(),
        identity: Some(holder.identity.0),
        ..Sanction::default()
    };
    Person { details, presence: Presence::HasRole, seat: None }
}

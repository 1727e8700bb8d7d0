//! Joining from a page, which has no threads. These stand in for the types of the same names in
//! `pilot` and `joining`.

use std::net::{Ipv4Addr, SocketAddr};

use tallyho_platform::runtime::spawn;
use tallyho_protocol::DEFAULT_PORT;
use tallyho_transport::address::Address;

use crate::error::Error;
use crate::invitation::Invitation;
use crate::net::{self, JoinPlan, LocalServer, Lockstep, Phase, PilotHandle};
use crate::options::Options;

/// A page reaches only its own server, so quinn's address for that server is arbitrary.
const SERVER: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), DEFAULT_PORT);

/// Dropping it leaves the match.
pub struct Pilot(PilotHandle);

impl Drop for Pilot {
    fn drop(&mut self) {
        self.0.leave();
    }
}

pub fn handle_of(pilot: &Pilot) -> &PilotHandle {
    &pilot.0
}

/// A join in progress. Dropping it cancels the join.
pub struct Joining {
    handle: Result<PilotHandle, Error>,
    /// Where to pin the server's key, once the pilot has a seat.
    pin: Option<(Options, Invitation)>,
}

impl Joining {
    pub fn start(invitation: Invitation, options: Options, pin: bool) -> Joining {
        let handle = plan(&invitation, &options).map(|plan| {
            let (handle, task) = net::fly(plan);
            spawn(task);
            handle
        });
        Joining { handle, pin: pin.then_some((options, invitation)) }
    }

    /// Joins a server in the page. The match runs as the caller advances the [`Lockstep`].
    pub fn local(server: &mut impl LocalServer, options: &Options) -> (Joining, Option<Lockstep>) {
        match plan(&Address::from(SERVER).into(), options) {
            Ok(plan) => {
                let (handle, lockstep) = Lockstep::join(plan, server);
                (Joining { handle: Ok(handle), pin: None }, Some(lockstep))
            }
            Err(error) => (Joining { handle: Err(error), pin: None }, None),
        }
    }

    /// `None` until there is an outcome.
    pub fn poll(&self) -> Option<Result<Pilot, Error>> {
        self.outcome().transpose()
    }

    fn outcome(&self) -> Result<Option<Pilot>, Error> {
        let handle = self.handle.as_ref().map_err(Error::clone)?;
        let key = match handle.phase() {
            Phase::Flying(key) => key,
            Phase::Failed(error) => return Err(error),
            _ => return Ok(None),
        };
        if let Some((options, server)) = &self.pin {
            options.pin(server, key)?;
        }
        Ok(Some(Pilot(handle.clone())))
    }
}

fn plan(invitation: &Invitation, options: &Options) -> Result<JoinPlan, Error> {
    let (plan, _identity) = options.plan(invitation, vec![SERVER], crate::identity::KEY_FILE)?;
    Ok(plan)
}

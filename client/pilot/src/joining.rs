//! Joins on a background thread, for a window that must keep drawing meanwhile.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::error::{Error, Reason};
use crate::invitation::Invitation;
use crate::options::Options;
use crate::pilot::{Pilot, spawn};

/// A join in progress. Dropping it cancels the join, without waiting for the network.
pub struct Joining(Arc<Mutex<Attempt>>);

#[derive(Default)]
struct Attempt {
    cancelled: bool,
    pilot: Option<Pilot>,
    outcome: Option<Result<(), Error>>,
}

impl Joining {
    /// With `pin`, the server's key is pinned once the pilot has a seat.
    pub fn start(invitation: Invitation, options: Options, pin: bool) -> Joining {
        let attempt = Arc::<Mutex<Attempt>>::default();
        let shared = attempt.clone();
        let work = move || {
            let outcome = join(&invitation, &options, pin, &shared);
            lock(&shared).outcome = Some(outcome);
        };
        if let Err(error) = thread::Builder::new().name("joining".to_owned()).spawn(work) {
            lock(&attempt).outcome = Some(Err(Reason::System(error).into()));
        }
        Joining(attempt)
    }

    /// Returns the outcome once, and `None` before and after.
    pub fn poll(&self) -> Option<Result<Pilot, Error>> {
        let mut attempt = self.0.try_lock().ok()?;
        let outcome = attempt.outcome.take()?;
        let pilot = attempt.pilot.take();
        match outcome {
            Ok(()) => pilot.map(Ok),
            Err(error) => {
                if let Some(pilot) = pilot {
                    pilot.abandon();
                }
                Some(Err(error))
            }
        }
    }
}

impl Drop for Joining {
    /// The pilot's identity is unlocked when this returns, so the next join is not made as a guest.
    fn drop(&mut self) {
        let mut attempt = lock(&self.0);
        attempt.cancelled = true;
        if let Some(pilot) = attempt.pilot.take() {
            pilot.abandon();
        }
    }
}

fn join(
    invitation: &Invitation,
    options: &Options,
    pin: bool,
    shared: &Mutex<Attempt>,
) -> Result<(), Error> {
    let addresses = invitation.resolve()?;
    let pending = {
        let mut attempt = lock(shared);
        if attempt.cancelled {
            return Ok(());
        }
        let (pilot, pending) = spawn(invitation, addresses, options)?;
        attempt.pilot = Some(pilot);
        pending
    };
    let key = pending.wait()?;
    if pin && !lock(shared).cancelled {
        options.pin(invitation, key)?;
    }
    Ok(())
}

fn lock(attempt: &Mutex<Attempt>) -> MutexGuard<'_, Attempt> {
    attempt.lock().unwrap_or_else(PoisonError::into_inner)
}

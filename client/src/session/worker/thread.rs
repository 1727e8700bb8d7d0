//! A worker whose jobs each get a thread.

use std::thread::{self, JoinHandle};

/// Jobs run one after another, because the last match may still hold the port and the pilot's
/// identity that the next one needs. Only the newest job's result is wanted.
pub struct Worker<T>(Option<JoinHandle<Option<T>>>);

impl<T> Default for Worker<T> {
    fn default() -> Worker<T> {
        Worker(None)
    }
}

impl<T: Send + 'static> Worker<T> {
    /// Returns at once. The previous job's result is dropped before this job begins.
    pub fn run(&mut self, job: impl FnOnce() -> Option<T> + Send + 'static) {
        let previous = self.0.take();
        self.0 = Some(thread::spawn(move || {
            drop(previous.map(JoinHandle::join));
            job()
        }));
    }

    /// The newest job's result, once it has one.
    pub fn poll(&mut self) -> Option<T> {
        let finished = self.0.take_if(|job| job.is_finished())?;
        finished.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl<T> Drop for Worker<T> {
    /// Waits for the last job, so that the connection is closed properly before the game exits.
    fn drop(&mut self) {
        drop(self.0.take().map(JoinHandle::join));
    }
}

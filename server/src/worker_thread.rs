//! A background thread that is stopped and joined when its owner drops it.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub(crate) struct WorkerThread {
    /// Nothing is ever sent: dropping the sender is the signal to stop.
    stop: Option<Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl WorkerThread {
    /// `work` must return soon after its [`StopToken`] reports a stop.
    pub fn spawn(
        name: &str,
        work: impl FnOnce(StopToken) + Send + 'static,
    ) -> io::Result<WorkerThread> {
        let (stop, stopped) = mpsc::channel();
        let builder = thread::Builder::new().name(name.to_owned());
        let thread = builder.spawn(move || work(StopToken(stopped)))?;
        Ok(WorkerThread { stop: Some(stop), thread: Some(thread) })
    }
}

impl Drop for WorkerThread {
    fn drop(&mut self) {
        self.stop = None;
        if let Some(thread) = self.thread.take() {
            // If the thread panicked, its message has already been printed.
            thread.join().ok();
        }
    }
}

/// Tells a worker that its [`WorkerThread`] is being dropped.
pub(crate) struct StopToken(Receiver<()>);

impl StopToken {
    /// Sleeps for `timeout`, or until the worker is to stop. Returns true in the second case.
    pub fn wait_for_stop(&self, timeout: Duration) -> bool {
        self.0.recv_timeout(timeout) == Err(RecvTimeoutError::Disconnected)
    }
}

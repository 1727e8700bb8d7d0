//! An async task on a thread of its own, for a window that must keep drawing meanwhile.

use std::thread::{self, JoinHandle};

use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;

use crate::error::Reason;

/// Dropping it ends the task, and waits for the thread.
pub(crate) struct Background(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Background {
    pub fn spawn(
        thread_name: &str,
        task: impl Future<Output = ()> + Send + 'static,
    ) -> Result<Background, Reason> {
        let runtime = new_runtime()?;
        let (keep_running, stopped) = oneshot::channel();
        let run = move || {
            runtime.block_on(async {
                tokio::select! {
                    () = task => {}
                    _ = stopped => {}
                }
            });
            // A DNS lookup may still be under way, and nothing needs its answer.
            runtime.shutdown_background();
        };
        let thread = thread::Builder::new().name(thread_name.to_owned()).spawn(run)?;
        Ok(Background(Some((keep_running, thread))))
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some((keep_running, thread)) = self.0.take() {
            drop(keep_running);
            // A thread that panicked has printed its message already.
            thread.join().ok();
        }
    }
}

pub(crate) fn new_runtime() -> Result<Runtime, Reason> {
    Ok(Builder::new_current_thread().enable_all().build()?)
}

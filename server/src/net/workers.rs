//! Shares a crowd's connections and snapshots among threads. The match itself stays on one, so what
//! happens in it does not depend on their number.

use std::io;
use std::thread;

use tallyho_server_core::session::{Link, Update};
use tokio::runtime::{Builder, Runtime};

/// Waking another thread costs more than serving a few clients. So the match's thread keeps this many
/// connections, and no thread is given a smaller share of a tick's snapshots.
const MIN_SHARE: usize = 32;

/// The default has only the match's thread.
#[derive(Default)]
pub(crate) struct Workers {
    /// Its threads are those beyond the match's own.
    runtime: Option<Runtime>,
}

impl Workers {
    /// `threads` counts the match's own.
    pub fn start(threads: usize) -> io::Result<Workers> {
        let build = || {
            let mut builder = Builder::new_multi_thread();
            builder.worker_threads(threads - 1).thread_name("connections").enable_all().build()
        };
        Ok(Workers { runtime: (threads > 1).then(build).transpose()? })
    }

    /// Runs a new connection's task. QUIC's own work for it stays with the runtime that accepts it.
    pub(super) fn spawn(
        &self,
        open_connections: usize,
        task: impl Future<Output = ()> + Send + 'static,
    ) {
        match self.runtime.as_ref().filter(|_| open_connections >= MIN_SHARE) {
            Some(runtime) => runtime.spawn(task),
            None => tokio::spawn(task),
        };
    }

    /// Sends all the updates, and returns when that is done.
    pub(super) fn send<L: Link + Send>(&self, updates: &mut [Update<L>]) {
        let send_all = |share: &mut [Update<L>]| share.iter_mut().for_each(Update::send);
        let others = self.runtime.as_ref().map_or(0, |runtime| runtime.metrics().num_workers());
        let threads = (updates.len() / MIN_SHARE).clamp(1, others + 1);
        if threads == 1 {
            return send_all(updates);
        }
        let (own, rest) = updates.split_at_mut(updates.len() / threads);
        thread::scope(|scope| {
            for share in rest.chunks_mut(rest.len().div_ceil(threads - 1)) {
                scope.spawn(move || send_all(share));
            }
            send_all(own);
        });
    }
}

impl Drop for Workers {
    /// A runtime that is simply dropped waits for its threads, which async code may not do.
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

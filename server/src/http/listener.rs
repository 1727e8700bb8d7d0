//! Accepts HTTP connections, and limits their number, their header size and their duration.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

/// Further connections are closed at once.
const MAX_CONNECTIONS: u32 = 64;
/// A connection carries one request, and has this long from its start to the end of the response.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(5);
/// One that has shown the token may take longer, to download a replay or to wait for a backup.
pub(super) const TRUSTED_TIMEOUT: Duration = Duration::from_secs(600);
const MAX_HEAD_BYTES: usize = 16 << 10;
/// How long open connections may go on after the match has ended.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);
/// The same for those with the token. The response to the command that ended it still has to be sent.
const TRUSTED_CLOSE_TIMEOUT: Duration = Duration::from_secs(5);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// An extension of each request, by which it earns its connection more time.
#[derive(Clone, Default)]
pub(super) struct Trust(Arc<AtomicBool>);

impl Trust {
    pub fn grant(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_granted(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub(super) async fn serve(
    listener: std::net::TcpListener,
    routes: Router,
    shutdown: impl Future<Output = ()>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
    let (closing, _) = watch::channel(());
    let accept_loop = async {
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Most likely the system is out of file descriptors, which is temporary.
                sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            };
            let Ok(permit) = permits.clone().try_acquire_owned() else { continue };
            let (routes, trust) = (TowerToHyperService::new(routes.clone()), Trust::default());
            let offered = trust.clone();
            let service = service_fn(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(offered.clone());
                routes.call(request)
            });
            let mut http = http1::Builder::new();
            http.keep_alive(false).half_close(true).max_buf_size(MAX_HEAD_BYTES);
            let exchange = http.serve_connection(TokioIo::new(stream), service);
            let mut closing = closing.subscribe();
            tokio::spawn(async move {
                let mut exchange = pin!(exchange);
                let closed = async {
                    closing.changed().await.ok();
                    sleep(CLOSE_TIMEOUT).await;
                };
                let is_finished = tokio::select! {
                    outcome = timeout(CONNECTION_TIMEOUT, &mut exchange) => outcome.is_ok(),
                    () = closed => false,
                };
                if !is_finished && trust.is_granted() {
                    timeout(TRUSTED_TIMEOUT, exchange).await.ok();
                }
                drop(permit);
            });
        }
    };
    tokio::select! {
        () = accept_loop => {}
        () = shutdown => {}
    }
    closing.send_replace(());
    timeout(TRUSTED_CLOSE_TIMEOUT, permits.acquire_many(MAX_CONNECTIONS)).await.ok();
    Ok(())
}

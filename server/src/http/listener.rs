//! Accepts HTTP connections, and limits their number, their header size and their duration.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// Further connections are closed at once.
const MAX_CONNECTIONS: u32 = 64;
/// A connection carries one request, and has this long from its start to the end of the response.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_HEAD_BYTES: usize = 16 << 10;
/// How long open connections may go on after the match has ended. The response to the command that
/// ended it still has to be sent.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

pub(super) async fn serve(
    listener: std::net::TcpListener,
    routes: Router,
    shutdown: impl Future<Output = ()>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
    let accept_loop = async {
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Most likely the system is out of file descriptors, which is temporary.
                sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            };
            let Ok(permit) = permits.clone().try_acquire_owned() else { continue };
            let service = TowerToHyperService::new(routes.clone());
            let mut http = http1::Builder::new();
            http.keep_alive(false).half_close(true).max_buf_size(MAX_HEAD_BYTES);
            let exchange =
                timeout(CONNECTION_TIMEOUT, http.serve_connection(TokioIo::new(stream), service));
            tokio::spawn(async move {
                exchange.await.ok();
                drop(permit);
            });
        }
    };
    tokio::select! {
        () = accept_loop => {}
        () = shutdown => {}
    }
    timeout(CLOSE_TIMEOUT, permits.acquire_many(MAX_CONNECTIONS)).await.ok();
    Ok(())
}

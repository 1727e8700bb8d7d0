//! Takes HTTP connections, within limits of number, size and time.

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

/// Any more are closed at once.
const MAX_CONNECTIONS: u32 = 64;
/// A connection carries one request, and has this long from its start to the end of the answer.
const DEADLINE: Duration = Duration::from_secs(5);
const MAX_HEAD_BYTES: usize = 16 << 10;
/// The answer to a command that ends the match still has to get out.
const CLOSING_TIME: Duration = Duration::from_millis(200);

pub(super) async fn serve(
    listener: std::net::TcpListener,
    routes: Router,
    until: impl Future<Output = ()>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
    let accept_all = async {
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // The system is out of descriptors, which passes.
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            let Ok(place) = places.clone().try_acquire_owned() else { continue };
            let service = TowerToHyperService::new(routes.clone());
            let mut http = http1::Builder::new();
            http.keep_alive(false).half_close(true).max_buf_size(MAX_HEAD_BYTES);
            let exchange = timeout(DEADLINE, http.serve_connection(TokioIo::new(stream), service));
            tokio::spawn(async move { drop((exchange.await, place)) });
        }
    };
    tokio::select! {
        () = accept_all => {}
        () = until => {}
    }
    timeout(CLOSING_TIME, places.acquire_many(MAX_CONNECTIONS)).await.ok();
    Ok(())
}

//! The routes by which a host and their tools watch the server. They run on a thread of their own,
//! so that no request can delay a tick.

use std::io;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};

use crate::net::Remote;

/// A loop that has not beaten for this long is stuck.
const HEALTHY_WITHIN: Duration = Duration::from_secs(3);

pub(crate) async fn serve(listener: std::net::TcpListener, remote: Remote) -> io::Result<()> {
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/status", get(async |State(remote): State<Remote>| Json(remote.status())))
        .with_state(remote);
    listener.set_nonblocking(true)?;
    axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await
}

async fn health(State(remote): State<Remote>) -> (StatusCode, &'static str) {
    if remote.status().taken.elapsed() < HEALTHY_WITHIN {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the match has stopped ticking\n")
    }
}

//! The routes by which a host and their tools watch and command the server. They run on a thread of
//! their own and read copies, so that no request can delay a tick.

pub(crate) mod client;
mod listener;
mod page;

use std::io;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, middleware};
use ring::digest::{SHA256, digest};
use serde::Deserialize;
use serde_json::json;
use subtle::ConstantTimeEq;

use crate::console::{Console, Refusal};
use crate::net::ServerHandle;
use crate::store::Leaderboard;

const MAX_BODY_BYTES: usize = 4096;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
                      img-src 'self' data:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'";

struct Site {
    remote: ServerHandle,
    console: Arc<Console>,
    leaderboard: Leaderboard,
    token: String,
    chart: page::Chart,
}

/// It ends with the match.
pub(crate) async fn serve(
    listener: std::net::TcpListener,
    remote: ServerHandle,
    console: Arc<Console>,
    leaderboard: Leaderboard,
    token: String,
) -> io::Result<()> {
    let site =
        Site { remote: remote.clone(), console, leaderboard, token, chart: page::Chart::default() };
    let routes = page::routes()
        .route("/healthz", get(health))
        .route("/status", get(status))
        .route("/metrics", get(metrics))
        .route("/leaderboard", get(leaders))
        .route("/admin", post(admin))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::map_response(guard))
        .with_state(Arc::new(site));
    listener::serve(listener, routes, remote.ended()).await
}

async fn guard(response: Response) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}

fn refusal(status: StatusCode, words: impl ToString) -> Response {
    (status, Json(json!({ "error": words.to_string() }))).into_response()
}

/// A request that bears the token.
struct Host;

impl FromRequestParts<Arc<Site>> for Host {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Host, Response> {
        let given =
            request.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let given = given.and_then(|value| value.split_once(' '));
        let given = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        // Digests are of one length, so the time taken tells nothing of the token's.
        let [given, own] = [given.map_or("", |(_, token)| token.trim()), &site.token]
            .map(|token| digest(&SHA256, token.as_bytes()));
        if given.as_ref().ct_eq(own.as_ref()).into() {
            return Ok(Host);
        }
        let words = "the token is wrong or missing; send the text of admin.token as \"Authorization: Bearer TOKEN\"";
        Err(([(header::WWW_AUTHENTICATE, "Bearer")], refusal(StatusCode::UNAUTHORIZED, words))
            .into_response())
    }
}

async fn health(State(site): State<Arc<Site>>) -> (StatusCode, &'static str) {
    if site.remote.latest().is_fresh() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the match has stopped ticking\n")
    }
}

async fn status(State(site): State<Arc<Site>>) -> Response {
    Json(&*site.remote.latest()).into_response()
}

async fn metrics(State(site): State<Arc<Site>>) -> impl IntoResponse {
    (
        [(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)],
        site.remote.metrics.text(&site.remote.latest()),
    )
}

async fn leaders(State(site): State<Arc<Site>>) -> Response {
    let leaders = site.leaderboard.borrow().clone();
    Json(&*leaders).into_response()
}

/// The body is JSON whatever it is called, because `curl -d` calls it a form.
async fn admin(
    _: Host,
    State(site): State<Arc<Site>>,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    #[derive(Deserialize)]
    struct HostCommand {
        command: String,
    }

    // `curl -d @file` sends the byte order mark that an editor has put there.
    let parse = |body: Bytes| {
        serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body))
    };
    let command = match body.map(parse) {
        Ok(Ok(HostCommand { command })) => command,
        Ok(Err(error)) => {
            return refusal(
                StatusCode::BAD_REQUEST,
                format!("{error}; send JSON such as {{\"command\": \"fill 12\"}}"),
            );
        }
        Err(error) => {
            return refusal(
                error.status(),
                format!("the body must arrive whole, and has at most {MAX_BODY_BYTES} bytes"),
            );
        }
    };
    match tokio::task::spawn_blocking(move || site.console.run(&command)).await {
        Ok(Ok(output)) => Json(json!({ "output": output })).into_response(),
        Ok(Err(error @ Refusal::Mistaken(_))) => refusal(StatusCode::BAD_REQUEST, error),
        Ok(Err(error @ Refusal::Stopped)) => refusal(StatusCode::SERVICE_UNAVAILABLE, error),
        Ok(Err(error)) => refusal(StatusCode::INTERNAL_SERVER_ERROR, error),
        Err(error) => refusal(StatusCode::INTERNAL_SERVER_ERROR, error),
    }
}

//! The HTTP routes: health, status, metrics, the leaderboard and admin commands. They run on a
//! thread of their own and read copies of the match's state, so that no request can delay a tick.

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
use tallyho_transport::invitation::BrowserLink;

use crate::console::{CommandError, Console};
use crate::net::ServerHandle;
use crate::store::Leaderboard;

const MAX_BODY_BYTES: usize = 4096;
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
     img-src 'self' data:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'";

struct AppState {
    server: ServerHandle,
    console: Arc<Console>,
    leaderboard: Leaderboard,
    admin_token: String,
    link: BrowserLink,
    map_cache: page::MapCache,
}

/// Serves requests until the match ends.
pub(crate) async fn serve(
    listener: std::net::TcpListener,
    server: ServerHandle,
    console: Arc<Console>,
    leaderboard: Leaderboard,
    admin_token: String,
    link: BrowserLink,
) -> io::Result<()> {
    let map_cache = page::MapCache::default();
    let app =
        AppState { server: server.clone(), console, leaderboard, admin_token, link, map_cache };
    let routes = page::routes()
        .route("/healthz", get(get_health))
        .route("/status", get(get_status))
        .route("/metrics", get(get_metrics))
        .route("/leaderboard", get(get_leaderboard))
        .route("/admin", post(post_admin))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::map_response(add_security_headers))
        .with_state(Arc::new(app));
    listener::serve(listener, routes, server.wait_for_end()).await
}

async fn add_security_headers(response: Response) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}

fn error_response(status: StatusCode, message: impl ToString) -> Response {
    (status, Json(json!({ "error": message.to_string() }))).into_response()
}

/// An extractor that rejects any request without the admin token.
struct RequireToken;

impl FromRequestParts<Arc<AppState>> for RequireToken {
    type Rejection = Response;

    async fn from_request_parts(
        request: &mut Parts,
        app: &Arc<AppState>,
    ) -> Result<RequireToken, Response> {
        // Digests all have one length, so the time taken does not reveal the token's length.
        let given = digest(&SHA256, bearer_token(request).unwrap_or_default().as_bytes());
        let expected = digest(&SHA256, app.admin_token.as_bytes());
        if given.as_ref().ct_eq(expected.as_ref()).into() {
            return Ok(RequireToken);
        }
        let message = "the token is wrong or missing; send the text of admin.token as \"Authorization: Bearer TOKEN\"";
        let challenge = [(header::WWW_AUTHENTICATE, "Bearer")];
        Err((challenge, error_response(StatusCode::UNAUTHORIZED, message)).into_response())
    }
}

fn bearer_token(request: &Parts) -> Option<&str> {
    let value = request.headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = value.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

async fn get_health(State(app): State<Arc<AppState>>) -> (StatusCode, &'static str) {
    if app.server.shared_status().is_fresh() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the match has stopped ticking\n")
    }
}

async fn get_status(State(app): State<Arc<AppState>>) -> Response {
    Json(&*app.server.shared_status()).into_response()
}

async fn get_metrics(State(app): State<Arc<AppState>>) -> impl IntoResponse {
    let text = app.server.metrics().encode(&app.server.shared_status());
    ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text)
}

async fn get_leaderboard(State(app): State<Arc<AppState>>) -> Response {
    let rows = app.leaderboard.borrow().clone();
    Json(&*rows).into_response()
}

/// The body of `POST /admin`.
#[derive(Deserialize)]
struct AdminRequest {
    command: String,
}

/// The body is read as JSON whatever its content type, because `curl -d` labels it as a form.
async fn post_admin(
    _: RequireToken,
    State(app): State<Arc<AppState>>,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    let body = match body {
        Ok(body) => body,
        Err(error) => {
            let message =
                format!("the body must arrive whole, and has at most {MAX_BODY_BYTES} bytes");
            return error_response(error.status(), message);
        }
    };
    // `curl -d @file` sends any byte order mark that an editor has put in the file.
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body);
    match serde_json::from_slice(body) {
        Ok(AdminRequest { command }) => run_command(app, command).await,
        Err(error) => {
            let message = format!("{error}; send JSON such as {{\"command\": \"fill 12\"}}");
            error_response(StatusCode::BAD_REQUEST, message)
        }
    }
}

async fn run_command(app: Arc<AppState>, command: String) -> Response {
    match tokio::task::spawn_blocking(move || app.console.run(&command)).await {
        Ok(Ok(output)) => Json(json!({ "output": output })).into_response(),
        Ok(Err(error)) => {
            let status = match error {
                CommandError::Invalid(_) => StatusCode::BAD_REQUEST,
                CommandError::NotRunning => StatusCode::SERVICE_UNAVAILABLE,
                CommandError::Storage(_) => StatusCode::INTERNAL_SERVER_ERROR,
            };
            error_response(status, error)
        }
        Err(panic) => error_response(StatusCode::INTERNAL_SERVER_ERROR, panic),
    }
}

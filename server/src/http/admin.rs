//! `POST /admin`, and the token that guards it. A server and a directory each have their own commands.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use ring::digest::{Digest, SHA256, digest};
use serde::Deserialize;
use serde_json::json;
use subtle::ConstantTimeEq;

use super::error_response;
use super::listener::Trust;
use crate::console::CommandError;

const MAX_BODY_BYTES: usize = 4096;

#[derive(Clone)]
pub(crate) struct Token(Digest);

impl Token {
    pub fn new(text: &str) -> Token {
        Token(digest(&SHA256, text.as_bytes()))
    }
}

/// An extractor that rejects any request without the admin token.
pub(crate) struct RequireToken;

impl<S: Sync> FromRequestParts<S> for RequireToken {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<RequireToken, Response> {
        // Digests all have one length, so the time taken does not reveal the token's length.
        let given = digest(&SHA256, bearer_token(request).unwrap_or_default().as_bytes());
        let expected = request.extensions.get::<Token>();
        if expected.is_some_and(|Token(expected)| given.as_ref().ct_eq(expected.as_ref()).into()) {
            request.extensions.get::<Trust>().inspect(|trust| trust.grant());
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

/// The body of `POST /admin`.
#[derive(Deserialize)]
struct AdminRequest {
    command: String,
}

/// Runs one command. It may block.
type Run = Arc<dyn Fn(&str) -> Result<String, CommandError> + Send + Sync>;

/// The router must have a [`Token`] as an extension.
pub(crate) fn route<S: Clone + Send + Sync + 'static>(
    run: impl Fn(&str) -> Result<String, CommandError> + Send + Sync + 'static,
) -> MethodRouter<S> {
    let run: Run = Arc::new(run);
    post(post_admin).layer(DefaultBodyLimit::max(MAX_BODY_BYTES)).with_state(run)
}

/// The body is read as JSON whatever its content type, because `curl -d` labels it as a form.
async fn post_admin(
    _: RequireToken,
    State(run): State<Run>,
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
        Ok(AdminRequest { command }) => run_command(run, command).await,
        Err(error) => {
            let message = format!("{error}; send JSON such as {{\"command\": \"fill 12\"}}");
            error_response(StatusCode::BAD_REQUEST, message)
        }
    }
}

async fn run_command(run: Run, command: String) -> Response {
    match tokio::task::spawn_blocking(move || run(&command)).await {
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

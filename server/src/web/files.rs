//! Serves the folder that `scripts/web` makes.
//!
//! Everything but `index.html` is in a subfolder that is named for its contents. A browser may keep
//! those files for good, and fetches the small page anew each time. So a second visit downloads
//! almost nothing, and an updated server never meets an old game.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use tower_http::services::ServeDir;

use crate::error::Reason;

const VERSIONED_PREFIX: &str = "/game-";
const KEEP_FOR_GOOD: &str = "public, max-age=31536000, immutable";

/// The folder that the host named, or else `web/` beside the program. The error says what is missing.
pub(crate) fn find_folder(named: Option<&Path>) -> Result<PathBuf, String> {
    let beside_program = || std::env::current_exe().unwrap_or_default().with_file_name("web");
    let folder = named.map_or_else(beside_program, Path::to_owned);
    if folder.join("index.html").is_file() {
        return Ok(folder);
    }
    Err(format!(
        "the game's files for browsers are not in {}; scripts/web makes them, and --web-dir names \
         their folder",
        folder.display()
    ))
}

/// Refuses a folder that would give away the server's key and token.
pub(crate) fn check_apart(folder: &Path, data_dir: &Path) -> Result<(), Reason> {
    let real = |path: &Path| path.canonicalize().map_err(Reason::System);
    if real(data_dir)?.starts_with(real(folder)?) {
        return Err(Reason::Options(format!(
            "anyone could read the data folder, because it is inside {}; give --web-dir a folder \
             that holds only the game's files",
            folder.display()
        )));
    }
    Ok(())
}

pub(crate) fn service(folder: &Path) -> Router {
    let files = ServeDir::new(folder).precompressed_gzip();
    Router::new().fallback_service(files).layer(middleware::from_fn(serve_file))
}

async fn serve_file(request: Request, files: Next) -> Response {
    let path = request.uri().path();
    // No file of the game's is hidden, or needs an escape in its name.
    if path.contains("/.") || path.contains('%') {
        return StatusCode::NOT_FOUND.into_response();
    }
    let is_versioned = path.starts_with(VERSIONED_PREFIX);
    let response = files.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_versioned && is_found { KEEP_FOR_GOOD } else { "no-store" };
    ([(header::CACHE_CONTROL, caching)], response).into_response()
}

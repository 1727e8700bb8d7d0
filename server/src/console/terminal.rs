//! Takes commands from standard input, for as long as there is any.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use tallyho_sim::text::printable;
use tracing::info;

use super::{Console, MAX_LINE_BYTES};

/// Between reads of a terminal that has just given an error or an end.
const PAUSE: Duration = Duration::from_secs(1);

/// Nothing waits for its thread, because a read cannot be called off.
pub(crate) fn listen(console: Arc<Console>) -> io::Result<()> {
    thread::Builder::new().name("terminal".to_owned()).spawn(move || {
        // A shell stops a background job that reads its terminal, unless the job blocks this.
        #[cfg(unix)]
        nix::sys::signal::SigSet::from(nix::sys::signal::SIGTTIN).thread_block().ok();
        let mut has_read = false;
        loop {
            match next_line(&mut io::stdin().lock()) {
                Ok(Some(line)) => {
                    has_read = true;
                    if let Some(answer) = answer(&console, &line) {
                        writeln!(io::stdout(), "{answer}").ok();
                    }
                }
                // This is Ctrl-D, after which a terminal can be read again. A closed one is no
                // terminal any more.
                Ok(None) if io::stdin().is_terminal() => {
                    let words = "The server is still running, and takes commands. Ctrl-C stops it.";
                    writeln!(io::stdout(), "{words}").ok();
                    thread::sleep(PAUSE);
                }
                // A background job may be brought back to the foreground.
                Err(_) if io::stdin().is_terminal() => thread::sleep(PAUSE),
                Ok(None) | Err(_) => break,
            }
        }
        // A service never had any input, so it has lost nothing.
        if has_read {
            info!("standard input has ended; send further commands with tallyho-server admin");
        }
    })?;
    Ok(())
}

/// A blank line gets none.
fn answer(console: &Console, line: &[u8]) -> Option<String> {
    let is_too_long = line.len() > MAX_LINE_BYTES;
    // UTF-16 can pass for UTF-8, but for its zeros.
    if !is_too_long && (str::from_utf8(line).is_err() || line.contains(&0)) {
        return Some("error: this is not UTF-8 text; send commands as UTF-8".to_owned());
    }
    let line = String::from_utf8_lossy(line);
    if printable(&line, 1).is_empty() {
        return None;
    }
    Some(console.run(&line).unwrap_or_else(|refusal| format!("error: {refusal}")))
}

/// Of a line that is too long, only enough is kept for it to be refused.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}

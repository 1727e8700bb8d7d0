//! Reads console commands from standard input, and prints the replies.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use tallyho_sim::text::printable;
use tracing::info;

use super::{Console, Issuer, MAX_LINE_BYTES};

/// The wait before reading a terminal again, after an error or an end of input.
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// The thread is never joined, because a blocked read cannot be cancelled.
pub(crate) fn spawn_reader(console: Arc<Console>) -> io::Result<()> {
    thread::Builder::new().name("terminal".to_owned()).spawn(move || read_commands(&console))?;
    Ok(())
}

fn read_commands(console: &Console) {
    // A background job that reads its terminal is suspended by SIGTTIN. With the signal blocked,
    // the read fails instead.
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::SIGTTIN).thread_block().ok();
    let mut has_read = false;
    loop {
        match next_line(&mut io::stdin().lock()) {
            Ok(Some(line)) => {
                has_read = true;
                if let Some(reply) = run_line(console, &line) {
                    writeln!(io::stdout(), "{reply}").ok();
                }
            }
            // This is Ctrl-D, after which the terminal can be read again. If the terminal had
            // been closed, `is_terminal` would be false.
            Ok(None) if io::stdin().is_terminal() => {
                let hint = "The server is still running, and takes commands. Ctrl-C stops it.";
                writeln!(io::stdout(), "{hint}").ok();
                thread::sleep(RETRY_DELAY);
            }
            // A background job may be brought back to the foreground.
            Err(_) if io::stdin().is_terminal() => thread::sleep(RETRY_DELAY),
            Ok(None) | Err(_) => break,
        }
    }
    // A service's input is empty from the start, which is not worth a log line.
    if has_read {
        info!("standard input has ended; send further commands with tallyho-server admin");
    }
}

/// Returns the reply. A blank line gets none.
fn run_line(console: &Console, line: &[u8]) -> Option<String> {
    let is_too_long = line.len() > MAX_LINE_BYTES;
    // UTF-16 text can be valid UTF-8, and is then recognised by its zero bytes.
    if !is_too_long && (str::from_utf8(line).is_err() || line.contains(&0)) {
        return Some("error: this is not UTF-8 text; send commands as UTF-8".to_owned());
    }
    let line = String::from_utf8_lossy(line);
    if printable(&line, 1).is_empty() {
        return None;
    }
    Some(console.run(&line, &Issuer::Terminal).unwrap_or_else(|error| format!("error: {error}")))
}

/// A line that is too long is cut to one byte over the limit, so that the console refuses it.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}

//! Takes commands from standard input, for as long as there is any.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::{Console, MAX_LINE_BYTES};

/// Nothing waits for its thread, because a read cannot be called off.
pub(crate) fn listen(console: Arc<Console>) -> io::Result<()> {
    thread::Builder::new().name("terminal".to_owned()).spawn(move || {
        // A shell stops a background job that reads its terminal, unless the job blocks this.
        #[cfg(unix)]
        nix::sys::signal::SigSet::from(nix::sys::signal::SIGTTIN).thread_block().ok();
        loop {
            match next_line(&mut io::stdin().lock()) {
                Ok(Some(line)) if line.trim().is_empty() => {}
                Ok(Some(line)) => {
                    let answer =
                        console.run(&line).unwrap_or_else(|refusal| format!("error: {refusal}"));
                    writeln!(io::stdout(), "{answer}").ok();
                }
                // Such a job may be brought back to the foreground.
                Err(_) if io::stdin().is_terminal() => thread::sleep(Duration::from_secs(1)),
                Ok(None) | Err(_) => return,
            }
        }
    })?;
    Ok(())
}

/// Of a line that is too long, only enough is kept for it to be refused.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

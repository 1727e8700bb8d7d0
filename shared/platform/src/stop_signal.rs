//! Handles the signals that ask a program to stop: Ctrl-C, SIGTERM, and the closing of its terminal.
//! A server that has no terminal takes that last signal, SIGHUP, as a request to reload.

use std::io::{self, IsTerminal};
use std::thread;

use tokio::runtime::Builder;

/// Calls `stop` on another thread when the first stop signal arrives. Once this has returned, those
/// signals no longer end the process by themselves.
pub fn on_stop(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    listen(stop, None)
}

/// Like [`on_stop`]. If the program has no terminal, each SIGHUP calls `reload` instead.
pub fn on_stop_or_reload(
    stop: impl FnOnce() + Send + 'static,
    reload: impl Fn() + Send + 'static,
) -> io::Result<()> {
    let has_terminal =
        io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
    listen(stop, (!has_terminal).then(|| Box::new(reload) as Reload))
}

type Reload = Box<dyn Fn() + Send>;

fn listen(stop: impl FnOnce() + Send + 'static, reload: Option<Reload>) -> io::Result<()> {
    let (ready_sender, ready) = std::sync::mpsc::channel();
    let listen = move || -> io::Result<()> {
        let runtime = Builder::new_current_thread().enable_io().build()?;
        runtime.block_on(async {
            let signal = first_signal(reload)?;
            ready_sender.send(()).ok();
            signal.await;
            stop();
            Ok(())
        })
    };
    let listener = thread::Builder::new().name("signals".to_owned()).spawn(listen)?;
    match ready.recv() {
        Ok(()) => Ok(()),
        // The thread ended before its handlers were installed, so pass on its error.
        Err(_) => listener.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
    }
}

/// Installs the handlers, and returns a future that completes on the first signal.
#[cfg(unix)]
fn first_signal(reload: Option<Reload>) -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // A handler would undo `nohup`, which works by having the signal ignored.
    let takes_hangup = reload.is_some() || !is_hangup_ignored();
    let mut hangup = takes_hangup.then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        loop {
            tokio::select! {
                _ = interrupt.recv() => break,
                _ = terminate.recv() => break,
                Some(()) = async { hangup.as_mut()?.recv().await } => match &reload {
                    Some(reload) => reload(),
                    None => break,
                }
            }
        }
    })
}

/// Whether SIGHUP is ignored, as under `nohup`. Calling `sigaction` would take unsafe code, so this
/// reads `/proc` on Linux. Elsewhere it guesses `nohup` if neither output is a terminal.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    const SIGHUP_BIT: u128 = 1;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & SIGHUP_BIT != 0,
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}

#[cfg(windows)]
fn first_signal(_: Option<Reload>) -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let mut interrupt = ctrl_c()?;
    let mut close = ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}

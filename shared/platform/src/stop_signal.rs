//! The ways in which a program is told to stop: Ctrl-C, SIGTERM, and the closing of its terminal.

use std::{io, thread};

use tokio::runtime::Builder;

/// From now on, none of these ends the process. The first has `stop` called, on another thread.
pub fn on_stop(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let (report, is_listening) = std::sync::mpsc::channel();
    let listen = move || -> io::Result<()> {
        let runtime = Builder::new_current_thread().enable_io().build()?;
        runtime.block_on(async {
            let signal = first_signal()?;
            report.send(()).ok();
            signal.await;
            stop();
            Ok(())
        })
    };
    let listener = thread::Builder::new().name("signals".to_owned()).spawn(listen)?;
    match is_listening.recv() {
        Ok(()) => Ok(()),
        Err(_) => listener.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
    }
}

#[cfg(unix)]
fn first_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // A handler would undo `nohup`, which works by having the signal ignored.
    let mut hangup = if is_hangup_ignored() { None } else { Some(signal(SignalKind::hangup())?) };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

/// Asking `sigaction` would take unsafe code. Linux tells it in `/proc`; elsewhere the sign of
/// `nohup` is that it has taken both outputs off the terminal.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    use std::io::IsTerminal;
    const SIGHUP_BIT: u128 = 1;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & SIGHUP_BIT != 0,
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}

#[cfg(windows)]
fn first_signal() -> io::Result<impl Future<Output = ()>> {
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

//! `tallyho-server` without a subcommand: hosts a match until a signal, `stop` or `drain` ends it.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use tallyho_platform::stop_signal;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;
use tracing::info;

use crate::console::{Issuer, terminal};
use crate::error::{Error, Reason};
use crate::log;
use crate::server::{self, Server};
use crate::status::Status;
use tallyho_server_options::ServerOptions;
use tallyho_transport::invitation::{BrowserLink, PortForwarding, Registration};

/// Agones restarts a server that exits before its pod is told to end, so wait for that signal.
const AGONES_EXIT_DELAY: Duration = Duration::from_secs(5);
/// Long enough for the reply to `drain` to reach the terminal.
const EXIT_DELAY: Duration = Duration::from_millis(100);
const POLL_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn host(options: &ServerOptions) -> Result<(), Error> {
    let _log = log::start(options.log_format).map_err(Reason::System)?;
    // The signal handler comes first, so that no signal is missed once the server says that it is
    // up.
    let (stop_sender, stop_requested) = oneshot::channel();
    let (reload_sender, reloads) = mpsc::channel(1);
    stop_signal::on_stop_or_reload(
        move || _ = stop_sender.send(()),
        move || _ = reload_sender.try_send(()),
    )
    .map_err(Reason::System)?;
    server::new_runtime()?.block_on(async {
        let server = server::start(options)?;
        let handle = server::server_handle(&server);
        print_banner(&server);
        info!(address = %server.address(), version = env!("CARGO_PKG_VERSION"), "started");
        terminal::spawn_reader(server.console()).map_err(Reason::System)?;
        let match_ended = async {
            handle.wait_for_end().await;
            sleep(if options.agones { AGONES_EXIT_DELAY } else { EXIT_DELAY }).await;
        };
        tokio::select! {
            _ = stop_requested => {}
            () = match_ended => {}
            () = reload_on_request(&server, reloads) => {}
            () = print_port_forwarding(&server), if options.network.upnp => {}
            () = print_registration(&server), if options.network.registration.address().is_some() => {}
        }
        if handle.has_crashed() {
            return Err(Reason::Crashed.into());
        }
        info!("shutting down");
        Ok(())
    })
}

/// The console logs the outcome. This never returns.
async fn reload_on_request(server: &Server, mut requests: mpsc::Receiver<()>) {
    while requests.recv().await.is_some() {
        let console = server.console();
        tokio::task::spawn_blocking(move || console.run("reload", &Issuer::Signal)).await.ok();
    }
    std::future::pending().await
}

fn print_banner(server: &Server) {
    let Status { name, mode, world, seed, .. } = server::server_handle(server).status();
    print(&format!(
        "{name}: {mode} on {world}, seed {seed}\n{}",
        server::join_instructions(server)
    ));
    if io::stdin().is_terminal() {
        print("Type help for the commands.\n");
    }
}

/// Prints the router's answer whenever it changes. This never returns.
async fn print_port_forwarding(server: &Server) {
    let mut printed = PortForwarding::Off;
    loop {
        let current = server::invitations(server).internet;
        match &current {
            _ if current == printed => {}
            PortForwarding::Off => {}
            PortForwarding::Asking => print("Asking the router to forward the port\n"),
            PortForwarding::Open { invitation, link } => {
                match link {
                    BrowserLink::Off => {}
                    BrowserLink::At(url) => print(&format!("Internet link:  {url}\n")),
                    BrowserLink::Unavailable(advice) => {
                        print(&format!("Browsers cannot join from the internet. {advice}\n"))
                    }
                }
                print(&format!("Internet invitation:  {invitation}\n"))
            }
            PortForwarding::Failed(advice) => {
                print(&format!("Not open to the internet. {advice}\n"))
            }
        }
        printed = current;
        sleep(POLL_INTERVAL).await;
    }
}

/// Prints the code and the link once the directory has given them, and whenever the way in changes.
/// This never returns.
async fn print_registration(server: &Server) {
    let mut last_code = String::new();
    let mut last_state = String::new();
    let print_if_new = |last: &mut String, lines: String| {
        if *last != lines {
            print(&lines);
            *last = lines;
        }
    };
    while let Some(directory) = server::invitations(server).directory {
        if let Registration::Accepted(accepted) = &directory.registration {
            let link = match &accepted.link {
                BrowserLink::Off => String::new(),
                BrowserLink::At(url) => format!("Link from anywhere:  {url}\n"),
                BrowserLink::Unavailable(cause) => {
                    format!("Browsers cannot join from afar: {cause}\n")
                }
            };
            let name = directory.directory.directory_name();
            print_if_new(&mut last_code, format!("Code:  {}@{name}\n{link}", accepted.code));
        }
        print_if_new(&mut last_state, format!("{}\n", directory.describe()));
        sleep(POLL_INTERVAL).await;
    }
}

/// Unlike `print!`, this does not panic when the reader has gone or the terminal has been closed.
fn print(text: &str) {
    io::stdout().write_all(text.as_bytes()).ok();
}

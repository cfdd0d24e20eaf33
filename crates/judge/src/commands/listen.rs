//! `judge listen`

use super::Status;
use crate::companion::http::{Connection, Refusal};
use crate::companion::{Payload, Receipt};
use crate::report;
use crate::text::{counted, printable};
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  judge listen                  Then click the extension's button on a problem or a contest
  judge listen --port 27121";

/// The extension posts to all of these.
const PORTS: [u16; 7] = [10043, 10042, 10045, 6174, 4244, 1327, 27121];
const MOST_CONNECTIONS: usize = 200;

/// Receive problems and contests from the Competitive Companion browser extension
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port on 127.0.0.1 [default: 10043, or the next of the extension's that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

/// A closed stdout is no reason to lose a contest.
fn log(line: &str) {
    let _ = writeln!(std::io::stdout(), "{}", printable(line));
}

fn describe(Receipt { name, created, new_samples, note }: &Receipt) -> String {
    let note = note.as_ref().map(|note| format!(" ({note})")).unwrap_or_default();
    match created {
        true => format!("created {name} with {}{note}", counted(*new_samples, "sample")),
        false => format!("{name} is here already: {}{note}", counted(*new_samples, "new sample")),
    }
}

fn serve(mut connection: Connection, workspace: &Mutex<&Workspace>, new_crates: &mpsc::Sender<()>) {
    let receipt = connection.read_body().and_then(|body| {
        let payload = Payload::parse(&body).map_err(|error| {
            Refusal::bad_request(format!("not a problem in the extension's JSON: {error}"))
        })?;
        let workspace = workspace.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        payload
            .save(&workspace.root)
            .map_err(|error| Refusal::new("500 Internal Server Error", format!("{error:#}")))
    });
    match receipt {
        Ok(receipt) => {
            log(&describe(&receipt));
            if receipt.created {
                let _ = new_crates.send(());
            }
            connection.reply("200 OK", &receipt.name);
        }
        Err(Refusal { status, reason }) => {
            report::say(format_args!("refused a request: {}", printable(&reason)));
            connection.reply(status, &reason);
        }
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let ports = args.port.as_ref().map_or(&PORTS[..], std::slice::from_ref);
    let addresses: Vec<SocketAddr> =
        ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    let listener = TcpListener::bind(&addresses[..]);
    let listener = listener.with_context(|| {
        format!("cannot listen on {ports:?}; stop the other listener, or choose a --port")
    })?;
    log(&format!(
        "listening on {}; click Competitive Companion's button, and stop with Ctrl-C",
        listener.local_addr()?
    ));

    let (one_at_a_time, open) = (Mutex::new(&workspace), AtomicUsize::new(0));
    let (new_crates, news) = mpsc::channel();
    std::thread::scope(|scope| {
        // Cargo is too slow for a reply to wait on, and one run covers a whole batch.
        let workspace = &workspace;
        scope.spawn(move || {
            while news.recv().is_ok() {
                news.try_iter().for_each(drop);
                workspace.update_lock_file().unwrap_or_else(|error| report::error(&error));
            }
        });
        loop {
            match listener.accept() {
                Ok((stream, _)) if open.load(Relaxed) < MOST_CONNECTIONS => {
                    open.fetch_add(1, Relaxed);
                    scope.spawn(|| {
                        serve(Connection::new(stream), &one_at_a_time, &new_crates);
                        open.fetch_sub(1, Relaxed);
                    });
                }
                Ok(_) => report::say(format_args!(
                    "refused a request: {MOST_CONNECTIONS} are open already"
                )),
                Err(_) => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    })
}

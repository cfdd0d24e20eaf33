//! `judge listen`

use super::Status;
use crate::base::interrupt;
use crate::base::text::{counted, printable};
use crate::cli::report;
use crate::tools::author::companion::http::{Connection, Refusal};
use crate::tools::author::companion::{Payload, Receipt};
use crate::tools::author::scaffold::{Collection, NewProblem, Template};
use anyhow::{Context, Result};
use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  judge listen                  Then click the extension's button on a problem or a contest
  judge listen --template ~/template.rs
  judge listen --port 27121";

/// The extension posts to all of these.
const PORTS: [u16; 7] = [10043, 10042, 10045, 6174, 4244, 1327, 27121];
const MOST_CONNECTIONS: usize = 200;

/// Receive problems and contests from the Competitive Companion browser extension
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ListenArgs {
    /// The port on 127.0.0.1 [default: 10043, or the next of the extension's that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// What each solution starts from: plain, dfs, backtrack, a source file or a crate's folder [default: the workspace's or judge.toml's, or plain]
    #[arg(long, value_parser = Template::parse)]
    template: Option<Template>,
}

/// A closed stdout is no reason to lose a contest.
fn log(line: &str) {
    let _ = writeln!(std::io::stdout(), "{}", printable(line));
}

fn describe(Receipt { name, created, new_samples, notes, warnings }: &Receipt) {
    let notes: String = notes.iter().map(|note| format!(" ({note})")).collect();
    log(&match created {
        true => format!("created {name} with {}{notes}", counted(*new_samples, "sample")),
        false => format!("{name} is here already: {}{notes}", counted(*new_samples, "new sample")),
    });
    for warning in warnings {
        report::say(format_args!("warning: {name}: {}", printable(warning)));
    }
}

struct Receiver {
    collection: Collection,
    template: Template,
    /// How many problems wait to be saved, or are being saved.
    unsaved: AtomicUsize,
    /// Held while one is saved. The folder's own lock would have the others poll.
    saving: Mutex<()>,
    /// A crate has come that the lock file may not know.
    is_lock_file_behind: AtomicBool,
    /// Held while Cargo updates the lock file.
    cargo: Mutex<()>,
}

impl Receiver {
    fn serve(&self, mut connection: Connection) {
        let payload = connection.read_body().and_then(|body| {
            Payload::parse(&body).map_err(|error| {
                Refusal::bad_request(format!("not a problem in the extension's JSON: {error}"))
            })
        });
        // Ctrl-C waits until the lock file knows the new crate.
        let deferral = payload.is_ok().then(interrupt::defer);
        match payload.and_then(|payload| self.save(&payload)) {
            Ok(receipt) => {
                describe(&receipt);
                connection.accept(&receipt.name);
                self.update_lock_file();
            }
            Err(refusal) => {
                if let Some(_deferral) = deferral {
                    self.update_lock_file();
                }
                report::say(format_args!("refused a request: {}", printable(&refusal.reason)));
                connection.refuse(&refusal);
            }
        }
    }

    fn save(&self, payload: &Payload) -> Result<Receipt, Refusal> {
        self.unsaved.fetch_add(1, SeqCst);
        let _turn = self.saving.lock();
        let receipt = payload.save(&self.collection, &self.template);
        self.is_lock_file_behind.fetch_or(receipt.as_ref().is_ok_and(|it| it.created), SeqCst);
        self.unsaved.fetch_sub(1, SeqCst);
        receipt.map_err(|error| Refusal::new("500 Internal Server Error", format!("{error:#}")))
    }

    /// Cargo is too slow for a reply to wait on, or to share the cores with, so it is left to a
    /// contest's last problem. Whoever has the turn goes on until it has covered them all.
    fn update_lock_file(&self) {
        let Collection::Crates(workspace) = &self.collection else { return };
        while self.is_lock_file_behind.load(SeqCst)
            && self.unsaved.load(SeqCst) == 0
            && let Ok(_turn) = self.cargo.try_lock()
        {
            self.is_lock_file_behind.store(false, SeqCst);
            let update = || workspace.update_lock_file();
            // Ctrl-C stops Cargo too.
            let updated =
                update().or_else(|e| if interrupt::requested() { update() } else { Err(e) });
            if let Err(error) = updated {
                self.is_lock_file_behind.store(true, SeqCst);
                return report::error(&error);
            }
        }
    }
}

pub fn run(args: &ListenArgs) -> Result<Status> {
    let collection = Collection::here()?;
    let template = args.template.clone().map_or_else(|| collection.usual_template("trial"), Ok)?;
    // The extension never sends twice, so a template's fault must show before it sends.
    NewProblem { template: template.clone(), ..NewProblem::default() }
        .lay_out(&collection.locate("trial", &template))?;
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

    let receiver = Receiver {
        collection,
        template,
        unsaved: 0.into(),
        saving: Mutex::new(()),
        is_lock_file_behind: false.into(),
        cargo: Mutex::new(()),
    };
    let open = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        loop {
            match listener.accept() {
                Ok((stream, _)) if open.load(SeqCst) < MOST_CONNECTIONS => {
                    open.fetch_add(1, SeqCst);
                    scope.spawn(|| {
                        receiver.serve(Connection::new(stream));
                        open.fetch_sub(1, SeqCst);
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

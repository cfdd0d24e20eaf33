//! `judge test`

mod findings;
mod judge;
mod record;
mod request;
mod scoreboard;
mod section;
mod selection;
mod unbuilt;
mod watch;

pub use request::Args;

use super::Status;
use crate::judging::cases;
use anyhow::{Result, ensure};

pub fn run(args: &Args) -> Result<Status> {
    if let Some(folder) = &args.dir {
        ensure!(
            folder.is_dir() || cases::is_suite(folder),
            "{} is not a folder; --dir takes the folder of cases",
            folder.display()
        );
    }
    if args.watch {
        return watch::run(args);
    }
    args.test()
}

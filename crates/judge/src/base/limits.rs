//! Time and memory limits, and how they are written.

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Peak resident size in bytes.
    pub memory: u64,
    /// The judge's stack size in bytes, where it is known.
    pub stack: Option<u64>,
}

impl Limits {
    /// For a program that belongs to no judge.
    pub const DEFAULT: Self = Self::new(2, 256);

    pub const fn new(seconds: u64, mebibytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: mebibytes * MIB, stack: None }
    }

    /// When a program that sleeps or blocks is stopped.
    pub fn wall_clock(&self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}

pub fn parse_time(text: &str) -> Result<Duration> {
    let time = humantime::parse_duration(text.trim())
        .map_err(|_| anyhow!("{text:?} is not a time; write it like 1s, 1.5s or 500ms"))?;
    let allowed = Duration::from_millis(1)..=Duration::from_secs(24 * 3600);
    ensure!(allowed.contains(&time), "a time limit must be from 1ms to 24h, not {text:?}");
    Ok(time)
}

/// Judges write MB and mean MiB, so the two are the same here.
pub fn parse_memory(text: &str) -> Result<u64> {
    let not_a_size = || anyhow!("{text:?} is not a size; write it like 125MiB or 1GiB");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).ok_or_else(not_a_size)?);
    let unit: u64 = match unit.trim().to_ascii_lowercase().as_str() {
        "k" | "kb" | "kib" => 1 << 10,
        "m" | "mb" | "mib" => 1 << 20,
        "g" | "gb" | "gib" => 1 << 30,
        _ => return Err(not_a_size()),
    };
    let bytes = (number.trim().parse::<f64>().map_err(|_| not_a_size())? * unit as f64) as u64;
    ensure!(
        (1 << 10..=1 << 40).contains(&bytes),
        "a memory limit must be from 1KiB to 1024GiB, not {text:?}"
    );
    Ok(bytes)
}

/// The form that [`parse_time`] reads.
pub fn show_time(time: Duration) -> String {
    match time.subsec_millis() {
        0 => format!("{}s", time.as_secs()),
        _ => format!("{}ms", time.as_millis()),
    }
}

/// The form that [`parse_memory`] reads.
pub fn show_memory(bytes: u64) -> String {
    match bytes % MIB {
        0 => format!("{}MiB", bytes / MIB),
        _ => format!("{}KiB", bytes >> 10),
    }
}

//! The signals that ask the command to stop.

/// Calls `handler`, on another thread, for each Ctrl-C, SIGTERM and SIGHUP.
///
/// A signal that the process was started with ignored stays so. That is how a run outlives its
/// terminal under `nohup`, and how a script keeps Ctrl-C from its background jobs.
#[cfg(unix)]
pub fn on_each(handler: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    let mut wanted = vec![SIGINT, SIGTERM];
    if let Some(ignored) = ignored_signals() {
        wanted.push(SIGHUP);
        wanted.retain(|signal| ignored >> (signal - 1) & 1 == 0);
    }
    // Without the handler a signal still ends the process, only with nothing to show.
    if let Ok(mut signals) = Signals::new(wanted) {
        std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    }
}

/// Calls `handler`, on another thread, for each Ctrl-C.
#[cfg(not(unix))]
pub fn on_each(handler: impl Fn() + Send + 'static) {
    _ = ctrlc::set_handler(handler);
}

/// A bit for each signal that is ignored, from signal 1 up. Only Linux tells.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

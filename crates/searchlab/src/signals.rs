//! The signals that ask the command to stop.

/// Calls `handler`, on another thread, for each Ctrl-C, SIGTERM and SIGHUP.
pub fn on_each(handler: impl Fn() + Clone + Send + 'static) {
    #[cfg(unix)]
    on_termination(handler.clone());
    // Without the handler Ctrl-C still ends the process, only with nothing to show.
    _ = ctrlc::set_handler(handler);
}

#[cfg(unix)]
fn on_termination(handler: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    use signal_hook::iterator::Signals;

    let mut wanted = vec![SIGTERM];
    // Under `nohup`, a run must outlive its terminal.
    if is_ignored(SIGHUP) == Some(false) {
        wanted.push(SIGHUP);
    }
    if let Ok(mut signals) = Signals::new(wanted) {
        std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    }
}

/// Whether the process was started with `signal` ignored. Only Linux tells.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some(mask >> (signal - 1) & 1 == 1)
}

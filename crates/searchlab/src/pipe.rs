//! Writes that a pipe takes whole, so that a process that ends during one leaves no part of it.

/// A pipe takes a write of up to this many bytes whole or not at all.
pub const ATOMIC_BYTES: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

/// If standard output is a pipe, waits until a longer write of `bytes` would not block.
#[cfg(target_os = "linux")]
pub fn wait_for_room(bytes: usize) -> std::io::Result<()> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{ioctl_fionread, retry_on_intr};
    use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};

    /// The most that Linux grants by default.
    const LARGE_PIPE: usize = 1 << 20;
    const PAUSE: Timespec = Timespec {
        tv_sec: 0,
        tv_nsec: 200_000,
    };

    let out = std::io::stdout();
    let Ok(mut size) = fcntl_getpipe_size(&out) else {
        return Ok(());
    };
    if size < LARGE_PIPE {
        size = fcntl_setpipe_size(&out, LARGE_PIPE).unwrap_or(size);
    }
    loop {
        // The pages of a pipe may be only half full, and the first and the last less than that.
        let unread = ioctl_fionread(&out)? as usize;
        if unread == 0 || 2 * (unread + ATOMIC_BYTES) + bytes <= size {
            return Ok(());
        }
        // With no event asked for, this pauses unless the reader has gone.
        let mut pipe = [PollFd::new(&out, PollFlags::empty())];
        if retry_on_intr(|| poll(&mut pipe, Some(&PAUSE)))? > 0 {
            return Err(std::io::ErrorKind::BrokenPipe.into());
        }
    }
}

/// Only Linux tells how much room a pipe has.
#[cfg(not(target_os = "linux"))]
pub fn wait_for_room(_bytes: usize) -> std::io::Result<()> {
    Ok(())
}

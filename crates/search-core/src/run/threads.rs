//! Starts helper threads.

use super::platform::HAS_THREADS;
use std::panic::resume_unwind;
use std::thread;

/// Four times what a main thread usually has, so that a model that runs there runs on a helper.
/// The system fills only the part that is used, but a limit on address space counts all of it.
pub(super) const STACK_BYTES: usize = 32 << 20;

/// The work of one helper, on its copy of the problem.
type Help<'h, P> = &'h (dyn Fn(P) + Sync);

/// A number of threads, and the means to start them.
///
/// `start` is made where the problem is known to be `Send`. Carrying that proof as a function lets
/// `count`, `first` and `best` serve all models with one signature.
#[derive(Clone, Copy)]
pub(crate) struct Threads<P> {
    count: usize,
    start: fn(P, usize, Help<'_, P>, &mut dyn FnMut()),
}

impl<P> Threads<P> {
    /// `None` for one thread. A count of 0 means one for each core.
    pub fn new(mut count: usize) -> Option<Self>
    where
        P: Copy + Send,
    {
        if count == 0 {
            count = thread::available_parallelism().map_or(1, usize::from);
        }
        (HAS_THREADS && count > 1).then_some(Self {
            count,
            start: start::<P>,
        })
    }

    /// How many threads were asked for beside the calling one.
    pub fn helpers(&self) -> usize {
        self.count - 1
    }

    /// Runs `lead` on this thread and `help` on each of `helpers` others, and waits for all.
    pub fn run(&self, problem: P, helpers: usize, help: Help<'_, P>, lead: &mut dyn FnMut()) {
        (self.start)(problem, helpers, help, lead);
    }
}

fn start<P: Copy + Send>(problem: P, helpers: usize, help: Help<'_, P>, lead: &mut dyn FnMut()) {
    run_jobs(
        &mut (0..helpers).map(|_| Box::new(move || help(problem)) as Job<'_>),
        lead,
    );
}

type Job<'j> = Box<dyn FnOnce() + Send + 'j>;

/// These are plain threads and no pool, so a model is free to use a pool such as rayon's.
fn run_jobs(jobs: &mut dyn Iterator<Item = Job<'_>>, lead: &mut dyn FnMut()) {
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for job in jobs {
            match thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, job)
            {
                Ok(helper) => helpers.push(helper),
                // The answer does not depend on how many helpers there are.
                Err(_) => break,
            }
        }
        lead();
        for helper in helpers {
            if let Err(panic) = helper.join() {
                resume_unwind(panic);
            }
        }
    });
}

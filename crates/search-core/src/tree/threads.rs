//! Starting helper threads.

type Helper<'h, T> = &'h (dyn Fn(T) + Sync);

/// A number of threads, and the means to start them.
///
/// `spawn` is made where the model is known to be `Sync`. Carrying that proof as a function lets
/// `count`, `first` and `best` serve all models with one signature.
pub(crate) struct Threads<T> {
    helpers: usize,
    spawn: fn(T, usize, Helper<'_, T>, &mut dyn FnMut()),
}

impl<T> Threads<T> {
    /// Runs `lead` on this thread and `help` on each of the others, and waits for all.
    pub fn run(self, tree: T, help: Helper<'_, T>, lead: &mut dyn FnMut()) {
        (self.spawn)(tree, self.helpers, help, lead);
    }
}

#[cfg(feature = "rayon")]
impl<T: super::Tree + Send> crate::Search<'_, T> {
    /// Runs `count`, `first` and `best` on this many threads; 0 means one for each core.
    ///
    /// The answer and the witness are those of a run on one thread. The model must be `Sync`, but
    /// its states, choices and scores need not be `Send`. A panic in the model reaches the caller.
    /// Needs the `rayon` feature.
    ///
    /// ```
    /// use search_core::subset;
    ///
    /// let model = subset::from_fn(20, |set: &u32| set % 7 == 0);
    /// assert_eq!(subset::search(&model).threads(4).count().finished(), Ok(149_797));
    /// ```
    pub fn threads(mut self, threads: usize) -> Self {
        let threads: usize = match threads {
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            _ => threads,
        };
        self.helpers = (threads > 1).then_some(Threads {
            helpers: threads - 1,
            spawn: spawn::<T>,
        });
        self
    }
}

#[cfg(feature = "rayon")]
fn spawn<T: Copy + Send>(tree: T, helpers: usize, help: Helper<'_, T>, lead: &mut dyn FnMut()) {
    // Idle workers sleep, which would starve other users of rayon's global pool.
    match rayon::ThreadPoolBuilder::new().num_threads(helpers).build() {
        Ok(pool) => pool.in_place_scope(|scope| {
            (0..helpers).for_each(|_| scope.spawn(move |_| help(tree)));
            lead();
        }),
        // The answer does not depend on the helpers.
        Err(_) => lead(),
    }
}

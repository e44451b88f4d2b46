//! The options of an optimisation: a head start, and a listener for each new best.

use super::outcome::Stop;
use super::running::Run;
use super::search::Search;
use std::fmt;
use std::ops::ControlFlow;

/// A search for the best solution `W` with a score `S`, made by `optimize`.
///
/// It finds what `best` finds. It can also take a head start and tell of each new best, and its
/// result is an [`Optimum`](crate::Optimum), which says how far a stopped run may be from optimal.
/// Set limits and threads before you call `optimize`.
///
/// ```
/// use search_core::backtrack;
/// use std::ops::ControlFlow;
///
/// // The fewest coins of 1, 7 and 10 that make 95. A state is (amount left, coins used).
/// let pay = |&(left, used): &(u32, u32)| {
///     let coins = [1, 7, 10].into_iter().filter(move |&coin| coin <= left);
///     coins.map(move |coin| (left - coin, used + 1))
/// };
/// let model = backtrack::from_fn((95, 0), pay, |&(left, _)| left == 0)
///     .minimize(|&(_, used)| used)
///     .with_bound(|&(left, used)| used + left.div_ceil(10));
///
/// // Paying greedily takes 14 coins. Anything better will do.
/// let outcome = backtrack::search(&model)
///     .optimize()
///     .beat(14)
///     .on_new_best(|_solution, _coins| ControlFlow::Break(()))
///     .run();
/// let optimum = outcome.so_far();
/// assert_eq!(*optimum.best().unwrap().score(), 11);
/// assert_eq!(optimum.bound(), Some(&10));
/// ```
#[must_use = "an optimisation does nothing until it is run"]
pub struct Optimization<'a, P, W, S> {
    pub(crate) search: Search<'a, P>,
    pub(crate) to_beat: Option<S>,
    pub(crate) start: Option<FindStart<'a, W, S>>,
    pub(crate) listener: Listener<'a, W, S>,
}

/// A solution that is known before the search begins. Public only because a sealed trait
/// mentions it.
#[allow(missing_debug_implementations)]
pub struct HeadStart<W, S> {
    pub(crate) solution: W,
    pub(crate) score: S,
    /// Its place in the tree, or `None` if the run was stopped before that was worked out.
    pub(crate) path: Option<Vec<usize>>,
}

/// Checks the user's solution against the model, once the run has begun.
pub(crate) type FindStart<'a, W, S> =
    Box<dyn FnOnce(&mut Run<'_>) -> Result<HeadStart<W, S>, Stop> + 'a>;

type Callback<'a, W, S> = Box<dyn FnMut(&W, &S) -> ControlFlow<()> + 'a>;

/// The user's callback for new best solutions, if there is one.
pub(crate) struct Listener<'a, W, S>(Option<Callback<'a, W, S>>);

impl<'a, W, S> Listener<'a, W, S> {
    pub fn new(callback: impl FnMut(&W, &S) -> ControlFlow<()> + 'a) -> Self {
        Self(Some(Box::new(callback)))
    }

    pub fn nobody() -> Self {
        Self(None)
    }

    pub fn is_listening(&self) -> bool {
        self.0.is_some()
    }

    /// A callback that stops the run hears nothing more.
    pub fn tell(&mut self, solution: &W, score: &S) -> Result<(), Stop> {
        if let Some(callback) = &mut self.0
            && callback(solution, score).is_break()
        {
            self.0 = None;
            return Err(Stop::Cancelled);
        }
        Ok(())
    }
}

/// # Any optimisation
impl<'a, P, W, S> Optimization<'a, P, W, S> {
    pub(crate) fn new(search: Search<'a, P>) -> Self {
        Self {
            search,
            to_beat: None,
            start: None,
            listener: Listener::nobody(),
        }
    }

    /// Looks only for solutions that are strictly better than `score`, and prunes with it from the
    /// start. A run that finishes without a solution has proved that there is none so good.
    #[doc(alias("cutoff", "incumbent"))]
    pub fn beat(mut self, score: S) -> Self {
        self.to_beat = Some(score);
        self
    }

    /// Calls `callback` with each solution that beats all before it, and its score. If it returns
    /// `Break`, the run ends as [`Stop::Cancelled`].
    ///
    /// It is called on the thread that started the run. With threads, it may miss a solution that
    /// a helper beats before that thread has heard of it.
    pub fn on_new_best(mut self, callback: impl FnMut(&W, &S) -> ControlFlow<()> + 'a) -> Self {
        self.listener = Listener::new(callback);
        self
    }
}

impl<P, W, S: fmt::Debug> fmt::Debug for Optimization<'_, P, W, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Optimization")
            .field("search", &self.search)
            .field("to_beat", &self.to_beat)
            .finish_non_exhaustive()
    }
}

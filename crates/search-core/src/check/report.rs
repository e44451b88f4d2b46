//! What the checker says.

use std::fmt;

/// How much of a model the checker saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coverage {
    pub(super) nodes: u64,
    pub(super) is_complete: bool,
}

impl Coverage {
    /// Whether it saw the whole model. If not, a fault may hide where no sample went.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The number of nodes that it saw.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_complete {
            "complete"
        } else {
            "sampled"
        };
        write!(f, "no fault in a {kind} check of {} nodes", self.nodes)
    }
}

/// The promise that a model broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// `undo` or `remove` does not restore the state.
    Undo,
    /// A bound is worse than a solution beneath it.
    Bound,
    /// The score of a solution is NaN, so `best` would pass it over.
    Score,
    /// The score from the tally differs from the one computed from scratch.
    Tally,
    /// `can_add` refuses an item of a solution.
    CanAdd,
    /// Two states with one key have different futures.
    Key,
    /// The choices, the neighbours or the verdict differ between two visits.
    Unstable,
    /// A dense index is out of range or shared.
    Index,
    /// A block starts or spreads differently from its nodes.
    Spread,
}

/// A fault before its place in the model is known: the kind, and the values involved.
pub(super) type Broken = (FaultKind, String);

/// Two visits to one state that found different things.
pub(super) fn unstable(first: &dyn fmt::Display, second: &dyn fmt::Display) -> Broken {
    let detail = format!("first visit:  {first}\n  second visit: {second}");
    (FaultKind::Unstable, detail)
}

/// A broken promise, the steps that show it, and the values involved.
///
/// `Debug` prints the same as `Display`, so that `unwrap` in a test reads well.
#[derive(Clone, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    detail: String,
    steps: Vec<String>,
    is_shortest: bool,
}

impl Fault {
    pub(super) fn new((kind, detail): Broken, steps: Vec<String>, is_shortest: bool) -> Self {
        Self {
            kind,
            detail,
            steps,
            is_shortest,
        }
    }

    /// Which promise was broken.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The labels of the choices from the root, or of the nodes from a source, that show the fault.
    pub fn steps(&self) -> &[String] {
        &self.steps
    }

    /// Whether the check was complete up to the fault, so that no fewer steps show one.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            FaultKind::Undo => "undo does not restore the state",
            FaultKind::Bound => "a bound is worse than a solution beneath it",
            FaultKind::Score => "a solution has a score that cannot be compared",
            FaultKind::Tally => "the incremental score differs from the one computed afresh",
            FaultKind::CanAdd => "can_add shuts out a solution",
            FaultKind::Key => "two states with one key have different futures",
            FaultKind::Unstable => "the model answers differently on two visits to one state",
            FaultKind::Index => "a dense index is out of range or shared",
            FaultKind::Spread => "a block spreads differently from its nodes",
        })?;
        let coverage = if self.is_shortest {
            "complete up to here, so no fewer steps show a fault"
        } else {
            "sampled, so fewer steps may show a fault too"
        };
        write!(f, "\n  steps: {}", join(&self.steps))?;
        write!(f, "\n  {}", self.detail)?;
        write!(f, "\n  the check was {coverage}")
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Fault {}

/// The steps on one line.
pub(super) fn join(steps: &[String]) -> String {
    if steps.is_empty() {
        "(the start)".to_owned()
    } else {
        steps.join(" > ")
    }
}

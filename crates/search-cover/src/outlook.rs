//! What both ways of keeping the live options say about a node.

/// What lies ahead of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Solved,
    /// Some item has fewer live options than it needs.
    Stuck,
    /// The node has this many children.
    Choices(u32),
}

/// The way from a node to a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Take(u32),
    /// Do without this option.
    Drop(u32),
}

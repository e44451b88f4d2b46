//! A route with its cost.

/// A cheapest route from a source to some node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<N, C> {
    pub(super) nodes: Vec<N>,
    pub(super) cost: C,
}

impl<N, C: Copy> Route<N, C> {
    /// The nodes in order, with both ends.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }

    /// The sum of the costs of the steps.
    pub fn cost(&self) -> C {
        self.cost
    }

    /// The nodes and the cost, by value.
    pub fn into_parts(self) -> (Vec<N>, C) {
        (self.nodes, self.cost)
    }
}

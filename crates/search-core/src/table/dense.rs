//! A direct-address table: an array with one place for each node's number.

/// The positions of numbered nodes that the caller keeps in a vector of its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct DenseIndex {
    /// One more than each position, so that 0 means "not seen".
    places: Vec<u32>,
}

impl DenseIndex {
    /// An empty table for the numbers below `bound`.
    pub fn new(bound: usize) -> Self {
        Self {
            places: vec![0; bound],
        }
    }

    /// The bytes of a table for the numbers below `bound`.
    pub fn bytes_for(bound: usize) -> usize {
        bound.saturating_mul(size_of::<u32>())
    }

    /// The position of the node with this number. A number past the bound has none.
    #[inline]
    pub fn find(&self, number: usize) -> Option<usize> {
        let place = *self.places.get(number)?;
        (place as usize).checked_sub(1)
    }

    /// Gives `position` to the node with this number, unless it has one. Returns whether it was
    /// new. Panics on a number past the bound.
    #[inline]
    pub fn insert(&mut self, number: usize, position: usize) -> bool {
        let place = &mut self.places[number];
        let is_new = *place == 0;
        // No branch: whether a node is new is hard to predict.
        *place = std::hint::select_unpredictable(is_new, position as u32 + 1, *place);
        is_new
    }
}

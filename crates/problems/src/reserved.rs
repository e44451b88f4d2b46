//! Vectors whose memory is reserved within a solver's memory limit.

use search_core::{Settings, Stop};

pub(crate) trait Reserved {
    /// An empty table with room for `length` items, which are reserved.
    fn table<T>(&mut self, length: usize) -> Result<Vec<T>, Stop>;

    /// Makes room for `more` items in a table that is reserved, or has never held any.
    fn grow<T>(&mut self, table: &mut Vec<T>, more: usize) -> Result<(), Stop>;

    /// Frees a reserved table.
    fn free<T>(&mut self, table: Vec<T>);
}

impl Reserved for Settings<'_> {
    fn table<T>(&mut self, length: usize) -> Result<Vec<T>, Stop> {
        self.reserve(length * size_of::<T>())?;
        Ok(Vec::with_capacity(length))
    }

    #[inline]
    fn grow<T>(&mut self, table: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        let needed = table.len() + more;
        if needed > table.capacity() {
            let capacity = needed.max(2 * table.capacity());
            self.reserve((capacity - table.capacity()) * size_of::<T>())?;
            table.reserve_exact(capacity - table.len());
        }
        Ok(())
    }

    fn free<T>(&mut self, table: Vec<T>) {
        self.release(table.capacity() * size_of::<T>());
    }
}

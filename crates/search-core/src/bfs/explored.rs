//! What a search has learnt about the nodes that it reached.

use super::model::Bfs;
use super::storage::{Entry, HashedStorage, Storage};
use crate::table::way_back;
use std::borrow::Borrow;
use std::fmt;
use std::hash::Hash;
use std::ops::Range;

/// The distance, the nearest source and a shortest route of every node that a search reached.
///
/// After a race it speaks of the model's own wave only, except for
/// [`reached_by_rival`](Self::reached_by_rival).
///
/// ```
/// use search_core::bfs;
///
/// // A road of ten houses, with a well at each end.
/// let road = bfs::from_fn([0, 9], |&house| {
///     [house - 1, house + 1].into_iter().filter(|h| (0..10).contains(h))
/// });
/// let explored = bfs::search(&road).explore().finished()?;
///
/// assert_eq!(explored.distance(&7), Some(2));
/// assert_eq!(explored.nearest_source(&7), Some(1));
/// assert_eq!(explored.route(&7), Some(vec![9, 8, 7]));
/// assert_eq!(explored.layer(4).collect::<Vec<_>>(), [&4, &5]);
/// # Ok::<(), search_core::Stop>(())
/// ```
pub struct Explored<'m, M: Bfs, S = HashedStorage> {
    pub(super) model: &'m M,
    pub(super) storage: S,
    /// The nodes in the order reached. This is also the queue.
    pub(super) entries: Vec<Entry<M::Node>>,
    /// Where each layer ends in `entries`.
    pub(super) layer_ends: Vec<u32>,
    /// The number of the rival's sources.
    pub(super) rivals: u32,
}

impl<M: Bfs, S: Storage<M>> Explored<'_, M, S> {
    /// The number of steps from the nearest source, or `None` if the node was not reached.
    pub fn distance(&self, node: &M::Node) -> Option<usize> {
        let position = self.own_position(node)?;
        // The distance is the number of layers that end before the node.
        let ends_before = |&end: &u32| end as usize <= position;
        Some(self.layer_ends.partition_point(ends_before))
    }

    /// The position of the nearest source among the model's sources. The first wins a tie.
    pub fn nearest_source(&self, node: &M::Node) -> Option<usize> {
        let entry = &self.entries[self.own_position(node)?];
        Some((entry.source - self.rivals) as usize)
    }

    /// A shortest route from the nearest source to `node`, with both ends.
    pub fn route(&self, node: &M::Node) -> Option<Vec<M::Node>> {
        let mut route: Vec<_> = self.way_back(self.own_position(node)?).cloned().collect();
        route.reverse();
        Some(route)
    }

    /// Whether the rival wave of a race got to `node` first, or at the same time.
    pub fn reached_by_rival(&self, node: &M::Node) -> bool {
        self.position(node)
            .is_some_and(|position| !self.is_own(&self.entries[position]))
    }

    /// Every node, in the order reached.
    pub fn nodes(&self) -> impl Iterator<Item = &M::Node> {
        self.entries
            .iter()
            .filter(|entry| self.is_own(entry))
            .map(|entry| &entry.node)
    }

    /// The nodes at `distance`, in the order reached.
    pub fn layer(&self, distance: usize) -> impl ExactSizeIterator<Item = &M::Node> {
        let layer = &self.entries[self.own_span(distance)];
        layer.iter().map(|entry| &entry.node)
    }

    /// The number of nodes at each distance, from 0 to the greatest.
    pub fn layer_sizes(&self) -> Vec<usize> {
        (0..)
            .map(|distance| self.layer(distance).len())
            .take_while(|&size| size > 0)
            .collect()
    }

    /// Whether `entry` belongs to the model's own wave, and not to the rival.
    #[inline]
    pub(super) fn is_own(&self, entry: &Entry<M::Node>) -> bool {
        entry.source >= self.rivals
    }

    /// The positions of both waves' nodes at `distance`.
    pub(super) fn span(&self, distance: usize) -> Range<usize> {
        let Some(&end) = self.layer_ends.get(distance) else {
            return 0..0;
        };
        let start = match distance {
            0 => 0,
            _ => self.layer_ends[distance - 1],
        };
        start as usize..end as usize
    }

    /// The positions of the model's own nodes at `distance`.
    pub(super) fn own_span(&self, distance: usize) -> Range<usize> {
        let both = self.span(distance);
        // In every layer, the rival's nodes come first.
        let rivals = self.entries[both.clone()].partition_point(|entry| !self.is_own(entry));
        both.start + rivals..both.end
    }

    /// The node at `position`, its parent, and so on to a source.
    pub(super) fn way_back(&self, position: usize) -> impl Iterator<Item = &M::Node> {
        way_back(position, |at| self.entries[at].parent).map(|at| &self.entries[at].node)
    }

    /// The position of a node that either wave reached.
    pub(super) fn position(&self, node: &M::Node) -> Option<usize> {
        if !S::has_slot(self.model, node) {
            return None;
        }
        let slot = self.storage.slot(self.model, node);
        self.storage.find(slot, node, &self.entries)
    }

    /// The position of a node that the model's own wave reached.
    fn own_position(&self, node: &M::Node) -> Option<usize> {
        self.position(node)
            .filter(|&position| self.is_own(&self.entries[position]))
    }
}

impl<M: Bfs> Explored<'_, M> {
    /// The reached node that equals `key`, to ask the other methods about. This is the way in when
    /// the nodes borrow, as `&str` does, and your key does not live as long.
    ///
    /// ```
    /// use search_core::bfs;
    ///
    /// let model = bfs::from_fn(["cold"], |&word| word.get(1..));
    /// let explored = bfs::search(&model).explore().finished()?;
    /// let typed = String::from("ld");
    /// assert_eq!(
    ///     explored.get(typed.as_str()).and_then(|word| explored.distance(word)),
    ///     Some(2)
    /// );
    /// # Ok::<(), search_core::Stop>(())
    /// ```
    pub fn get<K: Hash + Eq + ?Sized>(&self, key: &K) -> Option<&M::Node>
    where
        M::Node: Borrow<K>,
    {
        let index = &self.storage.0;
        let is_at = |position: usize| self.entries[position].node.borrow() == key;
        let position = index.find(index.hash(key), is_at)?;
        Some(&self.entries[position].node)
    }
}

impl<M: Bfs, S> fmt::Debug for Explored<'_, M, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explored")
            .field("nodes", &self.entries.len())
            .finish_non_exhaustive()
    }
}

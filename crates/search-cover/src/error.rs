//! What a builder refuses.

/// The most items of a problem.
pub const MAX_ITEMS: usize = 1_000_000;

/// The most entries of a problem. An option has an entry for each of its items.
pub const MAX_ENTRIES: usize = 20_000_000;

/// Why a [`Builder`](crate::Builder) refused an item or an option. Both are named as `Debug` prints them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An item was declared twice.
    #[error("item {item} is declared twice")]
    #[non_exhaustive]
    DuplicateItem {
        /// The item.
        item: String,
    },
    /// A multiplicity's range is empty, or allows no option at all.
    #[error(
        "item {item} has impossible bounds, {least} to {most}: \
         the upper one must be at least 1, and at least the lower one"
    )]
    #[non_exhaustive]
    ImpossibleBounds {
        /// The item.
        item: String,
        /// The lower bound.
        least: u32,
        /// The upper bound.
        most: u32,
    },
    /// An option names an item that has not been declared.
    #[error("option {option} names item {item}, which is not declared")]
    #[non_exhaustive]
    UnknownItem {
        /// The option.
        option: String,
        /// The item.
        item: String,
    },
    /// An option names an item twice.
    #[error("option {option} names item {item} twice")]
    #[non_exhaustive]
    RepeatedItem {
        /// The option.
        option: String,
        /// The item.
        item: String,
    },
    /// An option gives a colour to a primary item.
    #[error("option {option} gives a colour to item {item}, which is primary")]
    #[non_exhaustive]
    ColouredPrimary {
        /// The option.
        option: String,
        /// The item.
        item: String,
    },
    /// No search would ever choose this option. It has no other fault.
    #[error("option {option} has no primary item")]
    #[non_exhaustive]
    NoPrimaryItem {
        /// The option.
        option: String,
    },
    /// The costs of all options together would pass `i64::MAX`.
    #[error("with option {option}, the costs add up to more than {}", i64::MAX)]
    #[non_exhaustive]
    CostTooLarge {
        /// The option.
        option: String,
    },
    /// There would be more than [`MAX_ITEMS`].
    #[error("there are more than {MAX_ITEMS} items")]
    TooManyItems,
    /// There would be more than [`MAX_ENTRIES`].
    #[error("the options have more than {MAX_ENTRIES} entries")]
    TooManyEntries,
}

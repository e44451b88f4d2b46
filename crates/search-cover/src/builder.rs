//! Checks items and options, and gives them numbers.

use crate::error::{Error, MAX_ENTRIES, MAX_ITEMS};
use crate::matrix::{Entry, Item, Matrix, NO_COLOUR};
use crate::problem::Problem;
use hashbrown::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

/// Collects the items and options of a [`Problem`].
///
/// An item is any hashable value `I`. An option carries any value `O` of yours, which solutions give
/// back. Errors and pictures show both as `Debug` prints them. Declare an item before an option
/// names it. A call that fails changes nothing.
///
/// ```
/// use search_core::backtrack;
/// use search_cover::Builder;
///
/// // The desk needs one or two people, and the door one. Ann can do only one job.
/// let mut builder = Builder::new();
/// builder.primary_times("desk", 1..=2)?;
/// builder.primary("door")?;
/// builder.secondary("Ann")?;
/// builder.option("Ann at the desk", ["desk", "Ann"])?;
/// builder.option("Ann at the door", ["door", "Ann"])?;
/// builder.option("Bob at the desk", ["desk"])?;
/// builder.option("Cem at the door", ["door"])?;
///
/// let error = builder.option("Dee", ["roof"]).unwrap_err();
/// assert_eq!(error.to_string(), r#"option "Dee" names item "roof", which is not declared"#);
/// assert_eq!(backtrack::search(&builder.build()).count().finished()?, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Builder<I, O> {
    matrix: Matrix,
    item_numbers: HashMap<I, u32>,
    /// For an item's number and one of the user's colours, that colour's number.
    colour_numbers: HashMap<(u32, u32), u32>,
    options: Vec<O>,
    total_cost: u64,
    /// How many options were offered, the refused ones included.
    offers: u64,
    /// For each item, the latest offer that named it.
    named_in: Vec<u64>,
}

impl<I, O> Default for Builder<I, O> {
    fn default() -> Self {
        Self {
            matrix: Matrix::new(Vec::new()),
            item_numbers: HashMap::new(),
            colour_numbers: HashMap::new(),
            options: Vec::new(),
            total_cost: 0,
            offers: 0,
            named_in: Vec::new(),
        }
    }
}

impl<I: Hash + Eq + Debug, O: Debug> Builder<I, O> {
    /// A builder with no items and no options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares an item that must be covered exactly once.
    ///
    /// # Errors
    ///
    /// If the item is declared already, or is one too many.
    pub fn primary(&mut self, item: I) -> Result<(), Error> {
        self.primary_times(item, 1..=1)
    }

    /// Declares an item that must be covered a number of `times` in this range.
    ///
    /// # Errors
    ///
    /// As for [`primary`](Self::primary), and if the range is empty or `0..=0`.
    pub fn primary_times(&mut self, item: I, times: RangeInclusive<u32>) -> Result<(), Error> {
        let (least, most) = times.into_inner();
        if least > most || most == 0 {
            let item = format!("{item:?}");
            return Err(Error::ImpossibleBounds { item, least, most });
        }
        // No problem has this many options, so larger bounds mean the same. These fit an `i32`.
        let unreachable = MAX_ENTRIES as u32 + 1;
        self.declare(item, true, least.min(unreachable), most.min(unreachable))
    }

    /// Declares an item that may be covered once, or by any options that give it the same colour.
    ///
    /// # Errors
    ///
    /// As for [`primary`](Self::primary).
    pub fn secondary(&mut self, item: I) -> Result<(), Error> {
        self.declare(item, false, 0, 1)
    }

    fn declare(&mut self, item: I, is_primary: bool, least: u32, most: u32) -> Result<(), Error> {
        if self.item_numbers.contains_key(&item) {
            let item = format!("{item:?}");
            return Err(Error::DuplicateItem { item });
        }
        let number = self.matrix.items.len();
        if number == MAX_ITEMS {
            return Err(Error::TooManyItems);
        }
        self.item_numbers.insert(item, number as u32);
        self.named_in.push(0);
        self.matrix.items.push(Item {
            is_primary,
            least,
            most,
            colours: 0,
            options: 0,
        });
        Ok(())
    }

    /// Adds an option that covers `items`, has no colours and costs nothing. Equal options count twice.
    ///
    /// # Errors
    ///
    /// If an item is unknown or repeated, if none is primary, or if there are too many entries.
    pub fn option(&mut self, option: O, items: impl IntoIterator<Item = I>) -> Result<(), Error> {
        self.option_with(option, items.into_iter().map(|item| (item, None)), 0)
    }

    /// Adds an option with a `cost`, which may give a colour to each of its secondary items.
    ///
    /// ```
    /// use search_core::backtrack;
    /// use search_cover::Builder;
    ///
    /// // Two words that cross must agree on a letter.
    /// let mut builder = Builder::new();
    /// builder.primary("across")?;
    /// builder.primary("down")?;
    /// builder.secondary("corner")?;
    /// let words = [("across", "cat", 1), ("across", "dog", 4), ("down", "cow", 9), ("down", "doe", 2)];
    /// for (place, word, cost) in words {
    ///     let letter = word.chars().next().map(u32::from);
    ///     builder.option_with(word, [(place, None), ("corner", letter)], cost)?;
    /// }
    /// let problem = builder.build();
    ///
    /// let best = backtrack::search(&problem).best().finished()?.unwrap();
    /// assert_eq!(problem.options(best.solution()), [&"dog", &"doe"]);
    /// assert_eq!(*best.score(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`option`](Self::option), if a primary item has a colour, and if the costs of all
    /// options together pass `i64::MAX`.
    pub fn option_with(
        &mut self,
        option: O,
        items: impl IntoIterator<Item = (I, Option<u32>)>,
        cost: u64,
    ) -> Result<(), Error> {
        let items = self.check_items(&option, items)?;
        let total_cost = self.total_cost.saturating_add(cost);
        if total_cost > i64::MAX as u64 {
            let option = format!("{option:?}");
            return Err(Error::CostTooLarge { option });
        }
        let is_primary = |&(item, _): &(u32, _)| self.matrix.item(item).is_primary;
        if !items.iter().any(is_primary) {
            let option = format!("{option:?}");
            return Err(Error::NoPrimaryItem { option });
        }

        let mut entries = Vec::with_capacity(items.len());
        for (item, colour) in items {
            self.matrix.items[item as usize].options += 1;
            let colour = colour.map_or(NO_COLOUR, |colour| self.number_colour(item, colour));
            entries.push(Entry { item, colour });
        }
        self.matrix.push(&entries, cost, self.options.len() as u32);
        self.options.push(option);
        self.total_cost = total_cost;
        Ok(())
    }

    /// The numbers of an option's items, each with its colour.
    fn check_items(
        &mut self,
        option: &O,
        items: impl IntoIterator<Item = (I, Option<u32>)>,
    ) -> Result<Vec<(u32, Option<u32>)>, Error> {
        self.offers += 1;
        let mut checked = Vec::new();
        for (item, colour) in items {
            let names = || (format!("{option:?}"), format!("{item:?}"));
            let Some(&number) = self.item_numbers.get(&item) else {
                let (option, item) = names();
                return Err(Error::UnknownItem { option, item });
            };
            if self.named_in[number as usize] == self.offers {
                let (option, item) = names();
                return Err(Error::RepeatedItem { option, item });
            }
            if colour.is_some() && self.matrix.item(number).is_primary {
                let (option, item) = names();
                return Err(Error::ColouredPrimary { option, item });
            }
            if self.matrix.entries.len() + checked.len() == MAX_ENTRIES {
                return Err(Error::TooManyEntries);
            }
            self.named_in[number as usize] = self.offers;
            checked.push((number, colour));
        }
        Ok(checked)
    }

    fn number_colour(&mut self, item: u32, colour: u32) -> u32 {
        let colours = &mut self.matrix.items[item as usize].colours;
        *self
            .colour_numbers
            .entry((item, colour))
            .or_insert_with(|| {
                *colours += 1;
                *colours
            })
    }

    /// The problem, ready to be searched.
    pub fn build(self) -> Problem<I, O> {
        let mut numbered: Vec<_> = self.item_numbers.into_iter().collect();
        numbered.sort_unstable_by_key(|&(_, number)| number);
        let items = numbered.into_iter().map(|(item, _)| item).collect();
        Problem::new(self.matrix, items, self.options)
    }
}

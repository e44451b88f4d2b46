//! Reasons for having no plan that need no search.

use super::instance::Instance;
use petgraph::unionfind::UnionFind;
use std::fmt;

/// Why an instance has no plan. Print it to see the reason in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle(String);

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Instance<'_> {
    /// A plain reason why there is no plan, if there is such a reason.
    ///
    /// ```
    /// use problems::{districts, gerrymandering};
    ///
    /// let islands = gerrymandering::Instance::new([4, 4, 4], [])?;
    /// let obstacle = districts::Instance::new(&islands, 2)?.obstacle().unwrap();
    /// assert!(obstacle.to_string().contains("3 separate parts"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.reason().map(Obstacle)
    }

    fn reason(&self) -> Option<String> {
        let Self {
            districts,
            low,
            high,
            ..
        } = *self;
        let units = self.units();
        if districts > units {
            return Some(format!(
                "there are more districts ({districts}) than units ({units})"
            ));
        }
        let parts = self.part_populations();
        if parts.len() > districts {
            return Some(format!(
                "the map has {} separate parts, and each needs a district of its own",
                parts.len()
            ));
        }
        if !self.can_hold(self.map.population(), districts) {
            return Some(format!(
                "{} people cannot be shared among {districts} districts within the tolerance",
                self.map.population()
            ));
        }
        if let Some(unit) = (0..units).find(|&unit| self.people(unit) > high) {
            return Some(format!(
                "the unit {:?} has {} people, and a district may have at most {high}",
                self.name(unit),
                self.people(unit)
            ));
        }

        // Each part of the map must be a whole number of districts.
        let mut fewest = 0;
        let mut most = 0;
        for &people in &parts {
            let mut counts = (1..=districts).filter(|&count| self.can_hold(people, count));
            let Some(first) = counts.next() else {
                return Some(format!(
                    "a separate part of the map has {people} people, which no number of districts \
                     of {low} to {high} people can hold"
                ));
            };
            fewest += first;
            most += counts.next_back().unwrap_or(first);
        }
        if !(fewest..=most).contains(&districts) {
            return Some(format!(
                "the {} separate parts of the map cannot make {districts} districts of {low} to \
                 {high} people",
                parts.len()
            ));
        }
        None
    }

    /// Whether this many districts can have this many people together.
    fn can_hold(&self, people: u64, districts: usize) -> bool {
        let together = |each: u64| each.saturating_mul(districts as u64);
        (together(self.low)..=together(self.high)).contains(&people)
    }

    /// The population of each connected part of the map.
    pub(super) fn part_populations(&self) -> Vec<u64> {
        let mut parts = UnionFind::new(self.units());
        for border in self.map.graph().raw_edges() {
            parts.union(border.source().index(), border.target().index());
        }
        let mut people = vec![None; self.units()];
        for (unit, part) in parts.into_labeling().into_iter().enumerate() {
            *people[part].get_or_insert(0) += self.people(unit);
        }
        people.into_iter().flatten().collect()
    }
}

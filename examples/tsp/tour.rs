//! A round trip, as an array of cities that also knows where each city stands.

#[derive(Clone, Debug, PartialEq)]
pub struct Tour {
    order: Vec<u32>,
    /// Where each city is in `order`.
    position: Vec<u32>,
}

impl Tour {
    /// `order` has each city once.
    pub fn new(order: Vec<u32>) -> Self {
        let mut position = vec![0; order.len()];
        for (index, &city) in order.iter().enumerate() {
            position[city as usize] = index as u32;
        }
        Self { order, position }
    }

    /// All cities in order.
    pub fn starting_at(&self, city: usize) -> impl Iterator<Item = usize> {
        let (before, after) = self.order.split_at(self.position[city] as usize);
        after.iter().chain(before).map(|&city| city as usize)
    }

    /// Each city with the next one. A lone city goes nowhere.
    pub fn legs(&self) -> impl Iterator<Item = (usize, usize)> {
        let legs = self
            .starting_at(0)
            .map(|city| (city, self.next(city, true)));
        legs.filter(|(from, to)| from != to)
    }

    /// The city after `city`, going forward or backward.
    #[inline]
    pub fn next(&self, city: usize, forward: bool) -> usize {
        self.ahead(city, 1, forward)
    }

    /// The city so many `legs` on, which must be no more than once round.
    #[inline]
    pub fn ahead(&self, city: usize, legs: usize, forward: bool) -> usize {
        let offset = if forward {
            legs
        } else {
            self.order.len() - legs
        };
        self.order[self.wrap(self.position[city] as usize + offset)] as usize
    }

    /// How many legs lead from one city to the other.
    #[inline]
    pub fn legs_between(&self, from: usize, to: usize, forward: bool) -> usize {
        let (from, to) = if forward { (from, to) } else { (to, from) };
        self.wrap(self.position[to] as usize + self.order.len() - self.position[from] as usize)
    }

    /// Turns `a b … c d` into `a c … b d`, whichever way round the tour has them.
    pub fn exchange(&mut self, [a, b, c, d]: [usize; 4]) {
        let forward = self.next(a, true) == b;
        let inside = self.legs_between(b, c, forward) + 1;
        let outside = self.order.len() - inside;
        // Reversing all the other cities gives the same round trip, so take the shorter side.
        if inside <= outside {
            self.reverse(if forward { b } else { c }, inside);
        } else {
            self.reverse(if forward { d } else { a }, outside);
        }
    }

    /// Reverses `len` cities, forward from `first`.
    fn reverse(&mut self, first: usize, len: usize) {
        let start = self.position[first] as usize;
        for step in 0..len / 2 {
            let left = self.wrap(start + step);
            let right = self.wrap(start + len - 1 - step);
            self.order.swap(left, right);
            self.position[self.order[left] as usize] = left as u32;
            self.position[self.order[right] as usize] = right as u32;
        }
    }

    /// The same as `%` for less than two laps, without the cost of a division.
    #[inline]
    fn wrap(&self, index: usize) -> usize {
        let len = self.order.len();
        if index < len { index } else { index - len }
    }
}

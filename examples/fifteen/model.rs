//! The 15-puzzle as a tree of moves, with the Manhattan distance as its estimate.

use search_core::Direction;
use search_core::backtrack::{self, Branch, Optimize};
use search_core::subset::BitSet;

const SOLVED: u64 = 0xfedc_ba98_7654_3210;

/// The places are 0 to 15, row by row. The home of each tile is the place with its number.
#[derive(Debug)]
pub struct Fifteen {
    start: [u8; 16],
    /// The set of the places next to each place.
    next_to: [u16; 16],
    /// The Manhattan distance between two places.
    distance: [[u8; 16]; 16],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    /// Four bits for the tile at each place.
    pub tiles: u64,
    blank: u8,
    /// Where the blank was before. Moving it back there is never useful.
    came_from: u8,
    /// The moves so far, plus the tiles' distances from home. A move brings one tile at most one
    /// step nearer, so no solution from here is shorter.
    pub bound: u32,
}

impl Branch for Fifteen {
    type State = Position;
    type Choice = usize; // The place of the tile that slides into the blank.

    fn root(&self) -> Position {
        let mut root = Position {
            tiles: 0,
            blank: 0,
            came_from: 0,
            bound: 0,
        };
        for (place, &tile) in self.start.iter().enumerate() {
            root.tiles |= u64::from(tile) << (4 * place);
            if tile == 0 {
                root.blank = place as u8;
                root.came_from = place as u8;
            } else {
                root.bound += u32::from(self.distance[usize::from(tile)][place]);
            }
        }
        root
    }

    fn choices(&self, position: &Position) -> impl Iterator<Item = usize> + use<'_> {
        let next_to_blank = self.next_to[usize::from(position.blank)];
        (next_to_blank & !(1 << position.came_from)).into_items()
    }

    fn child(&self, position: &Position, place: usize) -> Position {
        let blank = usize::from(position.blank);
        let tile = (position.tiles >> (4 * place)) & 15;
        let distance_from_home = &self.distance[tile as usize];
        // The move costs 1, and changes the tile's distance by 1 either way.
        let detour = 1 + distance_from_home[blank] - distance_from_home[place];
        Position {
            tiles: position.tiles - (tile << (4 * place)) + (tile << (4 * blank)),
            blank: place as u8,
            came_from: position.blank,
            bound: position.bound + u32::from(detour),
        }
    }

    fn is_solution(&self, position: &Position) -> bool {
        position.tiles == SOLVED
    }

    fn label(&self, place: &usize) -> String {
        format!("r{}c{}", place / 4 + 1, place % 4 + 1)
    }

    fn draw_state(&self, position: &Position, _: &[usize]) -> String {
        let mut board = String::new();
        for place in 0..16 {
            match (position.tiles >> (4 * place)) & 15 {
                0 => board += "  ·",
                tile => board += &format!("{tile:3}"),
            }
            if place % 4 == 3 {
                board += "\n";
            }
        }
        board
    }
}

impl Optimize for Fifteen {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, position: &Position) -> u32 {
        // Every tile is home, so the bound is the number of moves.
        position.bound
    }

    fn bound(&self, position: &Position) -> Option<u32> {
        Some(position.bound)
    }
}

impl Fifteen {
    pub fn new(start: [u8; 16]) -> Self {
        let manhattan = |a: usize, b: usize| (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4);
        let next_to = |a| u16::from_items((0..16).filter(|&b| manhattan(a, b) == 1));
        Self {
            start,
            next_to: std::array::from_fn(next_to),
            distance: std::array::from_fn(|a| std::array::from_fn(|b| manhattan(a, b) as u8)),
        }
    }

    /// Half of all boards cannot be solved, and the search would never end on one. A move swaps two
    /// places and moves the blank one step. So it changes two parities at once: that of the pairs
    /// which are out of order, and that of the blank's distance from home. They must be equal.
    fn is_solvable(&self) -> bool {
        let mut inversions = 0;
        for (place, tile) in self.start.iter().enumerate() {
            inversions += self.start[..place]
                .iter()
                .filter(|&earlier| earlier > tile)
                .count();
        }
        let blank_distance = self.distance[0][usize::from(self.root().blank)];
        inversions % 2 == usize::from(blank_distance % 2)
    }

    pub fn fewest_moves(&self) -> Option<u32> {
        if !self.is_solvable() {
            return None;
        }
        let outcome = backtrack::search(self).iterative_deepening();
        let best = outcome.finished().expect("no limit is set").into_best()?;
        Some(*best.score())
    }
}

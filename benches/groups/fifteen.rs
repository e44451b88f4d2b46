//! IDA* on the 15-puzzle. A file of boards, 16 tiles on a line, may be named in `FIFTEEN`.

#[path = "../../examples/fifteen/model.rs"]
mod model;

use benches::timer::compare;
use model::{Fifteen, Position};
use pathfinding::prelude::idastar;
use search_core::backtrack::Branch;

/// Ten boards, each 70 random moves from the solved one.
fn scrambled() -> Vec<Fifteen> {
    let mut random = fastrand::Rng::with_seed(1);
    let solved = Fifteen::new(std::array::from_fn(|place| place as u8));
    let mut scramble = || {
        let mut position = solved.root();
        for _ in 0..70 {
            let places: Vec<_> = solved.choices(&position).collect();
            position = solved.child(&position, places[random.usize(..places.len())]);
        }
        Fifteen::new(std::array::from_fn(|place| {
            (position.tiles >> (4 * place)) as u8 & 15
        }))
    };
    (0..10).map(|_| scramble()).collect()
}

fn from_file(path: String) -> Vec<Fifteen> {
    let text = std::fs::read_to_string(path).expect("FIFTEEN names a file");
    let tiles: Vec<u8> = text
        .split_whitespace()
        .map(|tile| tile.parse().unwrap())
        .collect();
    let boards = tiles.chunks(16).map(|board| board.try_into().unwrap());
    boards.map(Fifteen::new).collect()
}

/// Returns true at a solution. Every pruned bound is the threshold plus two, so none is noted.
fn search_by_hand(puzzle: &Fifteen, position: Position, threshold: u32) -> bool {
    if position.bound > threshold {
        return false;
    }
    if puzzle.is_solution(&position) {
        return true;
    }
    for place in puzzle.choices(&position) {
        if search_by_hand(puzzle, puzzle.child(&position, place), threshold) {
            return true;
        }
    }
    false
}

fn by_hand(puzzle: &Fifteen) -> Option<u32> {
    let root = puzzle.root();
    let mut thresholds = (root.bound..).step_by(2);
    thresholds.find(|&threshold| search_by_hand(puzzle, root, threshold))
}

/// pathfinding tells nodes apart by the board alone.
#[derive(Clone, Copy)]
struct Node(Position);

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.0.tiles == other.0.tiles
    }
}

impl Eq for Node {}

impl std::hash::Hash for Node {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.tiles.hash(hasher);
    }
}

/// It has the same moves, which never step back, and the same running bound: a step costs what it
/// adds to that.
fn by_pathfinding(puzzle: &Fifteen) -> Option<u32> {
    let steps = |&Node(position): &Node| {
        puzzle.choices(&position).map(move |place| {
            let child = puzzle.child(&position, place);
            (Node(child), child.bound - position.bound)
        })
    };
    let root = puzzle.root();
    let (_, detours) = idastar(
        &Node(root),
        steps,
        |_| 0,
        |node| puzzle.is_solution(&node.0),
    )?;
    Some(root.bound + detours)
}

fn main() {
    let puzzles = std::env::var("FIFTEEN").map_or_else(|_| scrambled(), from_file);
    let all = |solve: fn(&Fifteen) -> Option<u32>| puzzles.iter().map(solve).collect::<Vec<_>>();
    compare(
        "15-puzzles",
        &[
            ("hand-written", &|| all(by_hand)),
            ("search-core", &|| all(Fifteen::fewest_moves)),
            ("pathfinding", &|| all(by_pathfinding)),
        ],
    );
}

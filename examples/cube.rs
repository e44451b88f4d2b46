//! How many moves solve a scrambled 2×2×2 cube, and how many positions lie 0, 1, 2… moves away?
//!
//! Dense BFS, from both ends. A move turns the upper, right or front face: `U` clockwise, `U2`
//! twice and `U'` back. Every move can be undone, so one wave can start from the solved cube.
//!
//!     cargo run --release --example cube R U2 "F'"
//!     cargo run --release --example cube layers

use anstream::{eprintln, println};
use itertools::Itertools;
use search_core::bfs::{self, Bfs, Dense, Reversible};
use std::process::ExitCode;

const USAGE: &str = "usage: cube layers, or cube MOVE..., as in: cube R U2 \"F'\"";
const MOVES: [&str; 9] = ["U", "U2", "U'", "R", "R2", "R'", "F", "F2", "F'"];

/// The ways to order the seven corners that move. The one at the lower left back never does.
const ORDERS: u32 = 5040;
/// The ways to twist them. The twists add up to whole turns, so six decide the seventh.
const TWISTS: u32 = 729;
/// A position is a number below this: `order * TWISTS + twist`.
pub const POSITIONS: u32 = ORDERS * TWISTS;
const SOLVED: u32 = 0;

/// Something about the corner in each place: which one it is, or its twist in thirds of a turn.
type Corners = [u8; 7];

/// The places, named for the faces that meet there: up, down, left, right, front and back.
const URF: usize = 0;
const UFL: usize = 1;
const ULB: usize = 2;
const UBR: usize = 3;
const DFR: usize = 4;
const DLF: usize = 5;
const DRB: usize = 6;

/// For U, R and F: the places in clockwise order, and the twist that a corner gains on arriving.
const FACES: [[(usize, u8); 4]; 3] = [
    [(URF, 0), (UFL, 0), (ULB, 0), (UBR, 0)],
    [(URF, 2), (UBR, 1), (DRB, 2), (DFR, 1)],
    [(URF, 1), (DFR, 2), (DLF, 1), (UFL, 2)],
];

/// Moves each corner of a face to the next place.
fn turn(corners: Corners, face: usize) -> Corners {
    let mut turned = corners;
    for (&(from, _), &(to, _)) in FACES[face].iter().circular_tuple_windows() {
        turned[to] = corners[from];
    }
    turned
}

/// The same for the twists, which change on the way.
fn turn_twists(twists: Corners, face: usize) -> Corners {
    let mut turned = turn(twists, face);
    for (place, gain) in FACES[face] {
        turned[place] = (turned[place] + gain) % 3;
    }
    turned
}

/// For each of the `sorted` arrangements, the number of the one that each move makes of it.
fn move_table(sorted: &[Corners], turn: fn(Corners, usize) -> Corners) -> Vec<[u32; 9]> {
    let number = |corners| sorted.binary_search(&corners).expect("all are listed");
    let quarter_turns = sorted
        .iter()
        .map(|&corners| [0, 1, 2].map(|face| number(turn(corners, face))))
        .collect_vec();

    let mut table = vec![[0; 9]; sorted.len()];
    for (start, row) in table.iter_mut().enumerate() {
        for face in 0..3 {
            let mut at = start;
            for quarter in 0..3 {
                at = quarter_turns[at][face];
                row[3 * face + quarter] = at as u32;
            }
        }
    }
    table
}

/// What the moves do. Order and twist change independently, so two small tables are enough.
#[derive(Debug)]
pub struct MoveTables {
    /// Already multiplied by `TWISTS`.
    orders: Vec<[u32; 9]>,
    twists: Vec<[u32; 9]>,
}

impl MoveTables {
    /// Works out both tables.
    pub fn build() -> Self {
        let to_corners = |list: Vec<u8>| Corners::try_from(list).expect("there are seven");
        let orders = (0..7).permutations(7).map(to_corners).collect_vec();
        let twists = itertools::repeat_n(0..3, 7)
            .multi_cartesian_product()
            .filter(|twists| twists.iter().sum::<u8>() % 3 == 0)
            .map(to_corners)
            .collect_vec();
        let scale = |row: [u32; 9]| row.map(|order| order * TWISTS);
        Self {
            orders: move_table(&orders, turn).into_iter().map(scale).collect(),
            twists: move_table(&twists, turn_twists),
        }
    }

    /// The position after each of the `MOVES`.
    #[inline]
    pub fn after_each_move(&self, position: u32) -> [u32; 9] {
        let orders = &self.orders[(position / TWISTS) as usize];
        let twists = &self.twists[(position % TWISTS) as usize];
        std::array::from_fn(|turn| orders[turn] + twists[turn])
    }
}

/// A cube in some position.
#[derive(Debug)]
pub struct Cube<'t> {
    /// What the moves do.
    pub tables: &'t MoveTables,
    /// Where the search starts.
    pub start: u32,
}

impl Bfs for Cube<'_> {
    type Node = u32;

    fn sources(&self) -> impl Iterator<Item = u32> {
        [self.start].into_iter()
    }
    #[inline]
    fn neighbors(&self, &position: &u32) -> impl Iterator<Item = u32> {
        self.tables.after_each_move(position).into_iter()
    }
}

impl Reversible for Cube<'_> {}

impl Dense for Cube<'_> {
    fn index_bound(&self) -> usize {
        POSITIONS as usize
    }
    fn index(&self, &position: &u32) -> usize {
        position as usize
    }
}

impl<'t> Cube<'t> {
    /// A solved cube after the moves of `scramble`, which are positions in `MOVES`.
    fn scrambled(tables: &'t MoveTables, scramble: &[usize]) -> Self {
        let mut start = SOLVED;
        for &turn in scramble {
            start = tables.after_each_move(start)[turn];
        }
        Self { tables, start }
    }

    /// The fewest moves that solve it.
    fn solution(&self) -> Vec<usize> {
        let search = bfs::search_dense(self);
        let route = search.route_between([SOLVED]).finished();
        let route = route
            .expect("no limit is set")
            .expect("moves can be undone");
        bfs::moves(self, &route).expect("a route is made of moves")
    }
}

/// Reads moves in either case, with spaces or commas between them.
fn read_scramble(text: &str) -> Result<Vec<usize>, String> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    let mut scramble = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        // Text that was copied from a page often has a curly apostrophe or a prime.
        let name = word.to_uppercase().replace(['’', '′'], "'");
        let Some(turn) = MOVES.iter().position(|&known| known == name) else {
            let number = scramble.len() + 1;
            let known = MOVES.join(" ");
            return Err(format!("move {number}: {word:?} is not one of {known}"));
        };
        scramble.push(turn);
    }
    Ok(scramble)
}

/// What to print for these arguments.
fn answer(args: &[String]) -> Result<String, String> {
    if args.is_empty() {
        return Err("there are no moves".to_owned());
    }
    let tables = MoveTables::build();
    if args == ["layers"] {
        let cube = Cube::scrambled(&tables, &[]);
        let sizes = bfs::search_dense(&cube).layer_sizes().finished();
        return Ok(sizes.expect("no limit is set").iter().join(" "));
    }
    let scramble = read_scramble(&args.join(" "))?;
    let solution = Cube::scrambled(&tables, &scramble).solution();
    let names = solution.iter().map(|&turn| MOVES[turn]).join(" ");
    Ok(format!("{}\n{names}", solution.len()))
}

fn main() -> ExitCode {
    let args = std::env::args_os().skip(1);
    let args = args.map(|arg| arg.to_string_lossy().into_owned());
    match answer(&args.collect_vec()) {
        Ok(text) => {
            println!("{text}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("{cause}\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

#[test]
fn the_model_keeps_its_promises() {
    let tables = MoveTables::build();
    let cube = Cube::scrambled(&tables, &[3, 1, 8]);
    let checker = search_core::check::Checker::new().budget(3000);
    checker.dense(&cube).unwrap();
    checker.predecessors(&cube, [SOLVED]).unwrap();
}

#[test]
fn a_solution_solves_the_cube_in_at_most_eleven_moves() {
    let tables = MoveTables::build();
    let mut random = fastrand::Rng::with_seed(1);
    for length in 0..30 {
        let scramble = (0..length).map(|_| random.usize(..9)).collect_vec();
        let solution = Cube::scrambled(&tables, &scramble).solution();
        assert!(solution.len() <= length.min(11));
        let both = [scramble, solution].concat();
        assert_eq!(Cube::scrambled(&tables, &both).start, SOLVED);
    }
}

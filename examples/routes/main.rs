//! The shortest routes on a game map, in eight directions and without cutting corners.
//!
//! A*. It is Dijkstra's algorithm with an estimate of the length that is left, which draws the search
//! towards the goal. The estimate here is the length on a map with no walls, so it is never too
//! high. All queries share one set of tables, so a short query takes little time on a large map.
//!
//! A route that starts on land stays on land, and one that starts in water stays in water.
//!
//!     cargo run --release --example routes samples/harbour.map samples/harbour.scen

pub(crate) mod read;

use anstream::eprintln;
use problems::input::{self, InputError};
use read::{Cell, Ground, Query, Terrain};
use search_core::Tables;
use search_core::shortest::{self, Dense, Shortest};
use search_core::subset::BitSet;
use std::io::Write;
use std::process::ExitCode;

// Lengths are whole numbers of a tiny unit. With floats, the same steps in another order can add up
// to a little less, and the search would take that for a better route.
pub(crate) const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2 + 0.5) as u64;
pub(crate) const BUCKET_WIDTH: u64 = STRAIGHT / 16;

/// How far each direction goes to the right and down, and its length.
const DIRECTIONS: [(i16, i16, u64); 8] = [
    (1, 0, STRAIGHT),
    (-1, 0, STRAIGHT),
    (0, 1, STRAIGHT),
    (0, -1, STRAIGHT),
    (1, 1, DIAGONAL),
    (-1, 1, DIAGONAL),
    (1, -1, DIAGONAL),
    (-1, -1, DIAGONAL),
];

/// The routes from one cell. A node is a cell's number, row by row, so that a step is one addition.
pub(crate) struct Walk<'m> {
    pub map: &'m Map,
    pub start: Cell,
}

impl Shortest for Walk<'_> {
    type Node = u32;
    type Cost = u64;

    fn sources(&self) -> impl Iterator<Item = u32> {
        // No route starts inside a wall.
        let is_open = self.map.ground(self.start) != Ground::Wall;
        is_open.then(|| self.map.number(self.start)).into_iter()
    }

    fn steps(&self, &number: &u32) -> impl Iterator<Item = (u32, u64)> {
        self.map.steps(number)
    }

    // Few lengths are exactly equal, so let the queue take nearly equal ones together.
    fn bucket_width(&self) -> Option<u64> {
        Some(BUCKET_WIDTH)
    }
}

impl Dense for Walk<'_> {
    fn index_bound(&self) -> usize {
        self.map.exits.len()
    }

    fn index(&self, &number: &u32) -> usize {
        number as usize
    }
}

/// The octile distance: go diagonally for as long as that helps, then straight.
pub(crate) fn estimate(from: Cell, to: Cell) -> u64 {
    let across = u64::from(from.x.abs_diff(to.x));
    let down = u64::from(from.y.abs_diff(to.y));
    let diagonal_steps = across.min(down);
    let straight_steps = across.max(down) - diagonal_steps;
    diagonal_steps * DIAGONAL + straight_steps * STRAIGHT
}

pub(crate) fn length(map: &Map, Query { start, goal }: Query, tables: &mut Tables) -> Option<u64> {
    let goal_number = map.number(goal);
    shortest::search_dense(&Walk { map, start })
        .with_tables(tables)
        .heuristic(|&number| estimate(map.cell(number), goal))
        .cost_to(|&number| number == goal_number)
        .finished()
        .expect("no limit is set")
}

pub(crate) struct Map {
    terrain: Terrain,
    /// For each cell, the set of directions that may be taken from it.
    exits: Vec<u8>,
}

impl Map {
    pub fn new(terrain: Terrain) -> Self {
        let mut map = Self {
            terrain,
            exits: Vec::new(),
        };
        for y in 0..map.terrain.height {
            for x in 0..map.terrain.width {
                map.exits.push(map.find_exits(Cell { x, y }));
            }
        }
        map
    }

    #[inline]
    pub fn steps(&self, number: u32) -> impl Iterator<Item = (u32, u64)> + use<> {
        let width = i32::from(self.terrain.width);
        let exits = self.exits[number as usize];
        let directions = (0..DIRECTIONS.len()).filter(move |&direction| exits.contains(direction));
        directions.map(move |direction| {
            let (right, down, length) = DIRECTIONS[direction];
            let offset = i32::from(down) * width + i32::from(right);
            (number.wrapping_add_signed(offset), length)
        })
    }

    pub fn number(&self, cell: Cell) -> u32 {
        u32::from(cell.y) * u32::from(self.terrain.width) + u32::from(cell.x)
    }

    pub fn cell(&self, number: u32) -> Cell {
        let width = u32::from(self.terrain.width);
        Cell {
            x: (number % width) as u16,
            y: (number / width) as u16,
        }
    }

    fn find_exits(&self, cell: Cell) -> u8 {
        if self.ground(cell) == Ground::Wall {
            return 0;
        }
        let is_open = |right, down| self.ground(shift(cell, right, down)) == self.ground(cell);
        let mut exits = 0;
        for (direction, &(right, down, _)) in DIRECTIONS.iter().enumerate() {
            // A diagonal step also needs the two cells that it passes between.
            if is_open(right, down) && is_open(right, 0) && is_open(0, down) {
                exits.insert(direction);
            }
        }
        exits
    }

    fn ground(&self, cell: Cell) -> Ground {
        let is_inside = cell.x < self.terrain.width && cell.y < self.terrain.height;
        if !is_inside {
            return Ground::Wall;
        }
        self.terrain.ground[self.number(cell) as usize]
    }
}

/// A step off the top or the left wraps around to a cell far outside the map.
fn shift(cell: Cell, right: i16, down: i16) -> Cell {
    Cell {
        x: cell.x.wrapping_add_signed(right),
        y: cell.y.wrapping_add_signed(down),
    }
}

/// Reads the two files that the command line names.
fn read_arguments() -> Result<(Terrain, Vec<Query>), String> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [map, scenario] = &arguments[..] else {
        return Err("usage: routes MAP SCEN".to_owned());
    };
    let in_map = |error: InputError| format!("{}: {error}", map.display());
    let in_scenario = |error: InputError| format!("{}: {error}", scenario.display());
    let terrain = input::read_file(map, read::terrain).map_err(in_map)?;
    let queries = input::read_file(scenario, |text| read::queries(text, &terrain));
    Ok((terrain, queries.map_err(in_scenario)?))
}

fn main() -> ExitCode {
    let (terrain, queries) = match read_arguments() {
        Ok(input) => input,
        Err(error) => {
            eprintln!("routes: {error}");
            return ExitCode::from(2);
        }
    };
    let map = Map::new(terrain);
    let mut tables = Tables::new();
    for query in queries {
        let answer = match length(&map, query, &mut tables) {
            Some(length) => format!("{:.5}", length as f64 / STRAIGHT as f64),
            None => "IMPOSSIBLE".to_owned(),
        };
        if writeln!(std::io::stdout(), "{answer}").is_err() {
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

#[test]
fn the_model_keeps_its_promises() {
    let terrain = read::terrain(include_str!("../../samples/harbour.map")).unwrap();
    let queries = read::queries(include_str!("../../samples/harbour.scen"), &terrain).unwrap();
    let map = Map::new(terrain);
    let checker = search_core::check::Checker::new();
    for Query { start, goal } in queries {
        let walk = Walk { map: &map, start };
        assert!(checker.shortest_dense(&walk).unwrap().is_complete());
        let report = checker.heuristic(
            &walk,
            |&at| estimate(map.cell(at), goal),
            |&at| map.cell(at) == goal,
        );
        assert!(report.unwrap().is_complete());
    }
}

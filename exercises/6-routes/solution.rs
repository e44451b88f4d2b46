//! Exercise 6: cross a field as cheaply as possible.
//!
//! A step goes to any of the eight cells around, like a king in chess. It costs the toll of the
//! cell that it enters, also if it is diagonal.
//!
//! This is a solution. Try `starter.rs` first.

use search_core::shortest::Shortest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Cell {
    row: usize,
    column: usize,
}

#[derive(Debug)]
struct Field {
    /// The toll of a cell is `tolls[row][column]`.
    tolls: Vec<Vec<usize>>,
    /// No cell has a lower toll than this.
    least_toll: usize,
    start: Cell,
    goal: Cell,
}

impl Shortest for Field {
    type Node = Cell;
    type Cost = usize;

    fn sources(&self) -> impl Iterator<Item = Cell> {
        [self.start].into_iter()
    }

    fn steps(&self, cell: &Cell) -> impl Iterator<Item = (Cell, usize)> {
        let mut steps = Vec::new();
        for next in self.around(cell) {
            steps.push((next, self.tolls[next.row][next.column]));
        }
        steps.into_iter()
    }
}

impl Field {
    /// The heuristic: the way from `cell` to the goal costs at least this much.
    fn estimate(&self, cell: &Cell) -> usize {
        // A diagonal step gains a row and a column at once, so only the larger distance counts.
        let rows = cell.row.abs_diff(self.goal.row);
        let columns = cell.column.abs_diff(self.goal.column);
        rows.max(columns) * self.least_toll
    }

    /// The cells of the field that touch `cell`.
    fn around(&self, cell: &Cell) -> Vec<Cell> {
        let mut cells = Vec::new();
        for row in cell.row.saturating_sub(1)..=cell.row + 1 {
            for column in cell.column.saturating_sub(1)..=cell.column + 1 {
                let next = Cell { row, column };
                let is_inside = row < self.tolls.len() && column < self.tolls[row].len();
                if is_inside && next != *cell {
                    cells.push(next);
                }
            }
        }
        cells
    }
}

mod check;

//! Draws lines as text. Each Braille symbol is a block of 4 × 2 dots.

const BLANK: u32 = 0x2800;
/// The bit of each dot in a symbol.
const BITS: [[u32; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];

/// A row and a column.
type Dot = (usize, usize);

pub struct Dots(Vec<Vec<u32>>);

impl Dots {
    pub fn new(rows: usize, columns: usize) -> Self {
        Self(vec![vec![BLANK; columns.div_ceil(2)]; rows.div_ceil(4)])
    }

    pub fn line(&mut self, from: Dot, to: Dot) {
        let parts = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        for part in 0..=parts {
            let between = |a: usize, b: usize| (a * (parts - part) + b * part + parts / 2) / parts;
            let (row, column) = (between(from.0, to.0), between(from.1, to.1));
            self.0[row / 4][column / 2] |= BITS[row % 4][column % 2];
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in &self.0 {
            text.extend(row.iter().filter_map(|&code| char::from_u32(code)));
            text.push('\n');
        }
        text
    }
}

//! A tour as a small map in text.

use super::cities::Point;
use super::tour::Tour;

/// The longer side of the map, in rows. A row is as high as two columns are wide.
const SIDE: f64 = 24.0;

/// An `o` for each city, and dots along the legs. Without points there is nothing to draw.
pub fn draw(points: &[Point], tour: &Tour) -> String {
    if points.is_empty() {
        return String::new();
    }
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let [west, south] = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
    let [east, north] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max));
    let span = (east - west).max(north - south).max(f64::MIN_POSITIVE);
    let row = |y: f64| ((north - y) / span * SIDE).round();
    let column = |x: f64| ((x - west) / span * SIDE * 2.0).round();
    let cell = |[x, y]: Point| (row(y), column(x));

    let mut map = vec![vec![' '; column(east) as usize + 1]; row(south) as usize + 1];
    let mut mark = |(row, column): (f64, f64), symbol| {
        map[row.round() as usize][column.round() as usize] = symbol;
    };
    for (from, to) in tour.legs() {
        let (from, to) = (cell(points[from]), cell(points[to]));
        let (down, across) = (to.0 - from.0, to.1 - from.1);
        let dots = down.abs().max(across.abs());
        for dot in 1..dots as usize {
            let part = dot as f64 / dots;
            mark((from.0 + part * down, from.1 + part * across), '.');
        }
    }
    for &point in points {
        mark(cell(point), 'o');
    }
    let rows: Vec<_> = map.iter().map(String::from_iter).collect();
    rows.join("\n")
}

//! The cities, and the distances between them as TSPLIB defines them.

/// TSPLIB's radius of the earth, in kilometres.
const RADIUS: f64 = 6378.388;
/// TSPLIB's published optima depend on this rough value.
#[allow(clippy::approx_constant)]
const PI: f64 = 3.141592;

pub type Point = [f64; 2];

/// How a distance comes about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Metric {
    /// EUC_2D: the straight line, rounded to the nearest whole number.
    Rounded,
    /// CEIL_2D: the straight line, rounded up.
    Ceiling,
    /// ATT: the straight line over the root of 10, rounded up.
    Att,
    /// GEO: kilometres on the globe. A point is a latitude and a longitude, as DEGREES.MINUTES.
    Globe,
    /// EXPLICIT: it is looked up.
    Matrix,
}

/// At least one city. They are numbered from 0.
#[derive(Clone, Debug)]
pub struct Cities {
    count: usize,
    pub metric: Metric,
    /// With a matrix these serve only for drawing, and there may be none. On the globe they are a
    /// longitude and a latitude in radians, so that north is up.
    pub points: Vec<Point>,
    /// Row by row, or empty.
    matrix: Vec<u32>,
}

impl Cities {
    pub fn at(mut points: Vec<Point>, metric: Metric) -> Self {
        if metric == Metric::Globe {
            for point in &mut points {
                *point = [radians(point[1]), radians(point[0])];
            }
        }
        Self {
            count: points.len(),
            metric,
            points,
            matrix: Vec::new(),
        }
    }

    pub fn with_matrix(matrix: Vec<u32>, points: Vec<Point>) -> Self {
        Self {
            count: matrix.len().isqrt(),
            metric: Metric::Matrix,
            points,
            matrix,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn distance(&self, from: usize, to: usize) -> i64 {
        match self.metric {
            Metric::Rounded => (self.squared(from, to).sqrt() + 0.5) as i64,
            Metric::Ceiling => self.squared(from, to).sqrt().ceil() as i64,
            Metric::Att => (self.squared(from, to) / 10.0).sqrt().ceil() as i64,
            Metric::Globe => kilometres(self.points[from], self.points[to]),
            Metric::Matrix => i64::from(self.matrix[from * self.count + to]),
        }
    }

    #[inline]
    fn squared(&self, from: usize, to: usize) -> f64 {
        let ([x1, y1], [x2, y2]) = (self.points[from], self.points[to]);
        (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2)
    }

    /// The city as a point in space, where nearer by a straight line is nearer by the metric too.
    pub fn in_space(&self, city: usize) -> [f64; 3] {
        let [x, y] = self.points[city];
        match self.metric {
            Metric::Globe => [y.cos() * x.cos(), y.cos() * x.sin(), y.sin()],
            _ => [x, y, 0.0],
        }
    }
}

/// 38.24 stands for 38 degrees and 24 minutes.
fn radians(angle: f64) -> f64 {
    PI * (angle.trunc() + 5.0 * angle.fract() / 3.0) / 180.0
}

fn kilometres([east1, north1]: Point, [east2, north2]: Point) -> i64 {
    let across = (east1 - east2).cos();
    let apart = (north1 - north2).cos();
    let together = (north1 + north2).cos();
    let cosine = 0.5 * ((1.0 + across) * apart - (1.0 - across) * together);
    (RADIUS * cosine.clamp(-1.0, 1.0).acos() + 1.0) as i64
}

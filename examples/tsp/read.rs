//! Reads a symmetric TSPLIB file: lines of `KEY: value`, and sections of numbers.

use super::cities::{Cities, Metric, Point};
use problems::input::{InputError, Tokens};

const MOST_CITIES: usize = 100_000;
const MOST_MATRIX_CITIES: usize = 5_000;
const FARTHEST: f64 = 1e9;

const METRICS: [(&str, Metric); 5] = [
    ("EUC_2D", Metric::Rounded),
    ("CEIL_2D", Metric::Ceiling),
    ("ATT", Metric::Att),
    ("GEO", Metric::Globe),
    ("EXPLICIT", Metric::Matrix),
];

/// Whether a matrix lists the cell in this row and column.
type Form = fn(usize, usize) -> bool;

/// The matrix is symmetric, so one triangle by columns is the other by rows.
const FORMS: [(&str, Option<Form>); 10] = [
    ("FULL_MATRIX", Some(|_, _| true)),
    ("UPPER_ROW", Some(|row, column| column > row)),
    ("LOWER_ROW", Some(|row, column| column < row)),
    ("UPPER_DIAG_ROW", Some(|row, column| column >= row)),
    ("LOWER_DIAG_ROW", Some(|row, column| column <= row)),
    ("UPPER_COL", Some(|row, column| column < row)),
    ("LOWER_COL", Some(|row, column| column > row)),
    ("UPPER_DIAG_COL", Some(|row, column| column <= row)),
    ("LOWER_DIAG_COL", Some(|row, column| column >= row)),
    ("FUNCTION", None),
];

/// What the file has said so far.
#[derive(Default)]
struct File {
    count: Option<usize>,
    metric: Option<Metric>,
    form: Option<Form>,
    points: Option<Vec<Point>>,
    display: Option<Vec<Point>>,
    matrix: Option<Vec<u32>>,
}

pub fn cities(text: &str) -> Result<Cities, InputError> {
    let text = text.replace([':', ',', ';'], " ");
    let mut tokens = Tokens::new(&text);
    let mut file = File::default();
    let mut seen = Vec::new();
    tokens.clone().word("a TSPLIB file")?;
    while let Some(word) = tokens.next() {
        let key = word.to_uppercase();
        if key == "EOF" {
            break;
        }
        if seen.contains(&key) {
            return Err(tokens.error(format!("{key} is given twice")));
        }
        if key == "NAME" || key == "COMMENT" || key.starts_with('#') {
            tokens.skip_line();
        } else if file.take(&key, &mut tokens)? {
            seen.push(key);
        } else if word.parse::<f64>().is_ok() {
            return Err(tokens.error(file.stray_number()));
        } else if seen.is_empty() && !key.ends_with("_SECTION") {
            // A title.
            tokens.skip_line();
        } else {
            return Err(tokens.error(format!(
                "{} is no keyword of a plain TSP file",
                quoted(word)
            )));
        }
    }
    let cities = file.finish().map_err(|cause| tokens.error(cause))?;
    tokens.end()?;
    Ok(cities)
}

impl File {
    /// Reads what belongs to `key`. Returns whether that is a keyword.
    fn take(&mut self, key: &str, tokens: &mut Tokens<'_>) -> Result<bool, InputError> {
        match key {
            "TYPE" => {
                one_of(tokens, key, &[("TSP", ())])?;
                // A published file has its author's name here.
                tokens.skip_line();
            }
            "DIMENSION" => self.count = Some(tokens.number(key, 1..=MOST_CITIES)?),
            "EDGE_WEIGHT_TYPE" => self.metric = Some(one_of(tokens, key, &METRICS)?),
            "EDGE_WEIGHT_FORMAT" => self.form = one_of(tokens, key, &FORMS)?,
            "NODE_COORD_TYPE" => one_of(tokens, key, &[("TWOD_COORDS", ()), ("NO_COORDS", ())])?,
            "DISPLAY_DATA_TYPE" => tokens.skip_line(),
            "NODE_COORD_SECTION" => {
                self.points = Some(points(tokens, self.count_for(key, tokens)?)?)
            }
            "DISPLAY_DATA_SECTION" => {
                self.display = Some(points(tokens, self.count_for(key, tokens)?)?)
            }
            "EDGE_WEIGHT_SECTION" => {
                let count = self.count_for(key, tokens)?;
                let Some(form) = self.form else {
                    let cause =
                        "the matrix needs an EDGE_WEIGHT_FORMAT before it, such as FULL_MATRIX";
                    return Err(tokens.error(cause));
                };
                self.matrix = Some(matrix(tokens, count, form)?);
            }
            "FIXED_EDGES_SECTION" | "FIXED_EDGES" => {
                return Err(tokens.error("fixed edges are not supported"));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn count_for(&self, section: &str, tokens: &Tokens<'_>) -> Result<usize, InputError> {
        self.count
            .ok_or_else(|| tokens.error(format!("DIMENSION must come before {section}")))
    }

    fn stray_number(&self) -> &'static str {
        if self.points.is_some() || self.matrix.is_some() {
            "the section has more numbers than DIMENSION and its format allow"
        } else {
            "expected a TSPLIB keyword, such as DIMENSION or NODE_COORD_SECTION, but found a number"
        }
    }

    fn finish(self) -> Result<Cities, &'static str> {
        let metric = self
            .metric
            .ok_or("the file ends without an EDGE_WEIGHT_TYPE")?;
        if metric == Metric::Matrix {
            let matrix = self
                .matrix
                .ok_or("the file ends without an EDGE_WEIGHT_SECTION")?;
            let points = self.display.or(self.points).unwrap_or_default();
            return Ok(Cities::with_matrix(matrix, points));
        }
        if self.matrix.is_some() {
            return Err("the file has a matrix, so its EDGE_WEIGHT_TYPE must be EXPLICIT");
        }
        let points = self
            .points
            .ok_or("the file ends without a NODE_COORD_SECTION")?;
        Ok(Cities::at(points, metric))
    }
}

/// The meaning of the next word, which is the value of `key`.
fn one_of<T: Copy>(
    tokens: &mut Tokens<'_>,
    key: &str,
    known: &[(&str, T)],
) -> Result<T, InputError> {
    if tokens.rest_of_line().is_empty() {
        return Err(tokens.error(format!("{key} has no value")));
    }
    let word = tokens.word(key)?;
    if let Some(&(_, meaning)) = known
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))
    {
        return Ok(meaning);
    }
    let names: Vec<_> = known.iter().map(|&(name, _)| name).collect();
    let names = names.join(", ");
    Err(tokens.error(format!(
        "{key} {} is not supported, only {names}",
        quoted(word)
    )))
}

/// A line of `CITY X Y` for each city, in any order.
fn points(tokens: &mut Tokens<'_>, count: usize) -> Result<Vec<Point>, InputError> {
    let mut points = vec![None; count];
    for listed in 0..count {
        expect_more(tokens, || format!("{listed} of the {count} cities"))?;
        let city = tokens.number("a city", 1..=count)?;
        let point = [coordinate(tokens)?, coordinate(tokens)?];
        if !tokens.rest_of_line().is_empty() {
            let cause =
                "expected a city and 2 coordinates, but this line has more; decimals take a point";
            return Err(tokens.error(cause));
        }
        if points[city - 1].replace(point).is_some() {
            return Err(tokens.error(format!("city {city} is listed twice")));
        }
    }
    Ok(points.into_iter().flatten().collect())
}

fn coordinate(tokens: &mut Tokens<'_>) -> Result<f64, InputError> {
    if tokens.rest_of_line().is_empty() {
        return Err(tokens.error("expected a city and 2 coordinates, but this line has fewer"));
    }
    let word = tokens.word("a coordinate")?;
    match word.parse::<f64>() {
        Ok(number) if number.abs() <= FARTHEST => Ok(number),
        _ => Err(tokens.error(format!(
            "expected a coordinate from -{FARTHEST} to {FARTHEST}, but found {}",
            quoted(word)
        ))),
    }
}

/// The whole matrix, row by row. In the file, lines may break anywhere.
fn matrix(tokens: &mut Tokens<'_>, count: usize, is_listed: Form) -> Result<Vec<u32>, InputError> {
    if count > MOST_MATRIX_CITIES {
        let cause = format!(
            "a matrix may have up to {MOST_MATRIX_CITIES} cities, but DIMENSION is {count}"
        );
        return Err(tokens.error(cause));
    }
    let mut matrix = vec![0; count * count];
    for row in 0..count {
        for column in (0..count).filter(|&column| is_listed(row, column)) {
            let (from, to) = (row + 1, column + 1);
            expect_more(tokens, || format!("too few distances for {count} cities"))?;
            let distance = tokens.number("a distance", 0..=u32::MAX)?;
            let back = matrix[column * count + row];
            if column < row && is_listed(column, row) && distance != back {
                return Err(tokens.error(format!(
                    "the matrix is not symmetric: {from} to {to} is {distance}, but the way back is {back}"
                )));
            }
            matrix[row * count + column] = distance;
            matrix[column * count + row] = distance;
        }
    }
    Ok(matrix)
}

/// Refuses a section that ends here, when it `has` too little.
fn expect_more(tokens: &Tokens<'_>, has: impl Fn() -> String) -> Result<(), InputError> {
    if !tokens.rest_of_line().is_empty() {
        return Ok(());
    }
    let word = tokens.clone().next().unwrap_or("EOF").to_uppercase();
    if word == "EOF" || word.ends_with("_SECTION") {
        return Err(tokens.error(format!("the section ends here, with {}", has())));
    }
    Ok(())
}

/// The start of `word` for a message, with any invisible symbols spelled out.
fn quoted(word: &str) -> String {
    let start = format!("{word:.24}");
    format!("{start:?}")
}

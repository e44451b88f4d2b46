//! Reads the map and scenario files of the Moving AI benchmarks.

use problems::input::{InputError, Tokens};

const LONGEST_SIDE: u16 = 10_000;
/// A bucket, the map's name, its width and height, the start, the goal and the best known length.
const QUERY_FIELDS: usize = 9;

/// A place on the map. The top left is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub x: u16,
    pub y: u16,
}

/// A route keeps to the kind of ground that it starts on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ground {
    Land,
    Water,
    Wall,
}

pub(crate) struct Terrain {
    pub width: u16,
    pub height: u16,
    /// Row by row.
    pub ground: Vec<Ground>,
}

#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub start: Cell,
    pub goal: Cell,
}

/// Reads `type octile`, `height H`, `width W` and `map`, then the rows.
pub(crate) fn terrain(text: &str) -> Result<Terrain, InputError> {
    let mut tokens = Tokens::new(text);
    keyword(&mut tokens, "type")?;
    keyword(&mut tokens, "octile")?;
    keyword(&mut tokens, "height")?;
    let height = tokens.number("the height", 1..=LONGEST_SIDE)?;
    keyword(&mut tokens, "width")?;
    let width = tokens.number("the width", 1..=LONGEST_SIDE)?;
    keyword(&mut tokens, "map")?;

    let mut ground = Vec::new();
    for row in 1..=height {
        let symbols = tokens.word(format_args!("row {row} of {height}"))?;
        let length = symbols.chars().count();
        if length != usize::from(width) {
            let cause = format!("row {row} has {length} cells, but the width is {width}");
            return Err(tokens.error(cause));
        }
        for symbol in symbols.chars() {
            match symbol.to_ascii_uppercase() {
                // Ground and swamp.
                '.' | 'G' | 'S' => ground.push(Ground::Land),
                'W' => ground.push(Ground::Water),
                // Out of bounds, and trees.
                '@' | 'O' | 'T' => ground.push(Ground::Wall),
                _ => {
                    let cause = format!("unknown symbol {symbol:?}; use one of . G S @ O T W");
                    return Err(tokens.error(cause));
                }
            }
        }
    }
    tokens.end()?;
    Ok(Terrain {
        width,
        height,
        ground,
    })
}

/// Reads `version 1`, then a query on each line.
pub(crate) fn queries(text: &str, terrain: &Terrain) -> Result<Vec<Query>, InputError> {
    let mut tokens = Tokens::new(text);
    keyword(&mut tokens, "version")?;
    if !matches!(tokens.word("the version")?, "1" | "1.0") {
        return Err(tokens.error("the version must be 1"));
    }

    let mut queries = Vec::new();
    while let Some(_bucket) = tokens.next() {
        let fields = 1 + tokens.rest_of_line().split_whitespace().count();
        if fields != QUERY_FIELDS {
            let cause = format!("a query has {QUERY_FIELDS} fields, but this line has {fields}");
            return Err(tokens.error(cause));
        }
        tokens.word("the map's name")?;
        let width = tokens.number("the map's width", 1..=LONGEST_SIDE)?;
        let height = tokens.number("the map's height", 1..=LONGEST_SIDE)?;
        if (width, height) != (terrain.width, terrain.height) {
            return Err(tokens.error(format!(
                "this query is for a map of {width} by {height}, but the map is {} by {}",
                terrain.width, terrain.height
            )));
        }
        let start = cell(&mut tokens, "start", terrain)?;
        let goal = cell(&mut tokens, "goal", terrain)?;
        tokens.word("the best known length")?;
        queries.push(Query { start, goal });
    }
    tokens.end()?;
    Ok(queries)
}

fn cell(tokens: &mut Tokens, name: &str, terrain: &Terrain) -> Result<Cell, InputError> {
    let x = tokens.number(format_args!("the {name}'s x"), 0..=terrain.width - 1)?;
    let y = tokens.number(format_args!("the {name}'s y"), 0..=terrain.height - 1)?;
    Ok(Cell { x, y })
}

fn keyword(tokens: &mut Tokens, expected: &str) -> Result<(), InputError> {
    let word = tokens.word(format_args!("the word {expected:?}"))?;
    if !word.eq_ignore_ascii_case(expected) {
        let start: String = word.chars().take(20).collect();
        return Err(tokens.error(format!(
            "expected the word {expected:?}, but found {start:?}"
        )));
    }
    Ok(())
}

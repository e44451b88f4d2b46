//! Turns the attributes of a JSON node into a district.

use super::ids::printed;
use super::json::{Json, Members, member};
use crate::gerrymandering::instance::{District, MOST_PEOPLE};
use crate::input::{InputError, Note, quote};
use itertools::Itertools;
use std::collections::HashSet;

const POPULATION_KEYS: [&str; 3] = ["population", "TOTPOP", "P0010001"];
const NAME_KEYS: [&str; 6] = [
    "name",
    "NAME20",
    "NAME10",
    "NAME",
    "NAMELSAD20",
    "NAMELSAD10",
];
const DEGREE_KEYS: [(&str, &str); 3] = [
    ("lon", "lat"),
    ("INTPTLON20", "INTPTLAT20"),
    ("INTPTLON10", "INTPTLAT10"),
];

/// The members of a node, and those that rustworkx puts under `data`. Of two with one name, its own counts.
pub(super) fn attributes_of(node: Json<'_>) -> Result<Members<'_>, InputError> {
    let mut attributes = node.members("a node")?;
    if let Some(data) = optional(&attributes, "data")
        && data.text().starts_with('{')
    {
        let mut inner = data.members("a node's \"data\"")?;
        let own: HashSet<&String> = attributes.iter().map(|(name, _)| name).collect();
        inner.retain(|(name, _)| !own.contains(name));
        attributes.extend(inner);
    }
    Ok(attributes)
}

/// The attribute that holds the populations: the one asked for, or else the first usual one.
pub(super) fn population_key<'k>(
    nodes: &[Json<'_>],
    asked: Option<&'k str>,
) -> Result<&'k str, InputError> {
    let candidates = match asked {
        Some(key) => vec![key],
        None => POPULATION_KEYS.to_vec(),
    };
    // Find the earliest candidate that any node has.
    let mut earliest = candidates.len();
    for node in nodes {
        let attributes = attributes_of(*node)?;
        let is_there = |key: &&str| attributes.iter().any(|(name, _)| name == key);
        if let Some(position) = candidates[..earliest].iter().position(is_there) {
            earliest = position;
        }
        if earliest == 0 {
            break;
        }
    }
    if let Some(key) = candidates.get(earliest) {
        return Ok(key);
    }
    let keys = candidates.iter().map(|key| quote(key)).join(" or ");
    let advice = population_advice(&attributes_of(nodes[0])?);
    Err(nodes[0].error(format!("no node has {keys}; {advice}")))
}

/// Names the attributes that could be the population.
fn population_advice(attributes: &Members<'_>) -> String {
    let mut numeric = Vec::new();
    for (name, value) in attributes {
        if name != "id" && unquoted(*value).trim().parse::<f64>().is_ok() {
            numeric.push(name.escape_debug().to_string());
        }
    }
    let numeric = numeric.join(", ");
    if numeric.is_empty() {
        return "the first node has no numeric attribute".to_owned();
    }
    format!("name the population among the numeric attributes: {numeric}")
}

/// How many populations were rounded, and what that has added to the total.
#[derive(Default)]
pub(super) struct Rounding {
    count: usize,
    added: f64,
}

impl Rounding {
    pub fn note(&self) -> Option<Note> {
        let Self { count, added } = self;
        let rounded = match count {
            0 => return None,
            1 => "1 population was rounded to a whole number".to_owned(),
            _ => format!("{count} populations were rounded to whole numbers"),
        };
        Some(Note(format!("{rounded}; the total moved by {added:+.2}")))
    }
}

pub(super) fn district(
    node: Json<'_>,
    attributes: &Members<'_>,
    id: Json<'_>,
    population_key: &str,
    rounding: &mut Rounding,
) -> Result<District, InputError> {
    let id = printed(id);
    let name = NAME_KEYS
        .iter()
        .find_map(|key| optional(attributes, key)?.string());

    // How an error speaks of the node.
    let who = || match &name {
        Some(name) => format!("node {} ({})", quote(&id), quote(name)),
        None => format!("node {}", quote(&id)),
    };
    let Some(value) = member(attributes, population_key)? else {
        return Err(node.error(format!("{} has no {}", who(), quote(population_key))));
    };
    let Some(population) = whole_number(value, rounding) else {
        let what = format!("the {} of {}", quote(population_key), who());
        let found = match value.text() {
            "null" => "missing (null or NaN)".to_owned(),
            _ => quote(&unquoted(value)),
        };
        return Err(value.error(format!(
            "{what} must be a number from 0 to {MOST_PEOPLE}, but is {found}"
        )));
    };
    Ok(District {
        id,
        name,
        has_namesake: false,
        population,
        position: position(attributes),
    })
}

/// An attribute that only serves the picture or a label, and so is never the cause of an error.
fn optional<'t>(attributes: &Members<'t>, key: &str) -> Option<Json<'t>> {
    member(attributes, key).ok().flatten()
}

/// Where to draw a node: by its longitude and latitude, or else by its `x` and `y`.
fn position(attributes: &Members<'_>) -> Option<(f64, f64)> {
    let coordinate = |key| {
        let number: f64 = unquoted(optional(attributes, key)?).trim().parse().ok()?;
        number.is_finite().then_some(number)
    };
    let pair = |(east, north)| Some((coordinate(east)?, coordinate(north)?));
    match DEGREE_KEYS.into_iter().find_map(pair) {
        Some(degrees) => Some(mercator(degrees)),
        None => pair(("x", "y")),
    }
}

/// Census tables often hold their numbers as strings.
fn unquoted(value: Json<'_>) -> String {
    value.string().unwrap_or_else(|| value.text().to_owned())
}

/// A population, written as `1200`, `1199.5` or `1.2e3`, with or without quotes.
fn whole_number(value: Json<'_>, rounding: &mut Rounding) -> Option<u64> {
    /// From here on, a float may be the rounded form of a neighbouring number.
    const INEXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let text = unquoted(value);
    let text = text.trim();
    if let Ok(number) = text.strip_suffix(".0").unwrap_or(text).parse() {
        return (number <= MOST_PEOPLE).then_some(number);
    }
    let number: f64 = text.parse().ok()?;
    if !(0.0..INEXACT).contains(&number) {
        return None;
    }
    let whole = number.round();
    if whole != number {
        rounding.count += 1;
        rounding.added += whole - number;
    }
    Some(whole as u64)
}

/// The projection of web maps, which keeps the shapes that people know.
fn mercator((longitude, latitude): (f64, f64)) -> (f64, f64) {
    // The poles would lie infinitely far away.
    let latitude = latitude.clamp(-85.0, 85.0).to_radians();
    (longitude, latitude.tan().asinh().to_degrees())
}

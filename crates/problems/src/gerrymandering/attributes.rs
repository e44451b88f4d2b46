//! Turns the attributes of a JSON node into a district.

use super::District;
use super::instance::MOST_PEOPLE;
use super::json::{Json, Members, member};
use crate::input::{InputError, quote};
use itertools::Itertools;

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

/// The attribute that holds the populations: the one asked for, or else the first usual one.
pub(super) fn population_key<'k>(
    nodes: &[Json<'_>],
    asked: Option<&'k str>,
) -> Result<&'k str, InputError> {
    let candidates: Vec<&str> = asked.map_or(POPULATION_KEYS.to_vec(), |key| vec![key]);
    let mut best: usize = candidates.len();
    for node in nodes {
        let attributes: Members<'_> = node.members("a node")?;
        let is_there = |key: &&str| attributes.iter().any(|(name, _)| name == key);
        best = candidates[..best].iter().position(is_there).unwrap_or(best);
        if best == 0 {
            break;
        }
    }
    if let Some(key) = candidates.get(best) {
        return Ok(key);
    }
    let attributes: Members<'_> = nodes[0].members("a node")?;
    let is_numeric =
        |(name, value): &&(String, Json<'_>)| name != "id" && value.text().parse::<f64>().is_ok();
    let numeric: String = attributes
        .iter()
        .filter(is_numeric)
        .map(|(name, _)| name.escape_debug())
        .join(", ");
    let advice: String = match numeric.is_empty() {
        true => "the first node has no numeric attribute".to_owned(),
        false => format!("name the population among the numeric attributes: {numeric}"),
    };
    Err(nodes[0].error(format!(
        "no node has {}; {advice}",
        candidates.iter().map(|key| quote(key)).join(" or ")
    )))
}

pub(super) fn district(node: Json<'_>, population_key: &str) -> Result<District, InputError> {
    let attributes: Members<'_> = node.members("a node")?;
    let id: String =
        id_of(member(&attributes, "id")?.ok_or_else(|| node.error("a node has no \"id\""))?);
    let optional = |key: &str| member(&attributes, key).ok().flatten();
    let name: Option<String> = NAME_KEYS.iter().find_map(|key| optional(key)?.string());

    let who = || {
        format!(
            "node {}{}",
            quote(&id),
            name.as_deref()
                .map(|name| format!(" ({})", quote(name)))
                .unwrap_or_default()
        )
    };
    let key = || quote(population_key);
    let value: Json<'_> = member(&attributes, population_key)?
        .ok_or_else(|| node.error(format!("{} has no {}", who(), key())))?;
    let population: u64 = whole_number(value).ok_or_else(|| {
        let found: String = if value.text() == "null" {
            "missing (null or NaN)".to_owned()
        } else {
            quote(&unquoted(value))
        };
        value.error(format!(
            "the {} of {} must be a whole number from 0 to {MOST_PEOPLE}, but is {found}",
            key(),
            who()
        ))
    })?;

    let coordinate = |key: &str| {
        unquoted(optional(key)?)
            .trim()
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
    };
    let pair = |(east, north): (&str, &str)| Some((coordinate(east)?, coordinate(north)?));
    let position: Option<(f64, f64)> = DEGREE_KEYS
        .into_iter()
        .find_map(pair)
        .map(mercator)
        .or_else(|| pair(("x", "y")));
    Ok(District {
        id,
        name,
        population,
        position,
    })
}

/// An id as text: a string without its quotes, `7.0` as `7`, a tuple without its spaces.
pub(super) fn id_of(value: Json<'_>) -> String {
    match value.text() {
        tuple if tuple.starts_with('[') && !tuple.contains('"') => {
            tuple.split_whitespace().collect()
        }
        text => value
            .string()
            .unwrap_or_else(|| text.strip_suffix(".0").unwrap_or(text).to_owned()),
    }
}

/// Census tables often hold their numbers as strings.
fn unquoted(value: Json<'_>) -> String {
    value.string().unwrap_or_else(|| value.text().to_owned())
}

fn whole_number(value: Json<'_>) -> Option<u64> {
    /// From here on, a float may be the rounded form of a neighbouring number.
    const INEXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let text: String = unquoted(value);
    let text: &str = text.trim();
    let from_float = || {
        text.parse::<f64>()
            .ok()
            .filter(|number| number.fract() == 0.0 && (0.0..INEXACT).contains(number))
    };
    let number: u64 = text
        .strip_suffix(".0")
        .unwrap_or(text)
        .parse()
        .ok()
        .or_else(|| from_float().map(|number| number as u64))?;
    (number <= MOST_PEOPLE).then_some(number)
}

/// The projection of web maps, which keeps the shapes that people know.
fn mercator((longitude, latitude): (f64, f64)) -> (f64, f64) {
    (
        longitude,
        latitude
            .clamp(-85.0, 85.0)
            .to_radians()
            .tan()
            .asinh()
            .to_degrees(),
    )
}

//! Reads the two JSON formats of networkx and GerryChain, and that of rustworkx.

use super::attributes::{Rounding, attributes_of, district, population_key};
use super::ids::compared;
use super::json::{Json, member, without_python_floats};
use super::links::{Edges, Names};
use crate::gerrymandering::instance::{Instance, MOST_DISTRICTS, add_people, mark_namesakes};
use crate::input::{InputError, Note, is_blank, quote};
use std::collections::BTreeMap;

/// Trying an attribute as the id reads all the edges, so only this many are tried.
const MOST_CANDIDATES: usize = 50;

impl Instance {
    /// Reads adjacency JSON, or node-link JSON with `edges` or `links`, as a [`GraphReader`] does,
    /// but without its notes.
    ///
    /// `population` names the attribute. Without it, the first of `population`, `TOTPOP` and
    /// `P0010001` that the nodes have is taken; [`population_key`](Self::population_key) says
    /// which.
    ///
    /// # Errors
    ///
    /// As for [`GraphReader::parse`].
    pub fn parse_graph(text: &str, population: Option<&str>) -> Result<Self, InputError> {
        let reader = GraphReader {
            population,
            ..GraphReader::new()
        };
        let (map, _) = reader.parse(text)?;
        Ok(map)
    }
}

/// Reads adjacency JSON, or node-link JSON with `edges` or `links`. A node's attributes may lie under
/// `data`, as rustworkx writes them.
///
/// A population is rounded to the nearest whole number, halves up. Links are read as ids if they fit
/// the ids, and otherwise as positions in the list of nodes, which networkx 1.x wrote.
///
/// ```
/// use problems::gerrymandering::GraphReader;
///
/// let json = r#"{"nodes": [{"GEOID": "a", "TOTPOP": 11.5}, {"GEOID": "b", "TOTPOP": 5}],
///                "links": [{"source": "a", "target": "b"}]}"#;
/// let (map, notes) = GraphReader::new().id("GEOID").parse(json)?;
/// assert_eq!((map.population(), map.population_key()), (17, Some("TOTPOP")));
/// assert!(notes[1].to_string().contains("the total moved by +0.50"));
/// # Ok::<(), problems::input::InputError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GraphReader<'k> {
    population: Option<&'k str>,
    id: Option<&'k str>,
}

impl<'k> GraphReader<'k> {
    /// Takes the ids from `id`, and the populations from the first of `population`, `TOTPOP` and
    /// `P0010001` that the nodes have.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the attribute that has the populations.
    pub fn population(mut self, key: &'k str) -> Self {
        self.population = Some(key);
        self
    }

    /// Names the attribute that the edges refer to.
    pub fn id(mut self, key: &'k str) -> Self {
        self.id = Some(key);
        self
    }

    /// The map, and the choices that were made in reading it.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not such a graph, or a node has no id or no
    /// population.
    pub fn parse(&self, text: &str) -> Result<(Instance, Vec<Note>), InputError> {
        if text.chars().all(is_blank) {
            return Err(InputError::at(
                1,
                "the input is empty; expected a graph in JSON",
            ));
        }
        let text = without_python_floats(text.trim_end_matches(is_blank));
        let document = Json::parse(&text)?;
        let top = document.members("the graph")?;
        let Some(nodes) = member(&top, "nodes")? else {
            return Err(document.error("the graph has no \"nodes\""));
        };
        let nodes = nodes.items("\"nodes\"", MOST_DISTRICTS)?;
        if nodes.is_empty() {
            return Err(document.error("the list of \"nodes\" is empty"));
        }
        self.read(&nodes, Edges::find(document, &top)?)
    }

    fn read(
        &self,
        nodes: &[Json<'_>],
        edges: Edges<'_>,
    ) -> Result<(Instance, Vec<Note>), InputError> {
        let mut notes = Vec::new();
        let id_key = self.id.unwrap_or("id");
        let key = population_key(nodes, self.population)?;
        if self.population.is_none() {
            notes.push(Note(format!("populations are read from {key:?}")));
        }

        let mut districts = Vec::new();
        let mut names = Names::new();
        let mut rounding = Rounding::default();
        // The population so far, so that an overflow can name its line.
        let mut total = 0;
        for (position, node) in nodes.iter().enumerate() {
            let attributes = attributes_of(*node)?;
            let Some(id) = member(&attributes, id_key)? else {
                let advice = id_advice(nodes, edges)?;
                return Err(node.error(format!("a node has no {}; {advice}", quote(id_key))));
            };
            let district = district(*node, &attributes, id, key, &mut rounding)?;
            if names.insert(compared(id), position).is_some() {
                return Err(node.error(format!("two nodes have the id {}", quote(&district.id))));
            }
            total = add_people(total, district.population).map_err(|cause| node.error(cause))?;
            districts.push(district);
        }
        notes.extend(rounding.note());

        // The links of rustworkx refer to `id`, whichever attribute under `data` names the nodes.
        if self.id.is_some()
            && let Some(own_ids) = ids_beside_data(nodes, id_key)?
        {
            names = own_ids;
        }
        let borders = borders(edges, &names, id_key, &mut notes)?;
        mark_namesakes(&mut districts);
        let mut map = Instance::from_districts(districts, borders)?;
        map.population_key = Some(key.to_owned());
        Ok((map, notes))
    }
}

/// The nodes by their own `id`, if those differ and each node keeps `id_key` under `data`.
fn ids_beside_data(nodes: &[Json<'_>], id_key: &str) -> Result<Option<Names>, InputError> {
    let mut ids = Names::new();
    for (position, node) in nodes.iter().enumerate() {
        let own = node.members("a node")?;
        let (Some(id), None) = (member(&own, "id")?, member(&own, id_key)?) else {
            return Ok(None);
        };
        ids.insert(compared(id), position);
    }
    Ok((ids.len() == nodes.len()).then_some(ids))
}

/// Reads the edges by the nodes' ids, or else by their positions.
fn borders(
    edges: Edges<'_>,
    ids: &Names,
    id_key: &str,
    notes: &mut Vec<Note>,
) -> Result<Vec<(usize, usize)>, InputError> {
    let by_id = edges.borders(ids, id_key);
    let positions: Names = (0..ids.len()).map(|at| (at.to_string(), at)).collect();
    if matches!(edges, Edges::Adjacency(_)) || *ids == positions {
        return by_id;
    }
    match (by_id, edges.borders(&positions, id_key)) {
        (Err(_), Ok(borders)) => {
            let choice = "the links fit the nodes' positions and not their ids, so they are read \
                          as positions";
            notes.push(Note(choice.to_owned()));
            Ok(borders)
        }
        (Ok(borders), Ok(others)) if borders != others => {
            let choice =
                "the links fit the nodes' ids and their positions too, and are read as ids";
            notes.push(Note(choice.to_owned()));
            Ok(borders)
        }
        (by_id, _) => by_id,
    }
}

/// Names the attributes that could be the id: they differ for all nodes, and the edges fit them.
fn id_advice(nodes: &[Json<'_>], edges: Edges<'_>) -> Result<String, InputError> {
    let mut candidates: BTreeMap<String, Names> = BTreeMap::new();
    for (position, node) in nodes.iter().enumerate() {
        for (key, value) in attributes_of(*node)? {
            if position == 0 || candidates.contains_key(&key) {
                candidates
                    .entry(key)
                    .or_default()
                    .insert(compared(value), position);
            }
        }
        candidates.retain(|_, names| names.len() == position + 1);
    }
    let mut fitting = Vec::new();
    for (key, names) in candidates.iter().take(MOST_CANDIDATES) {
        if edges.borders(names, key).is_ok() {
            fitting.push(key.escape_debug().to_string());
        }
    }
    if fitting.is_empty() {
        return Ok("no other attribute fits the edges".to_owned());
    }
    Ok(format!(
        "name the id (with --id) among the attributes that fit the edges: {}",
        fitting.join(", ")
    ))
}

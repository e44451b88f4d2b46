//! Reads the two JSON formats of networkx and GerryChain.

use super::attributes::{district, id_of, population_key};
use super::instance::{MOST_BORDERS, MOST_DISTRICTS, add_people, first_one_sided};
use super::json::{Json, Members, member, without_python_floats};
use super::{District, Instance};
use crate::input::{InputError, is_blank, quote};
use std::borrow::Cow;
use std::collections::HashMap;

impl Instance {
    /// Reads adjacency JSON, or node-link JSON with `edges` or `links`.
    ///
    /// `population` names the attribute. Without it, the first of `population`, `TOTPOP` and
    /// `P0010001` that the nodes have is taken; [`population_key`](Self::population_key) says
    /// which.
    ///
    /// # Errors
    ///
    /// With the line and the cause, if the text is not such a graph, or a node has no population.
    ///
    /// ```
    /// use problems::gerrymandering::Instance;
    ///
    /// let json = r#"{"nodes": [{"id": "a", "TOTPOP": 12.0}, {"id": "b", "TOTPOP": 5}],
    ///                "links": [{"source": "a", "target": "b"}]}"#;
    /// let map = Instance::parse_graph(json, None)?;
    /// assert_eq!((map.population(), map.population_key()), (17, Some("TOTPOP")));
    /// # Ok::<(), problems::input::InputError>(())
    /// ```
    pub fn parse_graph(text: &str, population: Option<&str>) -> Result<Self, InputError> {
        if text.chars().all(is_blank) {
            return Err(InputError::at(
                1,
                "the input is empty; expected a graph in JSON",
            ));
        }
        let text: Cow<'_, str> = without_python_floats(text.trim_end_matches(is_blank));
        let document: Json<'_> = Json::parse(&text)?;
        let top: Members<'_> = document.members("the graph")?;
        let nodes: Json<'_> =
            member(&top, "nodes")?.ok_or_else(|| document.error("the graph has no \"nodes\""))?;
        let nodes: Vec<Json<'_>> = nodes.items("\"nodes\"", MOST_DISTRICTS)?;
        if nodes.is_empty() {
            return Err(document.error("the list of \"nodes\" is empty"));
        }
        let key: &str = population_key(&nodes, population)?;
        let mut reader: Reader<'_> = Reader::default();
        nodes
            .iter()
            .try_for_each(|&node| reader.add_node(node, key))?;
        reader.add_borders(document, &top)?;
        let mut map: Self = Self::from_districts(reader.districts, reader.arcs)?;
        map.population_key = Some(key.to_owned());
        Ok(map)
    }
}

#[derive(Default)]
struct Reader<'t> {
    districts: Vec<District>,
    indices: HashMap<String, usize>,
    total: u64,
    arcs: Vec<(usize, usize)>,
    /// Where each arc stands in the file.
    places: Vec<Json<'t>>,
}

impl<'t> Reader<'t> {
    fn add_node(&mut self, node: Json<'t>, population_key: &str) -> Result<(), InputError> {
        let district: District = district(node, population_key)?;
        if self
            .indices
            .insert(district.id.clone(), self.districts.len())
            .is_some()
        {
            return Err(node.error(format!("two nodes have the id {}", quote(&district.id))));
        }
        self.total =
            add_people(self.total, district.population).map_err(|cause| node.error(cause))?;
        self.districts.push(district);
        Ok(())
    }

    fn add_borders(&mut self, document: Json<'t>, top: &Members<'t>) -> Result<(), InputError> {
        let must_be_mutual: bool = match (
            member(top, "adjacency")?,
            member(top, "edges")?,
            member(top, "links")?,
        ) {
            (Some(lists), None, None) => self.add_adjacency(lists).map(|()| true)?,
            (None, Some(links), None) | (None, None, Some(links)) => {
                self.add_links(links)?;
                member(top, "directed")?.is_some_and(|directed| directed.text() == "true")
            }
            _ => {
                return Err(document.error(
                    "the graph must have exactly one of \"adjacency\", \"edges\" and \"links\"",
                ));
            }
        };
        let Some(at) = must_be_mutual
            .then(|| first_one_sided(&self.arcs))
            .flatten()
        else {
            return Ok(());
        };
        let [from, to] =
            [self.arcs[at].0, self.arcs[at].1].map(|index| quote(&self.districts[index].id));
        Err(self.places[at].error(format!("node {from} has {to} as a neighbour, but {to} does not have {from}; borders have no direction")))
    }

    fn add_adjacency(&mut self, adjacency: Json<'t>) -> Result<(), InputError> {
        let lists: Vec<Json<'t>> = adjacency.items("\"adjacency\"", MOST_DISTRICTS)?;
        if lists.len() != self.districts.len() {
            return Err(adjacency.error(format!(
                "\"adjacency\" has {} lists for {} nodes",
                lists.len(),
                self.districts.len()
            )));
        }
        for (from, list) in lists.into_iter().enumerate() {
            for entry in list.items("a node's neighbours", MOST_BORDERS)? {
                let to: usize = self.end_of(entry, &entry.members("a neighbour")?, "id")?;
                self.add_arc(entry, from, to)?;
            }
        }
        Ok(())
    }

    fn add_links(&mut self, links: Json<'t>) -> Result<(), InputError> {
        links
            .items("the edges", MOST_BORDERS)?
            .into_iter()
            .try_for_each(|link| {
                let ends: Members<'t> = link.members("an edge")?;
                self.add_arc(
                    link,
                    self.end_of(link, &ends, "source")?,
                    self.end_of(link, &ends, "target")?,
                )
            })
    }

    fn end_of(
        &self,
        edge: Json<'t>,
        members: &Members<'t>,
        key: &str,
    ) -> Result<usize, InputError> {
        let value: Json<'t> =
            member(members, key)?.ok_or_else(|| edge.error(format!("an edge has no \"{key}\"")))?;
        let id: String = id_of(value);
        self.indices.get(&id).copied().ok_or_else(|| {
            value.error(format!(
                "an edge leads to {}, which is not a node",
                quote(&id)
            ))
        })
    }

    fn add_arc(&mut self, place: Json<'t>, from: usize, to: usize) -> Result<(), InputError> {
        if self.arcs.len() == MOST_BORDERS {
            return Err(place.error(format!(
                "there are more neighbours than the limit of {MOST_BORDERS}"
            )));
        }
        self.arcs.push((from, to));
        self.places.push(place);
        Ok(())
    }
}

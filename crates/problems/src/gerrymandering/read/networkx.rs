//! Reads the two JSON formats of networkx and GerryChain.

use super::attributes::{district, id_of, population_key};
use super::borders::{MOST_BORDERS, first_one_sided, too_many_borders};
use super::json::{Json, Members, member, without_python_floats};
use crate::gerrymandering::instance::{District, Instance, MOST_DISTRICTS, add_people};
use crate::input::{InputError, is_blank, quote};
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

        let key = population_key(&nodes, population)?;
        let mut reader = Reader::default();
        for node in nodes {
            reader.add_node(node, key)?;
        }
        reader.add_borders(document, &top)?;
        let mut map = Self::from_districts(reader.districts, reader.borders)?;
        map.population_key = Some(key.to_owned());
        Ok(map)
    }
}

/// The part of the map that has been read.
#[derive(Default)]
struct Reader<'t> {
    districts: Vec<District>,
    /// The position in `districts` of each id.
    indices: HashMap<String, usize>,
    /// The population so far, so that an overflow can name its line.
    total: u64,
    borders: Vec<(usize, usize)>,
    /// Where each border stands in the file.
    places: Vec<Json<'t>>,
}

impl<'t> Reader<'t> {
    fn add_node(&mut self, node: Json<'t>, population_key: &str) -> Result<(), InputError> {
        let district = district(node, population_key)?;
        let index = self.districts.len();
        if self.indices.insert(district.id.clone(), index).is_some() {
            return Err(node.error(format!("two nodes have the id {}", quote(&district.id))));
        }
        self.total =
            add_people(self.total, district.population).map_err(|cause| node.error(cause))?;
        self.districts.push(district);
        Ok(())
    }

    fn add_borders(&mut self, document: Json<'t>, top: &Members<'t>) -> Result<(), InputError> {
        let adjacency = member(top, "adjacency")?;
        let edges = member(top, "edges")?;
        let links = member(top, "links")?;
        match (adjacency, edges, links) {
            (Some(lists), None, None) => {
                self.add_adjacency(lists)?;
                self.check_both_ways()
            }
            (None, Some(links), None) | (None, None, Some(links)) => {
                self.add_links(links)?;
                // An undirected graph lists each link only once.
                let directed = member(top, "directed")?;
                if directed.is_some_and(|value| value.text() == "true") {
                    self.check_both_ways()?;
                }
                Ok(())
            }
            _ => Err(document.error(
                "the graph must have exactly one of \"adjacency\", \"edges\" and \"links\"",
            )),
        }
    }

    /// Confirms that both districts of each border list it.
    fn check_both_ways(&self) -> Result<(), InputError> {
        let Some(at) = first_one_sided(&self.borders) else {
            return Ok(());
        };
        let (from, to) = self.borders[at];
        let from = quote(&self.districts[from].id);
        let to = quote(&self.districts[to].id);
        Err(self.places[at].error(format!(
            "node {from} has {to} as a neighbour, but {to} does not have {from}; \
             borders have no direction"
        )))
    }

    /// Reads one list of neighbours for each node.
    fn add_adjacency(&mut self, adjacency: Json<'t>) -> Result<(), InputError> {
        let lists = adjacency.items("\"adjacency\"", MOST_DISTRICTS)?;
        let nodes = self.districts.len();
        if lists.len() != nodes {
            let cause = format!("\"adjacency\" has {} lists for {nodes} nodes", lists.len());
            return Err(adjacency.error(cause));
        }
        for (from, list) in lists.into_iter().enumerate() {
            for entry in list.items("a node's neighbours", MOST_BORDERS)? {
                let to = self.end_of(entry, &entry.members("a neighbour")?, "id")?;
                self.add_border(entry, from, to)?;
            }
        }
        Ok(())
    }

    /// Reads one list of all the edges.
    fn add_links(&mut self, links: Json<'t>) -> Result<(), InputError> {
        for link in links.items("the edges", MOST_BORDERS)? {
            let ends = link.members("an edge")?;
            let from = self.end_of(link, &ends, "source")?;
            let to = self.end_of(link, &ends, "target")?;
            self.add_border(link, from, to)?;
        }
        Ok(())
    }

    /// The index of the district that an edge names under `key`.
    fn end_of(
        &self,
        edge: Json<'t>,
        members: &Members<'t>,
        key: &str,
    ) -> Result<usize, InputError> {
        let Some(value) = member(members, key)? else {
            return Err(edge.error(format!("an edge has no \"{key}\"")));
        };
        let id = id_of(value);
        let Some(&index) = self.indices.get(&id) else {
            let cause = format!("an edge leads to {}, which is not a node", quote(&id));
            return Err(value.error(cause));
        };
        Ok(index)
    }

    fn add_border(&mut self, place: Json<'t>, from: usize, to: usize) -> Result<(), InputError> {
        if self.borders.len() == MOST_BORDERS {
            return Err(place.error(too_many_borders()));
        }
        self.borders.push((from, to));
        self.places.push(place);
        Ok(())
    }
}

//! Reads the edges of a JSON graph.

use super::borders::{MOST_BORDERS, first_one_sided, too_many_borders};
use super::ids::compared;
use super::json::{Json, Members, member};
use crate::gerrymandering::instance::MOST_DISTRICTS;
use crate::input::{InputError, quote};
use std::collections::HashMap;

/// The position of each node, by the name that the edges have for it.
pub(super) type Names = HashMap<String, usize>;

/// The list of edges, in one of networkx's two forms.
#[derive(Clone, Copy)]
pub(super) enum Edges<'t> {
    /// A list of neighbours for each node.
    Adjacency(Json<'t>),
    /// One list of all. An undirected graph has each link only once.
    Links { list: Json<'t>, is_directed: bool },
}

impl<'t> Edges<'t> {
    pub fn find(document: Json<'t>, top: &Members<'t>) -> Result<Self, InputError> {
        let directed = member(top, "directed")?;
        let is_directed = directed.is_some_and(|value| value.text() == "true");
        match (
            member(top, "adjacency")?,
            member(top, "edges")?,
            member(top, "links")?,
        ) {
            (Some(lists), None, None) => Ok(Self::Adjacency(lists)),
            (None, Some(list), None) | (None, None, Some(list)) => {
                Ok(Self::Links { list, is_directed })
            }
            _ => Err(document.error(
                "the graph must have exactly one of \"adjacency\", \"edges\" and \"links\"",
            )),
        }
    }

    /// The borders, as positions of nodes. A list of neighbours names them under `id_key`, or `id`.
    pub fn borders(self, names: &Names, id_key: &str) -> Result<Vec<(usize, usize)>, InputError> {
        let mut reader = Reader {
            names,
            borders: Vec::new(),
            places: Vec::new(),
        };
        match self {
            Self::Adjacency(lists) => {
                reader.add_adjacency(lists, id_key)?;
                reader.check_both_ways()?;
            }
            Self::Links { list, is_directed } => {
                reader.add_links(list)?;
                if is_directed {
                    reader.check_both_ways()?;
                }
            }
        }
        Ok(reader.borders)
    }
}

struct Reader<'t, 'n> {
    names: &'n Names,
    borders: Vec<(usize, usize)>,
    /// Where each border stands in the file.
    places: Vec<Json<'t>>,
}

impl<'t> Reader<'t, '_> {
    /// Confirms that both districts of each border list it.
    fn check_both_ways(&self) -> Result<(), InputError> {
        let Some(at) = first_one_sided(&self.borders) else {
            return Ok(());
        };
        let (from, to) = self.borders[at];
        let [from, to] = [from, to].map(|node| {
            let name = self.names.iter().find(|(_, position)| **position == node);
            quote(name.expect("every node has a name").0)
        });
        Err(self.places[at].error(format!(
            "node {from} has {to} as a neighbour, but {to} does not have {from}; \
             borders have no direction"
        )))
    }

    /// Reads one list of neighbours for each node.
    fn add_adjacency(&mut self, adjacency: Json<'t>, id_key: &str) -> Result<(), InputError> {
        let lists = adjacency.items("\"adjacency\"", MOST_DISTRICTS)?;
        let nodes = self.names.len();
        if lists.len() != nodes {
            let cause = format!("\"adjacency\" has {} lists for {nodes} nodes", lists.len());
            return Err(adjacency.error(cause));
        }
        for (from, list) in lists.into_iter().enumerate() {
            for entry in list.items("a node's neighbours", MOST_BORDERS)? {
                let neighbor = entry.members("a neighbour")?;
                let has_own_key = member(&neighbor, id_key)?.is_some();
                let to = self.end_of(entry, &neighbor, if has_own_key { id_key } else { "id" })?;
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
        let id = compared(value);
        let Some(&index) = self.names.get(&id) else {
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

//! A graph to draw.

use crate::label::{LABEL, grouped, shorten};
use serde_json::{Value, json};

/// More than this would not fit a page, nor could anybody read it.
const MOST_VERTICES: usize = 4000;
const MOST_EDGES: usize = 30_000;

/// A node of a [`Network`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Vertex {
    label: String,
    note: String,
    pub(crate) group: Option<usize>,
    pub(crate) position: Option<(f64, f64)>,
    /// The step at which a wave arrives.
    pub(crate) time: Option<usize>,
}

impl Vertex {
    /// A node with this name.
    pub fn new(label: &str) -> Self {
        Self {
            label: shorten(label, LABEL),
            note: String::new(),
            group: None,
            position: None,
            time: None,
        }
    }

    /// Adds a second line of text.
    pub fn note(self, note: &str) -> Self {
        Self {
            note: shorten(note, LABEL),
            ..self
        }
    }

    /// Colours the node as a member of the group with this number.
    pub fn group(self, group: usize) -> Self {
        Self {
            group: Some(group),
            ..self
        }
    }

    /// Places the node. Unless every node has a place, the page lays the network out by itself.
    pub fn at(self, east: f64, north: f64) -> Self {
        Self {
            position: (east.is_finite() && north.is_finite()).then_some((east, north)),
            ..self
        }
    }

    fn data(&self) -> Value {
        json!({
            "label": self.label,
            "note": self.note,
            "group": self.group,
            "position": self.position,
            "time": self.time,
        })
    }
}

/// A graph to draw: by itself with [`Page::network`](crate::Page::network), or under a wave with
/// [`Trace::on_network`](crate::Trace::on_network), which has an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) edges: Vec<(usize, usize)>,
    given_vertices: usize,
    given_edges: usize,
}

impl Network {
    /// A network whose edges name the vertices by position. It keeps the first 4,000 vertices and
    /// 30,000 edges, and the page says if there were more.
    pub fn new(
        vertices: impl IntoIterator<Item = Vertex>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        Self::within_limits(vertices.into_iter().collect(), edges.into_iter().collect())
    }

    fn within_limits(mut vertices: Vec<Vertex>, mut edges: Vec<(usize, usize)>) -> Self {
        let given_vertices = vertices.len();
        let given_edges = edges.len();
        vertices.truncate(MOST_VERTICES);
        edges.retain(|&(a, b)| a < vertices.len() && b < vertices.len());
        edges.truncate(MOST_EDGES);
        Self {
            vertices,
            edges,
            given_vertices,
            given_edges,
        }
    }

    /// What `network.js` reads.
    pub(crate) fn data(&self) -> Value {
        let vertices: Vec<Value> = self.vertices.iter().map(Vertex::data).collect();
        json!({"vertices": vertices, "edges": self.edges})
    }

    /// A sentence on what was cut off, if anything was.
    pub(crate) fn left_out(&self) -> Option<String> {
        let vertices = self.vertices.len();
        let edges = self.edges.len();
        if vertices == self.given_vertices && edges == self.given_edges {
            return None;
        }
        Some(format!(
            "Only {} of {} nodes and {} of {} edges are drawn.",
            grouped(vertices as u64),
            grouped(self.given_vertices as u64),
            grouped(edges as u64),
            grouped(self.given_edges as u64)
        ))
    }
}

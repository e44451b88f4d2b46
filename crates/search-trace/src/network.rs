//! A graph to draw.

use crate::label::{LABEL, shorten};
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
}

/// A graph to draw: by itself with [`Page::network`](crate::Page::network), or under a wave with
/// [`Trace::on_network`](crate::Trace::on_network), which has an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) edges: Vec<(usize, usize, String)>,
    /// The numbers of vertices and edges that were given.
    given: (usize, usize),
}

impl Network {
    /// A network whose edges name the vertices by position. It keeps the first 4,000 vertices and
    /// 30,000 edges, and the page says if there were more.
    pub fn new(
        vertices: impl IntoIterator<Item = Vertex>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        Self::labelled(
            vertices,
            edges.into_iter().map(|(a, b)| (a, b, String::new())),
        )
    }

    pub(crate) fn labelled(
        vertices: impl IntoIterator<Item = Vertex>,
        edges: impl IntoIterator<Item = (usize, usize, String)>,
    ) -> Self {
        let (mut vertices, mut edges): (Vec<Vertex>, Vec<_>) =
            (vertices.into_iter().collect(), edges.into_iter().collect());
        let given: (usize, usize) = (vertices.len(), edges.len());
        vertices.truncate(MOST_VERTICES);
        edges.retain(|&(a, b, _)| a.max(b) < vertices.len());
        edges.truncate(MOST_EDGES);
        Self {
            vertices,
            edges,
            given,
        }
    }

    /// What `network.js` reads.
    pub(crate) fn data(&self) -> Value {
        let vertex = |Vertex {
                          label,
                          note,
                          group,
                          position,
                          time,
                      }: &Vertex| json!({"label": label, "note": note, "group": group, "position": position, "time": time});
        json!({"vertices": self.vertices.iter().map(vertex).collect::<Vec<Value>>(), "edges": self.edges})
    }

    pub(crate) fn left_out(&self) -> Option<String> {
        let (kept, (vertices, edges)) = ((self.vertices.len(), self.edges.len()), self.given);
        (kept != self.given).then(|| {
            format!(
                "Only {} of {vertices} nodes and {} of {edges} edges are drawn.",
                kept.0, kept.1
            )
        })
    }
}

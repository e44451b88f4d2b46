//! A graph to draw.

use crate::grid::encode;
use crate::label::{LABEL, embedded, grouped, shorten};
use serde_json::{Value, json};

/// More than this would not fit a page, nor could anybody read it.
const MOST_VERTICES: usize = 30_000;
const MOST_EDGES: usize = 120_000;
/// What the labels and notes may take in a page. Beyond that, long ones are cut.
const MOST_TEXT_BYTES: usize = 900_000;
/// Positions are rounded to this many steps along the longer side.
const STEPS_ACROSS: f64 = 1e6;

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
    pub(crate) edges: Vec<(usize, usize)>,
    given_vertices: usize,
    given_edges: usize,
}

impl Network {
    /// A network whose edges name the vertices by position. It keeps the first 30,000 vertices and
    /// 120,000 edges, and the page says if there were more.
    pub fn new(
        vertices: impl IntoIterator<Item = Vertex>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let vertices = Vec::from_iter(vertices);
        let edges = Vec::from_iter(edges);
        let whole = Self {
            given_vertices: vertices.len(),
            given_edges: edges.len(),
            vertices,
            edges,
        };
        whole.first(MOST_VERTICES, MOST_EDGES)
    }

    /// The first `vertices`, with the first `edges` between them.
    pub(crate) fn first(&self, vertices: usize, edges: usize) -> Self {
        let vertices = Vec::from_iter(self.vertices.iter().take(vertices).cloned());
        let is_kept = |&(a, b): &(usize, usize)| a < vertices.len() && b < vertices.len();
        Self {
            edges: self
                .edges
                .iter()
                .copied()
                .filter(is_kept)
                .take(edges)
                .collect(),
            vertices,
            ..*self
        }
    }

    /// What `network.js` reads: a column for each field, with the numbers packed.
    pub(crate) fn data(&self) -> Value {
        let column = |field: fn(&Vertex) -> Option<usize>| {
            let code = |vertex| field(vertex).map_or(0, |number| (number as u32).saturating_add(1));
            encode(self.vertices.iter().map(code))
        };
        let from = encode(self.edges.iter().map(|edge| edge.0 as u32));
        let to = encode(self.edges.iter().map(|edge| edge.1 as u32));
        let [labels, notes] = self.texts();
        json!({
            "labels": labels,
            "notes": notes,
            "groups": column(|vertex| vertex.group),
            "times": column(|vertex| vertex.time),
            "places": self.places(),
            "edges": self.edges.len(),
            "ends": [from, to],
        })
    }

    /// The labels and the notes. If they do not fit whole, a label gets twice the room of a note.
    fn texts(&self) -> [Vec<String>; 2] {
        let vertices = self.vertices.iter();
        let labels = Vec::from_iter(vertices.clone().map(|vertex| vertex.label.clone()));
        let notes = Vec::from_iter(vertices.map(|vertex| vertex.note.clone()));
        if embedded(&json!([labels, notes])).len() <= MOST_TEXT_BYTES {
            return [labels, notes];
        }
        let third = MOST_TEXT_BYTES / 3 / self.vertices.len();
        [(labels, 2 * third), (notes, third)]
            .map(|(texts, most)| texts.iter().map(|text| shorten(text, most)).collect())
    }

    /// The packed steps to the east and to the north, if every vertex has a position.
    fn places(&self) -> Option<[String; 2]> {
        // Halving keeps every difference finite.
        let halved = |vertex: &Vertex| {
            vertex
                .position
                .map(|(east, north)| (east / 2.0, north / 2.0))
        };
        let (east, north): (Vec<f64>, Vec<f64>) =
            self.vertices.iter().map(halved).collect::<Option<_>>()?;
        let axes = [east, north].map(|axis| {
            let least = axis.iter().copied().fold(f64::INFINITY, f64::min);
            Vec::from_iter(axis.iter().map(|value| value - least))
        });
        let side = axes
            .iter()
            .flatten()
            .copied()
            .fold(f64::MIN_POSITIVE, f64::max);
        Some(axes.map(|axis| {
            encode(
                axis.iter()
                    .map(|value| (value / side * STEPS_ACROSS).round() as u32),
            )
        }))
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

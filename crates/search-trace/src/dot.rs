//! Runs in Graphviz's DOT language.

use crate::grid::COLORS;
use crate::layers::Role;
use crate::trace::Recording;
use crate::tree::Kind;

/// Tints of the Okabe-Ito colours, which colour-blind readers can tell apart.
const TINTS: [&str; COLORS] = [
    "#99c7e0", "#f5d999", "#99d8c7", "#ebc9dc", "#f9f4b3", "#d5ecf9",
];
const RIVAL: &str = "#eebf99";

pub(crate) fn render(runs: &[Recording]) -> String {
    let clusters: String = runs
        .iter()
        .enumerate()
        .map(|(number, run)| cluster(number, run))
        .collect();
    let font: &str = "fontname=\"Helvetica\", fontsize=11";
    format!(
        "digraph search {{\n  graph [rankdir=LR, ranksep=0.3, nodesep=0.12, {font}];\n  \
         node [shape=box, style=\"rounded,filled\", height=0.3, {font}];\n  \
         edge [arrowsize=0.5, {font}];\n{clusters}}}\n"
    )
}

fn cluster(number: usize, run: &Recording) -> String {
    let node = |id: usize, text: &str, fill: &str| {
        format!(
            "r{number}n{id} [label={}, fillcolor=\"{fill}\"]",
            quoted(text)
        )
    };
    let edge = |from: usize, to: usize, text: &str| {
        format!(
            "r{number}n{from} -> r{number}n{to} [label={}]",
            quoted(text)
        )
    };
    let caption: String = run
        .left_out()
        .map_or_else(|| run.totals(), |note| format!("{}. {note}", run.totals()));
    let mut lines: Vec<String> = vec![
        format!("label={}", quoted(&caption)),
        "peripheries=0".to_owned(),
    ];
    for (id, kept) in run.tree.nodes.iter().enumerate() {
        let fill: &str = match kept.kind {
            Kind::Branch => "white",
            Kind::DeadEnd => "#dddddd",
            Kind::Solution => TINTS[2],
            Kind::Best => TINTS[1],
            Kind::Pruned => TINTS[3],
        };
        lines.push(node(id, &kept.describe(), fill));
        lines.extend(kept.parent.map(|parent| edge(parent, id, "")));
    }
    for (id, spot) in run.layers.spots.iter().enumerate() {
        let fill: &str = match spot.role {
            Role::Reached(source) => TINTS[source % COLORS],
            Role::Rival => RIVAL,
            Role::State => "white",
            Role::Solution => TINTS[2],
        };
        lines.push(node(id, &spot.describe(), fill));
    }
    lines.extend(
        run.layers
            .arcs
            .iter()
            .map(|(from, to, label)| edge(*from, *to, label)),
    );
    format!(
        "  subgraph cluster_{number} {{\n    {};\n  }}\n",
        lines.join(";\n    ")
    )
}

/// Graphviz reads backslash escapes and HTML entities even in a quoted label.
fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    )
}

//! A run as plain text.

use crate::layers::Layers;
use crate::trace::Recording;
use crate::tree::Node;

pub(crate) fn render(run: &Recording) -> String {
    let lines = tree_lines(&run.tree.nodes)
        .into_iter()
        .chain(layer_lines(&run.layers));
    lines
        .chain([run.totals()])
        .chain(run.left_out())
        .map(|line| line + "\n")
        .collect()
}

fn tree_lines(nodes: &[Node]) -> Vec<String> {
    let mut last_child: Vec<usize> = vec![0; nodes.len()];
    for (position, node) in nodes.iter().enumerate() {
        node.parent.inspect(|&parent| last_child[parent] = position);
    }
    // What each node's children have before their own connector.
    let mut indents: Vec<String> = Vec::new();
    let line = |(position, node): (usize, &Node)| {
        let (indent, connector, below): (&str, &str, &str) = match node.parent {
            None => ("", "", ""),
            Some(parent) if last_child[parent] == position => (&indents[parent], "└─ ", "   "),
            Some(parent) => (&indents[parent], "├─ ", "│  "),
        };
        let line: String = format!("{indent}{connector}{}", node.describe());
        indents.push(format!("{indent}{below}"));
        line
    };
    nodes.iter().enumerate().map(line).collect()
}

fn layer_lines(Layers { spots, arcs, .. }: &Layers) -> Vec<String> {
    let mut arrivals: Vec<Vec<String>> = vec![Vec::new(); spots.len()];
    for (from, to, label) in arcs {
        let from: String = spots[*from].name();
        arrivals[*to].push(if label.is_empty() {
            from
        } else {
            format!("{from} by {label}")
        });
    }
    let mut lines: Vec<String> = Vec::new();
    for (position, (spot, arrivals)) in spots.iter().zip(arrivals).enumerate() {
        if position == 0 || spots[position - 1].layer != spot.layer {
            lines.push(format!("layer {}", spot.layer));
        }
        let origin: String = if arrivals.is_empty() {
            String::new()
        } else {
            format!(" ← {}", arrivals.join("; "))
        };
        lines.push(format!("  {}{origin}", spot.describe()));
    }
    lines
}

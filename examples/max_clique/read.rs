//! Reads DIMACS: `p edge VERTICES EDGES`, then `e A B` for each edge. Comments (`c`) and the weights
//! of vertices (`n`) may stand anywhere.

use petgraph::graph::{NodeIndex, UnGraph};
use problems::input::{InputError, Tokens};

/// The graph, and the choices that were made in reading it.
pub fn parse(text: &str) -> Result<(UnGraph<(), ()>, Vec<String>), InputError> {
    let mut tokens = Tokens::new(text);
    let mut graph = UnGraph::default();
    // The number of edges that the `p` line gives.
    let mut promised = None;
    let mut has_weights = false;
    while let Some(kind) = tokens.next() {
        match (kind, promised) {
            _ if kind.starts_with(['c', 'C']) => tokens.skip_line(),
            ("n" | "N", _) => {
                has_weights = true;
                tokens.skip_line();
            }
            ("p" | "P", None) => {
                tokens.word("the word `edge`")?;
                let vertices = tokens.number("the number of vertices", 0..=20_000)?;
                for _ in 0..vertices {
                    graph.add_node(());
                }
                promised = Some(tokens.number("the number of edges", 0..=i32::MAX as usize)?);
            }
            ("e" | "E", Some(_)) => {
                let a = tokens.number("a vertex", 1..=graph.node_count())?;
                let b = tokens.number("a vertex", 1..=graph.node_count())?;
                graph.add_edge(NodeIndex::new(a - 1), NodeIndex::new(b - 1), ());
            }
            _ => {
                return Err(tokens.error(format!(
                    "expected one `p` line and then `e` lines, but found {kind:?}"
                )));
            }
        }
    }
    let Some(promised) = promised else {
        return Err(tokens.error("the input ends here, before `p edge VERTICES EDGES`"));
    };

    let mut notes = Vec::new();
    if has_weights {
        notes.push("the weights on the `n` lines play no part".to_owned());
    }
    // Some files count each edge in both directions, and some list it in both.
    let found = graph.edge_count();
    let mismatch = format!("the `p` line says {promised} edges, but there are {found}");
    if promised != found {
        if promised != 2 * found && found != 2 * promised {
            return Err(tokens.error(format!("{mismatch}; is the file truncated?")));
        }
        notes.push(format!(
            "{mismatch}; one of the two is taken to count each edge twice"
        ));
    }
    Ok((graph, notes))
}

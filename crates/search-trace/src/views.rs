//! The data that the page's scripts draw. Each `view` names the script that reads it.

use crate::grid::{Arrivals, COLORS, Frame, encode_floor};
use crate::layers::{Layers, Role, Spot};
use crate::network::{Network, Vertex};
use crate::recording::{Backdrop, Recording};
use search_core::Level;
use search_core::bfs::{Cell, Grid};
use serde_json::{Value, json};

/// What the grids of one trace may take in a page.
const MOST_GRID_BYTES: usize = 4_000_000;
const MOST_ROUTE_POINTS: usize = 20_000;
const MOST_LEVEL_ROWS: usize = 40;

/// A picture, and what it leaves out.
pub(crate) type View = (Value, Option<String>);

/// The picture of a run that shares its page with `runs - 1` others.
pub(crate) fn of_run(run: &Recording, backdrop: &Backdrop<'_>, runs: usize) -> View {
    if !run.tree.nodes.is_empty() {
        let data = json!({
            "view": "tree",
            "nodes": run.tree.nodes,
            "solutions": run.tree.solutions,
            "best": run.tree.best,
            "finished": run.stop.is_none(),
        });
        return (data, run.left_out());
    }

    let layers = &run.layers;
    let is_bfs = layers.spots.iter().all(|spot| spot.role != Role::State);
    match backdrop {
        Backdrop::Grid(floor, _) if run.own_wave.is_some() => {
            let waves = [run.own_wave.as_ref(), run.rival_wave.as_ref()];
            grid(floor, waves, &[], MOST_GRID_BYTES / runs)
        }
        Backdrop::Network(network) if is_bfs => {
            let data = wave(layers, on_network(layers, network), false);
            (data, network.left_out().or_else(|| run.left_out()))
        }
        _ => (wave(layers, in_columns(layers), true), run.left_out()),
    }
}

/// The number of a spot's colour, and its entry in the legend.
fn group_of(spot: &Spot) -> (usize, String) {
    match spot.role {
        Role::Reached(source) if source < COLORS => (source, format!("from source {source}")),
        Role::Reached(source) => {
            let color = source % COLORS;
            (color, format!("from source {color}, {}, …", color + COLORS))
        }
        Role::Rival => (COLORS, "rival".to_owned()),
        Role::State => (0, "state".to_owned()),
        Role::Solution => (1, "solution".to_owned()),
    }
}

fn wave(layers: &Layers, network: Network, is_layered: bool) -> Value {
    let mut groups = vec![None; COLORS + 1];
    for spot in &layers.spots {
        let (group, name) = group_of(spot);
        groups[group] = Some(name);
    }
    json!({"view": "network", "network": network.data(), "groups": groups, "layered": is_layered})
}

fn on_network(layers: &Layers, network: &Network) -> Network {
    let mut network = network.clone();
    // The wave's colours replace the user's groups.
    for vertex in &mut network.vertices {
        vertex.group = None;
    }
    for spot in &layers.spots {
        if let Some(vertex) = network.vertices.get_mut(spot.index) {
            vertex.group = Some(group_of(spot).0);
            vertex.time = Some(spot.layer);
        }
    }
    network
}

fn in_columns(layers: &Layers) -> Network {
    let vertex = |spot: &Spot| {
        let mut vertex = Vertex::new(&spot.label).group(group_of(spot).0);
        vertex.time = Some(spot.layer);
        vertex
    };
    Network::labelled(
        layers.spots.iter().map(vertex).collect(),
        layers.edges.clone(),
    )
}

/// Two waves on a floor, and a route. The pixels are made coarser until they fit `most_bytes`.
pub(crate) fn grid(
    floor: &Grid,
    [own, rival]: [Option<&Arrivals>; 2],
    route: &[Cell],
    most_bytes: usize,
) -> View {
    let mut frame = Frame::of(floor);
    let [floor, own, colors, rival] = loop {
        let planes = [
            Some(encode_floor(floor, frame)),
            own.map(|wave| wave.times(frame)),
            own.map(|wave| wave.colors(frame)),
            rival.map(|wave| wave.times(frame)),
        ];
        let bytes: usize = planes.iter().flatten().map(String::len).sum();
        if bytes <= most_bytes {
            break planes;
        }
        frame = frame.coarser(2);
    };

    // A long route is thinned out, but keeps its last cell.
    let stride = route.len().div_ceil(MOST_ROUTE_POINTS).max(1);
    let cells = route.iter().step_by(stride).chain(route.last());
    let points: Vec<_> = cells.map(|&cell| frame.place(cell)).collect();

    let data = json!({
        "view": "grid",
        "width": frame.width,
        "height": frame.height,
        "floor": floor,
        "own": own,
        "colors": colors,
        "rival": rival,
        "route": points,
        "route_length": route.len(),
    });
    let scale = frame.scale;
    let note = format!("Each pixel stands for {scale} × {scale} cells; finer detail is left out.");
    (data, (scale > 1).then_some(note))
}

/// The nodes and prunes at each depth, with depths put together if there are many.
pub(crate) fn levels(levels: &[Level]) -> Value {
    let span = levels.len().div_ceil(MOST_LEVEL_ROWS).max(1);
    let mut rows = Vec::new();
    for (number, levels) in levels.chunks(span).enumerate() {
        let first = number * span;
        let last = first + levels.len() - 1;
        let nodes: u64 = levels.iter().map(Level::nodes).sum();
        let pruned: u64 = levels.iter().map(Level::pruned).sum();
        rows.push(json!({"first": first, "last": last, "nodes": nodes, "pruned": pruned}));
    }
    json!({"view": "levels", "rows": rows})
}

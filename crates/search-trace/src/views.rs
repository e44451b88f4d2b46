//! The data that the page's scripts draw. Each `view` names the script that reads it.

use crate::grid::{Arrivals, COLORS, Frame, encode_floor};
use crate::layers::{Layers, Role, Spot};
use crate::trace::{Backdrop, Recording};
use crate::{Network, Vertex};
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
    let (layers, tree) = (&run.layers, &run.tree);
    if !tree.nodes.is_empty() {
        let (nodes, solutions, best) = (&tree.nodes, tree.solutions, &tree.best);
        let data: Value = json!({"view": "tree", "nodes": nodes, "solutions": solutions, "best": best, "finished": run.stop.is_none()});
        return (data, run.left_out());
    }
    match (backdrop, &run.arrivals) {
        (Backdrop::Grid(floor, _), [own, rival]) if own.is_some() => {
            grid(floor, [own, rival], &[], MOST_GRID_BYTES / runs)
        }
        (Backdrop::Network(network), _)
            if layers.spots.iter().all(|spot| spot.role != Role::State) =>
        {
            (
                wave(layers, on_network(layers, network), false),
                network.left_out().or_else(|| run.left_out()),
            )
        }
        _ => (wave(layers, in_columns(layers), true), run.left_out()),
    }
}

/// The legend's entry for a spot, and the number of its colour.
fn group_of(spot: &Spot) -> (usize, String) {
    match spot.role {
        Role::Reached(source) if source < COLORS => (source, format!("from source {source}")),
        Role::Reached(source) => (
            source % COLORS,
            format!(
                "from source {}, {}, …",
                source % COLORS,
                source % COLORS + COLORS
            ),
        ),
        Role::Rival => (COLORS, "rival".to_owned()),
        Role::State => (0, "state".to_owned()),
        Role::Solution => (1, "solution".to_owned()),
    }
}

fn wave(layers: &Layers, network: Network, is_layered: bool) -> Value {
    let mut groups: Vec<Option<String>> = vec![None; COLORS + 1];
    layers
        .spots
        .iter()
        .map(group_of)
        .for_each(|(group, name)| groups[group] = Some(name));
    json!({"view": "network", "network": network.data(), "groups": groups, "layered": is_layered})
}

fn on_network(layers: &Layers, network: &Network) -> Network {
    let mut network: Network = network.clone();
    network
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.group = None);
    for spot in &layers.spots {
        if let Some(vertex) = network.vertices.get_mut(spot.index) {
            (vertex.group, vertex.time) = (Some(group_of(spot).0), Some(spot.layer));
        }
    }
    network
}

fn in_columns(layers: &Layers) -> Network {
    let vertex = |spot: &Spot| {
        let mut vertex: Vertex = Vertex::new(&spot.label).group(group_of(spot).0);
        vertex.time = Some(spot.layer);
        vertex
    };
    Network::labelled(layers.spots.iter().map(vertex), layers.arcs.iter().cloned())
}

/// Two waves on a floor, and a route. The pixels are made coarser until they fit `most_bytes`.
pub(crate) fn grid(
    floor: &Grid,
    [own, rival]: [&Option<Arrivals>; 2],
    route: &[Cell],
    most_bytes: usize,
) -> View {
    let mut frame: Frame = Frame::of(floor);
    let planes: [Option<String>; 4] = loop {
        let planes: [Option<String>; 4] = [
            Some(encode_floor(floor, frame)),
            own.as_ref().map(|wave| wave.times(frame)),
            own.as_ref().map(|wave| wave.colors(frame)),
            rival.as_ref().map(|wave| wave.times(frame)),
        ];
        if planes.iter().flatten().map(String::len).sum::<usize>() <= most_bytes {
            break planes;
        }
        frame = frame.coarser(2);
    };
    let stride: usize = route.len().div_ceil(MOST_ROUTE_POINTS).max(1);
    let points: Vec<(usize, usize)> = route
        .iter()
        .step_by(stride)
        .chain(route.last())
        .map(|&cell| frame.place(cell))
        .collect();
    let (
        [floor, own, colors, rival],
        Frame {
            width,
            height,
            scale,
        },
    ) = (planes, frame);
    let data: Value = json!({
        "view": "grid", "width": width, "height": height, "floor": floor, "own": own, "colors": colors,
        "rival": rival, "route": points, "route_length": route.len(),
    });
    (
        data,
        (scale > 1).then(|| {
            format!("Each pixel stands for {scale} × {scale} cells; finer detail is left out.")
        }),
    )
}

/// The nodes and prunes at each depth, with depths put together if there are many.
pub(crate) fn levels(levels: &[Level]) -> Value {
    let span: usize = levels.len().div_ceil(MOST_LEVEL_ROWS).max(1);
    let row = |(number, levels): (usize, &[Level])| {
        let (nodes, pruned): (u64, u64) = (
            levels.iter().map(Level::nodes).sum(),
            levels.iter().map(Level::pruned).sum(),
        );
        json!({"first": number * span, "last": number * span + levels.len() - 1, "nodes": nodes, "pruned": pruned})
    };
    json!({"view": "levels", "rows": levels.chunks(span).enumerate().map(row).collect::<Vec<Value>>()})
}

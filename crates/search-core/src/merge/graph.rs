//! The layered graph, kept whole, with its dead ends removed.
//!
//! Solutions may lie at any depth. So that every one is a path through all the layers, node 0 of
//! each layer means "done": a solution has an arc to the next layer's, and so has "done" itself.
//! The model's states are the nodes from 1 up.

use super::Merge;
use super::layer::Layer;
use crate::Stop;
use crate::run::{Run, bytes_of};

pub(super) const DONE: usize = 0;
pub(super) const ROOT: usize = 1;

#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub from: u32,
    pub to: u32,
    /// The position among the state's choices. It means nothing on the way to "done".
    pub choice: usize,
    pub weight: i64,
}

/// The arcs that leave one layer, sorted by the node that they leave, then in the model's order.
pub(super) struct Arcs {
    pub list: Vec<Arc>,
    /// The number of nodes in the layer that they leave, and in the one that they enter.
    pub widths: (usize, usize),
}

impl Arcs {
    pub fn leaving(&self, node: usize) -> &[Arc] {
        let rest: &[Arc] =
            &self.list[self.list.partition_point(|arc| (arc.from as usize) < node)..];
        &rest[..rest.partition_point(|arc| arc.from as usize == node)]
    }
}

pub(super) struct Graph {
    pub layers: Vec<Arcs>,
    pub bytes: usize,
}

impl Graph {
    pub fn build<M: Merge>(
        model: &M,
        weigh: impl Fn(&M::State, &M::Choice) -> i64,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        let mut graph: Self = Self {
            layers: Vec::new(),
            bytes: 0,
        };
        let mut layer: Layer<'_, M> = Layer::root(model, run)?;
        // If the heaviest arcs of all layers add up without overflow, every total does.
        let mut heaviest_total: i64 = 0;
        while layer.len() > 0 {
            let width: usize = layer.len() + 1;
            let finishing = (0..)
                .zip([true].into_iter().chain(layer.solutions()))
                .filter(|node| node.1);
            let mut list: Vec<Arc> = finishing
                .map(|(from, _)| Arc {
                    from,
                    to: DONE as u32,
                    choice: 0,
                    weight: 0,
                })
                .collect();
            layer.descend(&weigh, run, |step| {
                let (from, to): (u32, u32) = (step.from as u32 + 1, step.to as u32 + 1);
                list.push(Arc {
                    from,
                    to,
                    choice: step.choice,
                    weight: step.weight,
                });
                graph.bytes + bytes_of(&list)
            })?;
            // Two sorted runs. The sort is stable, so a solution comes before its children.
            list.sort_by_key(|arc| arc.from);
            list.shrink_to_fit();
            let heaviest: u64 = list
                .iter()
                .map(|arc| arc.weight.unsigned_abs())
                .max()
                .unwrap_or(0);
            heaviest_total = heaviest_total
                .checked_add_unsigned(heaviest)
                .ok_or(Stop::Overflow)?;
            graph.bytes += bytes_of(&list) + size_of::<Arcs>();
            graph.layers.push(Arcs {
                list,
                widths: (width, layer.len() + 1),
            });
        }
        graph.remove_dead_ends(run)?;
        Ok(graph)
    }

    fn remove_dead_ends(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let mut alive: Vec<bool> = vec![true];
        for arcs in self.layers.iter_mut().rev() {
            run.tick()?;
            arcs.list.retain(|arc| alive[arc.to as usize]);
            alive.clear();
            alive.resize(arcs.widths.0, false);
            arcs.list
                .iter()
                .for_each(|arc| alive[arc.from as usize] = true);
        }
        Ok(())
    }
}

//! Lists the paths of the graph in the model's order, never entering a dead end.

use super::Merge;
use super::graph::{Arc, DONE, Graph, ROOT};
use super::meeting::Meeting;
use crate::Stop;
use crate::backtrack::{ChoiceTree, Solution};
use crate::run::{Run, Source};
use crate::tree::replay;
use std::ops::RangeInclusive;

/// A range of totals, and the means to tell which paths can end in it.
pub(super) struct Filter {
    range: RangeInclusive<i64>,
    meeting: Meeting<()>,
}

impl Filter {
    pub fn new(
        graph: &Graph,
        mut meeting: Meeting<()>,
        range: RangeInclusive<i64>,
        run: &mut Run<'_>,
    ) -> Result<Self, Stop> {
        meeting.narrow(graph, &range, run)?;
        Ok(Self { range, meeting })
    }
}

/// A node on the current path.
struct Frame {
    node: usize,
    total: i64,
    arcs_tried: usize,
}

pub(super) struct Paths {
    graph: Graph,
    filter: Option<Filter>,
    stack: Vec<Frame>,
    choices: Vec<usize>,
}

impl Paths {
    pub fn new(graph: Graph, filter: Option<Filter>) -> Self {
        Self {
            graph,
            filter,
            stack: vec![Frame {
                node: ROOT,
                total: 0,
                arcs_tried: 0,
            }],
            choices: Vec::new(),
        }
    }

    /// The next solution and its total.
    pub fn next<M: Merge>(
        &mut self,
        model: &M,
        run: &mut Run<'_>,
    ) -> Result<Option<(SolutionOf<M>, i64)>, Stop> {
        while let Some(depth) = self.stack.len().checked_sub(1) {
            run.tick()?;
            let frame: &mut Frame = &mut self.stack[depth];
            let Some(&Arc {
                to, choice, weight, ..
            }) = self.graph.layers[depth]
                .leaving(frame.node)
                .get(frame.arcs_tried)
            else {
                self.stack.pop();
                self.choices.pop();
                continue;
            };
            frame.arcs_tried += 1;
            let (node, total): (usize, i64) = (to as usize, frame.total + weight);
            if let Some(Filter { range, meeting }) = &self.filter
                && !meeting.can_end_within(range, depth + 1, node, total)
            {
                continue;
            }
            if node == DONE {
                // The graph kept one state for each key. Replaying gives this path's own.
                let (state, choices) = replay(ChoiceTree(model), &self.choices, &mut || run.tick())?
                    .expect("two states with one key have different futures; search_core::check shows where");
                return Ok(Some((Solution::new(state, choices), total)));
            }
            self.stack.push(Frame {
                node,
                total,
                arcs_tried: 0,
            });
            self.choices.push(choice);
        }
        Ok(None)
    }
}

pub(super) type SolutionOf<M> =
    Solution<<M as crate::backtrack::Backtrack>::State, <M as crate::backtrack::Backtrack>::Choice>;

/// Builds the graph when the first solution is asked for.
pub(super) struct Listing<'m, M, F> {
    pub model: &'m M,
    pub prepare: F,
    pub paths: Option<Paths>,
}

impl<M: Merge, F: Fn(&mut Run<'_>) -> Result<Paths, Stop>> Source<SolutionOf<M>>
    for Listing<'_, M, F>
{
    fn next(&mut self, run: &mut Run<'_>) -> Result<Option<SolutionOf<M>>, Stop> {
        let paths: &mut Paths = match &mut self.paths {
            Some(paths) => paths,
            None => self.paths.insert((self.prepare)(run)?),
        };
        Ok(paths.next(self.model, run)?.map(|(solution, _)| solution))
    }
}

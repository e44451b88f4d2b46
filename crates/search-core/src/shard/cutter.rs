//! Moves about the top of a tree, and parts nodes from their children.

use super::piece::{Child, Fork, Subtrees};
use crate::run::{Run, Stop};
use crate::tree::Tree;

/// With this many pieces in each shard, the large and the small ones even out.
const PIECES_PER_SHARD: usize = 256;
const MOST_PIECES: usize = 1 << 20;
/// A plan cannot afford a piece for each of more siblings than this.
pub(super) const WIDEST: usize = 1 << 22;
/// A generous figure for a fork, and for the pieces and the step that may come with it.
const BYTES_PER_FORK: usize = 256;

type Choices<'t, T> = Box<dyn Iterator<Item = <T as Tree>::Choice> + 't>;

/// One step of the path to the current node.
struct Step<'t, T: Tree> {
    to: Child,
    /// Going on with these, instead of starting again, keeps the work on a wide node linear.
    later_choices: Choices<'t, T>,
    undo: T::Undo,
}

/// The forks so far, and a current node among them or their children.
pub(super) struct Cutter<'t, T: Tree> {
    pub tree: T,
    pub shards: usize,
    pub forks: Vec<Fork>,
    /// How many choices have been applied: a measure of work that is the same on every machine.
    pub moves: usize,
    state: T::State,
    path: Vec<Step<'t, T>>,
}

impl<'t, T: Tree + 't> Cutter<'t, T> {
    /// Splits the root, and returns its children too.
    pub fn start(tree: T, shards: usize, run: &mut Run<'_>) -> Result<(Self, Subtrees), Stop> {
        let mut cutter = Self {
            tree,
            shards,
            forks: Vec::new(),
            moves: 0,
            state: tree.root(),
            path: Vec::new(),
        };
        let children = cutter.split_current_node(run)?;
        Ok((cutter, children))
    }

    /// The number of subtrees to aim for.
    pub fn enough(&self) -> usize {
        let wanted = self.shards.saturating_mul(PIECES_PER_SHARD);
        wanted.min(MOST_PIECES)
    }

    /// Makes `node` a fork, and returns its children.
    pub fn split(&mut self, node: Child, run: &mut Run<'_>) -> Result<Subtrees, Stop> {
        self.go_to(node, run)?;
        self.split_current_node(run)
    }

    /// About how many nodes the subtree of `node` has. It is 1 if the tree cannot tell.
    pub fn size(&mut self, node: Child, run: &mut Run<'_>) -> Result<f64, Stop> {
        self.go_to(node, run)?;
        Ok(self.tree.subtree_size(&self.state).unwrap_or(1.0))
    }

    fn split_current_node(&mut self, run: &mut Run<'_>) -> Result<Subtrees, Stop> {
        let mut width = 0;
        for _ in self.tree.choices(&self.state) {
            width += 1;
            run.tick()?;
            if width % WIDEST == 0 {
                // The choices may be endless. Stop once a shard's part is past the node limit.
                run.nodes_allowed((width / self.shards) as u64)?;
            }
        }
        let parent = self.forks.len();
        run.hold((parent + 1) * BYTES_PER_FORK)?;
        self.forks.push(Fork {
            place: self.path.last().map(|step| step.to),
            depth: self.path.len(),
        });
        let indices = 0..width;
        Ok(Subtrees { parent, indices })
    }

    /// Makes `node` the current node, by the shortest way.
    fn go_to(&mut self, node: Child, run: &mut Run<'_>) -> Result<(), Stop> {
        // Find the fork at which the way to `node` leaves the current path.
        let mut way_down = Vec::new();
        let mut turn = node;
        while !self.passes_through(turn.parent)
            && let Some(above) = self.forks[turn.parent].place
        {
            way_down.push(turn);
            turn = above;
        }

        // Climb to a child of that fork, and change over to the right one.
        let depth = self.forks[turn.parent].depth;
        while self.path.len() > depth + 1 {
            drop(self.step_up(run)?);
        }
        match self.path.get(depth).map(|step| step.to.index) {
            None => self.step_down(turn, run)?,
            Some(index) if index == turn.index => {}
            Some(index) if index < turn.index => {
                let later_choices = self.step_up(run)?;
                self.take(turn, later_choices, turn.index - index - 1, run)?;
            }
            Some(_) => {
                drop(self.step_up(run)?);
                self.step_down(turn, run)?;
            }
        }

        for child in way_down.into_iter().rev() {
            self.step_down(child, run)?;
        }
        Ok(())
    }

    fn passes_through(&self, fork: usize) -> bool {
        let step = self.path.get(self.forks[fork].depth);
        step.is_some_and(|step| step.to.parent == fork)
    }

    /// Undoes the last step, and returns the choices after it.
    fn step_up(&mut self, run: &mut Run<'_>) -> Result<Choices<'t, T>, Stop> {
        let step = self.path.pop().expect("only the root has no parent");
        self.tree.undo(&mut self.state, step.undo);
        run.tick()?;
        Ok(step.later_choices)
    }

    fn step_down(&mut self, to: Child, run: &mut Run<'_>) -> Result<(), Stop> {
        let choices = Box::new(self.tree.choices(&self.state));
        self.take(to, choices, to.index, run)
    }

    /// Passes over `skipped` of the `choices`, and applies the next one, which leads to `to`.
    fn take(
        &mut self,
        to: Child,
        mut choices: Choices<'t, T>,
        skipped: usize,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        for _ in 0..skipped {
            choices.next();
            run.tick()?;
        }
        let choice = choices.next().ok_or(Stop::ModelChanged)?;
        run.tick()?;
        let undo = self.tree.apply(&mut self.state, choice);
        self.moves += 1;
        self.path.push(Step {
            to,
            later_choices: choices,
            undo,
        });
        run.tick()
    }
}

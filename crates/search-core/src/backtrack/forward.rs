//! The methods that a wrapper passes on to the model in its field `model`.

/// The body of a wrapper's `impl Backtrack`, apart from the labels and `draw_state`. It takes the
/// wrapper's type parameters, the model's first.
macro_rules! forward_backtrack {
    ($Model:ident $(, $Other:ident)*) => {
        type State = $Model::State;
        type Choice = $Model::Choice;
        type Undo = $Model::Undo;

        fn root(&self) -> Self::State {
            self.model.root()
        }

        #[inline]
        fn choices(
            &self,
            state: &Self::State,
        ) -> impl Iterator<Item = Self::Choice> + use<'_, $Model $(, $Other)*> {
            self.model.choices(state)
        }

        #[inline]
        fn apply(&self, state: &mut Self::State, choice: Self::Choice) -> Self::Undo {
            self.model.apply(state, choice)
        }

        #[inline]
        fn undo(&self, state: &mut Self::State, undo: Self::Undo) {
            self.model.undo(state, undo);
        }

        #[inline]
        fn is_solution(&self, state: &Self::State) -> bool {
            self.model.is_solution(state)
        }

        fn explain_dead_end(&self, state: &Self::State) -> String {
            self.model.explain_dead_end(state)
        }

        #[inline]
        fn heap_bytes(&self, state: &Self::State) -> usize {
            self.model.heap_bytes(state)
        }

        #[inline]
        fn undo_bytes(&self, state: &Self::State) -> usize {
            self.model.undo_bytes(state)
        }
    };
}

/// The body of a wrapper's `impl Optimize`, apart from `bound`.
macro_rules! forward_optimize {
    ($Model:ident) => {
        type Score = $Model::Score;

        #[inline]
        fn direction(&self) -> $crate::Direction {
            self.model.direction()
        }

        #[inline]
        fn score(&self, state: &Self::State) -> Self::Score {
            self.model.score(state)
        }
    };
}

pub(crate) use {forward_backtrack, forward_optimize};

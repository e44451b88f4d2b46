//! Decides which rounds of a search are worth starting threads for.

use std::time::Duration;

/// So many rounds get threads in any case, since a tiny one may be followed by a huge one.
const FIRST_ROUNDS: usize = 8;

/// Starting a helper and waiting for it takes about a twentieth of this.
const LONG_ROUND: Duration = Duration::from_millis(2);

/// After the first rounds, one thread works alone until a round is long. Rounds only grow.
#[derive(Default)]
pub(crate) struct Pace {
    rounds: usize,
    are_long: bool,
}

impl Pace {
    pub fn wants_threads(&self) -> bool {
        self.rounds < FIRST_ROUNDS || self.are_long
    }

    pub fn note_round(&mut self, time: Duration) {
        self.rounds += 1;
        if self.rounds >= FIRST_ROUNDS && time >= LONG_ROUND {
            self.are_long = true;
        }
    }
}

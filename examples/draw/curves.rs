//! Searches that improve one solution step by step.

use super::Render;
use super::orchard::Orchard;
use search_core::{Settings, local};
use search_trace::Trace;

const STEPS: u64 = 100_000;

/// Hill climbing and then simulated annealing, from one start.
pub fn annealing(render: Render) -> String {
    let mut trace = Trace::new().scores_in("metre", "metres");
    let mut settings = Settings::new().observer(&mut trace);

    settings.note("Hill climbing makes no move that does harm, and is soon stuck.");
    let search = local::search(&Orchard).settings(&mut settings);
    _ = search.steps(STEPS).climb();

    settings.note("Annealing makes some moves that do harm, and fewer as it cools.");
    let search = local::search(&Orchard).settings(&mut settings);
    _ = search.steps(STEPS).anneal();
    drop(settings);

    render(&trace, "A short tour of the 40 trees of an orchard")
}

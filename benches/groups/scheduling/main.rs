//! The examples `tsptw` and `talent` against rpid and ddo. `SCHEDULING` may name a folder with the
//! folders `tsptw` and `talent`, whose files then replace the generated instances.

#[allow(dead_code)]
#[path = "../../../examples/talent"]
mod talent {
    pub mod film;
    pub mod model;
    pub mod read;
}
#[path = "../../../examples/tsptw"]
#[allow(dead_code)]
mod tsptw {
    pub mod model;
    pub mod places;
    pub mod read;
}
mod generate;
mod with_ddo;
mod with_rpid;

use benches::timer::{Contestant, compare};
use problems::input::{self, InputError};
use search_core::beam;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use with_rpid::Model;

/// With this set, the process runs one solver on one family, to measure its memory.
const ONLY: &str = "SCHEDULING_ONLY";

type Solver<M> = (&'static str, fn(&M) -> Option<u64>);

fn by_beam<M: Model>(model: &M) -> Option<u64> {
    let best = beam::search(model).best().finished().unwrap()?;
    Some(best.into_parts().1.into())
}

fn solvers<M: Model>() -> Vec<Solver<M>> {
    vec![
        ("search-core", by_beam),
        ("rpid, CABS", with_rpid::cabs),
        ("rpid, A*", with_rpid::astar),
    ]
}

fn read_all<M>(folder: &Path, read: fn(&str) -> Result<M, InputError>) -> Vec<M> {
    let files = folder.read_dir().expect("SCHEDULING has both folders");
    let read = |path| input::read_file(path, read).unwrap();
    files.map(|file| read(file.unwrap().path())).collect()
}

fn race<M>(family: &str, models: &[M], solvers: &[Solver<M>]) {
    if let Ok(wanted) = std::env::var(ONLY) {
        for (name, solve) in solvers {
            if wanted == format!("{family}, {name}") {
                models.iter().for_each(|model| _ = black_box(solve(model)));
                print_peak_memory(&wanted);
            }
        }
        return;
    }
    let solve_all = |&(_, solve): &Solver<M>| move || models.iter().map(solve).collect::<Vec<_>>();
    let runs: Vec<_> = solvers.iter().map(solve_all).collect();
    let mut contestants: Vec<Contestant<'_, _>> = Vec::new();
    for ((name, _), run) in solvers.iter().zip(&runs) {
        contestants.push((name, run));
    }
    compare(
        &format!("{family}, {} instances", models.len()),
        &contestants,
    );
    for (name, _) in solvers {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let status = command.env(ONLY, format!("{family}, {name}")).status();
        assert!(status.unwrap().success());
    }
}

/// Only Linux tells.
fn print_peak_memory(name: &str) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("  peak memory of {name}: {}", peak.trim());
    }
}

fn main() {
    let (tours, films) = match std::env::var_os("SCHEDULING") {
        Some(folder) => (
            read_all(&Path::new(&folder).join("tsptw"), tsptw::read::places),
            read_all(&Path::new(&folder).join("talent"), talent::read::film),
        ),
        None => {
            let random = &mut fastrand::Rng::with_seed(1);
            (
                (0..10).map(|_| generate::places(40, 80, random)).collect(),
                (0..10).map(|_| generate::film(18, 8, random)).collect(),
            )
        }
    };
    race("tsptw", &tours, &solvers());
    let mut solvers = solvers();
    solvers.push(("ddo", with_ddo::least_pay));
    race("talent", &films, &solvers);
}

//! The private models against the checker.

use super::balanced::Balanced;
use super::compact::Compact;
use super::shapes::Shapes;
use super::sweep::Sweep;
use crate::districts::Instance;
use crate::gerrymandering::Instance as Map;
use search_core::Settings;
use search_core::check::Checker;

#[test]
fn the_models_pass_the_checker() {
    let people = [4001, 9000, 2500, 0, 7000, 7333, 1000, 9999];
    let ring = (0..6).map(|at| (at, (at + 1) % 6));
    let borders: Vec<_> = ring.chain([(6, 0), (6, 3), (7, 5), (1, 4)]).collect();
    // Fewer borders cut the map into parts.
    for count in 6..=borders.len() {
        let map = Map::new(people, borders[..count].to_vec()).unwrap();
        let task = Instance::new(&map, 3).unwrap();
        let task = task.with_tolerance("40%".parse().unwrap());
        let settings = &mut Settings::new();
        let sweep = Sweep::new(&task, &[3, 0, 7, 1, 2, 6, 5, 4], settings).unwrap();

        let checker = Checker::new();
        assert!(checker.weighted(&Shapes(&sweep)).unwrap().is_complete());
        let balanced = Balanced::<u32, 4>::new(&sweep, settings).unwrap();
        assert!(checker.weighted(&balanced).unwrap().is_complete());
        let compact = Compact::new(sweep, settings).unwrap();
        assert!(checker.dominance(&compact).unwrap().is_complete());
    }
}

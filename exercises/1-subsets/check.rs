//! The tests of exercise 1. They run on the starter and on the solution.

use super::Party;
use search_core::subset;

#[test]
fn two_quiet_guests_beat_one_who_quarrels_with_both() {
    let party = Party {
        fun: vec![3, 5, 4],
        quarrels: vec![(0, 1), (1, 2)],
    };
    let count = subset::search(&party).count().finished();
    assert_eq!(
        count,
        Ok(5),
        "the parties are {{}}, {{0}}, {{1}}, {{2}} and {{0, 2}}"
    );

    let best = subset::search(&party).best().finished().unwrap().unwrap();
    assert_eq!(*best.score(), 7, "guests 0 and 2 bring 3 + 4");
}

#[test]
fn random_parties_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(1);
    for guests in 2..=10 {
        let fun = (0..guests).map(|_| random.u32(1..20)).collect();
        let mut quarrels = Vec::new();
        for one in 0..guests {
            let other = (one + random.usize(1..guests)) % guests;
            quarrels.push((one, other));
        }
        let party = Party { fun, quarrels };
        let totals = fun_of_every_party(&party);

        let count = subset::search(&party).count().finished().unwrap();
        assert_eq!(
            count as usize,
            totals.len(),
            "the number of parties for {party:?}"
        );
        let best = subset::search(&party).best().finished().unwrap().unwrap();
        assert_eq!(
            Some(best.score()),
            totals.iter().max(),
            "the most fun for {party:?}"
        );
    }
}

fn fun_of_every_party(party: &Party) -> Vec<u32> {
    let mut lists = vec![Vec::new()];
    for guest in 0..party.fun.len() {
        let quarrels_with = |&other: &usize| {
            party.quarrels.contains(&(guest, other)) || party.quarrels.contains(&(other, guest))
        };
        for mut list in lists.clone() {
            if !list.iter().any(quarrels_with) {
                list.push(guest);
                lists.push(list);
            }
        }
    }
    let total = |list: &Vec<usize>| list.iter().map(|&guest| party.fun[guest]).sum();
    lists.iter().map(total).collect()
}

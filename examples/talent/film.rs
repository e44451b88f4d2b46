//! The scenes and the actors. A set of either is a `u64`.

use search_core::subset::BitSet;

pub const MOST_SCENES: usize = 64;
pub const MOST_ACTORS: usize = 64;

/// All the scenes of the script that have one cast. Some best schedule shoots them in a row.
#[derive(Debug, Default)]
pub struct Scene {
    /// Their positions in the script.
    pub parts: Vec<usize>,
    pub cast: u64,
    pub days: u64,
    /// What the cast earns in those days.
    pub pay: u64,
    /// The other scenes that need all of this cast.
    pub contained_in: u64,
}

#[derive(Debug)]
pub struct Film {
    pub scenes: Vec<Scene>,
    fees: ByteTables,
    casts: ByteTables,
}

impl Film {
    /// `script` has the cast and the days of each scene, and `fees` each actor's daily fee.
    pub fn new(script: &[(u64, u64)], fees: &[u64]) -> Self {
        // Join the scenes that have the same cast.
        let mut casts = Vec::new();
        let mut scenes: Vec<Scene> = Vec::new();
        for (part, &(cast, days)) in script.iter().enumerate() {
            let same = casts.iter().position(|&other| other == cast);
            let at = same.unwrap_or(casts.len());
            if same.is_none() {
                casts.push(cast);
                scenes.push(Scene::default());
            }
            scenes[at].parts.push(part);
            scenes[at].cast = cast;
            scenes[at].days += days;
        }

        for scene in &mut scenes {
            let fee: u64 = scene.cast.into_items().map(|actor| fees[actor]).sum();
            scene.pay = scene.days * fee;
            let is_larger =
                |&at: &usize| casts[at] != scene.cast && scene.cast.is_subset(&casts[at]);
            scene.contained_in = u64::from_items((0..casts.len()).filter(is_larger));
        }
        Self {
            scenes,
            fees: byte_tables(fees, |a, b| a + b),
            casts: byte_tables(&casts, |a, b| a | b),
        }
    }

    /// What these actors earn together in a day.
    #[inline]
    pub fn daily_fee(&self, actors: u64) -> u64 {
        look_up(&self.fees, actors).sum()
    }

    /// The actors who are in any of these scenes.
    #[inline]
    pub fn cast_of(&self, scenes: u64) -> u64 {
        look_up(&self.casts, scenes).fold(0, |a, b| a | b)
    }
}

/// For each eight items, the combined value of each of their subsets. A set then takes one look-up
/// for each of its bytes, and not one for each member.
type ByteTables = Vec<[u64; 256]>;

fn byte_tables(values: &[u64], combine: fn(u64, u64) -> u64) -> ByteTables {
    let mut tables = Vec::new();
    for eight in values.chunks(8) {
        let mut table = [0; 256];
        for subset in 1..1_usize << eight.len() {
            let first = subset.trailing_zeros() as usize;
            table[subset] = combine(eight[first], table[subset - (1 << first)]);
        }
        tables.push(table);
    }
    tables
}

#[inline]
fn look_up(tables: &ByteTables, set: u64) -> impl Iterator<Item = u64> {
    let bytes = tables.iter().zip(set.to_le_bytes());
    bytes.map(|(table, byte)| table[usize::from(byte)])
}

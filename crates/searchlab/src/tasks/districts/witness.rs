//! A plan and a histogram, as `--explain`, `--json` and a report show them.

use crate::output::Witness;
use crate::tasks::map::{self, Member};
use indicatif::HumanCount;
use problems::districts::Plan;
use problems::gerrymandering::Instance as Map;
use search_trace::Page;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
pub struct Districts<'a> {
    districts: Vec<District<'a>>,
}

#[derive(Serialize)]
struct District<'a> {
    population: u64,
    deviation_percent: f64,
    units: Vec<Member<'a>>,
}

impl<'a> Districts<'a> {
    pub fn new(map: &'a Map, plan: &Plan) -> Self {
        let mut districts = Vec::new();
        for &population in plan.populations() {
            districts.push(District {
                population,
                deviation_percent: deviation_percent(map, plan, population),
                units: Vec::new(),
            });
        }
        for (index, unit) in map.graph().node_weights().enumerate() {
            let district = &mut districts[plan.district_of(index)];
            district.units.push(Member::new(unit));
        }
        Self { districts }
    }
}

impl Witness for Districts<'_> {
    fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        for (number, district) in (1..).zip(&self.districts) {
            writeln!(
                out,
                "district {number}: population {}, deviation {:+.3}%",
                district.population, district.deviation_percent
            )?;
            for unit in &district.units {
                unit.explain(out)?;
            }
        }
        Ok(())
    }
}

/// How far a district of `plan` with this population is above the ideal one.
fn deviation_percent(map: &Map, plan: &Plan, population: u64) -> f64 {
    let total = map.population();
    let excess = i128::from(population) * plan.populations().len() as i128 - i128::from(total);
    100.0 * excess as f64 / total.max(1) as f64
}

const ANNEALING: &str = "The score is the cut edges plus fines for populations outside the tolerance. \
    Each round starts afresh, from random districts on a coarse map: those are the tallest peaks of the \
    temperature. At each lower peak it moves to a finer map. The answer is the best plan within the \
    tolerance that was found, which need not be the last one. A score below it belongs to a draft that \
    misses the tolerance, or to one island: each is annealed apart.";

/// Draws the map, with the plan if there is one, and explains any annealing that the page goes on to show.
pub fn show_map(page: Page, map: &Map, plan: Option<&Plan>) -> Page {
    let page = page.explain_walks(ANNEALING, plan.map(|plan| plan.cut_edges() as f64));
    let Some(plan) = plan else {
        return map::show_plain(page, map, "unit");
    };
    let mut names = Vec::new();
    for (number, &population) in (1..).zip(plan.populations()) {
        let deviation = deviation_percent(map, plan, population);
        let people = HumanCount(population);
        names.push(format!(
            "District {number}: population {people} ({deviation:+.3}%)"
        ));
    }
    map::show_groups(page, map, "District", &names, |unit| plan.district_of(unit))
}

#[derive(Serialize)]
pub struct Histogram {
    histogram: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    cut_edges: usize,
    plans: u128,
}

impl Histogram {
    pub fn new(rows: &[(usize, u128)]) -> Self {
        let row = |&(cut_edges, plans): &(usize, u128)| Row { cut_edges, plans };
        Self {
            histogram: rows.iter().map(row).collect(),
        }
    }
}

impl Witness for Histogram {
    const IS_THE_ANSWER: bool = true;

    fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        for row in &self.histogram {
            writeln!(out, "{} {}", row.cut_edges, row.plans)?;
        }
        Ok(())
    }
}

//! The CSV file that `--assignment` names: a row for each unit, and a column for each plan.

use crate::failure::Failure;
use crate::written::Written;
use csv::{QuoteStyle, WriterBuilder};
use problems::districts::Plan;
use problems::gerrymandering::Instance as Map;
use std::borrow::Cow;
use std::io::{self, Write};

/// Writes `plans`, whose columns have these `headings`.
pub fn write(
    file: &Written<'_>,
    map: &Map,
    headings: impl Iterator<Item = String>,
    plans: &[Plan],
) -> Result<(), Failure> {
    file.write(|out| write_rows(out, map, headings, plans))
}

fn write_rows(
    out: &mut dyn Write,
    map: &Map,
    headings: impl Iterator<Item = String>,
    plans: &[Plan],
) -> io::Result<()> {
    let mut table = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .from_writer(out);
    table.write_field("id")?;
    table.write_field("name")?;
    table.write_record(headings)?;
    for (index, unit) in map.graph().node_weights().enumerate() {
        table.write_field(&*as_text(unit.id()))?;
        table.write_field(&*as_text(unit.name().unwrap_or("")))?;
        let districts = plans.iter().map(|plan| plan.district_of(index) + 1);
        table.write_record(districts.map(|district| district.to_string()))?;
    }
    table.flush()
}

/// Puts an apostrophe before what a spreadsheet could run as a formula. Text that begins with an
/// apostrophe gets one too, so that removing the first always gives the original.
fn as_text(text: &str) -> Cow<'_, str> {
    let is_risky = |symbol: char| "=+-@＝＋－＠'".contains(symbol) || symbol.is_whitespace();
    if text.starts_with(is_risky) {
        return format!("'{text}").into();
    }
    text.into()
}

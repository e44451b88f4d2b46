//! Reads `N CAPACITY`, then two numbers for each item. A solution may follow, as N zeros and ones.

use problems::input::{InputError, Tokens};

/// The product of a weight and a value must fit in 64 bits.
const MOST: u64 = u32::MAX as u64;

pub struct File {
    pub capacity: u64,
    /// The weight and the value of each.
    pub items: Vec<(u64, u64)>,
    pub has_solution: bool,
}

pub fn parse(text: &str, is_value_first: bool) -> Result<File, InputError> {
    let mut tokens = Tokens::new(text);
    let count: usize = tokens.number("the number of items", 0..=1_000_000)?;
    let capacity = tokens.number("the capacity", 0..=u64::MAX)?;
    let mut items = Vec::new();
    for item in 1..=count {
        let mut read = |what| tokens.number(format_args!("the {what} of item {item}"), 0..=MOST);
        if is_value_first {
            let value = read("value")?;
            items.push((read("weight")?, value));
        } else {
            items.push((read("weight")?, read("value")?));
        }
    }

    let is_bit = |word| word == "0" || word == "1";
    let has_solution = count > 0 && tokens.clone().count() == count && tokens.clone().all(is_bit);
    if !has_solution {
        tokens.end()?;
    }
    Ok(File {
        capacity,
        items,
        has_solution,
    })
}

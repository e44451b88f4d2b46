//! How far a district's population may be from the ideal.

use crate::input::InputError;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

const MOST_DECIMALS: usize = 12;
/// 100%, in units of the last decimal.
const WHOLE: u128 = 100 * 10u128.pow(MOST_DECIMALS as u32);
/// With 16 districts, 1,500% already allows everything.
const MOST: u128 = 100 * WHOLE;

/// A percentage, held exactly. It is read from text such as `0.5%`.
///
/// ```
/// use problems::districts::Tolerance;
///
/// assert!("0.5%".parse::<Tolerance>().is_ok());
/// assert!("0.5".parse::<Tolerance>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tolerance(u128);

impl Tolerance {
    /// The populations that one of `districts` may have, on a map of `total` people.
    pub(super) fn populations(self, total: u64, districts: usize) -> RangeInclusive<u64> {
        let total = u128::from(total);
        let parts = WHOLE * districts as u128;
        let low = (total * WHOLE.saturating_sub(self.0)).div_ceil(parts);
        let high = total * (WHOLE + self.0) / parts;
        low as u64..=high.min(total) as u64
    }
}

impl FromStr for Tolerance {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let Some(number) = text.trim().strip_suffix('%') else {
            return Err(InputError::new(
                "a tolerance ends in %, as 0.5 alone could mean 0.5% or 50%",
            ));
        };
        let number = number.trim_end();
        let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
        let digits = [whole, decimals].concat();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(InputError::new("expected a percentage, such as 0.5%"));
        }
        let decimals = decimals.trim_end_matches('0');
        match format!("{whole}{decimals:0<MOST_DECIMALS$}").parse() {
            Ok(units) if units <= MOST && decimals.len() <= MOST_DECIMALS => Ok(Self(units)),
            _ => Err(InputError::new(format!(
                "a tolerance is at most 10000%, with at most {MOST_DECIMALS} decimals"
            ))),
        }
    }
}

impl fmt::Display for Tolerance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let one_percent = WHOLE / 100;
        let (whole, decimals) = (self.0 / one_percent, self.0 % one_percent);
        let number = format!("{whole}.{decimals:0MOST_DECIMALS$}");
        write!(f, "{}%", number.trim_end_matches('0').trim_end_matches('.'))
    }
}

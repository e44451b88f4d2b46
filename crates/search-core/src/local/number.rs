//! The scores of local search.

use crate::run::Direction;
use crate::shortest::rounding::Rounding;
use std::fmt::Debug;

/// A primitive integer or float. A temperature is measured against differences of scores, so an
/// order is not enough. Only this crate implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the score of a local search",
    note = "use an integer or a float; to rank by two numbers, give the first a large weight"
)]
pub trait Number: Copy + PartialOrd + Debug + Send + Sync + private::Sealed {
    #[doc(hidden)]
    const ROUNDING: Rounding;

    #[doc(hidden)]
    fn to_f64(self) -> f64;

    /// `self - other`, which does not overflow.
    #[doc(hidden)]
    fn minus(self, other: Self) -> f64;
}

mod private {
    pub trait Sealed {}
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl private::Sealed for $number {}

        impl Number for $number {
            const ROUNDING: Rounding = Rounding::NONE;

            fn to_f64(self) -> f64 {
                self as f64
            }

            #[inline]
            fn minus(self, other: Self) -> f64 {
                let distance = self.abs_diff(other) as f64;
                if self < other { -distance } else { distance }
            }
        }
    )*};
}

macro_rules! floats {
    ($($number:ty => $rounding:expr),*) => {$(
        impl private::Sealed for $number {}

        impl Number for $number {
            const ROUNDING: Rounding = $rounding;

            fn to_f64(self) -> f64 {
                f64::from(self)
            }

            #[inline]
            fn minus(self, other: Self) -> f64 {
                // Two infinite scores are level, and not NaN apart.
                if self == other { 0.0 } else { f64::from(self) - f64::from(other) }
            }
        }
    )*};
}

whole_numbers!(
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize
);
floats!(f32 => Rounding::F32, f64 => Rounding::F64);

/// How much worse a change of score makes things.
#[inline]
pub(crate) fn harm(direction: Direction, change: f64) -> f64 {
    match direction {
        Direction::Minimize => change,
        Direction::Maximize => -change,
    }
}

use num_rational::BigRational;
use num_traits::ToPrimitive;

/// A player's points, held exactly. Shares of 1/k for every k up to 1,000 have a common
/// denominator of over 400 digits, hence the big integers.
#[derive(Clone, Debug, Default, PartialEq, PartialOrd)]
pub struct Total {
    exact: BigRational,
    /// Kept beside it, because the table is read far more often than a point is won.
    shown: f64,
}

impl Total {
    /// Adds one share of a point that `ways` players split.
    pub fn add_share(&mut self, ways: usize) {
        self.exact += BigRational::new(1.into(), ways.into());
        self.shown = self.exact.to_f64().unwrap_or_default();
    }

    pub fn shown(&self) -> f64 {
        self.shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sum(shares: impl Iterator<Item = usize>) -> Total {
        let mut total = Total::default();
        shares.for_each(|ways| total.add_share(ways));
        total
    }

    #[test]
    fn every_share_adds_up_exactly_in_any_order() {
        assert_eq!(sum(1..=1000), sum((1..=1000).rev()));
        assert_eq!(sum([1000; 1000].into_iter()), sum(1..=1));
    }
}

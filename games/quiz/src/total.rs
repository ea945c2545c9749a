use num_rational::BigRational;
use num_traits::ToPrimitive;

/// A player's points, held exactly. Shares of 1/k for every k up to 5,000 have a common
/// denominator of over 2,000 digits, hence the big integers.
#[derive(Clone, Debug, Default, PartialEq, PartialOrd)]
pub struct Total {
    exact: BigRational,
    /// Kept beside it, because the table is read far more often than a point is won.
    shown: f64,
}

/// One player's part of the `points` that `ways` players split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub points: i64,
    pub ways: i64,
}

impl Share {
    pub fn whole(points: i64) -> Self {
        Self { points, ways: 1 }
    }

    pub fn shown(self) -> f64 {
        self.points as f64 / self.ways as f64
    }

    fn exact(self) -> BigRational {
        BigRational::new(self.points.into(), self.ways.into())
    }
}

impl Total {
    pub fn add(&mut self, share: Share) {
        if share.points != 0 {
            self.set(&self.exact + share.exact());
        }
    }

    pub fn take_back(&mut self, share: Share) {
        self.add(Share { points: -share.points, ..share });
    }

    fn set(&mut self, exact: BigRational) {
        *self = Self { shown: exact.to_f64().unwrap_or_default(), exact };
    }

    pub fn shown(&self) -> f64 {
        self.shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sum(shares: impl Iterator<Item = i64>) -> Total {
        let mut total = Total::default();
        shares.for_each(|ways| total.add(Share { points: 1, ways }));
        total
    }

    #[test]
    fn every_share_adds_up_exactly_in_any_order() {
        assert_eq!(sum(1..=1000), sum((1..=1000).rev()));
        assert_eq!(sum([1000; 1000].into_iter()), sum(1..=1));
    }
}

/// One round of a finished match, for the host's spreadsheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub title: String,
    /// A plain decimal, like each answer.
    pub solution: String,
    /// One for each seat, in order.
    pub marks: Vec<Mark>,
}

/// What one seat did in one round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    pub answer: Option<String>,
    pub points: f64,
}

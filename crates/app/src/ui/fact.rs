//! A label with its value, such as a score or a key and what it does.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub label: String,
    pub value: String,
}

impl Fact {
    pub(crate) fn new(label: impl ToString, value: impl ToString) -> Self {
        Self { label: label.to_string(), value: value.to_string() }
    }
}

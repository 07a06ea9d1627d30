//! Reads `expressions.txt`. The end-to-end test that asks the API server shares this file.

pub const OBJECT: &str = include_str!("object.json");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    True,
    False,
    Fails,
    Refused,
}

pub struct Row {
    pub line: &'static str,
    /// A boolean expression, which compares the line's expression with its value if it has one.
    pub check: String,
    verdict: Verdict,
    /// The first minor version of Kubernetes that does not refuse it.
    since: u32,
}

impl Row {
    pub fn verdict_in(&self, minor: u32) -> Verdict {
        if minor < self.since { Verdict::Refused } else { self.verdict }
    }
}

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for line in include_str!("expressions.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (row, since) = line.split_once(" (since 1.").unwrap_or((line, "0)"));
        let (expression, outcome) = row.rsplit_once(" => ").unwrap();
        let equals =
            |value| format!("[dyn({expression})].all(it, it == dyn({value}) && type(it) == type(dyn({value})))");
        let (verdict, check) = match outcome {
            "fails" => (Verdict::Fails, equals("null")),
            "refused" => (Verdict::Refused, format!("dyn({expression}) == null")),
            "a known bool" => (Verdict::True, expression.to_owned()),
            "no known bool" => (Verdict::Refused, expression.to_owned()),
            value => (Verdict::True, equals(value)),
        };
        rows.push(Row { line, check, verdict, since: since.trim_end_matches(')').parse().unwrap() });
    }
    rows
}

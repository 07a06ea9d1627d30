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
    pub verdict: Verdict,
    pub is_only_here: bool,
}

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for line in include_str!("expressions.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (expression, outcome) = line.trim_end_matches(" (only here)").rsplit_once(" => ").unwrap();
        let (verdict, value) = match outcome {
            "fails" => (Verdict::Fails, "null"),
            "refused" => (Verdict::Refused, "null"),
            value => (Verdict::True, value),
        };
        let check = format!("[dyn({expression})].all(it, it == dyn({value}) && type(it) == type(dyn({value})))");
        let check = if verdict == Verdict::Refused { format!("dyn({expression}) == null") } else { check };
        rows.push(Row { line, check, verdict, is_only_here: line.ends_with(" (only here)") });
    }
    rows
}

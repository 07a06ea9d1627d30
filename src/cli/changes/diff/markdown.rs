//! A diff for a pull request's summary or a comment.
//!
//! The user's text stands only inside `<code>` on a line that opens an HTML block, or inside a fence that it cannot
//! close. Markdown is not read in either, and GitHub makes no mention or link of it.

use std::fmt::Write as _;

use super::{Diff, ResourceDiff};
use crate::cli::report::counted;
use crate::wording::{on_one_line, shortened};

/// GitHub takes 65,536 characters in a comment.
const MOST_BYTES: usize = 60_000;
/// Of one resource's diff, so that a new CRD leaves room for the rest.
const MOST_BYTES_OF_A_RESOURCE: usize = 8_000;
const LONGEST_LINE: usize = 1_000;
const ROOM_FOR_THE_END: usize = 200;

impl Diff {
    pub fn to_markdown(&self) -> String {
        let mut text = format!("**{}**\n\n", self.counts());
        if !self.not_compared.is_empty() {
            _ = writeln!(text, "{}", self.not_compared);
        }
        let mut left_out = 0;
        for section in &self.sections {
            let mut heading = format!("<h4>{}</h4>\n\n", code(&section.heading()));
            let errors = section.errors.iter().map(|error| format!("<p><b>Error:</b> {}</p>\n\n", code(error)));
            for part in errors.chain(section.resources.iter().map(folded)) {
                if text.len() + heading.len() + part.len() + ROOM_FOR_THE_END > MOST_BYTES {
                    left_out += 1;
                } else {
                    text.extend([std::mem::take(&mut heading), part]);
                }
            }
        }
        if left_out > 0 {
            let rest = counted(left_out, "more item");
            _ = writeln!(
                text,
                "This is cut to {}, without {rest}; `preadmit diff` prints all.",
                counted(MOST_BYTES, "byte")
            );
        }
        text
    }
}

fn folded(resource: &ResourceDiff) -> String {
    let (mut shown, mut left_out) = (String::new(), 0);
    for line in resource.hunks.lines() {
        if shown.len() < MOST_BYTES_OF_A_RESOURCE {
            _ = writeln!(shown, "{}", shortened(line, LONGEST_LINE));
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        _ = writeln!(shown, "@@ and {} @@", counted(left_out, "more line"));
    }
    let longest_run = shown.split(|character| character != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!(
        "<details><summary>{}</summary>\n\n{fence}diff\n{shown}{fence}\n\n</details>\n\n",
        code(&resource.heading())
    )
}

fn code(text: &str) -> String {
    let text = on_one_line(&shortened(text, LONGEST_LINE));
    format!("<code>{}</code>", text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
}

//! Value templates: `{{field}}`, `{{optional?}}` and `[first|second]`. Anything else is text.
//!
//! It needs nothing but `std`, so that a fuzz target can include it by path.

/// A value built from other values can double at each step. No real name comes near this.
pub const LONGEST_VALUE: usize = 4096;

/// Why a placeholder has no text.
pub trait Failure {
    /// Whether it is simply absent, so that `?` or a second choice may make up for it.
    fn is_absence(&self) -> bool;
}

#[derive(Debug, PartialEq)]
pub enum ExpandError<F> {
    Unfilled(F),
    /// The result would be longer than [`LONGEST_VALUE`].
    TooLong,
}

/// `template`, with what `fill` gives for each placeholder's name. What it gives is never read as a template.
pub fn expand<F: Failure>(
    template: &str,
    mut fill: impl FnMut(&str) -> Result<String, F>,
) -> Result<String, ExpandError<F>> {
    let mut out = String::new();
    let mut rest = template;
    while let Some(Choice { before, first, second, after }) = next_choice(rest) {
        substitute(before, &mut fill, &mut out)?;
        let start = out.len();
        match substitute(first, &mut fill, &mut out) {
            Err(ExpandError::Unfilled(failure)) if failure.is_absence() => {
                out.truncate(start);
                substitute(second, &mut fill, &mut out)?;
            }
            result => result?,
        }
        rest = after;
    }
    substitute(rest, &mut fill, &mut out)?;
    Ok(out)
}

/// `before[first|second]after`
struct Choice<'t> {
    before: &'t str,
    first: &'t str,
    second: &'t str,
    after: &'t str,
}

fn next_choice(text: &str) -> Option<Choice<'_>> {
    let mut start = 0;
    text.match_indices(']').find_map(|(close, _)| {
        let from = std::mem::replace(&mut start, close);
        let open = from + text[from..close].rfind('[')?;
        let (first, second) = text[open + 1..close].split_once('|')?;
        Some(Choice { before: &text[..open], first, second, after: &text[close + 1..] })
    })
}

fn substitute<F: Failure>(
    text: &str,
    fill: &mut impl FnMut(&str) -> Result<String, F>,
    out: &mut String,
) -> Result<(), ExpandError<F>> {
    for piece in text.split_inclusive("}}") {
        match piece.strip_suffix("}}").and_then(|piece| piece.rsplit_once("{{")) {
            None => out.push_str(piece),
            Some((before, placeholder)) => {
                out.push_str(before);
                let optional = placeholder.strip_suffix('?');
                match fill(optional.unwrap_or(placeholder)) {
                    Ok(filling) => out.push_str(&filling),
                    Err(failure) if optional.is_some() && failure.is_absence() => {}
                    Err(failure) => return Err(ExpandError::Unfilled(failure)),
                }
            }
        }
        if out.len() > LONGEST_VALUE {
            return Err(ExpandError::TooLong);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Failure for String {
        fn is_absence(&self) -> bool {
            self != "broken"
        }
    }

    fn expanded(template: &str) -> Result<String, ExpandError<String>> {
        expand(template, |name| match name {
            "a" => Ok("A".to_owned()),
            "tricky" => Ok("[{{a}}|b]".to_owned()),
            "long" => Ok("x".repeat(LONGEST_VALUE)),
            _ => Err(name.to_owned()),
        })
    }

    #[test]
    fn fills_placeholders_and_choices() {
        for (template, wanted) in [
            ("x/{{a}}/{{none?}}/{{a?}}", "x/A//A"),
            ("[{{a}}|b]-[{{a}}{{none}}|b{{a}}]", "A-bA"),
            ("[{{none?}}|b]", ""),
            ("{{tricky}}", "[{{a}}|b]"),
            ("pool[{{a}}] é[[{{none}}|é]]", "pool[A] é[é]"),
            ("}} {{{a}}} [|{{a", "}} {A} [|{{a"),
        ] {
            assert_eq!(expanded(template).as_deref(), Ok(wanted), "{template}");
        }
    }

    #[test]
    fn only_an_absence_is_made_up_for() {
        for (template, name) in
            [("{{none}}", "none"), ("[{{x}}|{{y}}]", "y"), ("{{broken?}}", "broken"), ("[{{broken}}|b]", "broken")]
        {
            assert_eq!(expanded(template), Err(ExpandError::Unfilled(name.to_owned())));
        }
    }

    #[test]
    fn a_value_is_bounded() {
        assert!(expanded("{{long}}").is_ok());
        assert_eq!(expanded("{{long}}!"), Err(ExpandError::TooLong));
    }
}

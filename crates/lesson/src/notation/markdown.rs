//! Markdown that GitHub, Jupyter and the page all read alike.

/// A reader's text, such as a class name, as one line in which nothing is markup.
///
/// Names never go inside a formula: there a class is ωⱼ, so LaTeX needs no escaping of its own.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '$' | '~' | '#' | '@' => escaped.extend(['\\', character]),
            // Some readers turn `http://…` and `www.…` into links.
            '/' if escaped.ends_with(':') => escaped.push_str("&#47;"),
            '.' if escaped.ends_with("www") => escaped.push_str("\\."),
            _ if character.is_control() || character.is_whitespace() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A table whose first row is its header. The first column is set left and the others centred.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = rows.first().map_or(0, Vec::len);
    let mut lines: Vec<_> = rows.iter().map(|cells| format!("| {} |", cells.join(" | "))).collect();
    lines.insert(1.min(lines.len()), format!("|:--|{}", ":-:|".repeat(width.saturating_sub(1))));
    lines.join("\n")
}

/// The indexes below `count`, with `None` in place of the middle ones if there are more than `most`.
pub fn abridged(count: usize, most: usize) -> Vec<Option<usize>> {
    if count <= most {
        return (0..count).map(Some).collect();
    }
    (0..most - 2).map(Some).chain([None, Some(count - 1)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_name_is_escaped() {
        assert_eq!(escape("a_b $1 \\x <i>|*\n学霸"), r"a\_b \$1 \\x &lt;i&gt;\|\* 学霸");
    }

    #[test]
    fn a_long_list_keeps_its_ends() {
        assert_eq!(abridged(9, 4), [Some(0), Some(1), None, Some(8)]);
        assert_eq!(abridged(2, 4), [Some(0), Some(1)]);
    }
}

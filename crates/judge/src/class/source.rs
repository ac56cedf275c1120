//! A learner's file as tokens, which are enough to find a class and to blank what is in the way.
//!
//! No edit adds or removes a line, so a compiler's line numbers stay the learner's own.

use std::ops::Range;

/// A word or a single mark, outside comments and strings.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// How many braces are open around it.
    pub depth: usize,
}

/// A file in a language with C's comments and braces.
pub struct Source<'a> {
    pub tokens: Vec<Token<'a>>,
    edited: Vec<u8>,
}

impl<'a> Source<'a> {
    /// `quotes` are the marks that open a string of any length.
    pub fn new(text: &'a str, quotes: &str) -> Self {
        let mut tokens = Vec::new();
        let mut depth = 0_usize;
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            if let Some(length) = comment_length(rest).or(literal_length(rest, first, quotes)) {
                start += length;
                continue;
            }
            let word_length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            let span = start..start + word_length.max(first.len_utf8());
            start = span.end;
            if first == '}' {
                depth = depth.saturating_sub(1);
            }
            if !first.is_whitespace() {
                tokens.push(Token { text: &text[span.clone()], span, depth });
            }
            if first == '{' {
                depth += 1;
            }
        }
        Self { tokens, edited: text.into() }
    }

    /// The text of the token at `index`, or an empty string past the end.
    pub fn word(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The index of each match of `pattern`: tokens with spaces between, where `_` matches any.
    pub fn find_all(&self, pattern: &str) -> Vec<usize> {
        let matches = |start: &usize| {
            (*start..)
                .zip(pattern.split(' '))
                .all(|(at, want)| want == "_" || want == self.word(at))
        };
        (0..self.tokens.len()).filter(matches).collect()
    }

    pub fn has(&self, pattern: &str) -> bool {
        !self.find_all(pattern).is_empty()
    }

    /// As `find_all`, outside any braces.
    pub fn find_outermost(&self, pattern: &str) -> Vec<usize> {
        self.find_all(pattern).into_iter().filter(|&at| self.tokens[at].depth == 0).collect()
    }

    /// The names after any of `keywords` whose braces are open around a token, outermost first.
    pub fn scopes_around(&self, index: usize, keywords: &[&str]) -> Vec<&'a str> {
        let mut scopes = Vec::new();
        let mut heading = None;
        for at in 0..index {
            match self.word(at) {
                "{" => scopes.push(heading.take()),
                "}" => {
                    scopes.pop();
                }
                ";" | "(" => heading = None,
                word if keywords.contains(&word) => heading = Some(self.word(at + 1)),
                _ => {}
            }
        }
        scopes.into_iter().flatten().filter(|name| name.starts_with(is_in_word)).collect()
    }

    /// Turns tokens into spaces, with all that lies between them.
    pub fn blank(&mut self, first: usize, last: usize) {
        self.blank_bytes(self.tokens[first].span.start..self.tokens[last].span.end);
    }

    /// Blanks from a token to the next semicolon.
    pub fn blank_statement(&mut self, first: usize) {
        if let Some(last) = (first..self.tokens.len()).find(|&at| self.word(at) == ";") {
            self.blank(first, last);
        }
    }

    /// Blanks from a token to the end of its line.
    pub fn blank_line(&mut self, first: usize) {
        let start = self.tokens[first].span.start;
        let length = self.edited[start..].iter().take_while(|&&byte| byte != b'\n').count();
        self.blank_bytes(start..start + length);
    }

    /// Headers named in quotes are the learner's own and are not here. Most only list standard ones.
    pub fn blank_own_headers(&mut self) {
        for at in self.find_all("# include") {
            if self.word(at + 2) != "<" {
                self.blank_line(at);
            }
        }
    }

    fn blank_bytes(&mut self, span: Range<usize>) {
        for byte in &mut self.edited[span] {
            *byte = if *byte == b'\n' { b'\n' } else { b' ' };
        }
    }

    /// Renames the learner's `main`, so that it does not clash with the driver's.
    pub fn disarm_main(&mut self) {
        for at in self.find_outermost("main (") {
            self.edited[self.tokens[at].span.clone()].copy_from_slice(b"mAin");
        }
    }

    pub fn edited(&self) -> String {
        String::from_utf8_lossy(&self.edited).into()
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn comment_length(rest: &str) -> Option<usize> {
    if rest.starts_with("//") {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    let end = rest.strip_prefix("/*")?.find("*/");
    Some(end.map_or(rest.len(), |inside| "/*".len() + inside + "*/".len()))
}

fn literal_length(rest: &str, first: char, quotes: &str) -> Option<usize> {
    // An apostrophe may also mark a lifetime or separate digits, so it must close at once to count.
    let most = match first {
        _ if quotes.contains(first) => usize::MAX,
        '\'' => 2,
        _ => return None,
    };
    let mut inside = rest.char_indices().skip(1);
    for _ in 0..most {
        match inside.next()? {
            (_, '\\') => {
                // The escaped character cannot close the literal.
                inside.next();
            }
            (at, c) if c == first => return Some(at + 1),
            (at, '\n') if first != '`' => return Some(at),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hide_their_words_and_braces() {
        let text = "a /* { b */ \"c \\\" {\" '{' // d\n{ e<'f> '\\'' } 蛇 `\n{`";
        let source = Source::new(text, "\"`");
        let words: Vec<_> = source.tokens.iter().map(|token| (token.text, token.depth)).collect();
        let inside = ["e", "<", "'", "f", ">"].map(|word| (word, 1));
        assert_eq!(words, [&[("a", 0), ("{", 0)], &inside[..], &[("}", 0), ("蛇", 0)]].concat());
    }

    #[test]
    fn a_method_knows_the_scopes_around_it() {
        let text =
            "using namespace std; namespace a { struct B; class C {}; class D : C { int m; } }";
        let source = Source::new(text, "\"");
        let keywords = ["namespace", "class", "struct"];
        assert_eq!(source.scopes_around(source.find_all("int m")[0], &keywords), ["a", "D"]);
    }

    #[test]
    fn edits_keep_every_line_where_it_was() {
        let mut source = Source::new("package 蛇\n.b;\nint main() { main(); }", "\"");
        source.blank_statement(0);
        source.disarm_main();
        assert_eq!(source.edited(), "           \n   \nint mAin() { main(); }");
    }
}

//! What this terminal can show.

/// Parts of `TERM`, which crosses SSH as `COLORTERM` does not.
const TRUE_COLOUR_TERMINALS: [&str; 8] =
    ["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm", "contour", "rio"];
const BARE_CONSOLE: &str = "linux";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub colours: Colours,
    pub unicode: bool,
    /// Whether `▀` and its kind take two columns, as on many CJK terminals.
    pub wide_symbols: bool,
}

impl Abilities {
    pub fn detect() -> Self {
        Self::from_variables(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    }

    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let term_has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
        let says_true = matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        // GNU screen 4 passes `COLORTERM` on, and garbles the colours that it promises.
        let in_screen =
            variable("STY").is_some() || (term.starts_with("screen") && variable("TMUX").is_none());
        let colours = if variable("NO_COLOR").is_some() || term_has(&["dumb", "vt1", "vt2", "mono"])
        {
            Colours::None
        } else if cfg!(windows) || says_true || term_has(&TRUE_COLOUR_TERMINALS) {
            if in_screen { Colours::Indexed } else { Colours::True }
        } else if term_has(&["256"]) {
            Colours::Indexed
        } else {
            Colours::Sixteen
        };
        // With no locale at all, as in most containers, the terminal is still a UTF-8 one.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
        let reads_utf8 = locale.is_none_or(|name| name.to_lowercase().contains("utf"));
        // The Linux console reads UTF-8, but its font has no Chinese and few symbols.
        let unicode = cfg!(windows) || (reads_utf8 && !term.starts_with(BARE_CONSOLE));
        Self { colours, unicode, wide_symbols: false }
    }
}

/// Whether the terminal expects UTF-8, without which Chinese would be garbled.
pub fn shows_unicode() -> bool {
    Abilities::detect().unicode
}

/// Whether it is the Linux console, which can draw Chinese only with a patched kernel.
pub fn is_bare_console() -> bool {
    std::env::var("TERM").is_ok_and(|term| term.starts_with(BARE_CONSOLE))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn detect(variables: &[(&str, &str)]) -> (Colours, bool) {
        let lookup = |name: &str| {
            let (_, value) = variables.iter().find(|(known, _)| *known == name)?;
            Some((*value).to_owned())
        };
        let abilities = Abilities::from_variables(lookup);
        (abilities.colours, abilities.unicode)
    }

    #[test]
    fn the_environment_decides() {
        assert_eq!(detect(&[("TERM", "xterm")]), (Colours::Sixteen, true));
        assert_eq!(detect(&[("TERM", "tmux-256color"), ("LANG", "C")]), (Colours::Indexed, false));
        assert_eq!(detect(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), (Colours::None, true));
        assert!(!detect(&[("LC_ALL", "zh_CN.GBK"), ("LANG", "zh_CN.UTF-8")]).1);
        assert!(!detect(&[("TERM", "linux"), ("LANG", "zh_CN.UTF-8")]).1);
    }

    #[test]
    fn true_colour_is_known_by_name_and_stops_at_gnu_screen() {
        for term in ["xterm-ghostty", "wezterm"] {
            assert_eq!(detect(&[("TERM", term)]).0, Colours::True);
        }
        let inherited = ("COLORTERM", "truecolor");
        assert_eq!(detect(&[("TERM", "screen"), inherited]).0, Colours::Indexed);
        assert_eq!(detect(&[("TERM", "xterm"), ("STY", "1.x"), inherited]).0, Colours::Indexed);
        assert_eq!(detect(&[("TERM", "screen"), ("TMUX", "x"), inherited]).0, Colours::True);
    }
}

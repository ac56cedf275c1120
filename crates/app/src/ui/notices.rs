//! The one line of news or warning under whatever is on the screen.

use std::time::Duration;

use tanchishe_text::{Lang, Message, msg};

use super::view::Notice;

/// A warning outlasts the keys of a game in play for this long.
const WARNING_TIME: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Notices {
    news: Option<Message>,
    /// The first of a row of warnings, and how many others have followed it.
    warning: Option<(Message, usize)>,
    warning_until: Duration,
    /// How many warnings there have been.
    warnings: u64,
}

impl Notices {
    /// News goes at the next key. It never hides a warning.
    pub fn tell(&mut self, news: Message) {
        self.news = Some(news);
    }

    pub fn warn(&mut self, warning: Message, now: Duration) {
        self.warnings += 1;
        match &mut self.warning {
            Some((first, others)) if now < self.warning_until => {
                if *first != warning {
                    *others += 1;
                }
            }
            _ => self.warning = Some((warning, 0)),
        }
        self.warning_until = now + WARNING_TIME;
    }

    pub fn dismiss(&mut self, now: Duration) {
        self.news = None;
        if now >= self.warning_until {
            self.warning = None;
        }
    }

    pub fn warnings_so_far(&self) -> u64 {
        self.warnings
    }

    /// The screen has changed, and a warning goes with it unless one has come since that count.
    pub fn leave_screen(&mut self, warnings_before: u64) {
        if self.warnings == warnings_before {
            self.warning = None;
        }
    }

    pub fn view(&self, lang: Lang) -> Option<Notice> {
        let message = match self.warning.clone() {
            Some((only, 0)) => only,
            Some((first, others)) => msg!("warning-and-more", warning = first, count = others),
            None => self.news.clone()?,
        };
        Some(Notice { text: lang.say(&message), warns: self.warning.is_some() })
    }
}

//! The line of news and warnings under whatever is on the screen.

use std::time::Duration;

use tanchishe_text::{Lang, Message};

use super::view::Notice;

/// A warning outlasts the keys of a game in play for this long.
const WARNING_TIME: Duration = Duration::from_secs(4);
const MOST: usize = 3;

#[derive(Default)]
pub struct Notices {
    messages: Vec<Message>,
    stay_until: Duration,
    warn: bool,
}

impl Notices {
    /// News goes at the next key. It never hides a warning.
    pub fn tell(&mut self, news: Message) {
        self.messages.push(news);
        self.messages.truncate(MOST);
    }

    pub fn warn(&mut self, warning: Message, now: Duration) {
        self.tell(warning);
        (self.warn, self.stay_until) = (true, now + WARNING_TIME);
    }

    pub fn dismiss(&mut self, now: Duration) {
        if now >= self.stay_until {
            *self = Self::default();
        }
    }

    pub fn view(&self, lang: Lang) -> Option<Notice> {
        let lines: Vec<String> = self.messages.iter().map(|message| lang.say(message)).collect();
        (!lines.is_empty()).then(|| Notice { text: lines.join("\n"), warns: self.warn })
    }
}

//! The page that gives a challenge's link, and on which the sender can sign it.

use std::sync::Arc;

use tanchishe_formats::challenge::Challenge;
use tanchishe_formats::replay::Replay;
use tanchishe_text::{Message, msg};

use crate::settings::Setting;
use crate::shared::rows::name_row;
use crate::shared::{Action, AppRequest, Context, Event, Page, Scene, Surface};

/// A terminal of 80x24 has room for this many characters, where they can be selected.
const MOST_SHOWN_IN_TERMINAL: usize = 590;
/// A window's text cannot be selected, so it shows only enough to tell what was copied.
const START_SHOWN: usize = 56;

pub(crate) struct ChallengeLink {
    run: Arc<Replay>,
    is_answer: bool,
    link: Result<String, Message>,
}

impl ChallengeLink {
    pub fn new(run: Arc<Replay>, is_answer: bool, context: &mut Context) -> Self {
        let challenge = Challenge::new(&run, &context.settings.name, is_answer);
        let link =
            tanchishe_playback::challenge::query(&challenge).map(|query| context.link(&query));
        if let Ok(link) = &link {
            context.copy(link.clone());
        }
        Self { run, is_answer, link }
    }

    fn without_link(&self, problem: &Message, context: &Context) -> Page {
        let controls = vec![
            context.control("ok", Action::Back),
            context.control("export", AppRequest::ExportGame(self.run.clone())),
        ];
        let reason = context.say(&msg!("challenge-no-link", problem = problem.clone()));
        Page { paragraphs: vec![reason], ..context.list("challenge-send", controls) }
    }
}

fn lines_about(link: &str, context: &Context) -> Vec<String> {
    let mut lines = vec![context.text("challenge-link-line")];
    if context.surface == Surface::Terminal && link.len() <= MOST_SHOWN_IN_TERMINAL {
        lines.push(link.into());
        lines.push(context.text("copy-in-terminal"));
        return lines;
    }
    lines.push(format!("{}…", link.chars().take(START_SHOWN).collect::<String>()));
    if !context.is_copied {
        lines.push(context.text("challenge-shortened"));
    }
    lines
}

impl Scene for ChallengeLink {
    fn page(&self, context: &Context) -> Option<Page> {
        let link = match &self.link {
            Ok(link) => link,
            Err(problem) => return Some(self.without_link(problem, context)),
        };
        let name = format!("challenge-{}.txt", context.date.format("%Y%m%d-%H%M%S"));
        let controls = vec![
            context.control("ok", Action::Back),
            name_row(context),
            context.control(
                "challenge-save",
                AppRequest::HandOver { name, text: format!("{link}\n") },
            ),
        ];
        let title = if context.is_copied { "copied" } else { "challenge-send" };
        Some(Page { paragraphs: lines_about(link, context), ..context.list(title, controls) })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        if let Event::SettingChanged(Setting::Name(_)) = event {
            *self = Self::new(self.run.clone(), self.is_answer, context);
        }
        None
    }
}

//! How to play: in general, or the game that is on show.

use tanchishe_content::puzzles::Puzzle;
use tanchishe_content::stars::{self, StarRules};
use tanchishe_engine::{Food, Game, Pace, Twists};
use tanchishe_text::{Message, msg};

use crate::shared::{
    Action, AppRequest, Context, Page, Role, Scene, Screen, ShownGame, Surface, page_keys, twists,
};
use crate::ui::fact::Fact;
use crate::ui::keys::{Command, Key};

/// The rules of more twists than these do not fit in a terminal, and get a page of their own.
const MOST_TWISTS: usize = 3;

pub(crate) struct Help {
    /// Sentences that say what the player is to do.
    aim: Vec<Message>,
    twists: Twists,
    /// `None` when the help is about no game in particular.
    pace: Option<Pace>,
    is_puzzle: bool,
    is_in_room: bool,
}

impl Help {
    pub fn in_general() -> Self {
        Self {
            aim: ["help-eat", "help-crash", "help-fill", "help-points"].map(Message::new).into(),
            twists: Twists::default(),
            pace: None,
            is_puzzle: false,
            is_in_room: false,
        }
    }

    /// `role` is that of the scene which shows the game.
    pub fn about(ShownGame { game, header }: ShownGame, role: Role) -> Self {
        Self {
            aim: aim(game, StarRules::of_replay(header)),
            twists: game.rules().twists,
            pace: Some(game.rules().pace),
            is_puzzle: Puzzle::of(game.setup()).is_some(),
            is_in_room: role == Role::Room,
        }
    }

    fn keys(&self, context: &Context) -> Vec<Fact> {
        let sets = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
        let label =
            |(set, nth)| context.settings.bindings.steering_label(set, nth, context.settings.lang);
        let steering: Vec<String> = sets.filter_map(label).collect();
        let mut keys = vec![context.hint(steering.join(" / "), "hint-steer")];
        if self.is_in_room {
            keys.push(context.hint("Esc", "menu"));
        } else {
            keys.extend(self.keys_at_one_machine(context));
        }
        if context.surface == Surface::Terminal {
            keys.push(context.hint("Ctrl-C", "help-leave"));
        } else {
            keys.push(context.hint(context.key_names(Command::Mute, 3), "command-mute"));
            keys.push(context.hint("F11", "help-full-screen"));
        }
        keys
    }

    fn keys_at_one_machine(&self, context: &Context) -> Vec<Fact> {
        let bound = |command, meaning| context.hint(context.key_names(command, 3), meaning);
        let mut keys = Vec::new();
        if self.is_puzzle {
            keys.push(context.hint(context.letter_name('z'), "editor-undo"));
        }
        keys.push(bound(Command::Pause, "command-pause"));
        keys.push(context.hint("Esc", "help-escape"));
        let restarts_at_once = self.pace == Some(Pace::PerMove);
        keys.push(bound(
            Command::Restart,
            if restarts_at_once { "restart" } else { "command-restart" },
        ));
        if matches!(self.pace, None | Some(Pace::Gears)) {
            keys.push(bound(Command::Faster, "help-faster"));
            keys.push(bound(Command::Slower, "help-slower"));
        }
        keys.push(bound(Command::Autopilot, "help-autopilot"));
        keys.push(bound(Command::Path, "help-path"));
        // A browser keeps Tab for itself.
        if context.surface != Surface::Browser {
            keys.push(context.hint("Tab", "menu"));
        }
        keys
    }
}

fn aim(game: &Game, star_rules: Option<StarRules>) -> Vec<Message> {
    let rules = game.rules();
    if let Some(puzzle) = Puzzle::of(game.setup()) {
        return vec![
            msg!("puzzle-tip", growth = rules.growth, par = puzzle.par),
            msg!("help-no-clock"),
        ];
    }
    let mut lines = vec![msg!("help-eat")];
    if !rules.twists.prevents_crashes() {
        lines.push(msg!("help-crash"));
    }
    if game.board().wraps() {
        lines.push(msg!("help-wrap"));
    }
    match rules.goal {
        Some(goal) if game.is_versus() => lines.push(msg!("help-race", goal = goal)),
        Some(goal) => lines.push(msg!("help-goal", goal = goal)),
        None if game.is_versus() => lines.push(msg!("help-outlast")),
        None if matches!(rules.food, Food::Listed(_)) => {}
        None if rules.twists.is_empty() => lines.push(msg!("help-fill")),
        None => lines.push(msg!("help-score")),
    }
    if let Some(star_rules) = star_rules
        && let (Some(three), Some(two)) = (star_rules.limit(stars::MOST), star_rules.limit(2))
    {
        lines.push(msg!("help-par", three = three, two = two));
    }
    match rules.pace {
        Pace::Gears | Pace::Rising => lines.push(msg!("help-speed-scores")),
        Pace::PerMove => lines.push(msg!("help-no-clock")),
        _ => {}
    }
    lines
}

impl Scene for Help {
    fn page(&self, context: &Context) -> Option<Page> {
        let join = |first, second| msg!("sentences", first = first, second = second);
        let aim = self.aim.iter().cloned().reduce(join)?;
        let mut page = context.list("menu-help", vec![context.control("back", Action::Back)]);
        page.paragraphs.push(context.say(&aim));
        match self.twists.iter().count() {
            0 => {}
            1..=MOST_TWISTS => {
                page.paragraphs
                    .push(twists::rules_page(self.twists, context).paragraphs.join("\n"));
            }
            _ => {
                page.controls.push(context.control("room-twists", Screen::TwistRules(self.twists)));
            }
        }
        if context.by_touch {
            page.paragraphs.push(context.text("help-swipe"));
        } else {
            page.facts = self.keys(context);
        }
        Some(Page { hint: String::new(), ..page })
    }

    /// The key that opened it closes it.
    fn key(&self, key: Key, page: Option<&Page>, context: &Context) -> Option<Action> {
        match page_keys::in_menu(key, page?, context)? {
            Action::Request(AppRequest::Open(Screen::Help)) => Some(Action::Back),
            other => Some(other),
        }
    }
}

//! The other ways to play: levels, a custom game and versus.

use std::sync::Arc;

use tanchishe_engine::{Mode, Pace, limits};
use tanchishe_formats::level::Level;
use tanchishe_formats::replay::Player;
use tanchishe_text::msg;

use crate::campaign::{self, CAMPAIGN};
use crate::library::OwnLevel;
use crate::{Action, App, Control, Field, Page, Recipe, Screen, Surface};

/// The versus page's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub people: usize,
    pub rivals: usize,
    pub strength: Player,
}

impl Lineup {
    pub fn players(self) -> Vec<Player> {
        [vec![Player::Person; self.people], vec![self.strength; self.rivals]].concat()
    }
}

impl App {
    pub(super) fn more_games(&self) -> Vec<Control> {
        let watch = Action::Start(Box::new(Recipe { autopilot: true, ..self.chosen_recipe() }));
        let mut controls = vec![
            self.control("menu-daily", Action::Daily).detail(self.text("menu-daily-line")),
            self.link("menu-custom", Screen::Custom).detail(self.text("menu-custom-line")),
            self.control("menu-watch", watch).detail(self.text("menu-watch-line")),
        ];
        if self.surface != Surface::Terminal {
            let screen = if self.editor.is_some() { Screen::Editor } else { Screen::EditorStart };
            controls.push(self.link("menu-editor", screen).detail(self.text("menu-editor-line")));
        }
        controls
    }

    /// Levels are played in the chosen mode, unless that is the puzzle, which cannot have one.
    pub(crate) fn level_recipe(&self) -> Recipe {
        let mode = if self.settings.mode.rules().pace == Pace::PerMove {
            Mode::Classic
        } else {
            self.settings.mode
        };
        Recipe { tick: self.settings.speed.tick(mode), ..Recipe::new(mode) }
    }

    pub(super) fn own_level(own: &OwnLevel, action: Action) -> Control {
        let control =
            Control::new(own.level.name.clone(), action).value(own.level.board.size().to_string());
        Control { fallback: own.file.clone(), ..control.detail(own.file.clone()) }
    }

    fn level_list(&self, action: impl Fn(Arc<Level>) -> Action) -> Vec<Control> {
        let lang = self.settings.lang;
        let chapters = (1..).zip(CAMPAIGN.iter()).map(|(number, chapter)| {
            let state = match chapter.is_cleared(&self.shelf.wins) {
                true => msg!("level-cleared"),
                false => msg!("rules-foods", count = chapter.level.goal.unwrap_or(0)),
            };
            let control = Control::new(
                format!("{number}. {}", chapter.name(lang)),
                action(chapter.level.clone()),
            );
            control.value(self.say(&state)).detail(chapter.lesson(lang))
        });
        chapters
            .chain(
                self.shelf.levels.iter().map(|own| Self::own_level(own, action(own.level.clone()))),
            )
            .collect()
    }

    pub(super) fn levels(&self) -> Page {
        let play =
            |level| Action::Start(Box::new(Recipe { level: Some(level), ..self.level_recipe() }));
        let page = self.list_with_back(Screen::Levels, "menu-levels", self.level_list(play));
        Page {
            focus: CAMPAIGN
                .iter()
                .position(|chapter| !chapter.is_cleared(&self.shelf.wins))
                .unwrap_or(0),
            ..page
        }
    }

    pub(super) fn level_choices(&self) -> Vec<Control> {
        let open_board = self.control("none", Action::PickLevel(None));
        [vec![open_board], self.level_list(|level| Action::PickLevel(Some(level)))].concat()
    }

    fn drafted(&self, players: Vec<Player>) -> Recipe {
        let Recipe { mode, tick, .. } = self.chosen_recipe();
        Recipe { mode, tick, players, ..self.draft.clone() }
    }

    /// A page with Play at its top, or with the reason why these choices cannot be played.
    fn draft_page(
        &self,
        screen: Screen,
        title: &str,
        recipe: Recipe,
        choices: Vec<Control>,
    ) -> Page {
        let problem = recipe.setup().err();
        let play =
            self.control("menu-play", Action::Start(Box::new(recipe))).enabled(problem.is_none());
        let paragraphs = problem
            .iter()
            .map(|problem| self.say(&msg!("custom-cannot", problem = problem.clone())))
            .collect();
        Page { paragraphs, ..self.list_with_back(screen, title, [vec![play], choices].concat()) }
    }

    fn board_choices(&self) -> Vec<Control> {
        let (draft, mode) = (&self.draft, self.settings.mode);
        let level = draft.level.as_ref();
        let size = level.map(|level| level.board.size()).or(draft.size).unwrap_or(mode.size());
        let field = |id, field, value: &dyn ToString| {
            self.link(id, Screen::Entry(field)).value(value.to_string())
        };
        vec![
            self.link("menu-mode", Screen::Modes).value(self.mode_name(mode)),
            self.link("level", Screen::LevelChoice).value(
                level.map_or(self.text("none"), |level| {
                    campaign::level_name(self.settings.lang, level)
                }),
            ),
            field("custom-size", Field::Size, &size).enabled(level.is_none()),
            self.switch(
                "custom-wrap",
                draft.wrap,
                Action::Draft(Box::new(Recipe { wrap: !draft.wrap, ..draft.clone() })),
            ),
            field("custom-foods", Field::Foods, &draft.foods),
            field("custom-growth", Field::Growth, &draft.growth),
        ]
    }

    pub(super) fn custom(&self) -> Page {
        self.draft_page(
            Screen::Custom,
            "menu-custom",
            self.drafted(vec![Player::Person]),
            self.board_choices(),
        )
    }

    /// Each row steps to its next value, and skips any that would not make two to four snakes.
    pub(super) fn versus(&self) -> Page {
        let lineup = self.lineup;
        let fit = |people: usize, rivals: usize| {
            let rivals = if people + rivals > limits::SNAKES { 0 } else { rivals };
            Action::Lineup(Lineup { people, rivals: rivals.max(2 - people), ..lineup })
        };
        let strength = Player::ALL[lineup.strength as usize % 3 + 1];
        let people = if lineup.people == 1 || self.by_touch {
            lineup.people.to_string()
        } else {
            format!("2 ({}, {})", self.steering_name(0), self.steering_name(1))
        };
        let choices = vec![
            self.control("versus-people", fit(3 - lineup.people, lineup.rivals.min(2)))
                .value(people),
            self.control("versus-rivals", fit(lineup.people, lineup.rivals + 1))
                .value(lineup.rivals.to_string()),
            self.control("versus-strength", Action::Lineup(Lineup { strength, ..lineup }))
                .value(self.text(&format!("strength-{}", lineup.strength.name()))),
        ];
        self.draft_page(
            Screen::Versus,
            "menu-versus",
            self.drafted(lineup.players()),
            [choices, self.board_choices()].concat(),
        )
    }
}

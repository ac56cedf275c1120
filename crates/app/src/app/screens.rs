//! Which scene each screen is.

use crate::scenes::menu::{
    self, Company, Custom, Fixed, Help, LevelList, Purpose, TwistList, choices, progress, things,
};
use crate::scenes::{arena, edit, room, watch};
use crate::shared::{Context, Scene, Screen, twists};

/// `shown` is the scene that is on show as it opens, whose game Help is about.
pub(super) fn scene_of(screen: Screen, shown: &dyn Scene, context: &mut Context) -> Box<dyn Scene> {
    match screen {
        Screen::Help => match shown.status().game {
            Some(game) => Box::new(Help::about(game, shown.role())),
            None => Box::new(Help::in_general()),
        },
        Screen::FreePlay => Box::new(menu::FreePlay::new(context)),
        Screen::Me => Box::new(Fixed(progress::me)),
        Screen::Settings => Box::new(Fixed(choices::settings)),
        Screen::Languages => Box::new(Fixed(choices::languages)),
        Screen::Themes => Box::new(Fixed(choices::themes)),
        Screen::Keys => Box::new(Fixed(menu::key_list)),
        Screen::Rebind(command) => Box::new(menu::Rebind::new(command)),
        Screen::Modes { current, over_game } => {
            Box::new(Fixed(move |context: &_| choices::modes(context, current, over_game)))
        }
        Screen::Speeds { mode, current, over_game } => {
            Box::new(Fixed(move |context: &_| choices::speeds(context, mode, current, over_game)))
        }
        Screen::Question(question) => Box::new(menu::TextEntry::new(question)),
        Screen::Confirm { id, action } => {
            Box::new(Fixed(move |context: &_| menu::confirm(context, id, &action)))
        }
        Screen::UnfinishedList => Box::new(menu::UnfinishedList::new(context)),
        Screen::Unfinished(game) => {
            Box::new(Fixed(move |context: &_| menu::unfinished(context, &game)))
        }
        Screen::Levels => Box::new(LevelList::new(Purpose::Play, context)),
        Screen::Puzzles => Box::new(Fixed(menu::puzzles)),
        Screen::Daily => Box::new(menu::Daily::new(context.today(), context)),
        Screen::Copy(text) => {
            context.copy(text.clone());
            Box::new(Fixed(move |context: &_| menu::copy(context, &text)))
        }
        Screen::ChallengeLink { run, is_answer } => {
            Box::new(menu::ChallengeLink::new(run, is_answer, context))
        }
        Screen::Statistics => Box::new(Fixed(progress::statistics)),
        Screen::Achievements => Box::new(Fixed(progress::achievements)),
        Screen::Coats => Box::new(Fixed(progress::coats)),
        Screen::Things => Box::new(things::Things::new(context)),
        Screen::SeparateStorage => Box::new(Fixed(things::separate_storage)),
        Screen::OwnLevels => Box::new(LevelList::new(Purpose::Manage, context)),
        Screen::OwnLevel(own) => Box::new(Fixed(things::own_level(own, context))),
        Screen::KeptGame(kept) => Box::new(Fixed(things::kept_game(kept, context))),
        Screen::LevelChoice => Box::new(LevelList::new(Purpose::Custom, context)),
        Screen::EditorStart => Box::new(LevelList::new(Purpose::Edit, context)),
        Screen::Custom => Box::new(Custom::new(Company::Alone, &context.settings)),
        Screen::Versus => Box::new(Custom::new(Company::Versus, &context.settings)),
        Screen::RoomGame => Box::new(Custom::new(Company::Room, &context.settings)),
        Screen::Matches => Box::new(menu::Matches::new(context)),
        Screen::Friends => Box::new(Fixed(menu::friends)),
        Screen::Room(visit) => Box::new(room::Room::new(*visit, context)),
        Screen::TwistRules(set) => {
            Box::new(Fixed(move |context: &_| twists::rules_page(set, context)))
        }
        Screen::Twists { is_versus } => Box::new(TwistList::of_settings(is_versus, context)),
        Screen::LevelTwists(set) => Box::new(TwistList::of_level(set)),
        Screen::Tables => Box::new(menu::TableList::new(context)),
        Screen::Table { table, page } => Box::new(menu::TablePage::new(*table, page, context)),
        Screen::Replay(replay) => Box::new(watch::Watch::new(replay, context)),
        Screen::Arena(record) => Box::new(arena::Arena::watching(record, context)),
        Screen::Editor(level) => Box::new(edit::Editor::new(level, context)),
        Screen::EditorCopy(level) => Box::new(edit::Editor::of_copy(&level, context)),
        Screen::Draft(kept) => Box::new(edit::Editor::of_draft(*kept)),
    }
}

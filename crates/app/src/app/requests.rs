//! The loop that takes each input to its scene, and carries out each request.

use tanchishe_storage::Request;
use tanchishe_text::msg;

use super::{App, files, library};
use crate::scenes::play::Play;
use crate::settings::Setting;
use crate::shared::{Action, AppRequest, EditAction, Event, PlayAction, Role, RoomAction};
use crate::ui::effect::{Effect, Sound};

impl App {
    /// Does an action, then the one that it leads to, and so on until nothing is left to do.
    pub(super) fn run(&mut self, action: impl Into<Action>) {
        let mut next = Some(action.into());
        while let Some(action) = next {
            next = match action {
                Action::Back => self.go_back(),
                Action::Menu(input) => self.give_to(Role::Menu, Event::Menu(input)),
                Action::Watch(input) => self.give_to(Role::Replay, Event::Watch(input)),
                Action::Edit(input) => self.give_to(Role::Editor, Event::Edit(input)),
                Action::Play(input) => self.give_to_game(input),
                Action::Room(input) => self.give_to_room(input),
                Action::Request(request) => self.carry_out(request),
            };
        }
    }

    /// The input is dropped unless the scene on top has this role.
    fn give_to(&mut self, owner: Role, input: Event) -> Option<Action> {
        if self.stack.top().role() != owner {
            return None;
        }
        self.stack.give_input(input, &mut self.context).map(Action::Request)
    }

    fn give_to_game(&mut self, input: PlayAction) -> Option<Action> {
        let top = self.stack.top().role();
        // The controls around a board can be clicked while a menu lies over it.
        if top == Role::Menu && self.stack.shown().role() == Role::Game {
            self.stack.return_to(Role::Game, &mut self.context);
        }
        let owner = if top == Role::Room { Role::Room } else { Role::Game };
        self.give_to(owner, Event::Play(input))
    }

    fn give_to_room(&mut self, input: RoomAction) -> Option<Action> {
        if self.stack.top().role() != Role::Room {
            self.stack.return_to(Role::Room, &mut self.context);
        }
        self.give_to(Role::Room, Event::Room(input))
    }

    /// A menu or a viewer is closed, unless it asks for something else. Any other scene decides
    /// for itself what Back means.
    fn go_back(&mut self) -> Option<Action> {
        if let Some(request) = self.stack.give_input(Event::Back, &mut self.context) {
            return Some(request.into());
        }
        if matches!(self.stack.top().role(), Role::Menu | Role::Replay) {
            let has_closed = self.stack.close_top();
            // Only a replay opened from the command line has nothing behind it.
            if !has_closed {
                self.context.effects.push(Effect::Exit);
            }
        }
        None
    }

    /// Returns the action that must follow, if there is one.
    fn carry_out(&mut self, request: AppRequest) -> Option<Action> {
        let Self { stack, context, .. } = self;
        match request {
            AppRequest::Open(screen) => stack.open(screen, context),
            AppRequest::Toggle(screen) => stack.toggle(screen, context),
            AppRequest::CloseThen(action) => {
                if stack.close_top() {
                    stack.give_input(Event::PlayerActed, context);
                    return Some(*action);
                }
            }
            AppRequest::MainMenu => stack.open_main_menu(context),
            AppRequest::Return(role) => stack.return_to(role, context),
            AppRequest::Start(options) => stack.start_game(&options, Play::start, context),
            AppRequest::Try(options) => stack.start_game(&options, Play::trial, context),
            AppRequest::Race(challenge) => {
                stack.replace_game(|context| Play::race(challenge, context), context);
            }
            AppRequest::Resume(id) => library::resume(id, context),
            AppRequest::PlayResumed(resumed) => {
                stack.replace_game(|context| Play::resume(resumed, context), context);
            }
            AppRequest::OpenDraft(id) => library::open_draft(id, context),
            AppRequest::CloseGame => stack.close_game(context),
            AppRequest::CloseEditor { then_leave } => {
                stack.close_editor(context);
                if then_leave {
                    return Some(AppRequest::Leave.into());
                }
            }
            AppRequest::Leave if stack.has_unsaved_work() => {
                stack.return_to(Role::Editor, context);
                return Some(EditAction::Close { then_leave: true }.into());
            }
            AppRequest::Leave if !context.can_leave() => stack.open_main_menu(context),
            AppRequest::Leave | AppRequest::Exit => {
                stack.close_all(context);
                context.effects.push(Effect::Exit);
            }
            AppRequest::Pause => stack.hide_top(context),
            AppRequest::Focus(index) => stack.focus(index, context),
            AppRequest::Set(setting) => return self.set(setting),
            AppRequest::Errand(errand) => context.run_errand(*errand),
            AppRequest::ExportEverything => {
                context.ask_then(Request::Backup, files::hand_over_backup);
            }
            AppRequest::ExportGame(replay) => context.download(&replay),
            AppRequest::HandOver { name, text } => context.hand_over(name, text),
            AppRequest::Effect(effect) => context.effects.push(*effect),
        }
        None
    }

    fn set(&mut self, setting: Setting) -> Option<Action> {
        self.context.settings.apply(setting.clone());
        let changes = setting.changes();
        // In a room, these settings hold the room's game, and the player's own come back after it.
        let is_the_rooms = setting.describes_a_game() && self.stack.has(Role::Room);
        if !changes.is_empty() && !is_the_rooms {
            self.context.send(Request::Set(changes));
        }
        if let Setting::Sound(on) = setting
            && self.stack.shown().role() != Role::MainMenu
        {
            self.context.notices.tell(msg!(if on { "sound-on" } else { "sound-off" }));
        }
        if let Setting::Volume(_) = setting {
            self.context.play_sound(Sound::Eat { streak: 0 });
        }
        self.stack.tell_top(Event::SettingChanged(&setting), &mut self.context).map(Action::Request)
    }
}

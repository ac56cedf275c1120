//! The open scenes. The top one has the keys, and each below it but a room is paused.

use std::mem::{Discriminant, discriminant};

use tanchishe_formats::options::Options;
use tanchishe_formats::template::Template;

use super::held_key::Place;
use super::screens::scene_of;
use crate::scenes::menu::MainMenu;
use crate::scenes::play::Play;
use crate::shared::{AppRequest, Context, Event, LibraryNews, Page, Role, Scene, Screen};
use crate::ui::view::PageKind;

struct OpenScene {
    scene: Box<dyn Scene>,
    opened_as: Option<Discriminant<Screen>>,
    /// Where the player has moved the focus, and on which of the scene's pages. Until then the page says.
    focus: Option<(PageKind, usize)>,
}

/// Never empty.
pub(super) struct Stack(Vec<OpenScene>);

impl Stack {
    pub fn new(scene: Box<dyn Scene>) -> Self {
        Self(vec![OpenScene { scene, opened_as: None, focus: None }])
    }

    fn last(&self) -> &OpenScene {
        self.0.last().expect("a scene is open")
    }

    fn last_mut(&mut self) -> &mut OpenScene {
        self.0.last_mut().expect("a scene is open")
    }

    pub fn top(&self) -> &dyn Scene {
        &*self.last().scene
    }

    pub fn find(&self, role: Role) -> Option<&dyn Scene> {
        self.0.iter().map(|open| &*open.scene).find(|scene| scene.role() == role)
    }

    fn shown_index(&self) -> usize {
        self.0.iter().rposition(|open| open.scene.role() != Role::Menu).unwrap_or_default()
    }

    /// The scene that the menus on top lie over, or the top one if it is no menu.
    pub fn shown(&self) -> &dyn Scene {
        &*self.0[self.shown_index()].scene
    }

    /// The top scene's page, with the focus where the player left it.
    pub fn page(&self, context: &Context) -> Option<Page> {
        let mut page = self.top().page(context)?;
        if let Some((_, index)) = self.last().focus.filter(|&(kind, _)| kind == page.kind) {
            page.focus = index.min(page.controls.len().saturating_sub(1));
        }
        Some(page)
    }

    /// Differs whenever another screen is on top.
    pub fn screen(&self) -> (usize, Role, Option<Discriminant<Screen>>) {
        (self.0.len(), self.top().role(), self.last().opened_as)
    }

    pub fn place(&self, context: &Context) -> Place {
        (self.0.len(), self.top().page(context).map(|page| page.kind))
    }

    pub fn focus(&mut self, index: usize, context: &Context) {
        self.last_mut().focus = self.top().page(context).map(|page| (page.kind, index));
    }

    pub fn tell_top(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        self.last_mut().scene.handle(event, context)
    }

    /// Tells the top scene of something that the player did.
    pub fn give_input(&mut self, input: Event, context: &mut Context) -> Option<AppRequest> {
        let request = self.tell_top(input, context);
        // If that has closed a panel, the panel starts at its top when it comes back.
        if self.last().focus.is_some() && self.top().page(context).is_none() {
            self.last_mut().focus = None;
        }
        request
    }

    /// Tells the scene that has this role, if one is open.
    pub fn tell(&mut self, role: Role, event: Event, context: &mut Context) -> Option<AppRequest> {
        let open = self.0.iter_mut().find(|open| open.scene.role() == role)?;
        open.scene.handle(event, context)
    }

    pub fn tell_all(&mut self, news: LibraryNews, context: &mut Context) -> Vec<AppRequest> {
        let mut requests = Vec::new();
        for open in &mut self.0 {
            requests.extend(open.scene.handle(Event::Library(news), context));
        }
        requests
    }

    pub fn hide_top(&mut self, context: &mut Context) {
        self.tell_top(Event::Hidden, context);
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.0.iter().any(|open| open.scene.status().has_unsaved_work)
    }

    fn push(&mut self, scene: Box<dyn Scene>, opened_as: Option<Discriminant<Screen>>) {
        self.0.push(OpenScene { scene, opened_as, focus: None });
    }

    pub fn open(&mut self, screen: Screen, context: &mut Context) {
        self.hide_top(context);
        let opened_as = discriminant(&screen);
        let scene = scene_of(screen, self.shown(), context);
        self.push(scene, Some(opened_as));
        context.editor_is_open |= self.top().role() == Role::Editor;
    }

    pub fn toggle(&mut self, screen: Screen, context: &mut Context) {
        let closed = self.0.split_off(self.shown_index() + 1);
        if closed.first().and_then(|open| open.opened_as) != Some(discriminant(&screen)) {
            self.open(screen, context);
        }
    }

    /// Closes the top scene, unless it is the only one. Returns whether it did.
    pub fn close_top(&mut self) -> bool {
        self.0.len() > 1 && self.0.pop().is_some()
    }

    /// Closes every scene that has none of these roles. Another must be pushed after it.
    fn keep_only(&mut self, roles: &[Role], context: &mut Context) {
        self.hide_top(context);
        for mut open in self.0.extract_if(.., |open| !roles.contains(&open.scene.role())) {
            open.scene.handle(Event::Closed, context);
        }
    }

    pub fn open_main_menu(&mut self, context: &mut Context) {
        self.keep_only(&[Role::Game, Role::Editor], context);
        self.push_main_menu(context);
    }

    pub fn close_editor(&mut self, context: &mut Context) {
        self.keep_only(&[Role::Game], context);
        context.editor_is_open = false;
        self.push_main_menu(context);
    }

    pub fn has(&self, role: Role) -> bool {
        self.0.iter().any(|open| open.scene.role() == role)
    }

    /// For a game that is no longer this program's. A room that lies over it goes on.
    pub fn close_game(&mut self, context: &mut Context) {
        if self.has(Role::Room) {
            self.0.retain(|open| open.scene.role() != Role::Game);
            return;
        }
        self.keep_only(&[Role::Editor], context);
        self.push_main_menu(context);
    }

    fn push_main_menu(&mut self, context: &mut Context) {
        let waiting = self.0.iter().find_map(|open| open.scene.waiting_game());
        self.push(Box::new(MainMenu::new(waiting, context)), None);
    }

    /// Brings the game, the editor or the room to the top, if it is open.
    pub fn return_to(&mut self, role: Role, context: &mut Context) {
        if self.0.iter().any(|open| open.scene.role() == role) {
            self.keep_only(&[Role::Game, Role::Editor, role], context);
            self.0.sort_by_key(|open| open.scene.role() == role);
            // A room may be showing another page by now, where the old focus would mean another row.
            if role == Role::Room {
                self.last_mut().focus = None;
            }
        }
    }

    pub fn start_game(
        &mut self,
        options: &Options,
        new: fn(Template, &mut Context) -> Play,
        context: &mut Context,
    ) {
        match options.template() {
            Ok(template) => self.replace_game(|context| new(template, context), context),
            Err(problem) => context.notices.tell(problem),
        }
    }

    /// The old game is let go of before the new one is made.
    pub fn replace_game(&mut self, new: impl FnOnce(&mut Context) -> Play, context: &mut Context) {
        self.keep_only(&[Role::Editor], context);
        self.push(Box::new(new(context)), None);
    }

    /// For the end of the program. The scenes stay, since one more frame may be drawn.
    pub fn close_all(&mut self, context: &mut Context) {
        self.hide_top(context);
        for open in &mut self.0 {
            open.scene.handle(Event::Closed, context);
        }
    }
}

//! What a key or a control does.

use tanchishe_formats::options::Options;
use tanchishe_online::protocol::ToServer;
use tanchishe_play::Transport;
use tanchishe_storage::Errand;

use super::{
    AppRequest, Edit, EditAction, MenuAction, PlayAction, RoomAction, Screen, Visit, WatchAction,
};
use crate::settings::Setting;
use crate::ui::effect::Effect;

/// Either an input, which the app gives to the scene that owns it, or a request to the app itself.
#[derive(Clone, Debug)]
pub enum Action {
    /// The one input that every scene has. It goes to the top one.
    Back,
    Menu(MenuAction),
    Play(PlayAction),
    Room(RoomAction),
    Watch(WatchAction),
    Edit(EditAction),
    Request(AppRequest),
}

impl Action {
    /// Closes the top scene, and then does `action`.
    pub(crate) fn close_then(action: impl Into<Self>) -> Self {
        AppRequest::close_then(action).into()
    }

    /// Whether a key that is held down may go on doing it.
    pub(crate) fn may_repeat(&self) -> bool {
        match self {
            Self::Back | Self::Room(_) | Self::Watch(WatchAction::Download) => false,
            Self::Menu(action) => matches!(action, MenuAction::Type(_) | MenuAction::ShowDay(_)),
            Self::Play(action) => matches!(action, PlayAction::Steer { .. } | PlayAction::Shift(_)),
            Self::Watch(WatchAction::Transport(transport)) => *transport != Transport::TogglePause,
            Self::Watch(WatchAction::Steer(_)) => true,
            Self::Edit(action) => matches!(action, EditAction::Change(Edit::Undo | Edit::Redo)),
            Self::Request(request) => matches!(request, AppRequest::Focus(_)),
        }
    }
}

impl From<AppRequest> for Action {
    fn from(request: AppRequest) -> Self {
        Self::Request(request)
    }
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

impl From<PlayAction> for Action {
    fn from(action: PlayAction) -> Self {
        Self::Play(action)
    }
}

impl From<RoomAction> for Action {
    fn from(action: RoomAction) -> Self {
        Self::Room(action)
    }
}

impl From<WatchAction> for Action {
    fn from(action: WatchAction) -> Self {
        Self::Watch(action)
    }
}

impl From<EditAction> for Action {
    fn from(action: EditAction) -> Self {
        Self::Edit(action)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        EditAction::Change(edit).into()
    }
}

impl From<Transport> for Action {
    fn from(transport: Transport) -> Self {
        WatchAction::Transport(transport).into()
    }
}

impl From<ToServer> for Action {
    fn from(message: ToServer) -> Self {
        RoomAction::Tell(message).into()
    }
}

impl From<Screen> for Action {
    fn from(screen: Screen) -> Self {
        AppRequest::Open(screen).into()
    }
}

impl From<Visit> for Action {
    fn from(visit: Visit) -> Self {
        Screen::Room(Box::new(visit)).into()
    }
}

impl From<Options> for Action {
    fn from(options: Options) -> Self {
        AppRequest::Start(Box::new(options)).into()
    }
}

impl From<Setting> for Action {
    fn from(setting: Setting) -> Self {
        AppRequest::Set(setting).into()
    }
}

impl From<Errand> for Action {
    fn from(errand: Errand) -> Self {
        AppRequest::Errand(Box::new(errand)).into()
    }
}

impl From<Effect> for Action {
    fn from(effect: Effect) -> Self {
        AppRequest::Effect(Box::new(effect)).into()
    }
}

//! Taking up an unfinished game or a draft, which another program may have been quicker to take.

use tanchishe_storage::{GameId, Request};
use tanchishe_text::msg;

use crate::scenes::{Action, Context, Screen};

pub(super) fn resume(id: GameId, context: &mut Context) {
    let new_id = id.continued_as(&context.new_game_id());
    context.ask_then(
        |reply| Request::Resume { id, new_id, reply },
        |resumed, context| {
            if resumed.is_none() {
                context.notices.tell(msg!("game-gone"));
            }
            resumed.map(Action::PlayResumed)
        },
    );
}

pub(super) fn open_draft(id: GameId, context: &mut Context) {
    let new_id = context.new_game_id();
    context.ask_then(
        |reply| Request::OpenDraft { id, new_id, reply },
        |kept, context| {
            if kept.is_none() {
                context.notices.tell(msg!("draft-gone"));
            }
            Some(Screen::Draft(Box::new(kept?)).into())
        },
    );
}

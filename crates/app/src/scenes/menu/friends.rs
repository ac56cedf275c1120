//! The ways to play with others: at this screen, in a room, or against a friend's run.

use tanchishe_formats::options::Options;
use tanchishe_online::Invitation;

use crate::settings::parse_server;
use crate::shared::rows::name_row;
use crate::shared::{Action, Context, Page, Question, Screen, Surface, Visit, challenges};

pub(crate) fn friends(context: &Context) -> Page {
    let server = context.settings.room_server();
    let game = context.settings.versus_game();
    let mut controls = vec![context.explained("menu-versus", Screen::Versus)];
    if context.surface != Surface::Browser {
        controls.push(context.explained("friends-host", Visit::Host(Box::new(game.clone()))));
    }
    let open: Action = match server.clone() {
        Some(server) => Visit::Open(server, Box::new(game)).into(),
        None => ask_for_server(game).into(),
    };
    let address = server.as_ref().map(ToString::to_string).unwrap_or_default();
    let change = Question::screen("friends-server", "entry-server", &address, |text| {
        Ok(parse_server(text)?.into())
    });
    let enter = Visit::question("entry-room", "", context);
    controls.extend([
        context.explained("friends-open", open),
        context.explained("friends-enter", enter),
        context.explained("challenge-open", challenges::question()),
        name_row(context),
        context.control("friends-server", change).detail(if address.is_empty() {
            context.text("none")
        } else {
            address
        }),
    ]);
    context.list_with_back("menu-friends", controls)
}

fn ask_for_server(game: Options) -> Screen {
    Question::screen("friends-open", "entry-server", "", move |text| {
        Ok(Visit::Open(Invitation::parse(text)?.server, Box::new(game.clone())).into())
    })
}

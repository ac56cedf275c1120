//! What a front end does for a room: its socket, and a server if the player hosts.

use std::time::Duration;

use tanchishe_app::{App, Effect};
use tanchishe_online::{Address, Command};
use tanchishe_server::{Stop, Stopper};
use tanchishe_text::Message;

use crate::{Socket, hosting};

pub struct Network {
    socket: Socket,
    server: Option<Stopper>,
    /// Until the app has been told.
    hosted: Option<Result<Address, Message>>,
}

impl Network {
    /// `wake` is called whenever the socket has something for [`deliver`](Self::deliver).
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { socket: Socket::new(wake), server: None, hosted: None }
    }

    /// Takes no notice of an effect that is not the network's.
    pub fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Socket(command) => {
                // Friends who are still in play on for as long as this program runs.
                if let Some(server) = self.server.take_if(|_| command == Command::Close) {
                    server.stop(Stop::WhenEmpty);
                }
                self.socket.carry_out(command);
            }
            Effect::Host => {
                let started = hosting::start();
                self.server = started.as_ref().ok().map(|(_, server)| server.clone());
                self.hosted = Some(started.map(|(address, _)| address));
            }
            _ => {}
        }
    }

    pub fn deliver(&mut self, app: &mut App, now: Duration) {
        if let Some(server) = self.hosted.take() {
            app.hosted(server);
        }
        for event in self.socket.take_events() {
            app.hear(event, now);
        }
    }

    pub fn finish(&mut self) {
        self.socket.finish();
    }
}

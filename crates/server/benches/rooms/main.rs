//! A server under load. Linux only, as it reads /proc. Each server is this program again, with all
//! its threads held to one core by `taskset`, and the clients are held to another. Left alone, Linux
//! wakes each on the other's core.
//!
//! Name any of `load`, `rest`, `dear`, `starts`, `class` and `memory` to run only those.

mod class;
mod dear;
mod load;
mod subject;

use std::env;
use std::process::Command;

use tanchishe_server::{Config, Limits, Server, Site};
use tokio::runtime::{Builder, Runtime};

const PARTS: [&str; 6] = ["load", "rest", "dear", "starts", "class", "memory"];

fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().unwrap()
}

fn serve(limits: Limits, site: Site) {
    let config = Config { limits, site, ..Config::default() };
    let server = Server::bind(([127, 0, 0, 1], 0).into(), config).unwrap();
    println!("{}", server.address().unwrap());
    server.run().unwrap();
}

fn measure() {
    let own = std::process::id().to_string();
    assert!(Command::new("taskset").args(["-pc", "1", &own]).output().unwrap().status.success());
    let is_named = |part: &&str| env::args().any(|argument| argument == *part);
    let named: Vec<&str> = PARTS.into_iter().filter(is_named).collect();
    for &part in if named.is_empty() { &PARTS[..] } else { &named } {
        match part {
            "load" => runtime().block_on(load::under_load()),
            "rest" => runtime().block_on(load::at_rest()),
            "dear" => runtime().block_on(dear::beside_rivals()),
            "starts" => runtime().block_on(dear::beside_starts()),
            "class" => runtime().block_on(class::sixty_browsers()),
            _ => runtime().block_on(dear::memory()),
        }
    }
}

fn main() {
    match env::args().nth(1).as_deref() {
        Some("serve") => serve(Limits::default(), class::site()),
        // For a crowd, which would not come from one address as it does here.
        Some("serve-one-address") => {
            serve(Limits::default().with_connections(1_000_000), Site::default());
        }
        Some("echo") => runtime().block_on(load::echo()),
        _ => measure(),
    }
}

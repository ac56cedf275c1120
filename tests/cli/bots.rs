//! Battlesnake bots on loopback, which answer as a test says and remember what they were asked.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::Value;

#[derive(Clone)]
struct Request {
    first_line: String,
    body: String,
}

pub struct Bot {
    pub url: String,
    heard: Arc<Mutex<Vec<Request>>>,
}

pub fn reply(stream: &mut TcpStream, status: &str, body: &str) {
    let text = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    let _ = stream.write_all(text.as_bytes());
}

impl Bot {
    /// `answer` gets each `/move`.
    pub fn start(answer: impl Fn(&mut TcpStream, &Value) + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let bot = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            heard: Arc::default(),
        };
        let heard = bot.heard.clone();
        let answer = Arc::new(answer);
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let heard = heard.clone();
                let answer = answer.clone();
                std::thread::spawn(move || {
                    let mut reader = BufReader::new(stream.try_clone().unwrap());
                    while let Some(request) = read_request(&mut reader) {
                        heard.lock().unwrap().push(request.clone());
                        if request.first_line.contains("/move") {
                            answer(&mut stream, &serde_json::from_str(&request.body).unwrap());
                        } else {
                            reply(&mut stream, "200 OK", r##"{"color":"#102030"}"##);
                        }
                    }
                });
            }
        });
        bot
    }

    /// The bodies of the requests whose first line begins with `start`.
    pub fn heard(&self, start: &str) -> Vec<String> {
        let heard = self.heard.lock().unwrap();
        heard
            .iter()
            .filter(|request| request.first_line.starts_with(start))
            .map(|request| request.body.clone())
            .collect()
    }
}

fn read_request(reader: &mut impl BufRead) -> Option<Request> {
    let head: Vec<String> =
        reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    let mut body = String::new();
    reader.take(length.unwrap_or(0)).read_to_string(&mut body).ok()?;
    Some(Request { first_line: head.into_iter().next()?, body })
}

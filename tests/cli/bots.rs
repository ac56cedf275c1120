//! Battlesnake bots on loopback, which answer as a test says and remember what they were asked.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::Value;

pub struct Bot {
    pub url: String,
    /// Each request's first line, and its body.
    heard: Arc<Mutex<Vec<(String, String)>>>,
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
        let (heard, answer) = (bot.heard.clone(), Arc::new(answer));
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (heard, answer) = (heard.clone(), answer.clone());
                std::thread::spawn(move || {
                    let mut reader = BufReader::new(stream.try_clone().unwrap());
                    while let Some((line, body)) = read_request(&mut reader) {
                        heard.lock().unwrap().push((line.clone(), body.clone()));
                        match line.contains("/move") {
                            true => answer(&mut stream, &serde_json::from_str(&body).unwrap()),
                            false => reply(&mut stream, "200 OK", r##"{"color":"#102030"}"##),
                        }
                    }
                });
            }
        });
        bot
    }

    /// The bodies of the requests whose first line starts so.
    pub fn heard(&self, start: &str) -> Vec<String> {
        let heard = self.heard.lock().unwrap();
        heard
            .iter()
            .filter(|(line, _)| line.starts_with(start))
            .map(|(_, body)| body.clone())
            .collect()
    }
}

fn read_request(reader: &mut impl BufRead) -> Option<(String, String)> {
    let head: Vec<String> =
        reader.lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    let mut body = String::new();
    reader.take(length.unwrap_or(0)).read_to_string(&mut body).ok()?;
    Some((head.into_iter().next()?, body))
}

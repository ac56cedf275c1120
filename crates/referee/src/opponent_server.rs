//! A built-in opponent as a Battlesnake server.

use std::convert::Infallible;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde_json::{Value, json};
use tanchishe_arena::api::MoveReply;
use tanchishe_arena::{Allowance, Effort, Settings, Strength, api};
use tanchishe_text::{Lang, Message, msg};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

const REQUEST_BYTES: usize = 1 << 20;
const HEAD_BYTES: usize = 16 << 10;
const CONNECTIONS: usize = 256;
/// How long a request may take to arrive, and how long a connection may stay idle.
const READ_TIMEOUT: Duration = Duration::from_secs(20);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// Serves for as long as the program runs.
pub fn serve(
    listener: std::net::TcpListener,
    strength: Strength,
    effort: Effort,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    crate::runtime()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        let permits = Arc::new(Semaphore::new(CONNECTIONS));
        while let Ok(permit) = permits.clone().acquire_owned().await {
            let Ok((stream, _)) = listener.accept().await else {
                // We have most likely run out of file descriptors, until a connection ends.
                sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            };
            let _ = stream.set_nodelay(true);
            tokio::spawn(async move {
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new())
                    .header_read_timeout(READ_TIMEOUT)
                    .max_buf_size(HEAD_BYTES);
                let service = service_fn(|request| respond(request, strength, effort));
                let _ = http.serve_connection(TokioIo::new(stream), service).await;
                drop(permit);
            });
        }
        Ok(())
    })
}

enum Refusal {
    Status(StatusCode),
    BadRequest(Message),
}

async fn respond(
    request: Request<Incoming>,
    strength: Strength,
    effort: Effort,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let (status, body) = match answer(request, strength, effort).await {
        Ok(body) => (StatusCode::OK, body),
        Err(Refusal::Status(status)) => (status, json!({ "error": status.canonical_reason() })),
        Err(Refusal::BadRequest(problem)) => {
            (StatusCode::BAD_REQUEST, json!({ "error": Lang::En.say(&problem) }))
        }
    };
    let mut response = Response::new(Full::from(body.to_string()));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    Ok(response)
}

async fn answer(
    request: Request<Incoming>,
    strength: Strength,
    effort: Effort,
) -> Result<Value, Refusal> {
    let start = Instant::now();
    let (head, body) = request.into_parts();
    let body = timeout(READ_TIMEOUT, Limited::new(body, REQUEST_BYTES).collect()).await;
    let body = body
        .map_err(|_| Refusal::Status(StatusCode::REQUEST_TIMEOUT))?
        .map_err(|_| Refusal::Status(StatusCode::PAYLOAD_TOO_LARGE))?;
    match (head.method, head.uri.path()) {
        (Method::GET, "/") => Ok(json!({
            "apiversion": "1",
            "author": "tanchishe",
            "color": colour(strength),
            "head": "default",
            "tail": "default",
            "version": strength.name(),
        })),
        (Method::POST, "/start" | "/end") => Ok(json!({})),
        (Method::POST, "/move") => {
            let choose = move || {
                choose(&body.to_bytes(), strength, effort, start).map_err(Refusal::BadRequest)
            };
            match strength {
                // A search must not hold up the other games.
                Strength::Hard | Strength::Master => tokio::task::spawn_blocking(choose)
                    .await
                    .unwrap_or(Err(Refusal::Status(StatusCode::INTERNAL_SERVER_ERROR))),
                Strength::Easy | Strength::Medium => choose(),
            }
        }
        _ => Err(Refusal::Status(StatusCode::NOT_FOUND)),
    }
}

fn colour(strength: Strength) -> &'static str {
    match strength {
        Strength::Easy => "#9be564",
        Strength::Medium => "#4aa8f0",
        Strength::Hard => "#f08a3c",
        Strength::Master => "#b05cf0",
    }
}

/// The reply to `/move`.
fn choose(
    body: &[u8],
    strength: Strength,
    effort: Effort,
    start: Instant,
) -> Result<Value, Message> {
    let request = api::Request::parse(body)?;
    let mut settings = request.settings()?;
    if strength == Strength::Master && settings.timeout_ms == 0 {
        settings.timeout_ms = Settings::default().timeout_ms;
    }
    let board = request.position().playable(&settings);
    let seat = request.own_seat().ok_or(msg!("arena-not-on-board").within("you.id"))?;
    let seed = BuildHasherDefault::<DefaultHasher>::new()
        .hash_one((&request.you.identity.id, request.turn));
    let time = strength.thinking_time(Duration::from_millis(settings.timeout_ms.into()));
    let allowance = Allowance { effort, is_late: &|| start.elapsed() > time };
    let MoveReply { way, shout } = strength.reply(&settings, &board, seat, seed, &allowance);
    Ok(if shout.is_empty() {
        json!({ "move": way })
    } else {
        json!({ "move": way, "shout": shout })
    })
}

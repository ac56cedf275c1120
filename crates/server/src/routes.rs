//! HTTP: the browser game, the operator's pages, and the way into a room.

use std::convert::Infallible;
use std::future::ready;
use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::SockRef;
use tanchishe_online::Code;
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::spawn_local;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::gate::{Holding, Pass};
use crate::{Shared, connection, origin};

const HEAD_BYTES: usize = 32 << 10;
/// Left alone, the system would hold megabytes for a client that does not read.
const SYSTEM_BUFFER_BYTES: usize = 128 << 10;
/// Enough to fetch the browser game over a poor line.
const PAGE_TIME: Duration = Duration::from_secs(600);

pub type Response = hyper::Response<Full<Bytes>>;

/// A connection's places under the limits of its address and of the whole server.
type Places = (Pass, OwnedSemaphorePermit);

pub async fn serve(
    stream: TcpStream,
    peer: IpAddr,
    place: OwnedSemaphorePermit,
    shared: Rc<Shared>,
) {
    let limits = shared.config.limits;
    // A proxy speaks for many, and limits their pages itself.
    let is_proxy = shared.config.proxies.contains(&peer.to_canonical());
    let most = if is_proxy { u32::MAX } else { limits.streams() };
    let Some(pass) = shared.gate.admit(peer, Holding::Pages, most, shared.start.elapsed()) else {
        return;
    };
    // A tick must not wait for the one after it to fill a packet.
    let _ = stream.set_nodelay(true);
    let _ = SockRef::from(&stream).set_send_buffer_size(SYSTEM_BUFFER_BYTES);
    let places = Rc::new((pass, place));
    let service = service_fn(|request: Request<Incoming>| {
        let address =
            if is_proxy { origin::forwarded_for(request.headers()).unwrap_or(peer) } else { peer };
        ready(Ok::<_, Infallible>(answer(request, address, &places, &shared)))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits.greeting_time)
        .max_buf_size(HEAD_BYTES);
    let _ =
        timeout(PAGE_TIME, http.serve_connection(TokioIo::new(stream), service).with_upgrades())
            .await;
}

fn answer(
    request: Request<Incoming>,
    address: IpAddr,
    places: &Rc<Places>,
    shared: &Rc<Shared>,
) -> Response {
    match request.uri().path() {
        _ if shared.is_private && !origin::is_local(request.headers()) => {
            plain(StatusCode::FORBIDDEN, "only this machine can join: see tanchishe serve --help\n")
        }
        _ if !matches!(*request.method(), Method::GET | Method::HEAD) => {
            with_header(plain(StatusCode::METHOD_NOT_ALLOWED, ""), header::ALLOW, "GET, HEAD")
        }
        "/ws" => upgrade(request, address, places.clone(), shared.clone()),
        "/healthz" if shared.rooms.is_stopping() => {
            plain(StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
        }
        "/healthz" => plain(StatusCode::OK, "ok\n"),
        "/metrics" => plain(StatusCode::OK, shared.metrics.text(shared.rooms.count())),
        path => shared.config.site.answer(path, request.headers()),
    }
}

fn upgrade(
    request: Request<Incoming>,
    address: IpAddr,
    places: Rc<Places>,
    shared: Rc<Shared>,
) -> Response {
    let mut pairs = request.uri().query().unwrap_or_default().split('&');
    let code = pairs.find_map(|pair| Code::parse(pair.strip_prefix("room=")?).ok());
    let (Some(code), Ok(response)) = (code, create_response_with_body(&request, Full::default))
    else {
        return plain(StatusCode::BAD_REQUEST, "this is a WebSocket, at ws?room=CODE\n");
    };
    spawn_local(async move {
        if let Ok(stream) = hyper::upgrade::on(request).await {
            connection::serve(stream, code, address, shared).await;
        }
        drop(places);
    });
    response
}

pub fn plain(status: StatusCode, text: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(text.into()));
    *response.status_mut() = status;
    let response = with_header(response, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    with_header(response, header::CONTENT_TYPE, "text/plain; charset=utf-8")
}

pub fn with_header(mut response: Response, name: HeaderName, value: &'static str) -> Response {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}

//! One kept-alive connection to one bot. It knows no proxy and follows no redirect, so nothing but
//! the address that was given is ever contacted.

use std::error::Error;
use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::select_ok;
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::Bytes;
use hyper::client::conn::http1::{self, SendRequest};
use hyper::header::{CONTENT_TYPE, HOST, HeaderValue};
use hyper::{Method, Request, StatusCode, Uri};
use hyper_util::rt::TokioIo;
use tanchishe_text::{Message, excerpt, msg};
use tokio::net::{TcpStream, lookup_host};
use tokio::task::JoinHandle;

use crate::tls::{self, Stream};

/// The largest reply that is read.
const REPLY_BYTES: usize = 64 << 10;

const TIME_TO_EXIT: Duration = Duration::from_millis(50);
const TIME_TO_REFUSE: Duration = Duration::from_secs(3);

type Failure = Box<dyn Error + Send + Sync>;

#[derive(Clone, Copy)]
pub enum Endpoint {
    About,
    Start,
    Move,
    End,
}

#[derive(Clone, Debug)]
pub struct Url {
    /// Without its query, which may hold a secret.
    pub text: String,
    /// Of the host's addresses, the one that answered first.
    address: Option<SocketAddr>,
    is_secure: bool,
    host: String,
    port: u16,
    authority: HeaderValue,
    /// The path of each endpoint, in the order of `Endpoint`.
    paths: Vec<Uri>,
}

impl Url {
    /// With no scheme, it is `http`.
    pub fn parse(text: &str) -> Result<Self, Message> {
        Self::read(text.trim()).ok_or_else(|| msg!("arena-bad-url", value = excerpt(text)))
    }

    /// The host and the port, which are safe to show to rivals.
    pub fn name(&self) -> &str {
        self.authority.to_str().unwrap_or_default()
    }

    pub fn is_same_server(&self, other: &Self) -> bool {
        self.address == other.address
    }

    /// Tries all of the host's addresses at once. On Windows, one that refuses takes 2 s to say so.
    pub(crate) async fn find_address(&mut self) -> io::Result<()> {
        let attempt =
            |address| Box::pin(async move { TcpStream::connect(address).await.map(|_| address) });
        let attempts: Vec<_> = lookup_host((&*self.host, self.port)).await?.map(attempt).collect();
        if attempts.is_empty() {
            return Err(io::ErrorKind::NotFound.into());
        }
        self.address = Some(select_ok(attempts).await?.0);
        Ok(())
    }

    async fn open(&self) -> io::Result<TcpStream> {
        TcpStream::connect(self.address.ok_or(io::ErrorKind::NotConnected)?).await
    }

    fn read(text: &str) -> Option<Self> {
        let with_scheme =
            if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
        let uri: Uri = with_scheme.parse().ok()?;
        let is_secure = match uri.scheme_str()? {
            "http" => false,
            "https" => true,
            _ => return None,
        };
        let authority = uri.authority()?.as_str();
        let host = uri.host().filter(|host| !host.is_empty())?;
        // This also refuses a name and password before the host.
        let port = match authority.strip_prefix(host)? {
            "" if is_secure => 443,
            "" => 80,
            port => port.strip_prefix(':')?.parse().ok()?,
        };
        let query = uri.query().map_or_else(String::new, |query| format!("?{query}"));
        let under = |name| format!("{}/{name}", uri.path().trim_end_matches('/'));
        let paths = [uri.path().into(), under("start"), under("move"), under("end")];
        Some(Self {
            text: text.split('?').next()?.into(),
            address: None,
            is_secure,
            host: host.trim_matches(['[', ']']).into(),
            port,
            authority: authority.parse().ok()?,
            paths: paths
                .iter()
                .map(|path| format!("{path}{query}").parse().ok())
                .collect::<Option<_>>()?,
        })
    }
}

pub struct Reply {
    pub status: StatusCode,
    pub body: Bytes,
}

pub enum RequestError {
    TimedOut,
    Failed(Failure),
}

struct Connection {
    sender: SendRequest<Full<Bytes>>,
    task: JoinHandle<hyper::Result<()>>,
}

/// The task is stopped with the connection, since it could otherwise wait for ever for the end of
/// a reply.
impl Drop for Connection {
    fn drop(&mut self) {
        self.task.abort();
    }
}

pub struct Client {
    url: Url,
    connection: Option<Connection>,
    /// A server with one thread serves no other seat while a connection to it stays open.
    pub keeps_connection: bool,
}

impl Client {
    pub fn new(url: Url) -> Self {
        Self { url, connection: None, keeps_connection: true }
    }

    /// `timeout` covers the whole exchange, including any time spent connecting.
    pub async fn ask(
        &mut self,
        endpoint: Endpoint,
        body: String,
        timeout: Duration,
    ) -> Result<Reply, RequestError> {
        match tokio::time::timeout(timeout, self.exchange(endpoint, body.into())).await {
            Ok(result) => result.map_err(RequestError::Failed),
            Err(_) => Err(RequestError::TimedOut),
        }
    }

    /// Whether nothing listens at the bot's address any more.
    pub async fn is_gone(&self) -> bool {
        // A process that is exiting closes its connections a moment before its port.
        tokio::time::sleep(TIME_TO_EXIT).await;
        let opened = tokio::time::timeout(TIME_TO_REFUSE, self.url.open()).await;
        matches!(opened, Ok(Err(error)) if error.kind() == io::ErrorKind::ConnectionRefused)
    }

    /// The connection is kept only after a whole reply, so that a late reply is never mistaken for
    /// the answer to the next request.
    async fn exchange(&mut self, endpoint: Endpoint, body: Bytes) -> Result<Reply, Failure> {
        let mut kept = self.connection.take();
        loop {
            let was_kept = kept.is_some();
            let mut connection = match kept.take() {
                Some(connection) => connection,
                None => self.connect().await?,
            };
            let sent = match connection.sender.ready().await {
                Ok(()) => {
                    connection.sender.send_request(self.request(endpoint, body.clone())).await
                }
                Err(error) => Err(error),
            };
            match sent {
                Ok(response) => {
                    let status = response.status();
                    let body = Limited::new(response.into_body(), REPLY_BYTES);
                    let body = body.collect().await?.to_bytes();
                    self.connection = self.keeps_connection.then_some(connection);
                    return Ok(Reply { status, body });
                }
                // A server may close a kept connection at any moment, so we try a new one.
                Err(error) if was_kept && !error.is_parse() => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn request(&self, endpoint: Endpoint, body: Bytes) -> Request<Full<Bytes>> {
        let mut request = Request::new(Full::new(body));
        *request.uri_mut() = self.url.paths[endpoint as usize].clone();
        request.headers_mut().insert(HOST, self.url.authority.clone());
        if !matches!(endpoint, Endpoint::About) {
            *request.method_mut() = Method::POST;
            request
                .headers_mut()
                .insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        }
        request
    }

    async fn connect(&self) -> Result<Connection, Failure> {
        let stream = self.url.open().await?;
        stream.set_nodelay(true)?;
        let stream: Box<dyn Stream> = if self.url.is_secure {
            tls::secure(&self.url.host, stream).await?
        } else {
            Box::new(stream)
        };
        // Hand-written servers often need `Content-Length` capitalised just so, and the headers
        // sent in one write with the body.
        let mut builder = http1::Builder::new();
        builder.title_case_headers(true).writev(false).max_buf_size(REPLY_BYTES);
        let (sender, connection) = builder.handshake(TokioIo::new(stream)).await?;
        Ok(Connection { sender, task: tokio::spawn(connection) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endpoints_go_under_the_path_and_keep_the_query() {
        let url = Url::parse("https://[::1]/bots/a/?key=1").unwrap();
        let paths: Vec<String> = url.paths.iter().map(Uri::to_string).collect();
        assert_eq!((&*url.host, url.port), ("::1", 443));
        assert_eq!(paths[..3], ["/bots/a/?key=1", "/bots/a/start?key=1", "/bots/a/move?key=1"]);
        assert_eq!(Url::parse("localhost:8000").unwrap().paths[2], "/move");
        for bad in
            ["ftp://a", "http://", "http://a:99999", "http://me:secret@a", "http://a b", "a:b"]
        {
            assert!(Url::parse(bad).is_err(), "{bad}");
        }
    }
}

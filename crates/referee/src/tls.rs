//! A connection to an `https` address, checked against the system's own certificates.

use std::io;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

#[cfg(any(windows, target_os = "macos"))]
pub async fn secure(host: &str, stream: TcpStream) -> io::Result<Box<dyn Stream>> {
    use tokio_native_tls::{TlsConnector, native_tls};

    let connector = TlsConnector::from(native_tls::TlsConnector::new().map_err(io::Error::other)?);
    Ok(Box::new(connector.connect(host, stream).await.map_err(io::Error::other)?))
}

#[cfg(not(any(windows, target_os = "macos")))]
pub async fn secure(host: &str, stream: TcpStream) -> io::Result<Box<dyn Stream>> {
    use std::sync::{Arc, LazyLock};

    use tokio_rustls::TlsConnector;
    use tokio_rustls::rustls::{ClientConfig, RootCertStore};

    static CONNECTOR: LazyLock<TlsConnector> = LazyLock::new(|| {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        #[allow(
            deprecated,
            reason = "it warns of ring, and the other provider is far slower to build"
        )]
        let config = ClientConfig::builder();
        Arc::new(config.with_root_certificates(roots).with_no_client_auth()).into()
    });
    let name = host.to_owned().try_into().map_err(io::Error::other)?;
    Ok(Box::new(CONNECTOR.connect(name, stream).await?))
}

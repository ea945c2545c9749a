//! The server's certificate, which is read again when it is renewed.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{anyhow, ensure};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::settings::Settings;

pub struct Tls {
    /// The certificate and the key.
    files: [PathBuf; 2],
    modified: [Option<SystemTime>; 2],
    acceptor: TlsAcceptor,
}

impl Tls {
    /// `None` if the settings name no certificate.
    pub fn of(settings: &Settings) -> anyhow::Result<Option<Self>> {
        let Some((cert, key)) = settings.tls_cert.clone().zip(settings.tls_key.clone()) else {
            return Ok(None);
        };
        let files = [cert, key];
        Ok(Some(Self { modified: modified(&files), acceptor: read(&files)?, files }))
    }

    pub fn acceptor(&mut self) -> TlsAcceptor {
        let modified = modified(&self.files);
        if std::mem::replace(&mut self.modified, modified) != modified {
            match read(&self.files) {
                Ok(acceptor) => {
                    self.acceptor = acceptor;
                    tracing::info!("The renewed certificate is in use.");
                }
                Err(error) => tracing::warn!("The old certificate stays in use: {error}"),
            }
        }
        self.acceptor.clone()
    }
}

fn modified(files: &[PathBuf; 2]) -> [Option<SystemTime>; 2] {
    files.each_ref().map(|file| file.metadata().and_then(|about| about.modified()).ok())
}

fn read([cert, key]: &[PathBuf; 2]) -> anyhow::Result<TlsAcceptor> {
    let unreadable =
        |what, file: &Path, error| anyhow!("cannot read {what} from {}: {error}", file.display());
    let chain: Vec<_> = CertificateDer::pem_file_iter(cert)
        .and_then(Iterator::collect)
        .map_err(|error| unreadable("a certificate", cert, error))?;
    ensure!(!chain.is_empty(), "{} holds no PEM certificate", cert.display());
    let secret = PrivateKeyDer::from_pem_file(key)
        .map_err(|error| unreadable("a private key", key, error))?;
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds anywhere")]
    let config = ServerConfig::builder_with_provider(ring::default_provider().into());
    let config = config
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, secret);
    let mut config = config.map_err(|error| {
        anyhow!("{} is not the key of {}: {error}", key.display(), cert.display())
    })?;
    // Not HTTP/2, on which a socket could not be cut without cutting all else.
    config.alpn_protocols = vec![b"http/1.1".to_vec()];
    Ok(Arc::new(config).into())
}

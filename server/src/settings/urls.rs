//! The addresses of PostgreSQL and NATS, which may hold passwords.

use std::fmt;

use parlor_shared::protocol::SettingKind;
use url::{Position, Url};

use super::forms::{Form, items};

/// What sqlx reads. It would skip any other, and a misspelt `sslmode` would then check nothing.
const POSTGRES_PARAMETERS: [&str; 12] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "user",
];

/// It prints without its user, password and parameters, so they cannot slip into a log.
#[derive(Clone, PartialEq, Eq)]
pub struct SecretUrl(Url);

impl SecretUrl {
    /// The error completes "It must be …".
    pub fn postgres(text: &str) -> Result<Self, String> {
        let url = Self::parse(text, ["postgres", "postgresql"])
            .ok_or_else(|| expected("postgres://user:password@host/database"))?;
        if url.0.query_pairs().any(|(key, _)| !POSTGRES_PARAMETERS.contains(&&*key)) {
            return Err(format!("a URL with no parameters but {}", POSTGRES_PARAMETERS.join(", ")));
        }
        Ok(url)
    }

    pub fn reveal(&self) -> &Url {
        &self.0
    }

    fn parse(text: &str, schemes: [&str; 2]) -> Option<Self> {
        let url = Url::parse(text.trim()).ok().filter(|url| schemes.contains(&url.scheme()))?;
        // A `/` or `#` in a password ends the host early, and the rest would be shown as a path.
        let is_whole = url.has_authority() && !url.path().contains('@') && url.fragment().is_none();
        is_whole.then_some(Self(url))
    }
}

fn expected(example: &str) -> String {
    format!("like {example}, with any punctuation in the password percent-encoded")
}

impl fmt::Display for SecretUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.0.scheme(), &self.0[Position::BeforeHost..Position::AfterPath])
    }
}

impl fmt::Debug for SecretUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub struct PostgresUrl;

impl Form<SecretUrl> for PostgresUrl {
    fn read(&self, text: &str) -> Result<SecretUrl, String> {
        SecretUrl::postgres(text)
    }

    /// Only ever shown: a setting that cannot change is never written to the file.
    fn write(&self, url: &SecretUrl) -> String {
        url.to_string()
    }

    fn kind(&self) -> SettingKind {
        SettingKind::Text
    }
}

/// The servers of one NATS cluster.
pub struct NatsUrls;

impl Form<Vec<SecretUrl>> for NatsUrls {
    fn read(&self, text: &str) -> Result<Vec<SecretUrl>, String> {
        let server = |item| SecretUrl::parse(item, ["nats", "tls"]).filter(|url| url.0.has_host());
        let servers = items(text).map(server).collect::<Option<Vec<_>>>();
        servers
            .filter(|servers| !servers.is_empty())
            .ok_or_else(|| expected("nats://user:password@host:4222"))
    }

    fn write(&self, urls: &Vec<SecretUrl>) -> String {
        urls.iter().map(SecretUrl::to_string).collect::<Vec<_>>().join(", ")
    }

    fn kind(&self) -> SettingKind {
        SettingKind::List
    }
}

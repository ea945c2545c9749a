//! Who has the right to a name.

mod passwords;
mod throttle;

use std::net::IpAddr;

use parlor_shared::limits::SESSION_LIFE;
use parlor_shared::name::Name;
use parlor_shared::password::Secret;
use parlor_shared::protocol::Refusal;
use sha2::{Digest, Sha256};

use self::passwords::Hasher;
use self::throttle::Throttle;
use crate::activity::Activity;
use crate::clock::{self, millis};
use crate::mail::Entrant;
use crate::store::{Account, Store};

pub struct Accounts {
    store: Store,
    hasher: Hasher,
    throttle: Throttle,
}

/// Someone who may go on to the lobby.
#[derive(Debug, PartialEq)]
pub struct Admission {
    pub entrant: Entrant,
    /// An account's token.
    pub token: Option<Secret>,
    /// Whether the token was made for this entry.
    pub is_new: bool,
}

impl Accounts {
    pub fn new(store: Store) -> Self {
        Self { store, hasher: Hasher::default(), throttle: Throttle::default() }
    }

    pub async fn guest(&self, typed: &str) -> Result<Admission, Refusal> {
        let name = Name::parse(typed)?;
        if let Some(account) = self.store.account(&name.key()).await? {
            return Err(Refusal::NameRegistered { name: account.name });
        }
        Ok(Admission { entrant: Entrant { name, has_account: false }, token: None, is_new: false })
    }

    pub async fn register(&self, name: Name, password: Secret) -> Result<Admission, Refusal> {
        password.check_as_password()?;
        // The insert is what decides; this only saves a hash.
        if self.store.account(&name.key()).await?.is_some() {
            return Err(Refusal::NameTaken { name });
        }
        let hash = self.hasher.hash(password).await?;
        let Some(account) = self.store.add_account(&name, &hash, clock::wall()).await? else {
            return Err(Refusal::NameTaken { name });
        };
        Activity::by(&name, "registered.").record();
        self.open_session(account).await
    }

    pub async fn sign_in(
        &self,
        typed: &str,
        password: Secret,
        address: IpAddr,
    ) -> Result<Admission, Refusal> {
        let name = Name::parse(typed)?;
        let key = name.key();
        let account = self.store.account(&key).await?.ok_or(Refusal::NoSuchAccount { name })?;
        self.throttle.attempt(&key, address, clock::now())?;
        if !self.hasher.verify(password, account.password_hash.clone()).await? {
            let sentence = format!("A wrong password for {} came from {address}.", account.name);
            Activity::new(sentence).about(&account.name).record();
            return Err(Refusal::WrongPassword);
        }
        self.throttle.forgive(&key, address);
        self.open_session(account).await
    }

    pub async fn resume(&self, token: Secret) -> Result<Admission, Refusal> {
        let name = self.holder_of(&token).await?.name;
        let entrant = Entrant { name, has_account: true };
        Ok(Admission { entrant, token: Some(token), is_new: false })
    }

    pub async fn holder_of(&self, token: &Secret) -> Result<Account, Refusal> {
        self.store.session(&digest(token), clock::wall()).await?.ok_or(Refusal::TokenExpired)
    }

    pub async fn revoke(&self, token: &Secret) {
        if let Err(error) = self.store.end_session(&digest(token)).await {
            tracing::error!("A sign-out could not be stored: {error}");
        }
    }

    async fn open_session(&self, account: Account) -> Result<Admission, Refusal> {
        let token = Secret::new(hex::encode(rand::random::<[u8; 32]>()));
        let now = clock::wall();
        self.store
            .add_session(&digest(&token), account.id, now, now + millis(SESSION_LIFE))
            .await?;
        let entrant = Entrant { name: account.name, has_account: true };
        Ok(Admission { entrant, token: Some(token), is_new: true })
    }
}

/// Tokens are stored hashed, so that a copy of the data folder signs nobody in. They are too
/// random to need a slow hash.
fn digest(token: &Secret) -> [u8; 32] {
    Sha256::digest(token.reveal()).into()
}

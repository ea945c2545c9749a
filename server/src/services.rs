//! What every socket and route can reach.

use std::net::IpAddr;

use parlor_shared::password::Secret;
use parlor_shared::protocol::{Answer, Credentials, GamesRequest, Refusal, VERSION, Welcome};
use url::Url;

use crate::accounts::{Accounts, Admission};
use crate::clock;
use crate::library::Library;
use crate::switchboard::Switchboard;

pub struct Services {
    pub switchboard: Switchboard,
    pub accounts: Accounts,
    pub library: Library,
    pub public_url: Option<Url>,
    pub lan_address: Option<IpAddr>,
}

impl Services {
    pub fn welcome(&self) -> Welcome {
        Welcome {
            protocol: VERSION,
            now: clock::now(),
            public_url: self.public_url.as_ref().map(Url::to_string),
            lan_host: self.lan_address.map(crate::lan::url_host),
        }
    }

    /// `token` is the asker's, if they have an account.
    pub async fn about_games(
        &self,
        token: Option<Secret>,
        request: GamesRequest,
    ) -> Result<Answer, Refusal> {
        let account = match &token {
            Some(token) => Some(self.accounts.holder_of(token).await?),
            None => None,
        };
        self.library.serve(account.as_ref(), request).await
    }

    /// Checks who is entering from `address`.
    pub async fn identify(
        &self,
        credentials: Credentials,
        address: IpAddr,
    ) -> Result<Admission, Refusal> {
        match credentials {
            Credentials::Guest { name } => self.accounts.guest(&name).await,
            Credentials::Register { name, password } => {
                let name = parlor_shared::name::Name::parse(&name)?;
                if self.switchboard.is_online(&name).await? {
                    return Err(Refusal::NameTaken { name });
                }
                self.accounts.register(name, password).await
            }
            Credentials::SignIn { name, password } => {
                self.accounts.sign_in(&name, password, address).await
            }
            Credentials::Token { token } => self.accounts.resume(token).await,
        }
    }
}

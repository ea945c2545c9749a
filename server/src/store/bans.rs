use std::net::IpAddr;

use parlor_shared::console::Ban;
use parlor_shared::name::{Name, NameKey};

use super::{Store, StoreError};

impl Store {
    /// Also ends the sessions of the account of that name, if there is one.
    pub async fn add_ban(&self, ban: &Ban) -> Result<(), StoreError> {
        let (key, mut transaction) = (ban.name.key(), self.0.begin().await?);
        sqlx::query("INSERT OR REPLACE INTO bans VALUES ($1, $2, $3)")
            .bind(key.as_str())
            .bind(ban.name.as_str())
            .bind(ban.address.map(|address| address.to_string()))
            .execute(&mut *transaction)
            .await?;
        sqlx::query(
            "DELETE FROM sessions WHERE account IN (SELECT id FROM accounts WHERE name_key = $1)",
        )
        .bind(key.as_str())
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn lift_ban(&self, name: &NameKey) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM bans WHERE name_key = $1")
            .bind(name.as_str())
            .execute(&self.0)
            .await?;
        Ok(())
    }

    pub async fn is_banned(
        &self,
        name: &NameKey,
        address: Option<IpAddr>,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM bans WHERE name_key = $1 OR address = $2");
        let query = query.bind(name.as_str()).bind(address.map(|address| address.to_string()));
        Ok(query.fetch_optional(&self.0).await?.is_some())
    }

    pub async fn bans(&self) -> Result<Vec<Ban>, StoreError> {
        let query = sqlx::query_as("SELECT name, address FROM bans ORDER BY name_key");
        let ban = |(name, address): (String, Option<String>)| Ban {
            name: Name::stored(name),
            address: address.and_then(|address| address.parse().ok()),
        };
        Ok(query.fetch_all(&self.0).await?.into_iter().map(ban).collect())
    }
}

use parlor_shared::name::{Name, NameKey};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::{Store, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccountId(pub i64);

pub struct Account {
    pub id: AccountId,
    pub name: Name,
    pub password_hash: String,
    pub is_operator: bool,
}

impl FromRow<'_, SqliteRow> for Account {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: AccountId(row.try_get("id")?),
            name: Name::stored(row.try_get("name")?),
            password_hash: row.try_get("password_hash")?,
            is_operator: row.try_get("is_operator")?,
        })
    }
}

impl Store {
    pub async fn account(&self, name: &NameKey) -> Result<Option<Account>, StoreError> {
        let query = sqlx::query_as("SELECT * FROM accounts WHERE name_key = $1");
        Ok(query.bind(name.as_str()).fetch_optional(&self.0).await?)
    }

    /// `None` if the name is taken.
    pub async fn add_account(
        &self,
        name: &Name,
        password_hash: &str,
        now: u64,
    ) -> Result<Option<Account>, StoreError> {
        let key = name.key();
        let added = sqlx::query_as(
            "INSERT INTO accounts (name, name_key, password_hash, created_at)
             VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING *",
        )
        .bind(name.as_str())
        .bind(key.as_str())
        .bind(password_hash)
        .bind(now.cast_signed())
        // All rows, since SQLite commits only once the statement has run to its end.
        .fetch_all(&self.0);
        Ok(added.await?.pop())
    }

    pub async fn has_operator(&self) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM accounts WHERE is_operator");
        Ok(query.fetch_optional(&self.0).await?.is_some())
    }

    pub async fn set_operator(&self, account: AccountId, is: bool) -> Result<(), StoreError> {
        let query = sqlx::query("UPDATE accounts SET is_operator = $2 WHERE id = $1");
        query.bind(account.0).bind(is).execute(&self.0).await?;
        Ok(())
    }

    /// Ends the account's sessions, except the one whose token has the hash `kept`.
    pub async fn set_password(
        &self,
        account: AccountId,
        hash: &str,
        kept: &[u8],
    ) -> Result<(), StoreError> {
        let mut transaction = self.0.begin().await?;
        let set = sqlx::query("UPDATE accounts SET password_hash = $2 WHERE id = $1");
        set.bind(account.0).bind(hash).execute(&mut *transaction).await?;
        let others =
            sqlx::query("DELETE FROM sessions WHERE account = $1 AND token_hash IS NOT $2");
        others.bind(account.0).bind(kept).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Its sessions, sets, reviews and tallies go with it. Its games stay, with no author.
    pub async fn delete_account(&self, account: AccountId) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM accounts WHERE id = $1").bind(account.0).execute(&self.0).await?;
        Ok(())
    }

    /// The account of a session that has not expired.
    pub async fn session(
        &self,
        token_hash: &[u8],
        now: u64,
    ) -> Result<Option<Account>, StoreError> {
        let query = sqlx::query_as(
            "SELECT accounts.* FROM sessions JOIN accounts ON accounts.id = sessions.account
             WHERE token_hash = $1 AND expires_at > $2",
        );
        Ok(query.bind(token_hash).bind(now.cast_signed()).fetch_optional(&self.0).await?)
    }

    /// Also clears out the sessions that have expired.
    pub async fn add_session(
        &self,
        token_hash: &[u8],
        account: AccountId,
        now: u64,
        expires_at: u64,
    ) -> Result<(), StoreError> {
        let expired = sqlx::query("DELETE FROM sessions WHERE expires_at <= $1");
        expired.bind(now.cast_signed()).execute(&self.0).await?;
        sqlx::query("INSERT INTO sessions (token_hash, account, expires_at) VALUES ($1, $2, $3)")
            .bind(token_hash)
            .bind(account.0)
            .bind(expires_at.cast_signed())
            .execute(&self.0)
            .await?;
        Ok(())
    }

    pub async fn end_session(&self, token_hash: &[u8]) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
        query.bind(token_hash).execute(&self.0).await?;
        Ok(())
    }
}

//! Mutes, which one server keeps in its lobby alone. A cluster's lobby moves with each upgrade.

use parlor_shared::name::Name;

use super::Roster;
use crate::store::StoreError;

impl Roster {
    pub async fn muted(&self) -> Result<Vec<Name>, StoreError> {
        let names = sqlx::query_scalar("SELECT name FROM mutes").fetch_all(&self.0).await?;
        Ok(names.into_iter().map(Name::stored).collect())
    }

    pub async fn set_muted(&self, name: &Name, muted: bool) -> Result<(), StoreError> {
        let change = sqlx::query(match muted {
            true => "INSERT INTO mutes VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM mutes WHERE name_key = $1 OR name = $2",
        });
        change.bind(name.key().as_str()).bind(name.as_str()).execute(&self.0).await?;
        Ok(())
    }
}

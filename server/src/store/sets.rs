//! Question sets. Every query that changes one names its owner, so no caller can forget to.

use parlor_shared::name::Name;
use parlor_shared::protocol::SetRow;

use super::{AccountId, Store, StoreError, row_count};

/// A set as it is stored.
pub struct StoredSet {
    pub title: String,
    pub count: usize,
    /// JSON.
    pub questions: String,
}

#[derive(Clone, Copy)]
pub enum Whose {
    Of(AccountId),
    SharedByAllBut(Option<AccountId>),
    Everyones,
}

impl Store {
    /// `None` if the account has `max` sets already.
    pub async fn add_set(
        &self,
        owner: AccountId,
        set: &StoredSet,
        (max, now): (usize, u64),
    ) -> Result<Option<i64>, StoreError> {
        let added = sqlx::query_scalar(
            "INSERT INTO sets (owner, title, count, changed_at, questions) SELECT $1, $2, $3, $4, $5
             WHERE (SELECT count(*) FROM sets WHERE owner = $1) < $6 RETURNING id",
        )
        .bind(owner.0)
        .bind(&set.title)
        .bind(row_count(set.count))
        .bind(now.cast_signed())
        .bind(&set.questions)
        .bind(row_count(max))
        .fetch_all(&self.0);
        Ok(added.await?.pop())
    }

    /// Whether the account has such a set, like the next one.
    pub async fn replace_set(
        &self,
        owner: AccountId,
        id: i64,
        set: &StoredSet,
        now: u64,
    ) -> Result<bool, StoreError> {
        let changed = sqlx::query(
            "UPDATE sets SET title = $3, count = $4, changed_at = $5, questions = $6
             WHERE id = $1 AND owner = $2",
        )
        .bind(id)
        .bind(owner.0)
        .bind(&set.title)
        .bind(row_count(set.count))
        .bind(now.cast_signed())
        .bind(&set.questions)
        .execute(&self.0);
        Ok(changed.await?.rows_affected() > 0)
    }

    pub async fn share_set(&self, owner: AccountId, id: i64, is: bool) -> Result<bool, StoreError> {
        let query = sqlx::query("UPDATE sets SET is_shared = $3 WHERE id = $1 AND owner = $2");
        Ok(query.bind(id).bind(owner.0).bind(is).execute(&self.0).await?.rows_affected() > 0)
    }

    /// With no `owner`, anyone's. Returns its title.
    pub async fn remove_set(
        &self,
        owner: Option<AccountId>,
        id: i64,
    ) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar(
            "DELETE FROM sets WHERE id = $1 AND ($2 IS NULL OR owner = $2) RETURNING title",
        );
        Ok(query.bind(id).bind(owner.map(|owner| owner.0)).fetch_all(&self.0).await?.pop())
    }

    /// If it is the reader's own, or shared.
    pub async fn set(
        &self,
        reader: Option<AccountId>,
        id: i64,
    ) -> Result<Option<StoredSet>, StoreError> {
        let query = sqlx::query_as(
            "SELECT title, count, questions FROM sets WHERE id = $1 AND (is_shared OR owner = $2)",
        );
        let row =
            query.bind(id).bind(reader.map(|reader| reader.0)).fetch_optional(&self.0).await?;
        let set = |(title, count, questions): (_, u32, _)| StoredSet {
            title,
            count: count as usize,
            questions,
        };
        Ok(row.map(set))
    }

    /// One page, newest first, and how many there are in all.
    pub async fn sets(
        &self,
        whose: Whose,
        offset: usize,
        limit: usize,
    ) -> Result<(Vec<SetRow>, usize), StoreError> {
        let (only, must_be_shared, except) = match whose {
            Whose::Of(owner) => (Some(owner), false, None),
            Whose::SharedByAllBut(reader) => (None, true, reader),
            Whose::Everyones => (None, false, None),
        };
        let rows: Vec<(i64, String, String, u32, bool, u32)> = sqlx::query_as(
            "SELECT sets.id, title, name, count, is_shared, count(*) OVER ()
             FROM sets JOIN accounts ON accounts.id = owner
             WHERE ($1 IS NULL OR owner = $1) AND is_shared >= $2 AND owner IS NOT $3
             ORDER BY changed_at DESC, sets.id DESC LIMIT $4 OFFSET $5",
        )
        .bind(only.map(|owner| owner.0))
        .bind(must_be_shared)
        .bind(except.map(|owner| owner.0))
        .bind(row_count(limit))
        .bind(row_count(offset))
        .fetch_all(&self.0)
        .await?;
        let total = rows.first().map_or(0, |row| row.5 as usize);
        let rows = rows.into_iter().map(|(id, title, owner, count, shared, _)| SetRow {
            id,
            title,
            owner: Name::stored(owner),
            questions: count as usize,
            shared,
        });
        Ok((rows.collect(), total))
    }
}

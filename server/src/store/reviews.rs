use parlor_shared::game::GameId;
use parlor_shared::limits::REVIEWS_PAGE;
use parlor_shared::name::Name;
use parlor_shared::protocol::{Rating, Review};

use super::{AccountId, Store, StoreError, row_count};

impl Store {
    pub async fn has_played(&self, account: AccountId, game: &GameId) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM tallies WHERE game = $1 AND account = $2");
        Ok(query.bind(&game.0).bind(account.0).fetch_optional(&self.0).await?.is_some())
    }

    pub async fn put_review(
        &self,
        game: &GameId,
        by: AccountId,
        review: &Review,
    ) -> Result<(), StoreError> {
        sqlx::query(
            "INSERT INTO reviews VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (game, account) DO UPDATE SET stars = $3, comment = $4, at = $5",
        )
        .bind(&game.0)
        .bind(by.0)
        .bind(review.stars)
        .bind(&review.comment)
        .bind(review.at.cast_signed())
        .execute(&self.0)
        .await?;
        Ok(())
    }

    pub async fn remove_review(&self, game: &GameId, by: AccountId) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM reviews WHERE game = $1 AND account = $2");
        query.bind(&game.0).bind(by.0).execute(&self.0).await?;
        Ok(())
    }

    /// One page, newest first; or just one account's.
    pub async fn reviews(
        &self,
        game: &GameId,
        only: Option<AccountId>,
        offset: usize,
    ) -> Result<Vec<Review>, StoreError> {
        let rows = sqlx::query_as(
            "SELECT name, stars, comment, at FROM reviews JOIN accounts ON accounts.id = account
             WHERE game = $1 AND ($2 IS NULL OR account = $2) ORDER BY at DESC LIMIT $3 OFFSET $4",
        )
        .bind(&game.0)
        .bind(only.map(|account| account.0))
        .bind(row_count(REVIEWS_PAGE))
        .bind(row_count(offset))
        .fetch_all(&self.0)
        .await?;
        let review = |(by, stars, comment, at)| Review { by: Name::stored(by), stars, comment, at };
        Ok(rows.into_iter().map(review).collect())
    }

    /// Of every game that has been rated.
    pub async fn ratings(&self) -> Result<Vec<(GameId, Rating)>, StoreError> {
        let query = sqlx::query_as("SELECT game, avg(stars), count(*) FROM reviews GROUP BY game");
        let rows = query.fetch_all(&self.0).await?.into_iter();
        Ok(rows.map(|(game, average, count)| (GameId(game), Rating { average, count })).collect())
    }
}

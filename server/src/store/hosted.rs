use parlor_shared::game::GameId;
use parlor_shared::ids::MatchId;
use parlor_shared::limits::HOSTED_MATCHES;
use parlor_shared::protocol::HostedMatch;

use super::{Store, StoreError, row_count, to_json};
use crate::holder::Holder;

impl Store {
    /// The latest finished matches of a game for which `Heading::is_hosted_by` holds.
    pub async fn hosted(
        &self,
        host: &Holder,
        game: &GameId,
    ) -> Result<Vec<HostedMatch>, StoreError> {
        let rows = sqlx::query_as(
            "SELECT id, ended_at, (SELECT count(*) FROM seats WHERE match = id) FROM matches
             WHERE id IN (
                SELECT id FROM matches WHERE json_extract(room, '$.presenter.holder') = $1
                UNION SELECT id FROM seats AS own JOIN matches ON id = own.match
                WHERE own.holder = $2 AND room ->> 'presenter' IS NULL AND own.seat = coalesce(
                    (SELECT seat FROM seats WHERE match = id AND seat = room ->> 'first_host'
                        AND NOT has_left AND holder != $3),
                    (SELECT min(seat) FROM seats WHERE match = id AND NOT has_left AND holder != $3)))
             AND ended_at IS NOT NULL AND room ->> 'operator' IS NULL AND game ->> 'id' = $4
             ORDER BY ended_at DESC LIMIT $5",
        )
        .bind(to_json(host)?)
        .bind(host.to_string())
        .bind(Holder::Bot.to_string())
        .bind(&game.0)
        .bind(row_count(HOSTED_MATCHES))
        .fetch_all(&self.0)
        .await?;
        let hosted = |(id, ended_at, players): (String, _, _)| HostedMatch {
            id: MatchId::from(id),
            ended_at,
            players,
        };
        Ok(rows.into_iter().map(hosted).collect())
    }
}

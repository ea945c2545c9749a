use parlor_shared::game::GameId;
use parlor_shared::ids::MatchId;
use parlor_shared::limits::HOSTED_MATCHES;
use parlor_shared::protocol::HostedMatch;

use super::sql::sql;
use super::{Store, StoreError, read_each, to_json};
use crate::holder::Holder;

const ON_SQLITE: &str = "
    SELECT id, ended_at, (SELECT count(*) FROM seats WHERE match = id) AS players FROM matches
    WHERE id IN (
        SELECT id FROM matches WHERE json_extract(room, '$.presenter.holder') = $1
        UNION SELECT id FROM seats AS own JOIN matches ON id = own.match
        WHERE own.holder = $2 AND room ->> 'presenter' IS NULL AND own.seat = coalesce(
            (SELECT seat FROM seats WHERE match = id AND seat = room ->> 'first_host'
                AND NOT has_left AND holder != $3),
            (SELECT min(seat) FROM seats WHERE match = id AND NOT has_left AND holder != $3)))
    AND ended_at IS NOT NULL AND room ->> 'operator' IS NULL AND game ->> 'id' = $4
    ORDER BY ended_at DESC, id DESC LIMIT $5";

/// It has columns for what SQLite looks up in the JSON.
const ON_POSTGRES: &str = "
    SELECT id, ended_at, (SELECT count(*) FROM seats WHERE match = id) AS players FROM matches
    WHERE id IN (
        SELECT id FROM matches WHERE presenter = $1
        UNION SELECT id FROM seats AS own JOIN matches ON id = own.match
        WHERE own.holder = $2 AND presenter IS NULL AND own.seat = (
            SELECT seat FROM seats WHERE match = id AND NOT has_left AND holder != $3
            ORDER BY seat != first_host, seat LIMIT 1))
    AND ended_at IS NOT NULL AND NOT is_operators AND game_id = $4
    ORDER BY ended_at DESC, id DESC LIMIT $5";

impl Store {
    /// The latest finished matches of a game for which `Heading::is_hosted_by` holds.
    pub async fn hosted(
        &self,
        host: &Holder,
        game: &GameId,
    ) -> Result<Vec<HostedMatch>, StoreError> {
        let query = sql(if self.postgres().is_some() { ON_POSTGRES } else { ON_SQLITE });
        let query = query.bind(to_json(host)?).bind(host.to_string()).bind(Holder::Bot.to_string());
        read_each(query.bind(&game.0).bind(HOSTED_MATCHES).rows(&self.0).await?, |row| {
            let id = MatchId::from(row.get::<String>("id")?);
            Ok(HostedMatch { id, ended_at: row.get("ended_at")?, players: row.get("players")? })
        })
    }
}

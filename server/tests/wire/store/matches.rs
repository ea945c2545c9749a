//! Each database has its own way of writing matches, and both must give the same results.

use parlor_core::journal::{MatchHeader, Occupant, Record, StoredMatch, Transcript};
use parlor_core::owner::{Alias, SeatOwner};
use parlor_shared::game::Seat;
use parlor_shared::protocol::Tally;

use super::samples::*;
use super::with_stores;

#[test]
fn a_match_comes_back_with_its_moves_its_latecomers_and_its_room() {
    with_stores(async |[store]| {
        let mut header = header(1, &[guest("Ada"), guest("Ben")]);
        let id = header.id();
        let other = super::samples::header(2, &[guest("Di")]);
        let start = [opened(&header), played(&header, 0, "a\nb\n"), opened(&other)];
        commit(store, &start, 1).await;
        // The moves of a match that is gone, here the second, must not fail the first's.
        commit(store, &[Record::Abandoned { id: other.id() }], 2).await;
        commit(store, &[played(&other, 0, "x\n"), played(&header, 2, "c\n")], 3).await;

        header.seats.push(guest("Cy"));
        header.seats[1].left = true;
        header.room.paused_by_host = true;
        let later = [
            Record::Seated { id: id.clone(), seat: Seat(2), occupant: guest("Cy") },
            Record::RoomChanged { id: id.clone(), room: Box::new(header.room.clone()) },
            Record::Played { id: id.clone(), first: 3, lines: "d\n".into(), left: vec![Seat(1)] },
        ];
        commit(store, &later, 4).await;
        assert_eq!(
            store.interrupted_matches(5, false).await.unwrap(),
            std::slice::from_ref(&header)
        );
        commit(store, &[Record::Resumed { id: id.clone() }], 7).await;
        assert_eq!(
            store.interrupted_matches(8, false).await.unwrap(),
            std::slice::from_ref(&header)
        );

        commit(store, &[ended(&header), Record::Abandoned { id: id.clone() }], 9).await;
        let transcript = Transcript::new(setup(), "a\nb\nc\nd\n".into());
        let stored = StoredMatch { header, transcript, is_over: true };
        assert_eq!(store.stored_match(&id).await.unwrap(), Some(stored));
        assert_eq!(store.stored_match(&other.id()).await.unwrap(), None);
    });
}

#[test]
fn a_history_names_the_first_three_others_as_the_room_did() {
    with_stores(async |[store]| {
        let mut header = header(1, &["Ada", "Ben", "Cy", "Di", "Eve"].map(guest));
        header.room.aliases.insert(Seat(2), Alias { name: name("Otter"), approved: false });
        commit(store, &whole(&header), 7).await;
        for (reader, others) in [("Ben", ["Ada", "Otter", "Di"]), ("Eve", ["Ada", "Ben", "Otter"])]
        {
            let past = store.history(&guest(reader).owner, 0).await.unwrap().matches.remove(0);
            assert_eq!((past.others, past.players, past.ended_at), (others.map(name).into(), 5, 7));
        }
    });
}

#[test]
fn tallies_skip_deleted_accounts_and_matches_with_bots_and_outlive_their_matches() {
    with_stores(async |[store]| {
        let (ada, gone) = (account(store, "Ada").await, account(store, "Gone").await);
        store.delete_account(gone.id).await.unwrap();
        let bot = Occupant { owner: SeatOwner::Bot, ..guest("Bot") };
        let tables =
            [[member(&ada), member(&gone)], [guest("Ben"), member(&ada)], [member(&ada), bot]];
        for (seats, room) in tables.iter().zip(1..) {
            commit(store, &whole(&header(room, seats)), room).await;
        }
        let tallies = async |who: Occupant| store.history(&who.owner, 0).await.unwrap().tallies;
        assert_eq!(tallies(guest("Ben")).await, [("quiz".into(), Tally { played: 1, won: 1 })]);
        assert_eq!(tallies(member(&gone)).await, []);

        assert_eq!(store.remove_matches_before(3).await.unwrap(), 2);
        assert_eq!(tallies(guest("Ben")).await, []);
        let board = store.leaderboard(&"quiz".into()).await.unwrap();
        assert_eq!(board, [(ada.name, Tally { played: 2, won: 1 })]);
    });
}

#[test]
fn the_store_and_the_header_agree_on_who_hosted_a_match() {
    with_stores(async |[store]| {
        let all = matches_with_hosts();
        commit(store, &Vec::from_iter(all.iter().flat_map(whole)), 1).await;
        for Occupant { owner, .. } in ["Ada", "Ben", "Cy"].map(guest) {
            let is_theirs = |it: &&MatchHeader| it.is_hosted_by(&owner) && it.game.id.0 == "quiz";
            let expected = Vec::from_iter(all.iter().rev().filter(is_theirs).map(MatchHeader::id));
            let hosted = store.hosted(&owner, &"quiz".into()).await.unwrap();
            assert_eq!(Vec::from_iter(hosted.into_iter().map(|it| it.id)), expected);
            assert!(!expected.is_empty());
        }
    });
}

use super::*;

#[test]
fn a_latecomer_plays_from_the_next_question_with_no_points() {
    let mut quiz = quiz(2, PAUSED, &["5", "5"]);
    quiz.join(Seat(2));
    assert!(quiz.seat_view(Seat(2)).late && !quiz.standing(Seat(2)).awaited);
    assert_eq!((answer(&mut quiz, 2, "5"), quiz.view().latecomers), (Err(Refusal::JoinedLate), 1));
    let step = guess(&mut quiz, &["1", "2"]);
    assert!(!step.events.iter().any(|event| matches!(event.what, Event::Silent { .. })));
    quiz.join(Seat(3));

    quiz.time_up();
    assert_eq!((quiz.seat_view(Seat(2)).late, quiz.view().latecomers), (false, 0));
    guess(&mut quiz, &["1", "2", "5", "5"]);
    assert_eq!(scores(&quiz), [0.0, 1.0, 0.5, 0.5]);
}

#[test]
fn a_latecomer_who_leaves_again_changes_nothing() {
    let mut quiz = quiz(2, PAUSED, &["5", "5"]);
    let before = quiz.view();
    quiz.join(Seat(2));
    quiz.leave(Seat(2));
    guess(&mut quiz, &["5"]);
    assert_eq!((quiz.view(), quiz.outcome()), (before, None));
}

#[test]
fn a_waiting_latecomer_keeps_the_match_going() {
    let mut quiz = quiz(2, NO_PAUSE, &["5", "5"]);
    quiz.join(Seat(2));
    quiz.leave(Seat(1));
    guess(&mut quiz, &["1"]);
    assert_eq!((quiz.outcome(), quiz.standing(Seat(2)).awaited), (None, true));
}

#[test]
fn latecomers_can_carry_on_when_all_the_others_have_gone() {
    let mut quiz = quiz(2, NO_PAUSE, &["5", "5"]);
    quiz.join(Seat(2));
    quiz.join(Seat(3));
    quiz.leave(Seat(0));
    quiz.leave(Seat(1));
    assert_eq!((quiz.outcome(), quiz.view().prompt.number), (None, 2));
}

#[test]
fn whoever_comes_during_the_last_question_neither_keeps_it_open_nor_wins() {
    let mut quiz = quiz(2, PAUSED, &["5"]);
    quiz.join(Seat(2));
    quiz.leave(Seat(1));
    assert_eq!(winners(&quiz), [0]);
}

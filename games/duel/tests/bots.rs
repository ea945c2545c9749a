use parlor_duel::{Duel, Options};
use parlor_sdk::Level::{Easy, Hard};
use parlor_sdk::bout::{hard_wins, winners};

const UNTIMED: Options = Options { move_seconds: 0 };

#[test]
fn a_hard_bot_beats_an_easy_one_at_least_seven_times_in_ten() {
    let won = hard_wins::<Duel>(|| UNTIMED, 1000);
    println!("The hard bot won {won} of 1,000 duels.");
    assert!(won >= 700, "{won}");
}

#[test]
fn bots_of_any_mix_finish_a_duel_of_any_size() {
    for seats in 2..=16 {
        for mix in [[Easy, Easy], [Hard, Hard], [Easy, Hard]] {
            let levels: Vec<_> = mix.into_iter().cycle().take(seats).collect();
            for seed in 0..10 {
                assert!(!winners::<Duel>(UNTIMED, &levels, seed).is_empty());
            }
        }
    }
}

//! Starts the app. Under `--cfg split`, each part becomes a module that is fetched when wanted.

use parlor_web::parts;

#[cfg(not(split))]
macro_rules! provide {
    ($($part:ident by $install:ident),+) => {
        $(parts::$install();)+
    };
}

#[cfg(split)]
macro_rules! provide {
    ($($part:ident by $install:ident),+) => {
        use wasm_split_helpers::{SplitLoaderError, wasm_split};
        $(
            #[wasm_split($install, fallible)]
            fn $install() -> Result<(), SplitLoaderError> {
                parts::$install();
                Ok(())
            }
        )+
        parts::load_with(|part| {
            Box::pin(async move {
                match part {
                    $(parts::Part::$part => $install().await.is_ok()),+
                }
            })
        });
    };
}

fn main() {
    provide! {
        Lobby by lobby,
        Room by room,
        Hosting by hosting,
        Sets by sets,
        Quiz by quiz,
        Duel by duel,
        Words by words,
        Frame by frame,
        Catalogue by catalogue,
        History by history
    }
    parlor_web::start();
}

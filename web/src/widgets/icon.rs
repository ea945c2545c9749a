use yew::prelude::*;

/// A line drawing on a 24 by 24 grid, as one SVG path. It takes the colour and size of its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon {
    path: &'static str,
}

impl Icon {
    pub const ALERT: Self = Self::new("M12 4 2.5 20h19zM12 10v4.5M12 17.4v.1");
    pub const BACK: Self = Self::new("M15 5l-7 7 7 7");
    pub const BIN: Self = Self::new("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const CARDS: Self = Self::new("M10 3.5l10 2.2-3.2 14.8-10-2.2zM6 6.5l-3.5 1 2.2 9");
    pub const CHAT: Self = Self::new("M4 5h16v11H10l-4 4v-4H4z");
    pub const CHECK: Self = Self::new("M5 12.5l4.5 4.5L19 7");
    pub const CLOCK: Self = Self::new("M12 3a9 9 0 1 0 .01 0zM12 7v5l3 2");
    pub const CLOSE: Self = Self::new("M6 6l12 12M18 6 6 18");
    pub const COPY: Self = Self::new("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const CROWN: Self = Self::new("M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11z");
    pub const EXIT: Self = Self::new("M10 4H5v16h5M10 12h10M16 8l4 4-4 4");
    pub const DOWNLOAD: Self = Self::new("M12 4v11M7 10l5 5 5-5M5 20h14");
    pub const EYE: Self = Self::new("M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0z");
    pub const FORWARD: Self = Self::new("M9 5l7 7-7 7");
    pub const GLOBE: Self =
        Self::new("M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");
    pub const LIST: Self = Self::new("M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1");
    pub const LOCK: Self = Self::new("M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3");
    pub const MAIL: Self = Self::new("M3 6h18v13H3zM3 7l9 7 9-7");
    pub const PAUSE: Self = Self::new("M7 5h3v14H7zM14 5h3v14h-3z");
    pub const PEOPLE: Self = Self::new(
        "M9 4.5a3.5 3.5 0 1 0 .01 0zM2.5 20a6.5 5.5 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6M18.5 15q3 1.5 3 5",
    );
    pub const PLAY: Self = Self::new("M7 4.5v15L19.5 12z");
    pub const PLUG: Self = Self::new("M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4");
    pub const PLUS: Self = Self::new("M12 5v14M5 12h14");
    pub const SCREEN: Self = Self::new("M3 4h18v12H3zM12 16v4M8 20h8");
    pub const SEND: Self = Self::new("M12 19V5M6 11l6-6 6 6");
    pub const SLIDERS: Self = Self::new("M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5");
    pub const SOUND_OFF: Self = Self::new("M3 9.5h4L12 5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5");
    pub const SOUND_ON: Self =
        Self::new("M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9q2 3 0 6M18.5 6q4 6 0 12");
    pub const STAR: Self =
        Self::new("M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z");
    pub const SWAP: Self = Self::new("M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4");
    pub const THEME: Self = Self::new("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z");
    pub const UPLOAD: Self = Self::new("M12 15V4M7 9l5-5 5 5M5 20h14");

    pub const fn new(path: &'static str) -> Self {
        Self { path }
    }

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path} /></svg> }
    }
}

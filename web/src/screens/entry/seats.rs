use yew::prelude::*;

use crate::client::Client;
use crate::state::{Link, SeatOffer};
use crate::t;
use crate::widgets::{Button, card};

/// The seats that the linked room holds for this device's guests. Nothing if there are none.
pub fn draw(client: &Client, link: &Link) -> Html {
    if link.seats.is_empty() {
        return Html::default();
    }
    let button = |offer: &SeatOffer| {
        let (label, offer) = (t!("seat-offer-take", name = offer.name.as_str()), offer.clone());
        let take = client.on_click(move |client| client.take_seat(offer.clone()));
        Button::new(label).primary().class("large").on(take)
    };
    card(
        "seat-offer",
        t!("seat-offer-title"),
        Html::default(),
        link.seats.iter().map(button).collect(),
    )
}

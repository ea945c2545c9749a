use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    pub summary: String,
    pub children: Html,
}

/// A `<details>` whose children exist, and ask the server for things, only while it is open.
#[component]
pub fn OnRequest(Props { class, summary, children }: &Props) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter();
    let ontoggle = move |event: Event| {
        set_open.set(event.target_unchecked_into::<Element>().has_attribute("open"));
    };
    html! {
        <details class={class.clone()} {ontoggle}>
            <summary>{summary}</summary>
            if *is_open { {children.clone()} }
        </details>
    }
}

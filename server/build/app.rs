//! Builds the players' app and the console, each from the `index.html` that Trunk would use.
//!
//! It leaves `index.html`, `console.html`, the compressed assets, and their list in `assets.rs`.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use anyhow::{Context, bail};

use crate::assets::{Assets, short_hash, without_comments};
use crate::context::Build;
use crate::program::App;
use crate::{languages, program, threads, wasm};

const PLAYERS: App =
    App { folder: "web", package: "parlor-web", stem: "app", is_for_players: true };
const CONSOLE: App = App {
    folder: "web/console",
    package: "parlor-console",
    stem: "console",
    is_for_players: false,
};

const WITHOUT_APP: &str =
    "<!doctype html><title>Parlor</title>This server was built without its app.";

struct Page {
    html: String,
    /// Rust expressions, one for each of its assets.
    assets: String,
}

pub fn embed(build: &Build) -> anyhow::Result<()> {
    let (console, players) = if build.skips_app {
        let page = || Page { html: WITHOUT_APP.to_owned(), assets: String::new() };
        (page(), page())
    } else {
        let programs = wasm::compile_apps(build)?;
        let page_of = |app| page(app, &programs, build);
        let (console, players) = threads::both(|| page_of(&CONSOLE), || page_of(&PLAYERS));
        (console?, players?)
    };
    let hash = short_hash(players.html.as_bytes());
    println!("cargo::rustc-env=PARLOR_APP_BUILD={hash}");
    let named = format!("<meta name=\"parlor-build\" content=\"{hash}\">\n</head>");
    fs::write(build.out.join("index.html"), players.html.replace("</head>", &named))?;
    fs::write(build.out.join("console.html"), console.html)?;
    Ok(fs::write(build.out.join("assets.rs"), format!("&[{}{}]", console.assets, players.assets))?)
}

/// Replaces Trunk's tags, each of which has a line to itself.
fn page(app: &App, programs: &Path, build: &Build) -> anyhow::Result<Page> {
    let mut assets = Assets { out: &build.out, profile: build.profile, list: String::new() };
    let App { folder, stem, .. } = app;
    build.watch(&["Cargo.lock", "games", "locales", "shared"]);
    build.watch(&["web/console/words.ftl", "web/styles"]);
    for source in ["Cargo.toml", "index.html", "src"] {
        build.watch(&[&format!("{folder}/{source}")]);
    }
    let html = fs::read_to_string(build.workspace.join(folder).join("index.html"))?;
    let linked = |tag: &str| {
        let path = format!("{folder}/{}", attribute(tag, "href").context("a link has no href")?);
        build.watch(&[&path]);
        fs::read(build.workspace.join(&path)).with_context(|| format!("cannot read {path}"))
    };
    let mut page = String::new();
    let mut css = Vec::new();
    for line in html.lines().map(str::trim) {
        match attribute(line, "rel").filter(|_| line.contains("data-trunk")) {
            Some("css") => css.extend(linked(line)?),
            Some("icon") => {
                let icon = assets.add(&format!("{stem}-icon"), "svg", &linked(line)?)?;
                writeln!(page, r#"<link rel="icon" href="{icon}">"#)?;
            }
            Some("rust") => page += &program::tags(app, programs, build, &mut assets)?,
            Some(other) => bail!("{folder}/index.html: the build does not know rel=\"{other}\""),
            None => {
                writeln!(page, "{}", line.replace("data-trunk-public-url", r#"href="{{base}}""#))?
            }
        }
    }
    if app.is_for_players {
        page = page.replace("</head>", &(languages::tag(build, &mut assets)? + "</head>"));
    }
    let styles = assets.add(stem, "css", without_comments(str::from_utf8(&css)?).as_bytes())?;
    // At the end of the body, it holds up the app's script but not the painting of its splash.
    let end = if app.is_for_players { "</body>" } else { "</head>" };
    let html = page.replace(end, &format!("<link rel=\"stylesheet\" href=\"{styles}\">\n{end}"));
    Ok(Page { html, assets: assets.list })
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

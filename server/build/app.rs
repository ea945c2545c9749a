//! Builds the players' app and the console, each from the `index.html` that Trunk would use.
//!
//! It leaves `index.html`, `console.html`, the compressed assets, and their list in `assets.rs`.

use std::fmt::Write as _;
use std::io::Read;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, bail};
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::{Folders, wasm};

/// A debug build leaves larger files to gzip alone, to stay quick.
const DEBUG_BROTLI_BYTES: usize = 128 * 1024;

struct App {
    folder: &'static str,
    package: &'static str,
    /// What its assets' names start with.
    stem: &'static str,
}

const PLAYERS: App = App { folder: "web", package: "parlor-web", stem: "app" };
const CONSOLE: App = App { folder: "web/console", package: "parlor-console", stem: "console" };

pub fn build(folders: &Folders) -> anyhow::Result<()> {
    println!("cargo::rerun-if-env-changed=PARLOR_SKIP_APP");
    let mut assets = Assets { out: &folders.out, list: String::new() };
    fs::write(folders.out.join("console.html"), page(&CONSOLE, folders, &mut assets)?)?;
    let page = page(&PLAYERS, folders, &mut assets)?;
    let build = short_hash(page.as_bytes());
    println!("cargo::rustc-env=PARLOR_APP_BUILD={build}");
    let named = format!("<meta name=\"parlor-build\" content=\"{build}\">\n</head>");
    fs::write(folders.out.join("index.html"), page.replace("</head>", &named))?;
    Ok(fs::write(folders.out.join("assets.rs"), format!("&[{}]", assets.list))?)
}

/// Replaces Trunk's tags, each of which has a line to itself.
fn page(app: &App, folders: &Folders, assets: &mut Assets) -> anyhow::Result<String> {
    if env::var_os("PARLOR_SKIP_APP").is_some() {
        return Ok(
            "<!doctype html><title>Parlor</title>This server was built without its app.".into()
        );
    }
    let App { folder, stem, .. } = app;
    folders.watch(&["Cargo.lock", "games", "shared"]);
    for source in ["Cargo.toml", "index.html", "src"] {
        folders.watch(&[&format!("{folder}/{source}")]);
    }
    let html = fs::read_to_string(folders.workspace.join(folder).join("index.html"))?;
    let linked = |tag: &str| {
        let path = format!("{folder}/{}", attribute(tag, "href").context("a link has no href")?);
        folders.watch(&[&path]);
        fs::read(folders.workspace.join(&path)).with_context(|| format!("cannot read {path}"))
    };
    let (mut page, mut css) = (String::new(), Vec::new());
    for line in html.lines().map(str::trim) {
        match attribute(line, "rel").filter(|_| line.contains("data-trunk")) {
            Some("css") => css.extend(linked(line)?),
            Some("icon") => {
                let icon = assets.add("icon", "svg", &linked(line)?)?;
                writeln!(page, r#"<link rel="icon" href="{icon}">"#)?;
            }
            Some("rust") => page += &program(app, folders, assets)?,
            Some(other) => bail!("{folder}/index.html: the build does not know rel=\"{other}\""),
            None => {
                writeln!(page, "{}", line.replace("data-trunk-public-url", r#"href="{{base}}""#))?
            }
        }
    }
    let styles = assets.add(stem, "css", without_comments(str::from_utf8(&css)?).as_bytes())?;
    Ok(page.replace("</head>", &format!("<link rel=\"stylesheet\" href=\"{styles}\">\n</head>")))
}

/// Drops a stylesheet's comments and indentation.
fn without_comments(css: &str) -> String {
    let code: String = css.split("*/").filter_map(|part| part.split("/*").next()).collect();
    code.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Compiles the app, and returns the tags that load it.
fn program(app: &App, folders: &Folders, assets: &mut Assets) -> anyhow::Result<String> {
    let profile = if is_release() { "app" } else { "app-dev" };
    let compiled = wasm::compile(folders, app.package, profile, app.package)?;
    let mut bound = Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let module = assets.add(app.stem, "wasm", &bound.wasm_mut().emit_wasm())?;
    // The glue starts the app itself, since the page may have no inline script.
    let start =
        format!("__wbg_init({{ module_or_path: new URL('../{module}', import.meta.url) }});");
    let script = assets.add(app.stem, "js", format!("{}\n{start}\n", bound.js()).as_bytes())?;
    Ok(format!(
        "<link rel=\"preload\" href=\"{module}\" as=\"fetch\" crossorigin>\n\
         <script type=\"module\" src=\"{script}\"></script>\n"
    ))
}

fn short_hash(content: &[u8]) -> String {
    hex::encode(&Sha256::digest(content)[..8])
}

/// Zopfli's gzip is a few percent smaller than zlib's best, and takes seconds.
fn gzip(content: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut gzipped = Vec::new();
    if is_release() {
        zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, content, &mut gzipped)?;
    } else {
        GzEncoder::new(content, Compression::fast()).read_to_end(&mut gzipped)?;
    }
    Ok(gzipped)
}

fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

struct Assets<'a> {
    out: &'a Path,
    list: String,
}

impl Assets<'_> {
    /// Returns the address of the file, from the app's base.
    fn add(&mut self, stem: &str, extension: &str, content: &[u8]) -> anyhow::Result<String> {
        let content_type = match extension {
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "svg" => "image/svg+xml",
            "wasm" => "application/wasm",
            other => bail!("no content type for .{other}"),
        };
        let name = format!("{stem}-{}.{extension}", short_hash(content));
        let file = self.out.join(format!("{stem}.{extension}.gz"));
        fs::write(&file, gzip(content)?)?;
        let brotli = self.brotli(&format!("{stem}.{extension}.br"), content)?;
        let fields = format!("name: {name:?}, content_type: {content_type:?}, brotli: {brotli}");
        writeln!(self.list, "Asset {{ {fields}, gzipped: include_bytes!({file:?}) }},")?;
        Ok(format!("assets/{name}"))
    }

    /// Returns the expression for the compressed bytes.
    fn brotli(&self, name: &str, mut content: &[u8]) -> anyhow::Result<String> {
        if !is_release() && content.len() > DEBUG_BROTLI_BYTES {
            return Ok("None".to_owned());
        }
        let (quality, file) = (if is_release() { 11 } else { 2 }, self.out.join(name));
        let params = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
        brotli::BrotliCompress(&mut content, &mut fs::File::create(&file)?, &params)?;
        Ok(format!("Some(include_bytes!({file:?}))"))
    }
}

//! The steps that an uploaded game brings. The server checked them when it was uploaded.

use serde_json::Value;

use super::Step;

/// In `language`, or else the nearest that the game has.
pub fn steps<'a>(bundle: &'a [u8], language: &str) -> Option<Vec<Step<'a>>> {
    let listed = json(file(bundle, "how-to-play.json")?)?;
    let step = |step: &Value| {
        let texts = step.get("text")?.as_object()?;
        let (tag, text) = texts.iter().min_by_key(|(tag, _)| {
            (*tag != language, primary(tag) != primary(language), primary(tag) != "en")
        })?;
        let picture = step.get("picture").and_then(|path| file(bundle, path.as_str()?));
        Some(Step { picture, text: text.as_str()?.to_owned(), language: Some(tag.clone()) })
    };
    listed.as_array()?.iter().map(step).collect()
}

/// `zh` of `zh-Hant`.
fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

/// A bundle is a line that lists its files, and then their bytes.
fn file<'a>(bundle: &'a [u8], path: &str) -> Option<&'a [u8]> {
    let (header, mut rest) = bundle.split_at(bundle.iter().position(|byte| *byte == b'\n')? + 1);
    for listed in json(header)?.get("files")?.as_array()? {
        let (bytes, after) = rest.split_at_checked(listed.get(1)?.as_u64()? as usize)?;
        if listed.get(0)?.as_str()? == path {
            return Some(bytes);
        }
        rest = after;
    }
    None
}

fn json(bytes: &[u8]) -> Option<Value> {
    serde_json::from_str(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}')).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle() -> Vec<u8> {
        let text = r#"{"de":"Zieh.","en":"Draw.","zh":"抽。","zh-Hant":"抽牌。"}"#;
        let steps = format!(r#"[{{"picture":"a.svg","text":{text}}}]"#);
        let header = format!(r#"{{"files":[["a.svg",6],["how-to-play.json",{}]]}}"#, steps.len());
        format!("{header}\n<svg/>{steps}").into_bytes()
    }

    #[test]
    fn a_step_has_its_picture_and_the_nearest_language() {
        let bundle = bundle();
        for (wanted, text) in [("de-AT", "Zieh."), ("es", "Draw."), ("zh-Hant", "抽牌。")] {
            let step = steps(&bundle, wanted).and_then(|mut steps| steps.pop());
            let step = step.map(|step| (step.picture, step.text));
            assert_eq!(step, Some((Some(&b"<svg/>"[..]), text.to_owned())));
        }
    }

    #[test]
    fn a_bundle_without_steps_or_cut_short_has_none() {
        assert_eq!(steps(b"{\"files\":[]}\n", "en"), None);
        let bundle = bundle();
        assert!((0..bundle.len()).all(|length| steps(&bundle[..length], "en").is_none()));
    }
}

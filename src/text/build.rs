//! The build script: turns each message in `assets/text/` into a method of `Language`.
//!
//! A message missing from one language, or one that drops a placeholder, fails the build, and
//! nothing is left to parse when the game starts.

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

const CATALOGUE: &str = "assets/text";

/// The wordings of one message: `en`, `zh`, and `en_one` for when `count` is 1.
type Wordings = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let mut messages = BTreeMap::<String, Wordings>::new();
    for file in fs::read_dir(CATALOGUE)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            for (signature, wordings) in toml::from_str::<BTreeMap<String, Wordings>>(&fs::read_to_string(path)?)? {
                if messages.insert(signature.clone(), wordings).is_some() {
                    return Err(format!("{signature} is defined twice").into());
                }
            }
        }
    }
    let mut code = String::from("impl Language {\n");
    for (signature, wordings) in &messages {
        writeln!(code, "{}", method(signature, wordings).map_err(|fault| format!("{signature}: {fault}"))?)?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), code + "}\n")?)
}

fn method(signature: &str, wordings: &Wordings) -> Result<String, String> {
    let wording = |language| wordings.get(language).ok_or(format!("no `{language}`"));
    let (en, zh) = (wording("en")?, wording("zh")?);
    if !en.is_ascii() {
        return Err("English must be ASCII, for `ascii = true`".into());
    }
    let Some((name, parameters)) = signature.trim_end_matches(')').split_once('(') else {
        return Ok(format!(
            "pub fn {signature}(self) -> &'static str {{ match self {{ Self::En => {en:?}, Self::Zh => {zh:?} }} }}"
        ));
    };
    let mut typed = String::new();
    for parameter in parameters.split(", ") {
        let uses = |text: &String| ['}', ':'].iter().any(|end| text.contains(&format!("{{{parameter}{end}")));
        if !uses(en) || !uses(zh) {
            return Err(format!("a language leaves out {{{parameter}}}"));
        }
        typed += &format!(", {parameter}: {}", if parameter == "count" { "usize" } else { "impl std::fmt::Display" });
    }
    let singular = match wordings.get("en_one") {
        Some(one) if one.contains('{') => format!("Self::En if count == 1 => format!({one:?}),"),
        Some(one) => format!("Self::En if count == 1 => {one:?}.to_owned(),"),
        None => String::new(),
    };
    Ok(format!(
        "pub fn {name}(self{typed}) -> String {{ \
         match self {{ {singular} Self::En => format!({en:?}), Self::Zh => format!({zh:?}) }} }}"
    ))
}

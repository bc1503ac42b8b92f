//! The build script: writes `Language`, with a method for each message in `assets/text/`.
//!
//! A message missing from one language, or one that drops a placeholder, fails the build, and
//! nothing is left to parse when the game starts.

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

const CATALOGUE: &str = "assets/text";

/// To add a language, list its tag here and give every message a wording under that tag.
const LANGUAGES: &[&str] = &["en", "zh", "zh-TW"];

/// The wordings of one message, by tag. One such as `en_one` is for when `count` is 1.
type Wordings = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let mut messages = BTreeMap::<String, Wordings>::new();
    for file in fs::read_dir(CATALOGUE)? {
        let path = file?.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "toml")
        {
            for (signature, wordings) in
                toml::from_str::<BTreeMap<String, Wordings>>(&fs::read_to_string(path)?)?
            {
                if messages.insert(signature.clone(), wordings).is_some() {
                    return Err(format!("{signature} is defined twice").into());
                }
            }
        }
    }
    let mut code = language_type() + "impl Language {\n";
    for (signature, wordings) in &messages {
        writeln!(
            code,
            "{}",
            method(signature, wordings).map_err(|fault| format!("{signature}: {fault}"))?
        )?;
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"),
        code + "}\n",
    )?)
}

/// `zh-TW` is `ZhTw`.
fn variant(tag: &str) -> String {
    tag.split('-')
        .map(|part| part[..1].to_uppercase() + &part[1..].to_lowercase())
        .collect()
}

fn language_type() -> String {
    let (count, variants) = (
        LANGUAGES.len(),
        LANGUAGES.iter().map(|tag| variant(tag)).collect::<Vec<_>>(),
    );
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Language {{ {} }}
        impl Language {{
            pub const ALL: [Self; {count}] = [Self::{}];
            pub fn tag(self) -> &'static str {{ {LANGUAGES:?}[self as usize] }}
        }}\n",
        variants.join(", "),
        variants.join(", Self::"),
    )
}

fn method(signature: &str, wordings: &Wordings) -> Result<String, String> {
    if wordings
        .get("en")
        .is_some_and(|english| !english.is_ascii())
    {
        return Err("English must be ASCII, for `ascii = true`".into());
    }
    let (name, parameters) = match signature.trim_end_matches(')').split_once('(') {
        Some((name, parameters)) => (name, parameters.split(", ").collect()),
        None => (signature, Vec::new()),
    };
    let arms = LANGUAGES
        .iter()
        .map(|tag| arms(tag, &parameters, wordings))
        .collect::<Result<String, _>>()?;
    let type_of = |parameter| {
        if parameter == "count" {
            "usize"
        } else {
            "impl std::fmt::Display"
        }
    };
    let typed: String = parameters
        .iter()
        .map(|parameter| format!(", {parameter}: {}", type_of(*parameter)))
        .collect();
    let result = if parameters.is_empty() {
        "&'static str"
    } else {
        "String"
    };
    Ok(format!(
        "pub fn {name}(self{typed}) -> {result} {{ match self {{ {arms} }} }}"
    ))
}

/// One language's part of a method's `match`.
fn arms(tag: &str, parameters: &[&str], wordings: &Wordings) -> Result<String, String> {
    let (variant, text) = (
        variant(tag),
        wordings.get(tag).ok_or(format!("no `{tag}`"))?,
    );
    if parameters.is_empty() {
        return Ok(format!("Self::{variant} => {text:?},"));
    }
    // `count` may be there only to choose between one and many.
    for parameter in parameters
        .iter()
        .filter(|&&parameter| parameter != "count" || parameters.len() == 1)
    {
        if !['}', ':']
            .iter()
            .any(|end| text.contains(&format!("{{{parameter}{end}")))
        {
            return Err(format!("`{tag}` leaves out {{{parameter}}}"));
        }
    }
    let singular = match wordings.get(&format!("{tag}_one")) {
        Some(one) if one.contains('{') => {
            format!("Self::{variant} if count == 1 => format!({one:?}),")
        }
        Some(one) => format!("Self::{variant} if count == 1 => {one:?}.to_owned(),"),
        None => String::new(),
    };
    Ok(format!("{singular} Self::{variant} => format!({text:?}),"))
}

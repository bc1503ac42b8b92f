//! The build script. It writes `Language`, with a method for each message in `assets/text/`.
//!
//! A message missing from one language, or one that drops a placeholder, fails the build, and
//! nothing is left to parse when the game starts. It also lists the places where a line of Chinese
//! must not break.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    ffi::OsStr,
    fs,
    path::Path,
};

use icu_segmenter::WordSegmenter;

const CATALOGUE: &str = "assets/text";

/// To add a language, list its tag here and give every message a wording under that tag.
const LANGUAGES: &[&str] = &["en", "zh", "zh-TW"];

const PARTICLES: &str = "的地得了着著过過吗嗎吧呢里裡中";

/// The wordings of one message, by tag. One such as `en_one` is for when `count` is 1.
type Wordings = BTreeMap<String, String>;

/// Messages by their signatures, such as `title` or `guess_of(number, limit)`.
type Messages = BTreeMap<String, Wordings>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let messages = read_catalogue()?;
    let mut code = language_type();
    code += "impl Language {\n";
    for (signature, wordings) in &messages {
        code += &method(signature, wordings).map_err(|fault| format!("{signature}: {fault}"))?;
    }
    code += "}\n";
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("catalogue.rs"), code)?;
    let pairs = Vec::from_iter(joined_pairs(&messages));
    fs::write(
        Path::new(&folder).join("joined_pairs.rs"),
        format!("{pairs:?}"),
    )?;
    Ok(())
}

/// Returns every two Chinese characters that follow each other inside a word of the catalogue.
fn joined_pairs(messages: &Messages) -> BTreeSet<(char, char)> {
    let segmenter = WordSegmenter::new_dictionary(Default::default());
    let mut pairs = BTreeSet::new();
    for text in messages.values().flat_map(Wordings::values) {
        let boundaries: Vec<usize> = segmenter.segment_str(text).collect();
        let is_boundary = |index: usize| boundaries.contains(&index);
        for ((start, first), (middle, second)) in
            text.char_indices().zip(text.char_indices().skip(1))
        {
            if !is_chinese(first) || !is_chinese(second) {
                continue;
            }
            // The dictionary cuts a word that it lacks into single characters, and a particle
            // belongs to the word before it. So no line starts with a word of one character that
            // follows another, or with a particle.
            let is_second_single = is_boundary(middle + second.len_utf8());
            let stays = is_second_single && (is_boundary(start) || PARTICLES.contains(second));
            if !is_boundary(middle) || stays {
                pairs.insert((first, second));
            }
        }
    }
    pairs
}

fn is_chinese(character: char) -> bool {
    ('\u{4E00}'..='\u{9FFF}').contains(&character)
}

/// Reads the messages of every TOML file in the catalogue.
fn read_catalogue() -> Result<Messages, Box<dyn Error>> {
    let mut messages = Messages::new();
    for entry in fs::read_dir(CATALOGUE)? {
        let path = entry?.path();
        if path.extension() != Some(OsStr::new("toml")) {
            continue;
        }
        let in_file: Messages = toml::from_str(&fs::read_to_string(path)?)?;
        for (signature, wordings) in in_file {
            if messages.contains_key(&signature) {
                return Err(format!("{signature} is defined twice").into());
            }
            messages.insert(signature, wordings);
        }
    }
    Ok(messages)
}

/// Returns the name of a language's variant: that of `zh-TW` is `ZhTw`.
fn variant(tag: &str) -> String {
    let mut name = String::new();
    for part in tag.split('-') {
        let (initial, rest) = part.split_at(1);
        name += &initial.to_uppercase();
        name += &rest.to_lowercase();
    }
    name
}

/// Writes the enum `Language`, the list of its variants, and their tags.
fn language_type() -> String {
    let count = LANGUAGES.len();
    let mut variants = String::new();
    let mut all = String::new();
    let mut tag_arms = String::new();
    for tag in LANGUAGES {
        let variant = variant(tag);
        variants += &format!("{variant},");
        all += &format!("Self::{variant},");
        tag_arms += &format!("Self::{variant} => {tag:?},");
    }
    format!(
        "/// A language that the game speaks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Language {{ {variants} }}
        impl Language {{
            pub const ALL: [Self; {count}] = [{all}];
            pub fn tag(self) -> &'static str {{ match self {{ {tag_arms} }} }}
        }}\n"
    )
}

/// Writes the method for one message, or says what is wrong with the message.
fn method(signature: &str, wordings: &Wordings) -> Result<String, String> {
    if let Some(english) = wordings.get("en")
        && !english.is_ascii()
    {
        return Err("English must be ASCII, for `ascii = true`".into());
    }
    let (name, parameters) = split_signature(signature);
    let mut arms = String::new();
    for tag in LANGUAGES {
        arms += &match_arms(tag, &parameters, wordings)?;
    }
    let mut arguments = String::from("self");
    for &parameter in &parameters {
        arguments += &format!(", {parameter}: {}", type_of(parameter));
    }
    let result = if parameters.is_empty() {
        "&'static str"
    } else {
        "String"
    };
    Ok(format!(
        "pub fn {name}({arguments}) -> {result} {{ match self {{ {arms} }} }}\n"
    ))
}

/// Splits a signature into the message's name and its parameters.
fn split_signature(signature: &str) -> (&str, Vec<&str>) {
    match signature.trim_end_matches(')').split_once('(') {
        Some((name, parameters)) => (name, parameters.split(", ").collect()),
        None => (signature, Vec::new()),
    }
}

/// Returns the type of a parameter. `count` is a number because it is compared with 1.
fn type_of(parameter: &str) -> &'static str {
    match parameter {
        "count" => "usize",
        _ => "impl std::fmt::Display",
    }
}

/// Writes one language's arms of a method's `match`.
fn match_arms(tag: &str, parameters: &[&str], wordings: &Wordings) -> Result<String, String> {
    let variant = variant(tag);
    let Some(text) = wordings.get(tag) else {
        return Err(format!("no `{tag}`"));
    };
    if parameters.is_empty() {
        return Ok(format!("Self::{variant} => {text:?},"));
    }
    for &parameter in parameters {
        // Beside other parameters, `count` may be there only to choose between one and many.
        let is_optional = parameter == "count" && parameters.len() > 1;
        if !is_optional && !has_placeholder(text, parameter) {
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

/// Whether `text` shows `parameter`, as in `{mean}` or `{mean:.2}`.
fn has_placeholder(text: &str, parameter: &str) -> bool {
    text.contains(&format!("{{{parameter}}}")) || text.contains(&format!("{{{parameter}:"))
}

//! Three sets of rules to choose from, for someone who has no wish to make up their own.

use crate::{game::Rules, text::Language};

pub struct Preset {
    rules: Rules,
    name: fn(Language) -> &'static str,
}

impl Preset {
    fn all() -> Vec<Self> {
        let preset = |length, digits, name| {
            Some(Self {
                rules: Rules::new(length, digits, false).ok()?,
                name,
            })
        };
        let easy = preset(3, 1..=6, Language::preset_easy as fn(_) -> _);
        [
            easy,
            preset(4, 0..=9, Language::preset_classic),
            preset(5, 0..=9, Language::preset_hard),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub fn name(rules: Rules, lang: Language) -> &'static str {
        Self::all()
            .iter()
            .find(|preset| preset.rules == rules)
            .map_or(lang.preset_custom(), |preset| (preset.name)(lang))
    }

    /// The rules of the next preset. From any others, the classic ones.
    pub fn turned(rules: Rules, forwards: bool) -> Rules {
        let all = Self::all();
        let here = all.iter().position(|preset| preset.rules == rules);
        here.map_or(Rules::CLASSIC, |here| {
            all[(here + if forwards { 1 } else { all.len() - 1 }) % all.len()].rules
        })
    }
}

//! Three sets of rules to choose from, for someone who has no wish to make up their own.

use std::ops::RangeInclusive;

use super::setting::neighbour;
use crate::{game::Rules, text::Language};

static PRESETS: [Preset; 3] = [
    Preset {
        name: Language::preset_easy,
        length: 3,
        digits: 1..=6,
    },
    Preset {
        name: Language::preset_classic,
        length: 4,
        digits: 0..=9,
    },
    Preset {
        name: Language::preset_hard,
        length: 5,
        digits: 0..=9,
    },
];

/// A named set of rules. None of them lets a digit repeat.
pub struct Preset {
    name: fn(Language) -> &'static str,
    length: usize,
    digits: RangeInclusive<u8>,
}

impl Preset {
    /// Names the preset that has these rules, or calls them custom.
    pub fn name(rules: Rules, lang: Language) -> &'static str {
        match PRESETS.iter().find(|preset| preset.rules() == Some(rules)) {
            Some(preset) => (preset.name)(lang),
            None => lang.preset_custom(),
        }
    }

    /// Returns the rules of the next preset, or of the one before. Custom rules turn to the classic.
    pub fn turned(rules: Rules, forwards: bool) -> Rules {
        let all: Vec<Rules> = PRESETS.iter().filter_map(Self::rules).collect();
        neighbour(&all, rules, forwards).unwrap_or(Rules::CLASSIC)
    }

    fn rules(&self) -> Option<Rules> {
        Rules::new(self.length, self.digits.clone(), false).ok()
    }
}

//! The bindings in force. One keymap decides what a key does and what the footer, the F1 list and
//! the help page offer, so they cannot disagree.

use super::{
    keys::{self, Placement, Shortcut, Words},
    press::{FromKey, Key},
};

/// One key of a shortcut, and the command that it gives.
#[derive(Clone, Debug)]
pub struct Binding<C> {
    pub key: Key,
    pub shortcut: Shortcut,
    pub command: C,
}

/// The keys that work now, the most useful first. A key keeps the first binding that it is given.
#[derive(Clone, Debug)]
pub struct Keymap<C> {
    bindings: Vec<Binding<C>>,
    /// The keys that would work at another time, each with the words that say when.
    refusals: Vec<(Key, Words)>,
    /// Whether a code is being typed, so that a stray character deserves a refusal.
    pub expects_digits: bool,
    /// Whether a character that no binding can list, such as `●`, is taken as pasted.
    pub takes_any_character: bool,
}

impl<C: Clone> Keymap<C> {
    pub fn new() -> Self {
        Self {
            bindings: Vec::new(),
            refusals: Vec::new(),
            expects_digits: false,
            takes_any_character: false,
        }
    }

    /// Binds every key of `shortcut` to `command`.
    pub fn bind(&mut self, shortcut: Shortcut, command: C) {
        for &key in shortcut.keys {
            self.add(key, shortcut, command.clone());
        }
    }

    /// Binds each key of `shortcut` to the command for that key's value, such as its digit.
    pub fn bind_each<T: FromKey>(&mut self, shortcut: Shortcut, command_for: impl Fn(T) -> C) {
        for &key in shortcut.keys {
            if let Some(value) = T::from_key(key) {
                self.add(key, shortcut, command_for(value));
            }
        }
    }

    /// Binds every printable ASCII character, so that none is left to be a command.
    pub fn bind_all_characters(&mut self, command_for: impl Fn(char) -> C) {
        for character in ('!'..='~').filter(|character| !character.is_ascii_uppercase()) {
            self.add(
                Key::typed(character),
                keys::TYPE.unlisted(),
                command_for(character),
            );
        }
    }

    /// Binds `shortcut` if it `works` now. Otherwise its keys are refused with the words `when`.
    pub fn bind_if(&mut self, works: bool, shortcut: Shortcut, command: C, when: Words) {
        if works {
            self.bind(shortcut, command);
        } else {
            self.refuse(shortcut, when);
        }
    }

    /// Gives the reason why the keys of `shortcut` do nothing, unless something else binds them.
    pub fn refuse(&mut self, shortcut: Shortcut, reason: Words) {
        for &key in shortcut.keys {
            self.refusals.push((key, reason));
        }
    }

    /// Adds the keymap of a part, whose commands `wrap` makes into ours.
    pub fn include<Part>(&mut self, part: Keymap<Part>, wrap: impl Fn(Part) -> C) {
        for binding in part.bindings {
            self.add(binding.key, binding.shortcut, wrap(binding.command));
        }
        self.refusals.extend(part.refusals);
        self.expects_digits |= part.expects_digits;
        self.takes_any_character |= part.takes_any_character;
    }

    /// Returns the same keymap, with its commands wrapped.
    pub fn map<Whole: Clone>(self, wrap: impl Fn(C) -> Whole) -> Keymap<Whole> {
        let mut whole = Keymap::new();
        whole.include(self, wrap);
        whole
    }

    pub fn binding(&self, key: Key) -> Option<&Binding<C>> {
        self.bindings.iter().find(|binding| binding.key == key)
    }

    pub fn refusal(&self, key: Key) -> Option<Words> {
        let (_, reason) = self.refusals.iter().find(|(refused, _)| *refused == key)?;
        Some(*reason)
    }

    /// Returns one binding for each shortcut that can be offered: that of the key which labels it.
    pub fn listed(&self) -> impl Iterator<Item = &Binding<C>> {
        self.bindings.iter().filter(|binding| {
            let shortcut = binding.shortcut;
            shortcut.placement != Placement::Unlisted && shortcut.keys.first() == Some(&binding.key)
        })
    }

    pub fn shortcuts(&self) -> Vec<Shortcut> {
        self.listed().map(|binding| binding.shortcut).collect()
    }

    /// Returns the shortcuts, with each of a clicker's keys in place of the first that does the same.
    pub fn shortcuts_for_clicker(&self) -> Vec<Shortcut>
    where
        C: PartialEq,
    {
        let mut shortcuts = self.shortcuts();
        for keys in [&[Key::PageUp], &[Key::PageDown]] {
            let Some(clicked) = self.binding(keys[0]) else {
                continue;
            };
            let same = self
                .listed()
                .position(|binding| binding.command == clicked.command);
            if let Some(index) = same {
                shortcuts[index] = shortcuts[index].on(keys).at(Placement::Favoured);
            }
        }
        shortcuts
    }

    fn add(&mut self, key: Key, shortcut: Shortcut, command: C) {
        if self.binding(key).is_none() {
            self.bindings.push(Binding {
                key,
                shortcut,
                command,
            });
        }
    }
}

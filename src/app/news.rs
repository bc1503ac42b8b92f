//! Sentences for the status bar that stay until Enter or Esc, so that typing does not wipe them.

#[derive(Default)]
pub struct News {
    pub sentences: Vec<String>,
    /// Whether they offer a round under changed settings, which is when that key works.
    pub(super) offers_fresh: bool,
    /// Trouble with saving is told only once, so it must be drawn before it can go.
    pub(super) must_be_seen: bool,
}

impl News {
    pub fn add(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    pub(super) fn dismiss(&mut self) {
        self.offers_fresh = false;
        if !self.must_be_seen {
            self.sentences.clear();
        }
    }
}

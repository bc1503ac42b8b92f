//! Blank boards, for pairs who play each other on paper.

use super::html::Sheet;

const ROWS: usize = 10;

impl Sheet {
    /// Lays out `count` boards, two to a page.
    pub fn boards(self, count: usize) -> String {
        let body = format!("<main>\n{}</main>\n", self.board().repeat(count));
        self.document(self.lang.title(), &body)
    }

    /// Lays out one player's board. Their own secret is at the top edge, where it folds under.
    fn board(self) -> String {
        let lang = self.lang;
        let [bull, cow] = self.notation.names(lang);
        let boxes = "<td></td>".repeat(self.rules.length());
        let mut rows = String::new();
        for number in 1..=ROWS {
            rows += &format!("<tr><th>{number}</th>{boxes}<th></th><td></td><td></td></tr>");
        }
        let mut rule = lang.board_rule(bull, cow);
        if self.rules.allows_repeats() {
            rule = lang.sentences([rule, lang.sheet_counted_once().into()]);
        }
        format!(
            r#"<section class="board">
<h2>{my_secret}</h2><table class="boxes"><tr><th></th>{boxes}</tr></table><p>{secret}</p>
<p class="fold">{fold}</p>
<p class="name">{name}</p><h2>{my_guesses}</h2><p class="rule">{rule}</p>
<table class="boxes"><tr><th colspan="{before_scores}"></th><th>{bull}</th><th>{cow}</th></tr>{rows}</table>
<table class="notes">{grid}</table></section>
"#,
            my_secret = lang.board_my_secret(),
            secret = lang.sentences(self.secret_sentences()),
            name = lang.sheet_name(),
            fold = lang.board_fold(),
            my_guesses = lang.board_my_guesses(),
            before_scores = self.rules.length() + 2,
            grid = self.grid_rows(),
        )
    }
}

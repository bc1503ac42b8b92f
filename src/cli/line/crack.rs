//! The computer guesses, a line at a time.

use std::io::{self, BufRead, Write};

use super::{LineGame, console::word};
use crate::{
    app::{
        App, Key, Message,
        modes::{Crack, Front, Stage},
    },
    cli::tell,
    solver::{Hint, Verdict},
};

impl<R: BufRead, W: Write> LineGame<'_, R, W> {
    pub(super) fn crack(&mut self) -> io::Result<()> {
        let (lang, config, mut is_news) = (self.app.cx.lang, self.app.cx.config, true);
        tell(lang.crack_invitation(lang.rules(config.rules)));
        tell(lang.line_crack_commands());
        self.start();
        while let Some(crack) = crack_of(self.app) {
            let (news, prompt) = match &crack.stage {
                Stage::Asking(hint) if hint.is_estimate() => (
                    format!("{}  {}", hint.guess, lang.reason(hint)),
                    lang.crack_reply(),
                ),
                Stage::Asking(hint) => (hint.guess.to_string(), lang.crack_reply()),
                Stage::Thinking | Stage::Contradicted(_) => {
                    (lang.contradiction().into(), lang.the_secret())
                }
                Stage::Found(secret) => {
                    return self
                        .console
                        .print(lang.crack_found(crack.clues.len(), secret));
                }
                &Stage::Mending(secret) => {
                    Verdict::against(secret, &crack.clues).try_for_each(|verdict| {
                        self.console
                            .print(lang.wrongly_scored(config.notation, verdict))
                    })?;
                    if !self.console.agrees(lang.ask_mend())? {
                        break;
                    }
                    is_news = self.press(Key::Enter);
                    continue;
                }
            };
            if is_news {
                self.console.print(news)?;
                if let Stage::Asking(hint @ Hint { probe: Some(_), .. }) = &crack.stage
                    && !hint.is_estimate()
                {
                    tell(lang.reason(hint));
                }
            }
            let Some(line) = self.console.ask(prompt)? else {
                break;
            };
            is_news = match word(&line).as_str() {
                "q" | "quit" | "exit" => break,
                "?" | "help" => {
                    tell(lang.line_crack_commands());
                    false
                }
                "u" | "undo" => self.press(Key::Char('u')),
                "h" | "hint" => self
                    .hint(|app| Some(&crack_of(app)?.hints))
                    .map(|()| false)?,
                _ => self.enter_score(line)?,
            };
        }
        Ok(())
    }

    /// Whether the round has moved on. A guess of the person's own is printed back with its score.
    fn enter_score(&mut self, line: String) -> io::Result<bool> {
        let before = crack_of(self.app).map(|crack| (crack.clues.len(), crack.own.is_some()));
        let starts_with_a_guess = word(&line).chars().take_while(char::is_ascii_digit).count() >= 3;
        let is_taken = self.send(Message::Line(line));
        let Some((crack, (rows, had_own))) = crack_of(self.app).zip(before) else {
            return Ok(false);
        };
        if let Some(&clue) = crack
            .clues
            .get(rows)
            .filter(|_| had_own || starts_with_a_guess)
        {
            self.console.print(self.context().clue(clue))?;
        }
        Ok(is_taken && crack.own.is_none())
    }
}

fn crack_of(app: &App) -> Option<&Crack> {
    if let Some(Front::Crack(crack)) = &app.front {
        Some(crack)
    } else {
        None
    }
}

//! The player's round.

use ratatui::layout::Rect;

use super::{
    board,
    ending::Ending,
    scene::{Focus, Scene},
    screen::{Screen, Status, Title},
};
use crate::{
    app::play::{AidedGuesser, Purpose},
    record::{Help, SHORTEST_STREAK},
    text::Language,
    ui::view::View,
};

impl Screen for AidedGuesser {
    fn title(&self, lang: Language) -> Title {
        let name = match self.record().daily_date() {
            Some(date) => format!("{} · {}", lang.title(), lang.daily_name(date)),
            None => lang.title().into(),
        };
        Title {
            name,
            aside: lang.rules(self.guesser.rules()),
        }
    }

    fn draw(&self, view: &mut View, area: Rect) {
        board::draw(view, &scene(view, self), area);
    }

    fn status(&self, view: &View) -> Status {
        let scene = scene(view, self);
        let mut tip = self.hint.describe(view.look.lang, view.look.notation);
        if self.is_over() {
            tip = None;
        } else if tip.is_none() && !self.guesser.has_rows() {
            tip = opening_tip(view, self).map(String::from);
        }
        Status {
            message: scene.message(view, tip),
            progress: Some(scene.progress(view)),
        }
    }

    fn has_long_messages(&self) -> bool {
        true
    }
}

/// Returns what is said before the first guess.
fn opening_tip(view: &View, round: &AidedGuesser) -> Option<&'static str> {
    let lang = view.look.lang;
    if round.panels.purpose() == Purpose::Lesson {
        return Some(lang.lesson_class_plays());
    }
    // The projector view has no other place for the goal.
    if lang.has_zhuyin() && round.guesser.is_at_rest() && !view.session.is_projected() {
        return Some(lang.keys_under_zhuyin());
    }
    None
}

fn scene<'a>(view: &View, round: &'a AidedGuesser) -> Scene<'a> {
    let mut scene = Scene::of(&round.guesser, &round.panels, view.look.lang);
    scene.board = round.board();
    scene.has_welcome = !round.guesser.has_rows();
    scene.show_hint(view.look, &round.hint);
    if let Focus::Over(ending) = &mut scene.focus {
        add_verdict(view.look.lang, round, ending);
        add_remarks(view, round, ending);
    }
    scene
}

fn add_verdict(lang: Language, round: &AidedGuesser, ending: &mut Ending) {
    let Some(review) = round.review.as_ref().filter(|review| review.is_complete()) else {
        return;
    };
    ending.verdict = lang.round_verdict(review);
    ending.costliest_guess = review.costliest_turn().map(|index| index + 1);
}

fn add_remarks(view: &View, round: &AidedGuesser, ending: &mut Ending) {
    let lang = view.look.lang;
    let record = round.record();
    if let Some(history) = &view.session.history
        && ending.is_won
        && record.help != Help::Practice
    {
        let set = history.stats.of(record.round.rules());
        ending.wins = Some((set.all, record.round.clues().len()));
        let days = record
            .daily_date()
            .map_or(0, |date| history.dailies.streak(date));
        if record.is_late {
            ending.remarks.push(lang.kind_earlier_day_about().into());
        } else if days >= SHORTEST_STREAK {
            ending.remarks.push(lang.daily_days(days));
        } else if set.streak >= SHORTEST_STREAK {
            ending.remarks.push(lang.wins_in_a_row(set.streak));
        }
    }
    match record.help {
        Help::Unaided => {}
        Help::Assisted => ending.remarks.push(lang.result_helped().into()),
        Help::Practice => ending.remarks.push(lang.result_practice().into()),
    }
    if record.is_daily() && view.session.are_dailies_done() {
        ending.remarks.push(lang.new_at_midnight().into());
    }
}

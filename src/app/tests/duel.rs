use super::*;
use crate::record::{
    Side::*,
    Standing::{self, *},
};

/// Player 1 hides 1234, and player 2 hides 5678.
const FRIENDS: &str = "n 8 1 1234 Enter 5678 Enter";

impl Driver {
    fn duel(&self) -> &DuelMode {
        if let Some(Front::Duel(duel)) = &self.app.front {
            duel
        } else {
            panic!("not in a duel")
        }
    }

    fn standing(&self) -> Standing {
        self.duel().standing().unwrap()
    }
}

#[test]
fn both_sides_get_the_same_number_of_guesses() {
    for (guesses, standing) in [
        ("5678", Turn(Two)),
        ("5678 1234", Draw),
        ("5678 1235", Winner(One)),
        ("5679 1234", Winner(Two)),
        ("5679 1235", Turn(One)),
        ("5679 1235 5670", Turn(Two)),
        ("5679 1235 5670 1236", Draw),
        ("5679 1235 5670 1234", Winner(Two)),
    ] {
        let mut game = Driver::with(limited(2));
        game.keys(FRIENDS)
            .keys(&guesses.replace(' ', " Enter "))
            .keys("Enter");
        assert_eq!(game.standing(), standing, "{guesses}");
    }
}

#[test]
fn a_rematch_keeps_the_score_and_changes_who_starts() {
    let mut game = Driver::new();
    assert_eq!(game.keys(FRIENDS).keys("g y Enter").standing(), Winner(Two));
    assert_eq!(game.keys("Space d d").standing(), Turn(Two));
    assert_eq!(game.keys("g y").duel().score().wins, [1, 1]);
    assert_eq!(game.keys("f").duel().score().wins, [0, 0]);
}

#[test]
fn leaving_loses_nothing_and_the_statistics_are_left_alone() {
    let mut game = Driver::new();
    game.keys(FRIENDS).keys("5679 Enter x3 Enter Esc");
    assert!(game.app.front.is_none());
    assert_eq!(game.keys("n 8 1").standing(), Turn(Two));
    assert_eq!(
        game.duel().sides().unwrap()[1].record.notes.get(0, 3),
        Some(Mark::Crossed)
    );
    game.keys("1234 Enter Tab r");
    assert!(
        matches!(game.app.page(), Some(Page::Review(page)) if page.review.clues[0].guess == code("1234"))
    );
    assert!(game.saved().is_empty() && game.app.cx.history.as_ref().unwrap().len() == 0);
}

#[test]
fn the_computer_answers_each_guess_and_its_moves_depend_on_its_clues_alone() {
    for level in ["2", "3", "4"] {
        let first_move = |secret: &str| {
            let mut game = Driver::new();
            game.keys(&format!("n 8 {level} {secret} Enter 0123 Enter"));
            game.duel().sides().unwrap()[1].record.round.clues()[0].guess
        };
        assert_eq!(first_move("1234"), first_move("9876"));
    }
    let mut game = Driver::new();
    game.keys("n 8 4 9876 Enter");
    for guess in &Rules::CLASSIC.codes()[..7] {
        game.keys(&format!("{guess} Enter"));
    }
    assert_eq!(game.standing(), Winner(Two));
}

//! The techniques in the order in which a person tries them: the easiest first, and digits before places.

use super::{
    groups,
    known::{Known, Row},
    notes_alone, one_row,
    step::Step,
    two_rows,
};

/// A technique, by what it looks at.
#[derive(Clone, Copy)]
enum Rung {
    Notes(fn(&Known) -> Option<Step>),
    Row(fn(&Row, &Known) -> Option<Step>),
    Pair(fn(&Row, &Row, &Known) -> Option<Step>),
    Group(fn(&[Row], &Known) -> Vec<Step>),
}

const LADDER: [Rung; 23] = [
    Rung::Row(one_row::nothing_scored),
    Rung::Row(one_row::row_is_full),
    Rung::Row(one_row::row_needs_the_rest),
    Rung::Notes(notes_alone::all_found),
    Rung::Notes(notes_alone::only_these_left),
    Rung::Pair(two_rows::two_stories),
    Rung::Row(one_row::no_cow_at_all),
    Rung::Notes(notes_alone::one_place_left),
    Rung::Row(one_row::bull_must_be),
    Rung::Row(one_row::no_cow_left),
    Rung::Notes(notes_alone::one_digit_left),
    Rung::Notes(notes_alone::no_place_left),
    Rung::Row(one_row::no_bull_left),
    Rung::Row(one_row::cow_must_be),
    Rung::Row(one_row::cannot_stay),
    Rung::Row(two_rows::rest_of_one),
    Rung::Pair(two_rows::two_places),
    Rung::Pair(two_rows::swap),
    Rung::Pair(two_rows::rest_of_two),
    Rung::Pair(two_rows::overlap),
    Rung::Pair(two_rows::no_overlap),
    Rung::Pair(two_rows::gain),
    Rung::Group(groups::all),
];

/// How far up the ladder one may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    OneRow,
    TwoRows,
    Groups,
}

/// Takes the easiest step again and again, and adds each to `steps`. Returns what is known then.
pub fn climb(rows: &[Row], mut known: Known, reach: Reach, steps: &mut Vec<Step>) -> Known {
    while let Some(step) = easiest(rows, &known, reach) {
        known = known.with(step.facts);
        steps.push(step);
    }
    known
}

/// Returns every step that can be taken now, the easiest first.
pub fn all_steps(rows: &[Row], known: &Known, reach: Reach) -> Vec<Step> {
    rungs(reach)
        .flat_map(|rung| rung.steps(rows, known))
        .collect()
}

/// Of the lowest rung that has a step, returns the one that needs the least to be known.
fn easiest(rows: &[Row], known: &Known, reach: Reach) -> Option<Step> {
    rungs(reach).find_map(|rung| {
        let steps = rung.steps(rows, known).into_iter();
        steps.min_by_key(|step| (step.rows.len(), step.given.len()))
    })
}

fn rungs(reach: Reach) -> impl Iterator<Item = Rung> {
    LADDER.into_iter().filter(move |rung| rung.reach() <= reach)
}

impl Rung {
    fn reach(self) -> Reach {
        match self {
            Self::Notes(_) | Self::Row(_) => Reach::OneRow,
            Self::Pair(_) => Reach::TwoRows,
            Self::Group(_) => Reach::Groups,
        }
    }

    fn steps(self, rows: &[Row], known: &Known) -> Vec<Step> {
        match self {
            Self::Notes(technique) => Vec::from_iter(technique(known)),
            Self::Row(technique) => rows
                .iter()
                .filter_map(|row| technique(row, known))
                .collect(),
            Self::Pair(technique) => {
                let mut steps = Vec::new();
                for one in rows {
                    for other in rows.iter().filter(|other| other.number != one.number) {
                        steps.extend(technique(one, other, known));
                    }
                }
                steps
            }
            Self::Group(technique) => technique(rows, known),
        }
    }
}

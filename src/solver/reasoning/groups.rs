//! The techniques that first find a small group, such as "exactly one of 8 and 9", and then hold it
//! against another row.

use super::{
    known::{Known, Row},
    step::{Group, GroupSource, Step, Technique},
    two_rows::tally,
};

/// A larger group is too much to keep in mind.
const LARGEST: usize = 4;

/// "One of 4 and 7 is in, and that fills row 2. So 5 and 9 are out."
pub fn all(rows: &[Row], known: &Known) -> Vec<Step> {
    let mut groups = Vec::new();
    for (index, one) in rows.iter().enumerate() {
        groups.extend(open_digits_of(one, known));
        for other in &rows[index + 1..] {
            groups.extend(open_digits_beside(one, other, known));
        }
    }
    groups.retain(|group| group.count > 0 && group.digits.len() <= LARGEST);

    let mut steps = Vec::new();
    for group in &groups {
        for row in rows.iter().filter(|row| !group.rows.contains(&row.number)) {
            steps.extend(against_row(group, row, known));
        }
    }
    steps
}

fn open_digits_of(row: &Row, known: &Known) -> Option<Group> {
    if !row.is_plain() {
        return None;
    }
    Some(Group {
        digits: row.digits & known.open,
        count: row.right.checked_sub((row.digits & known.ins).len())?,
        source: GroupSource::Row(row.right),
        rows: vec![row.number],
        given: known.about(row.digits),
    })
}

fn open_digits_beside(one: &Row, other: &Row, known: &Known) -> Option<Group> {
    if known.rules.allows_repeats() {
        return None;
    }
    let (tally, rest, given) = tally(&[one, other], known)?;
    Some(Group {
        digits: rest & known.open,
        count: tally.length.checked_sub(tally.found + tally.beside.len())?,
        source: GroupSource::Beside(tally),
        rows: vec![one.number, other.number],
        given: given.and(known.about(rest)),
    })
}

/// If the row's open digits hold the group or lie in it, the difference has a count of its own.
fn against_row(group: &Group, row: &Row, known: &Known) -> Option<Step> {
    let own = open_digits_of(row, known)?;
    let (others, count, technique) = if group.digits.is_within(own.digits) {
        let technique = Technique::GroupInRow {
            group: group.clone(),
            row: row.number,
            needed: own.count,
        };
        (
            own.digits - group.digits,
            own.count.checked_sub(group.count)?,
            technique,
        )
    } else if own.digits.is_within(group.digits) && own.count > 0 && group.rows.len() > 1 {
        let technique = Technique::RowInGroup {
            group: group.clone(),
            row: row.number,
            needed: own.count,
        };
        (
            group.digits - own.digits,
            group.count.checked_sub(own.count)?,
            technique,
        )
    } else {
        return None;
    };
    let facts = match count {
        0 => others.are_out(),
        _ if count == others.len() => others.are_in(),
        _ => return None,
    };
    let mut step = known.step(technique, &[row], group.given.and(own.given), facts)?;
    step.rows.extend(&group.rows);
    step.rows.sort_unstable();
    Some(step)
}

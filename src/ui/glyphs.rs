//! Stand-ins for the characters that a terminal lacks. They are put into the finished frame, so that
//! no widget needs a second set of characters.

use ratatui::buffer::Buffer;

/// Squares the corners of boxes, since the Linux console's fonts have no rounded ones.
pub fn square_corners(buf: &mut Buffer) {
    replace(buf, |character| match character {
        '╭' => Some('┌'),
        '╮' => Some('┐'),
        '╰' => Some('└'),
        '╯' => Some('┘'),
        _ => None,
    });
}

pub fn to_ascii(buf: &mut Buffer) {
    replace(buf, ascii_stand_in);
}

fn replace(buf: &mut Buffer, stand_in_for: fn(char) -> Option<char>) {
    for cell in &mut buf.content {
        if let Some(stand_in) = cell.symbol().chars().next().and_then(stand_in_for) {
            cell.set_char(stand_in);
        }
    }
}

fn ascii_stand_in(character: char) -> Option<char> {
    let stand_in = match character {
        '─' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '▀'..='▐' | '▖'..='▟' | '■' => '#',
        '●' | '◆' => '*',
        '○' => 'o',
        '·' | '□' | '░' => '.',
        '×' => 'x',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '◀' | '←' => '<',
        '▶' | '→' => '>',
        // The rest of the box-drawing block is corners and crossings.
        '\u{2500}'..='\u{257F}' => '+',
        // Each bit of a Braille pattern's low byte is a dot.
        '\u{2801}'..='\u{28FF}' => match (character as u32 & 0xFF).count_ones() {
            1..=3 => 'o',
            4..=6 => 'O',
            _ => '#',
        },
        _ => return None,
    };
    Some(stand_in)
}

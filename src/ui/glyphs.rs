//! Stand-ins for the characters that a terminal lacks. They are put into the finished frame, so that
//! no widget needs a second set of characters.

use ratatui::buffer::Buffer;

/// Keeps to what the fonts of the old Windows console have.
pub fn to_old_console(buf: &mut Buffer) {
    replace(buf, old_console_stand_in);
}

/// Keeps to what both the kernel's font and Debian's have.
pub fn to_linux_console(buf: &mut Buffer) {
    to_old_console(buf);
    replace(buf, linux_console_stand_in);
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

fn old_console_stand_in(character: char) -> Option<char> {
    let stand_in = match character {
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        // Double lines stand out as heavy ones do.
        '━' => '═',
        '┃' => '║',
        '┏' => '╔',
        '┓' => '╗',
        '┗' => '╚',
        '┛' => '╝',
        '◀' => '◄',
        '▶' => '►',
        '◆' => '♦',
        '▏' | '▎' | '▍' | '▋' => '▌',
        '▊' | '▉' => '█',
        '▖' | '▗' | '▘' | '▝' => '░',
        '▚' | '▞' => '▒',
        '▙' | '▛' | '▜' | '▟' => '▓',
        '\u{2801}'..='\u{28FF}' => match braille_dots(character) {
            1..=3 => '░',
            4..=6 => '▒',
            _ => '▓',
        },
        _ => return None,
    };
    Some(stand_in)
}

fn linux_console_stand_in(character: char) -> Option<char> {
    let stand_in = match character {
        '◄' => '◀',
        '►' => '▶',
        '▀' | '▄' | '▌' | '▐' => '▒',
        '▓' => '█',
        '●' => '•',
        '○' => 'o',
        '□' => '·',
        _ => return None,
    };
    Some(stand_in)
}

fn ascii_stand_in(character: char) -> Option<char> {
    let stand_in = match character {
        '─' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '▀'..='▐' | '▖'..='▟' | '■' => '#',
        '●' | '◆' => '*',
        '○' => 'o',
        '·' | '□' | '░' | '…' => '.',
        '“' | '”' => '"',
        '×' => 'x',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '◀' | '←' => '<',
        '▶' | '→' => '>',
        // The rest of the box-drawing block is corners and crossings.
        '\u{2500}'..='\u{257F}' => '+',
        '\u{2801}'..='\u{28FF}' => match braille_dots(character) {
            1..=3 => 'o',
            4..=6 => 'O',
            _ => '#',
        },
        _ => return None,
    };
    Some(stand_in)
}

/// Each bit of a Braille pattern's low byte is a dot.
fn braille_dots(pattern: char) -> u32 {
    (u32::from(pattern) & 0xFF).count_ones()
}

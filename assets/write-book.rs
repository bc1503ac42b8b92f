//! Rewrites the opening book: `cargo run --release --example write-book`.

fn main() -> std::io::Result<()> {
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/book.txt"),
        bullcow::solver::opening_book(),
    )
}

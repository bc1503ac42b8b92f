fn main() -> std::process::ExitCode {
    bullcow::run()
}

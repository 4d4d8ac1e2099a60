fn main() -> std::process::ExitCode {
    ratsu::cli::run()
}

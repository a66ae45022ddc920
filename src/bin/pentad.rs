fn main() -> std::process::ExitCode {
    pentad::cli::main()
}

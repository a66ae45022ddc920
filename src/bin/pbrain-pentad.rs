fn main() -> std::process::ExitCode {
    pentad::protocol::main()
}

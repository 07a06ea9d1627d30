fn main() -> std::process::ExitCode {
    preadmit::cli::main()
}

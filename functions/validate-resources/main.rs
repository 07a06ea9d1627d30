fn main() -> std::process::ExitCode {
    preadmit::run::<preadmit::functions::ValidateResources>()
}

//! The program `evictsim`.

fn main() -> std::process::ExitCode {
    evictsim::main()
}

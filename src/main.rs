//! The `space-elevator` program.

fn main() -> std::process::ExitCode {
    space_elevator::main()
}

//! The `p4` command.

fn main() {}

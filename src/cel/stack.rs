//! Room on the stack for the parser, the compiler and the interpreter, which recurse.

use std::{io, panic, thread};

/// What a caller is taken to have free: half of a thread's default stack.
const FREE: usize = 1 << 20;

/// Runs `action` here if the `bytes` of stack that it may need are free, and else on a thread that has them.
pub fn with_room<T: Send>(bytes: usize, action: impl FnOnce() -> T + Send) -> io::Result<T> {
    if bytes <= FREE {
        return Ok(action());
    }
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(bytes + FREE).spawn_scoped(scope, action)?;
        Ok(thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}

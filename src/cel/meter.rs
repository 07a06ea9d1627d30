//! Counts the loop steps and the work of the expression that this thread is evaluating.
//!
//! The counts only grow, so no `||` can absorb a limit: whoever started the expression asks again at its end.

use std::cell::Cell;

use super::error::{Result, ValueError};

const MAX_STEPS: usize = 1_000_000;
/// A unit is about a byte that is copied or searched, which bounds memory as well as time.
/// The server gives up after a million calls, so a call may cost up to a hundred.
const MAX_WORK: usize = 100_000_000;

/// The work of making one entry of a list or a map.
pub const ENTRY: usize = 24;
/// The work of evaluating one node of an expression, or of comparing two values.
pub const NODE: usize = 8;
/// The work of calling the library or of starting a loop, whatever the arguments are.
pub const CALL: usize = 48;
/// The work of wording an error, which `||` may then absorb.
pub const ERROR: usize = 128;

thread_local! {
    static STEPS: Cell<usize> = const { Cell::new(0) };
    static WORK: Cell<usize> = const { Cell::new(0) };
}

pub fn start(work_so_far: usize) {
    STEPS.set(0);
    WORK.set(work_so_far);
}

pub fn work() -> usize {
    WORK.get()
}

/// Runs `action` with its own count of steps. Its work is added to the caller's.
pub fn with_own_steps<T>(action: impl FnOnce() -> T) -> T {
    let steps = STEPS.replace(0);
    let result = action();
    STEPS.set(steps);
    result
}

pub fn step() -> Result<()> {
    STEPS.set(STEPS.get() + 1);
    check()
}

/// Call this before the work is done, if it can be far more than reading the arguments.
pub fn spend(work: usize) -> Result<()> {
    WORK.set(WORK.get().saturating_add(work));
    check()
}

pub fn check() -> Result<()> {
    if STEPS.get() > MAX_STEPS {
        Err(ValueError::plain("it takes more than the limit of 1,000,000 loop steps; nest fewer loops"))
    } else if WORK.get() > MAX_WORK {
        Err(ValueError::plain(
            "it takes more than the limit of 100,000,000 units of work; use fewer loops or shorter texts",
        ))
    } else {
        Ok(())
    }
}

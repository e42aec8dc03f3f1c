//! Running two closures in parallel.

use std::thread;

/// Runs `second` on a new thread if `is_parallel` and a thread can be started, and otherwise after `first`.
pub(super) fn join<A, B: Send>(
    is_parallel: bool,
    first: impl FnOnce() -> A,
    mut second: impl FnMut() -> B + Send,
) -> (A, B) {
    let (first_result, second_result) = thread::scope(|scope| {
        let worker =
            is_parallel.then(|| thread::Builder::new().spawn_scoped(scope, &mut second).ok());
        let first_result = first();
        (first_result, worker.flatten().map(|worker| worker.join().expect("no search panics")))
    });
    (first_result, second_result.unwrap_or_else(second))
}

//! Asking long work to stop. The threads that share a job watch one flag, and once it is set they
//! give up as if their memory were spent.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

thread_local! {
    static WATCHED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// Has this thread watch a flag, for good.
pub fn watch(flag: Arc<AtomicBool>) {
    WATCHED.with(|watched| {
        watched.get_or_init(|| flag);
    });
}

#[inline]
pub fn is_asked() -> bool {
    WATCHED.with(|watched| watched.get().is_some_and(|flag| flag.load(Relaxed)))
}

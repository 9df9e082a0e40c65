//! Keeps the shards in step, level by level.
//!
//! No shard reads a level's mail until every shard has written it. A level lasts
//! only microseconds, so a thread that is early never sleeps. It takes the quiet
//! steps of the next level, which need no mail, and then any shard that is idle.
//! One thread is therefore enough, if the rest of the pool is busy.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, RwLock};

use crossbeam_utils::CachePadded;
use rayon::prelude::*;

use super::shard::{Message, Shard};
use crate::halt::Halt;
use crate::stop;

/// The most levels, which take minutes even when each has little to do.
pub const MAX_LEVELS: u64 = 1 << 22;

const UNPOISONED: &str = "no holder of the lock panics";

/// What one shard tells the others at the end of a level.
struct Post {
    found: u64,
    mail: Vec<Vec<Message>>,
}

struct Desk<'a, 'b, const PAIRS: usize> {
    shard: CachePadded<Mutex<&'a mut Shard<'b, PAIRS>>>,
    /// How many levels the shard has ended.
    levels: CachePadded<AtomicU64>,
    /// For even and odd levels. No shard gets two levels ahead, so two are enough.
    posts: [CachePadded<RwLock<Post>>; 2],
}

/// Searches to the end, and tells `count` how many positions each level reached, in order.
pub(super) fn run<const PAIRS: usize>(
    shards: &mut [Shard<PAIRS>],
    count: impl FnMut(u64) + Send,
) -> Result<(), Halt> {
    let mail = vec![Vec::new(); shards.len()];
    let post = || RwLock::new(Post { found: 0, mail: mail.clone() }).into();
    let desk = |shard| Desk {
        shard: Mutex::new(shard).into(),
        levels: Default::default(),
        posts: [post(), post()],
    };
    let desks: Vec<Desk<PAIRS>> = shards.iter_mut().map(desk).collect();
    let is_over = AtomicBool::new(false);
    let count = Mutex::new(count);

    (0..desks.len()).into_par_iter().try_for_each(|home| {
        loop {
            let level = desks.iter().map(|desk| desk.levels.load(Acquire)).fold(u64::MAX, u64::min);
            let is_due = |&number: &usize| desks[number].levels.load(Relaxed) == level;
            let claim = |number: usize| Some((number, desks[number].shard.try_lock().ok()?));
            let claimed = (home..desks.len()).chain(0..home).filter(is_due).find_map(claim);
            let claimed = claimed.filter(|(number, _)| is_due(number));
            if is_over.load(Relaxed) {
                return Ok(());
            }
            match claimed {
                None if desks.iter().any(|desk| desk.shard.is_poisoned()) => return Ok(()),
                None => std::thread::yield_now(),
                Some((number, mut shard)) => {
                    let goes_on = end_level(&desks, number, &mut shard, level, &count);
                    // Under the shard's lock, so that no thread takes up a shard that has failed.
                    if !matches!(goes_on, Ok(true)) {
                        is_over.store(true, Relaxed);
                        return goes_on.map(drop);
                    }
                }
            }
        }
    })
}

/// Ends one shard's level and begins its next, unless the level before found nothing.
fn end_level<const PAIRS: usize>(
    desks: &[Desk<PAIRS>],
    number: usize,
    shard: &mut Shard<PAIRS>,
    level: u64,
    count: &Mutex<impl FnMut(u64)>,
) -> Result<bool, Halt> {
    let parity = (level % 2) as usize;
    let mut found = 0;
    for desk in desks {
        let post = desk.posts[1 - parity].read().expect(UNPOISONED);
        found += post.found;
        shard.receive(&post.mail[number])?;
    }
    if found == 0 && level > 0 {
        return Ok(false);
    } else if level > MAX_LEVELS {
        return Err(Halt::Levels);
    } else if stop::is_asked() {
        return Err(Halt::Budget);
    } else if found > 0 && number == 0 {
        count.lock().expect(UNPOISONED)(found);
    }
    shard.enter(level as u32)?;
    let mut post = desks[number].posts[parity].write().expect(UNPOISONED);
    post.found = shard.send(&mut post.mail);
    drop(post);
    desks[number].levels.store(level + 1, Release);
    shard.advance().map(|()| true)
}

//! Timers and tasks on the page's one thread. All timers share one alarm in `scheduling.js`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use tokio::sync::Mutex;
use wasm_bindgen::prelude::*;
pub use wasm_bindgen_futures::spawn_local as spawn;
pub use web_time::Instant;

#[wasm_bindgen(raw_module = "./scheduling.js")]
extern "C" {
    /// Replaces any earlier alarm.
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(milliseconds: f64, ring: &Closure<dyn Fn()>);

    /// Completes once the browser has had a chance to draw a frame and deliver packets.
    #[wasm_bindgen(js_name = nextTask)]
    async fn next_task();
}

/// A timer's deadline, and a number that tells equal deadlines apart.
type TimerKey = (Instant, u64);

#[derive(Default)]
struct Timers {
    waiting: BTreeMap<TimerKey, Waker>,
    last_number: u64,
    alarm: Option<Instant>,
}

thread_local! {
    static TIMERS: RefCell<Timers> = RefCell::default();
    static RING: Closure<dyn Fn()> = Closure::new(wake_due_timers);
}

impl Timers {
    fn update_alarm(&mut self) {
        let Some((&(earliest, _), _)) = self.waiting.first_key_value() else { return };
        if self.alarm.is_none_or(|alarm| earliest < alarm) {
            self.alarm = Some(earliest);
            let delay = earliest.saturating_duration_since(Instant::now());
            RING.with(|ring| set_alarm(delay.as_secs_f64() * 1e3, ring));
        }
    }
}

fn wake_due_timers() {
    let due = TIMERS.with_borrow_mut(|timers| {
        let later = timers.waiting.split_off(&(Instant::now(), u64::MAX));
        let due = std::mem::replace(&mut timers.waiting, later);
        timers.alarm = None;
        timers.update_alarm();
        due
    });
    due.into_values().for_each(Waker::wake);
}

/// Holds no JavaScript value, so it is `Send`, as quinn requires of a timer.
#[derive(Debug)]
pub struct Sleep(TimerKey);

pub fn sleep_until(deadline: Instant) -> Sleep {
    TIMERS.with_borrow_mut(|timers| {
        timers.last_number += 1;
        Sleep((deadline, timers.last_number))
    })
}

pub fn sleep(duration: Duration) -> Sleep {
    sleep_until(Instant::now() + duration)
}

impl Future for Sleep {
    type Output = ();

    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        let Sleep(key @ (deadline, _)) = *self;
        if deadline <= Instant::now() {
            return Poll::Ready(());
        }
        TIMERS.with_borrow_mut(|timers| {
            timers.waiting.insert(key, context.waker().clone());
            timers.update_alarm();
        });
        Poll::Pending
    }
}

impl Drop for Sleep {
    fn drop(&mut self) {
        TIMERS.with_borrow_mut(|timers| timers.waiting.remove(&self.0));
    }
}

#[derive(Debug)]
pub struct Elapsed;

/// The time is counted in short steps, and a frame that blocks the thread counts as only one. The first
/// frames take seconds on a phone, and `work` can make no progress meanwhile.
pub async fn timeout<T>(limit: Duration, work: impl Future<Output = T>) -> Result<T, Elapsed> {
    const STEP: Duration = Duration::from_millis(250);
    let wait = async {
        let mut left = limit;
        while !left.is_zero() {
            sleep(left.min(STEP)).await;
            left = left.saturating_sub(STEP);
        }
    };
    tokio::select! {
        biased;
        output = work => Ok(output),
        () = wait => Err(Elapsed),
    }
}

/// Does a few milliseconds of work for a background task. Such pieces run one at a time, in the
/// order of asking, and frames and packets get in between any two.
pub async fn in_background<T>(work: impl FnOnce() -> T) -> T {
    static QUEUE: Mutex<()> = Mutex::const_new(());
    let _turn = QUEUE.lock().await;
    next_task().await;
    work()
}

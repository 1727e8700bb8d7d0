//! Waits for a tick, on time also on Windows.
//!
//! There, tokio's timers fire only on the system's beat of 15.6 ms, which is nearly a whole tick.
//! A thread's own sleep uses a high-resolution timer, so a thread wakes the waiting task.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::mpsc::{self, SyncSender};
use std::task::{Poll, Waker};
use std::thread;
use std::time::Duration;

use super::{Instant, sleep_until};

/// A longer wait is left to tokio, as the thread could not be called back for an earlier time.
const MAX_PRECISE_WAIT: Duration = Duration::from_millis(40);

/// For one task.
pub struct TickTimer {
    alarm_thread: Option<SyncSender<(crate::Instant, Waker)>>,
    alarm_set_for: Option<Instant>,
}

impl Default for TickTimer {
    fn default() -> TickTimer {
        TickTimer::new(cfg!(windows))
    }
}

impl TickTimer {
    fn new(has_coarse_timers: bool) -> TickTimer {
        let start_thread = || {
            let (sender, alarms) = mpsc::sync_channel::<(crate::Instant, Waker)>(2);
            thread::spawn(move || {
                for (at, waker) in alarms {
                    thread::sleep(at.saturating_duration_since(crate::Instant::now()));
                    waker.wake();
                }
            });
            sender
        };
        TickTimer { alarm_thread: has_coarse_timers.then(start_thread), alarm_set_for: None }
    }

    pub async fn sleep_until(&mut self, due: Instant) {
        let mut timer = pin!(sleep_until(due));
        let Some(alarm_thread) = &self.alarm_thread else { return timer.await };
        poll_fn(|context| {
            let now = Instant::now();
            if now >= due {
                return Poll::Ready(());
            }
            if due - now <= MAX_PRECISE_WAIT && self.alarm_set_for.replace(due) != Some(due) {
                // By the real clock, which tokio's is not while a test has paused it.
                let at = crate::Instant::now() + (due - now);
                alarm_thread.try_send((at, context.waker().clone())).ok();
            }
            timer.as_mut().poll(context).map(drop)
        })
        .await;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::task::{Context, Wake};

    use super::*;

    struct Bell(mpsc::Sender<()>);

    impl Wake for Bell {
        fn wake(self: Arc<Self>) {
            self.0.send(()).ok();
        }
    }

    #[test]
    fn the_task_is_woken_when_it_is_due_though_tokios_timers_never_fire() {
        // Nothing runs this runtime.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        let _inside = runtime.enter();
        let (bell, rings) = mpsc::channel();
        let waker = Waker::from(Arc::new(Bell(bell)));
        let mut timer = TickTimer::new(true);
        for _ in 0..3 {
            let due = Instant::now() + Duration::from_millis(17);
            let mut sleep = pin!(timer.sleep_until(due));
            while sleep.as_mut().poll(&mut Context::from_waker(&waker)).is_pending() {
                rings.recv_timeout(Duration::from_secs(60)).unwrap();
            }
            assert!(Instant::now() >= due);
        }
    }
}

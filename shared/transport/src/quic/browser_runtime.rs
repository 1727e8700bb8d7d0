//! Runs quinn's tasks and timers on a page's event loop.

use std::pin::Pin;
use std::task::{Context, Poll};

use quinn::{AsyncTimer, Runtime};
use tallyho_platform::runtime::{Instant, Sleep, sleep_until, spawn};

#[derive(Debug)]
pub(super) struct BrowserRuntime;

impl Runtime for BrowserRuntime {
    fn new_timer(&self, deadline: Instant) -> Pin<Box<dyn AsyncTimer>> {
        Box::pin(Timer(sleep_until(deadline)))
    }

    fn spawn(&self, future: Pin<Box<dyn Future<Output = ()> + Send>>) {
        spawn(future);
    }
}

#[derive(Debug)]
struct Timer(Sleep);

impl AsyncTimer for Timer {
    fn reset(mut self: Pin<&mut Self>, deadline: Instant) {
        self.0 = sleep_until(deadline);
    }

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        Pin::new(&mut self.0).poll(context)
    }
}

//! A worker for a page, which has no threads. Its jobs never wait for a port or a disk, so they are
//! quick enough to run at once.

pub struct Worker<T>(Option<T>);

impl<T> Default for Worker<T> {
    fn default() -> Worker<T> {
        Worker(None)
    }
}

impl<T> Worker<T> {
    /// The previous job's result is dropped before this job begins.
    pub fn run(&mut self, job: impl FnOnce() -> Option<T>) {
        self.0 = None;
        self.0 = job();
    }

    /// The newest job's result, once.
    pub fn poll(&mut self) -> Option<T> {
        self.0.take()
    }
}

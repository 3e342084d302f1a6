//! Work that can stop and resume, so that a long result never holds up a frame.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// A result that is computed in short steps, and only when asked.
///
/// Call [`finish`](Job::finish) for the result, or [`advance`](Job::advance) a little at a time.
/// A job is also a future, so one job can `await` another.
#[must_use = "a job does nothing until it is finished or advanced"]
pub struct Job<T>(State<T>);

enum State<T> {
    Running(Pin<Box<dyn Future<Output = T>>>),
    Done(T),
}

impl<T> Job<T> {
    /// A job that stops wherever `work` awaits [`pause`] or another job.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(State::Running(Box::pin(work)))
    }

    /// Does all the remaining work.
    pub fn finish(self) -> T {
        match self.0 {
            State::Done(result) => result,
            State::Running(mut work) => complete(work.as_mut()),
        }
    }

    /// Does one step, and more while `keep_going` allows. Returns the result once there is one.
    pub fn advance(&mut self, keep_going: &mut dyn FnMut() -> bool) -> Option<&T> {
        while let State::Running(work) = &mut self.0 {
            match step(work.as_mut()) {
                Poll::Ready(result) => self.0 = State::Done(result),
                Poll::Pending if keep_going() => {}
                Poll::Pending => break,
            }
        }
        self.result()
    }

    /// The result, if the work is done.
    pub fn result(&self) -> Option<&T> {
        match &self.0 {
            State::Done(result) => Some(result),
            State::Running(_) => None,
        }
    }
}

/// Runs work to its end without stopping.
pub(crate) fn complete<T>(mut work: Pin<&mut (dyn Future<Output = T> + '_)>) -> T {
    loop {
        if let Poll::Ready(result) = step(work.as_mut()) {
            return result;
        }
    }
}

fn step<T>(work: Pin<&mut (dyn Future<Output = T> + '_)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

impl<T: 'static> IntoFuture for Job<T> {
    type Output = T;
    type IntoFuture = Pin<Box<dyn Future<Output = T>>>;

    fn into_future(self) -> Self::IntoFuture {
        match self.0 {
            State::Running(work) => work,
            State::Done(result) => Box::pin(std::future::ready(result)),
        }
    }
}

/// A place where a job may stop.
pub fn pause() -> impl Future<Output = ()> {
    let mut paused = false;
    std::future::poll_fn(move |context| {
        if std::mem::replace(&mut paused, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
}

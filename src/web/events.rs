//! Server-sent events: a page's state, at once and after every change.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use actix_web::HttpResponse;
use actix_web::web::Bytes;
use serde::Serialize;

use crate::app::{Result, Subscription};

/// Keeps proxies from closing a quiet stream, and finds out when the browser has gone.
const HEARTBEAT: Duration = Duration::from_secs(20);

/// After a message a stream rests for so many times as long as it took to make. The wall of a large class
/// changes with every answer, and must not take a whole worker.
const REST: u32 = 4;

/// Each message is the whole of `state()`, so a page that reconnects has missed nothing. Subscribe before
/// anything is read. `state` should check access each time: the stream ends at its first error.
pub fn stream<T: Serialize>(
    subscription: Subscription,
    state: impl FnMut() -> Result<T> + 'static,
) -> HttpResponse {
    let messages = futures_util::stream::unfold(
        (subscription, state, None, Instant::now()),
        |(mut subscription, mut state, sent, rested)| async move {
            if sent.is_some() {
                tokio::time::sleep_until(rested.into()).await;
                drop(tokio::time::timeout(HEARTBEAT, subscription.changed()).await);
            }
            let started = Instant::now();
            let json = serde_json::to_string(&state().ok()?).ok()?;
            let message = if sent.as_ref() == Some(&json) {
                ":\n\n".to_owned()
            } else {
                format!("retry: 1000\ndata: {json}\n\n")
            };
            let next = (subscription, state, Some(json), Instant::now() + REST * started.elapsed());
            Some((Ok::<_, Infallible>(Bytes::from(message)), next))
        },
    );
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header(("x-accel-buffering", "no"))
        .streaming(messages)
}

//! A request's JSON body.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest, web};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;

use crate::app::{Error, Kind, Result};

/// For a whole body, so that one that trickles in cannot hold its connection for ever.
const PATIENCE: Duration = Duration::from_secs(60);

/// Whatever its `Content-Type`; no body at all counts as `{}`. `KILOBYTES` is the most that is read.
pub struct Body<T, const KILOBYTES: usize = 64>(pub T);

impl<T: DeserializeOwned + 'static, const KILOBYTES: usize> FromRequest for Body<T, KILOBYTES> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let payload = web::Payload::from_request(request, payload).into_inner();
        Box::pin(async move {
            let bytes = bytes(payload.map_err(malformed)?, KILOBYTES).await?;
            serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes })
                .map(Self)
                .map_err(malformed)
        })
    }
}

/// A whole body of at most so many kilobytes.
pub async fn bytes(payload: web::Payload, kilobytes: usize) -> Result<web::Bytes> {
    let read = tokio::time::timeout(PATIENCE, payload.to_bytes_limited(kilobytes << 10)).await;
    let read = read.map_err(too_slow)?;
    read.map_err(|_| Kind::TooLarge.error("too-large").with("kilobytes", kilobytes))?
        .map_err(malformed)
}

pub fn too_slow(_: tokio::time::error::Elapsed) -> Error {
    Kind::Malformed.error("too-slow")
}

pub fn malformed(cause: impl ToString) -> Error {
    Kind::Malformed
        .error("malformed")
        .with("cause", cause.to_string().chars().take(200).collect::<String>())
}

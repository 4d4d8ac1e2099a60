//! The server in this process, with routes that panic in each place where a request runs.

use std::net::TcpListener;
use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::{Bytes, Data, Path};
use ratsu::app::{App, Caller, Content, Result};
use ratsu::store::Store;
use ratsu::web::{self, Routes, Site};
use tempfile::TempDir;

use crate::server::Client;

async fn panic_in(app: Data<App>, place: Path<String>) -> Result<HttpResponse> {
    let caller = Caller::Stranger([127, 0, 0, 1].into());
    let text = |text: String| HttpResponse::Ok().body(text);
    match place.as_str() {
        "search" => app.judging.run(caller, || panic!("in a search")).await.map(text),
        "write" => app.store.write(|_| -> Result<String> { panic!("in a write") }).await.map(text),
        "stream" => {
            let first = futures_util::stream::iter([Result::<_>::Ok(Bytes::from("begun"))]);
            let rest = futures_util::stream::poll_fn(|_| panic!("in a stream"));
            Ok(HttpResponse::Ok().streaming(futures_util::StreamExt::chain(first, rest)))
        }
        _ => panic!("in a handler"),
    }
}

fn routes() -> Routes {
    let mut routes = web::routes();
    routes.api("POST /panic/{place}", "Only in this test", panic_in);
    routes
}

#[test]
fn a_panic_in_one_request_harms_no_other() {
    let (data, listener) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let app = App::new(Store::open(data.path()).unwrap(), Content::built_in()).unwrap();
    let address = listener.local_addr().unwrap();
    let site = Site::new(address, None, Vec::new());
    std::thread::spawn(move || web::serve_routes(Arc::new(app), site, listener, routes));

    let (url, rounds) =
        (format!("http://{address}"), std::thread::available_parallelism().unwrap());
    let pupil = Client::of(&url);
    // More often than there are threads, so that none could be lost unnoticed.
    for _ in 0..rounds.get() + 3 {
        let attempt = pupil.attempt("lesson/mate-in-one/back-rank");
        for place in ["handler", "search", "write"] {
            let reply = pupil.post(&format!("/panic/{place}"), serde_json::json!({}));
            assert_eq!(reply.failure(), "500 internal", "{place}");
            assert_eq!(reply.header("cache-control"), "no-store", "{place}");
        }
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        let stream = agent.post(format!("{url}/api/v1/panic/stream")).send_empty();
        assert!(stream.and_then(|mut it| it.body_mut().read_to_vec()).is_err());
        // A hint at a mate is searched for, and saved.
        assert_eq!(pupil.post(&format!("{attempt}/hint"), serde_json::json!({})).ok()["hints"], 1);
    }
}

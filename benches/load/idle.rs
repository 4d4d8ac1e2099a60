//! One child alone on a new server.

use std::collections::BTreeSet;
use std::io::Read;

use serde_json::json;

use crate::Timings;
use crate::http::text;
use crate::script::Script;
use crate::server::Server;

pub async fn measure(server: &Server, scripts: &[Script]) {
    println!("start: {:.0?}; memory at rest: {}", server.start, server.megabytes("VmRSS"));
    let (files, bytes) = first_load(server, "/lessons/rook").await;
    println!("a lesson's first load: {:.1} KB compressed, in {files} files", bytes as f64 / 1000.0);
    let mut child = server.browser().await;
    let [mut starts, mut hints, mut answers] = [(); 3].map(|()| Timings::default());
    for script in scripts {
        let attempt = child.api("POST /attempts", json!({ "exercise": script.exercise.id })).await;
        starts.0.push(child.took);
        let path = format!("POST /api/v1/attempts/{}", text(&attempt["id"]));
        child.send(&format!("{path}/hint"), "").await;
        hints.0.push(child.took);
        for body in script.bodies() {
            child.send(&format!("{path}/answers"), &body).await;
            answers.0.push(child.took);
        }
    }
    println!(
        "through the whole course:\n  starting an exercise: {starts}\n  a hint: {hints}\n  an answer judged and saved: {answers}"
    );
    println!("memory afterwards: {}", server.megabytes("VmRSS"));
}

/// The page, and every file that it or its scripts name.
async fn first_load(server: &Server, page: &str) -> (usize, usize) {
    let (mut browser, mut seen, mut pending, mut bytes) =
        (server.browser().await, BTreeSet::new(), vec![page.to_owned()], 0);
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    while let Some(path) = pending.pop() {
        if !seen.insert(path.clone()) {
            continue;
        }
        browser.send(&format!("GET {path}"), "").await;
        bytes += browser.body.len();
        let url =
            url::Url::parse(&format!("http://{}{path}", server.address)).expect("it is a URL");
        let mut source = String::new();
        agent
            .get(url.as_str())
            .call()
            .expect("it is served")
            .into_body()
            .into_reader()
            .read_to_string(&mut source)
            .expect("it is text");
        let code = source.lines().filter(|line| !line.contains("@import"));
        let quoted = code
            .flat_map(|line| line.split(['"', '`', '#']))
            .filter(|word| word.starts_with(['.', '/']));
        let files = quoted
            .filter(|word| [".js", ".css", ".svg"].iter().any(|ending| word.ends_with(ending)));
        pending.extend(files.filter_map(|file| Some(url.join(file).ok()?.path().to_owned())));
    }
    (seen.len(), bytes)
}

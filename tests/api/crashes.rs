use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::json;

use crate::attempts::TWO_STARS;
use crate::server::{Client, Server};

fn mistakes(pupil: &Client) -> u64 {
    pupil.get("/progress").ok()["mistakes"]["wrong-shape"].as_u64().unwrap_or(0)
}

/// Answers until the server is gone or the attempt is full, and counts the acknowledgements.
fn answer_until_killed(address: &str, cookie: &str, attempt: &str, all: &AtomicU64) -> u64 {
    let body = json!({ "move": "a1b2" }).to_string();
    let request = format!(
        "POST /api/v1{attempt}/answers HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\ncookie: {cookie}\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    let acknowledged = || {
        let (mut stream, mut status) = (TcpStream::connect(address).ok()?, [0; 12]);
        stream.write_all(request.as_bytes()).and_then(|()| stream.read_exact(&mut status)).ok()?;
        status.ends_with(b"200").then(|| all.fetch_add(1, Ordering::Relaxed))
    };
    std::iter::from_fn(acknowledged).count() as u64
}

/// `RATSU_KILLS=200` makes it the long version.
#[test]
fn no_acknowledged_answer_is_lost_to_kill_9() {
    let kills = std::env::var("RATSU_KILLS").map_or(8, |kills| kills.parse().unwrap());
    let mut server = Server::start();
    let address = server.url.replace("http://", "");
    let mut pupils: Vec<_> = (0..8).map(|_| (server.client(), 0)).collect();
    for kill in 0..kills {
        let (all, kill_after) = (AtomicU64::new(0), 20 + kill * 37 % 200);
        let attempts: Vec<_> =
            pupils.iter().map(|(pupil, _)| (pupil.attempt(TWO_STARS), pupil.cookies())).collect();
        let acknowledged: Vec<u64> = std::thread::scope(|scope| {
            let load = attempts.iter().map(|(attempt, cookie)| {
                scope.spawn(|| answer_until_killed(&address, cookie, attempt, &all))
            });
            let load: Vec<_> = load.collect();
            while all.load(Ordering::Relaxed) < kill_after
                && !load.iter().all(|thread| thread.is_finished())
            {
                std::thread::sleep(std::time::Duration::from_micros(200));
            }
            server.kill();
            load.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        assert!(acknowledged.iter().sum::<u64>() >= kill_after);
        server.restart();
        for (((pupil, before), (attempt, _)), acknowledged) in
            pupils.iter_mut().zip(&attempts).zip(acknowledged)
        {
            let stored = mistakes(pupil) - *before;
            // The answer under way may have been saved without being acknowledged.
            assert!(
                (acknowledged..=acknowledged + 1).contains(&stored),
                "kill {kill}: {stored} of {acknowledged}"
            );
            pupil.get(attempt).ok();
            *before += stored;
        }
    }
}

/// A limit on the size of files stands in for the disk, since mounting a small one needs root.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_acknowledges_nothing_falsely_and_work_resumes_once_there_is_space() {
    let mut server = Server::start();
    let pupil = server.client();
    let attempt = pupil.attempt(TWO_STARS);
    let answer =
        |seq: u64| pupil.post(&format!("{attempt}/answers"), json!({ "move": "a1b2", "seq": seq }));
    let used = server.data.path().join("store/1/db").metadata().unwrap().len();
    server.limit_file_size(&(used + 30_000).to_string());
    let (refused, reply) =
        (0..200).map(|seq| (seq, answer(seq))).find(|(_, reply)| reply.status != 200).unwrap();
    assert_eq!([reply.failure(), answer(refused).failure()], ["507 disk-full"; 2]);
    server.limit_file_size("unlimited");
    let resumed = (0..100).any(|_| {
        answer(refused).status == 200 || {
            std::thread::sleep(std::time::Duration::from_millis(100));
            false
        }
    });
    assert!(resumed);
    server.restart();
    assert_eq!(mistakes(&pupil), refused + 1);
}

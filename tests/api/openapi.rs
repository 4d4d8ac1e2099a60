use serde_json::{Value, json};

use crate::attempts::TWO_STARS;
use crate::server::Server;

fn references<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    found.extend(value["$ref"].as_str());
    let inside = value.as_object().into_iter().flat_map(|object| object.values());
    inside.chain(value.as_array().into_iter().flatten()).for_each(|value| references(value, found));
}

#[test]
fn the_document_has_every_route_and_the_fields_that_are_really_sent() {
    let server = Server::start();
    let client = server.client();
    let document = client.get("/openapi.json").ok();
    for route in ratsu::web::routes().0 {
        let Some(path) = route.path.strip_prefix("/api/v1") else { continue };
        assert_eq!(
            document["paths"][path][route.method.as_str().to_lowercase()]["summary"],
            route.summary
        );
    }
    let mut found = Vec::new();
    references(&document, &mut found);
    assert!(
        found.len() > 100
            && found.iter().all(|reference| document.pointer(&reference[1..]).is_some())
    );

    let operation = &document["paths"]["/attempts"]["post"];
    assert_eq!(
        operation["requestBody"]["content"]["application/json"]["schema"]["required"],
        json!(["exercise"])
    );
    let reference = operation["responses"]["2XX"]["content"]["application/json"]["schema"]["$ref"]
        .as_str()
        .unwrap();
    let mut required: Vec<_> = document.pointer(&reference[1..]).unwrap()["required"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(Value::as_str)
        .collect();
    required.sort_unstable();
    let sent = client.post("/attempts", json!({ "exercise": TWO_STARS })).ok();
    assert_eq!(required, sent.as_object().unwrap().keys().collect::<Vec<_>>());
}

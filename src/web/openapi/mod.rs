//! The OpenAPI document, generated from the table of routes and the handlers' own types.

mod parts;
mod text_types;

use std::sync::LazyLock;

use actix_web::web::Json;
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

pub use parts::{Operation, Part};

use super::Routes;
use super::routes::{API, Route};
use crate::app::Result;

pub fn add(routes: &mut Routes) {
    routes.api("GET /openapi.json", "This API as an OpenAPI 3.1 document", document);
}

async fn document() -> Result<Json<&'static Value>> {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(generate);
    Ok(Json(&DOCUMENT))
}

fn generate() -> Value {
    let settings = SchemaSettings::draft2020_12()
        .for_serialize()
        .with(|settings| settings.definitions_path = "/components/schemas".into());
    let (mut types, mut paths) = (settings.into_generator(), json!({}));
    for route in super::routes().0 {
        if let Some(path) = route.path.strip_prefix(API) {
            paths[path][route.method.as_str().to_lowercase()] = operation(&route, &mut types);
        }
    }
    let text = json!({ "type": "string" });
    let failure = json!({ "type": "object", "required": ["error", "message"], "properties": { "error": text, "message": text } });
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Ratsu", "version": env!("CARGO_PKG_VERSION") },
        "servers": [{ "url": API }],
        "security": [{}, { "cookie": [] }],
        "paths": paths,
        "components": {
            "schemas": types.take_definitions(true),
            "responses": { "Failure": { "description": "Nothing was recorded", "content": { "application/json": { "schema": failure } } } },
            "securitySchemes": { "cookie": { "type": "apiKey", "in": "cookie", "name": super::visitor::SESSION_COOKIE } },
        },
    })
}

fn operation(route: &Route, types: &mut SchemaGenerator) -> Value {
    let in_path =
        route.path.split('{').filter_map(|rest| rest.split_once('}')).map(|(name, _)| name);
    let parameters: Vec<_> = in_path.map(|name| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } })).collect();
    let json = json!({
        "summary": route.summary,
        "tags": route.path[API.len()..].split('/').nth(1).into_iter().collect::<Vec<_>>(),
        "parameters": parameters,
        "responses": { "2XX": { "description": route.summary }, "default": { "$ref": "#/components/responses/Failure" } },
    });
    let mut operation = Operation { json, responses: types };
    (route.describe)(&mut operation);
    operation.json
}

//! What each of a handler's arguments, and its result, adds to its description.

use actix_web::web::{Data, Json, Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

use crate::app::Result;
use crate::web::Visitor;
use crate::web::body::Body;
use crate::web::classes::Teaching;

pub struct Operation<'a> {
    pub json: Value,
    /// Gathers the responses' types for the whole document.
    pub responses: &'a mut SchemaGenerator,
}

pub trait Part {
    fn describe(_: &mut Operation) {}
}

impl Part for Visitor {}
impl Part for Teaching {}
impl Part for HttpRequest {}
impl Part for HttpResponse {}
impl<T> Part for Data<T> {}
impl<T> Part for Path<T> {}

impl<T: JsonSchema, const KILOBYTES: usize> Part for Body<T, KILOBYTES> {
    fn describe(operation: &mut Operation) {
        let content = json!({ "application/json": { "schema": request_schema::<T>() } });
        operation.json["requestBody"] =
            json!({ "description": format!("At most {KILOBYTES} KB"), "content": content });
    }
}

/// A type may be read more freely than it is written, so a request's is spelled out in place.
fn request_schema<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12()
        .for_deserialize()
        .with(|settings| settings.inline_subschemas = true);
    settings.into_generator().subschema_for::<T>().to_value()
}

impl Part for Payload {
    fn describe(operation: &mut Operation) {
        operation.json["requestBody"] =
            json!({ "description": "A file", "content": { "application/octet-stream": {} } });
    }
}

impl<T: JsonSchema> Part for Query<T> {
    fn describe(operation: &mut Operation) {
        let fields = request_schema::<T>();
        let is_required = |name: &String| {
            fields["required"].as_array().is_some_and(|required| required.contains(&json!(name)))
        };
        let named = fields["properties"].as_object().into_iter().flatten();
        let named = named.map(|(name, schema)| json!({ "name": name, "in": "query", "required": is_required(name), "schema": schema }));
        if let Some(parameters) = operation.json["parameters"].as_array_mut() {
            parameters.extend(named);
        }
    }
}

impl<T: JsonSchema> Part for Json<T> {
    fn describe(operation: &mut Operation) {
        operation.json["responses"]["2XX"]["content"] =
            json!({ "application/json": { "schema": operation.responses.subschema_for::<T>() } });
    }
}

impl<T: Part> Part for Result<T> {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
    }
}

macro_rules! tuples_are_parts {
    () => {
        impl Part for () {}
    };
    ($first:ident $($rest:ident)*) => {
        impl<$first: Part, $($rest: Part),*> Part for ($first, $($rest,)*) {
            fn describe(operation: &mut Operation) {
                $first::describe(operation);
                $($rest::describe(operation);)*
            }
        }
        tuples_are_parts!($($rest)*);
    };
}

tuples_are_parts!(A B C D E F);

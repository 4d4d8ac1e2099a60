//! The schemas of the types that JSON holds as text.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::accounts::Id;
use crate::rules::{Move, Position, Square, Squares};

macro_rules! described {
    ($([$($generics:tt)*] $type:ty, $name:literal, $schema:tt;)*) => {$(
        impl<$($generics)*> JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

described! {
    [] Square, "Square", { "type": "string", "pattern": "^[a-h][1-8]$" };
    [] Squares, "Squares", { "type": "array", "items": { "type": "string", "pattern": "^[a-h][1-8]$" } };
    [] Move, "Uci", { "type": "string", "pattern": "^([a-h][1-8]){2}[qrbn]?$" };
    [] Position, "Fen", { "type": "string" };
    [const KIND: char] Id<KIND>, "Id", { "type": "string", "pattern": "^[0-9a-f]{16}$" };
}

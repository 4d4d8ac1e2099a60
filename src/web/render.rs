//! Pages, from the templates of `templates/`.

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use serde::Serialize;
use serde_json::json;
use tera::{Context, Kwargs, State, Tera, TeraResult, Value};

use super::Visitor;
use crate::accounts::{Standing, password};
use crate::app::{Error, Result};
use crate::i18n::{Arg, Language};

#[derive(rust_embed::Embed)]
#[folder = "templates"]
struct Files;

static TEMPLATES: LazyLock<Result<Tera, String>> = LazyLock::new(|| {
    let mut tera = Tera::new();
    tera.register_function("t", translate);
    tera.register_function("script_words", script_words);
    tera.register_function("fewest_letters", fewest_letters);
    tera.register_filter("script_json", |value: &Value, _: Kwargs, _: &State| script_json(value));
    let text =
        |name: &str| Files::get(name).map(|file| String::from_utf8_lossy(&file.data).into_owned());
    let files = Files::iter().filter_map(|name| text(&name).map(|text| (name, text)));
    tera.add_raw_templates(files).map_err(|error| error.to_string())?;
    Ok(tera)
});

pub fn load_templates() -> Result<&'static Tera, String> {
    TEMPLATES.as_ref().map_err(Clone::clone)
}

/// Every template gets `lang`, `languages` (code and name), `path` and `user` (none, or name and standing).
pub struct Page {
    template: &'static str,
    context: Context,
}

impl Page {
    pub fn new(template: &'static str, visitor: &Visitor) -> Self {
        let languages: Vec<_> = Language::all().map(|language| json!({ "code": language.code(), "name": language.text("language-name") })).collect();
        let user = visitor.user.as_ref().map(|user| json!({ "name": user.account.name, "standing": user.account.standing, "is_teacher": user.is_teacher(), "in_class": user.account.class_rules.is_some(), "work_only": user.sees_work_only() }));
        Self { template, context: Context::new() }
            .with("lang", visitor.language.code())
            .with("languages", &languages)
            .with("path", &visitor.path)
            .with("user", &user)
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: &(impl Serialize + ?Sized)) -> Self {
        self.context.insert(name, value);
        self
    }

    pub fn render(self) -> Result<HttpResponse> {
        let html = load_templates().map_err(Error::internal)?.render(self.template, &self.context);
        Ok(HttpResponse::Ok()
            .content_type(ContentType::html())
            .body(html.map_err(|error| Error::internal(format_args!("{error}")))?))
    }
}

/// A component sees none of the page's variables, so there the call must pass `lang` itself.
fn language(args: &Kwargs, state: &State) -> TeraResult<Language> {
    let code =
        args.get::<String>("lang")?.map_or_else(|| state.get("lang"), |code| Ok(Some(code)))?;
    code.as_deref()
        .and_then(Language::find)
        .ok_or_else(|| tera::Error::message("pass lang to this call"))
}

/// `t(id="home-stars", earned=3)`
fn translate(args: Kwargs, state: &State) -> TeraResult<String> {
    let arg = |value: &Value| value.as_i64().map_or_else(|| value.to_string().into(), Arg::Number);
    let values: Vec<_> =
        args.iter().filter_map(|(name, value)| Some((name.as_str()?, arg(value)))).collect();
    Ok(language(&args, state)?
        .say_with(args.must_get("id")?, values.iter().map(|(name, value)| (*name, value))))
}

/// The `js-` messages as JSON, for a `<script type="application/json">`. A feature's own start with
/// `js-FEATURE--`, and come only when it is named: `script_words(feature="play")`.
fn script_words(args: Kwargs, state: &State) -> TeraResult<Value> {
    let language = language(&args, state)?;
    let features: &str = args.get("feature")?.unwrap_or_default();
    let is_wanted = |id: &str| {
        id.split_once("--")
            .is_none_or(|(feature, _)| features.split(' ').any(|named| named == feature))
    };
    let ids = Language::english().ids().filter(|id| id.strip_prefix("js-").is_some_and(is_wanted));
    script_json(
        &ids.map(|id| (id, language.text(id))).collect::<std::collections::BTreeMap<_, _>>(),
    )
}

/// Of a password: `fewest_letters(teacher=true)`
fn fewest_letters(args: Kwargs, _: &State) -> TeraResult<usize> {
    let standing = if args.must_get("teacher")? { Standing::Teacher } else { Standing::Member };
    Ok(password::fewest_letters(standing))
}

/// JSON in which nobody's text can end the script element.
fn script_json(value: &impl Serialize) -> TeraResult<Value> {
    let json = serde_json::to_string(value).map_err(tera::Error::message)?;
    Ok(Value::safe_string(&json.replace('<', "\\u003c")))
}

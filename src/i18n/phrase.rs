//! Something to say, before a language is chosen.

use std::borrow::Cow;

/// A catalogue message with its arguments. [`phrase!`](crate::phrase) makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// Shown as it is, or a key such as `rook` for `NOUN()` and selectors.
    Text(Cow<'static, str>),
    Number(i64),
    /// English SAN, shown in the language's piece letters.
    San(String),
    Phrase(Phrase),
    /// Joined as "a, b and c".
    List(Vec<Arg>),
}

/// `phrase!("piece-on", piece = role, square = square)`
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Phrase { id: $id.into(), args: vec![$((stringify!($name), $value.into())),*] }
    };
}

impl Phrase {
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

impl From<&'static str> for Arg {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! numbers_are_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}

numbers_are_args!(u8, u16, u32, u64, usize, i32, i64);

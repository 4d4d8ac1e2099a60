//! Choosing a language, and saying phrases in it.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};

use super::catalogue::{self, Catalogue};
use super::{Arg, Phrase};

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(catalogue::load_all);

#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    pub fn find(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code() == code)
    }

    pub fn english() -> Self {
        Self::find("en").expect("the English catalogue is built in")
    }

    /// The best match for an `Accept-Language` header.
    pub fn negotiate(header: &str) -> Self {
        let tags: Vec<_> = CATALOGUES.iter().map(|catalogue| &catalogue.tag).collect();
        let wanted = accepted_languages::parse(header);
        let matches = negotiate_languages(&wanted, &tags, None, NegotiationStrategy::Filtering);
        let best =
            matches.first().and_then(|&&tag| Self::all().find(|language| language.0.tag == *tag));
        best.unwrap_or_else(Self::english)
    }

    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// The id of each of its messages.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        self.0.ids.iter().map(String::as_str)
    }

    pub fn has(self, id: &str) -> bool {
        self.0.has(id)
    }

    /// What was wrong in its files.
    pub fn faults(self) -> &'static [String] {
        &self.0.faults
    }

    /// Capitals for the king, queen, rook, bishop and knight.
    pub fn piece_letters(self) -> [char; 5] {
        let letters: Vec<char> = self.text("piece-letters").chars().collect();
        letters.try_into().unwrap_or(ENGLISH_LETTERS)
    }

    /// English SAN in this language's piece letters.
    pub fn respell(self, san: &str) -> String {
        let letters = self.piece_letters();
        let respell = |sign| {
            ENGLISH_LETTERS.iter().position(|&letter| letter == sign).map_or(sign, |at| letters[at])
        };
        san.chars().map(respell).collect()
    }

    /// A message that takes no arguments.
    pub fn text(self, id: &str) -> String {
        self.say_with(id, [])
    }

    pub fn say(self, phrase: &Phrase) -> String {
        self.say_with(&phrase.id, phrase.args.iter().map(|(name, arg)| (*name, arg)))
    }

    /// Sentences in a row.
    pub fn say_all(self, phrases: &[Phrase]) -> String {
        phrases.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(" ")
    }

    /// A message that this language lacks is said in English, and one that English lacks shows as `{id}`.
    pub fn say_with<'a>(
        self,
        id: &str,
        args: impl IntoIterator<Item = (&'a str, &'a Arg)>,
    ) -> String {
        let speaker = if self.has(id) { self } else { Self::english() };
        let args: FluentArgs =
            args.into_iter().map(|(name, arg)| (name, speaker.value(arg))).collect();
        speaker.0.format(id, Some(&args)).unwrap_or_else(|| format!("{{{id}}}"))
    }

    fn value(self, arg: &Arg) -> FluentValue<'_> {
        match arg {
            Arg::Text(text) => text.as_ref().into(),
            Arg::Number(number) => (*number).into(),
            Arg::San(san) => self.respell(san).into(),
            Arg::Phrase(phrase) => self.say(phrase).into(),
            Arg::List(items) => self.join(items).into(),
        }
    }

    fn join(self, items: &[Arg]) -> String {
        let mut words: Vec<String> = items
            .iter()
            .map(|item| match self.value(item) {
                FluentValue::String(text) => text.into_owned(),
                FluentValue::Number(number) => number.as_string().into_owned(),
                _ => String::new(),
            })
            .collect();
        let last = words.pop().unwrap_or_default();
        if words.is_empty() {
            last
        } else {
            self.say(&crate::phrase!("list-and", most = words.join(", "), last = last))
        }
    }
}

const ENGLISH_LETTERS: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

//! Messages that say what to do about a fault.
//!
//! The library does not know whether its caller has flags, keywords or a form. So a message keeps
//! each remedy as data, and the caller may spell it.

use std::fmt;
use std::ops::{Add, Deref, Range, RangeInclusive};
use std::path::PathBuf;

/// Something that a caller could do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Give or change a setting.
    Setting {
        /// That of its field, argument or method, such as `peg_per_disc`.
        name: &'static str,
        /// What to set it to, if that is known.
        value: Option<String>,
    },
    /// Save some tables in a data folder.
    Generate {
        /// The folder.
        folder: PathBuf,
        /// The puzzle's name, or its file.
        puzzle: String,
        /// Which of its tables.
        sizes: RangeInclusive<usize>,
        /// Whether they are its pairs tables.
        pairs: bool,
    },
    /// Look through the catalogue.
    Catalogue,
}

impl Remedy {
    pub(crate) fn setting(name: &'static str) -> Remedy {
        Remedy::Setting { name, value: None }
    }

    pub(crate) fn set(name: &'static str, value: impl ToString) -> Remedy {
        Remedy::Setting { name, value: Some(value.to_string()) }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Remedy::Setting { name, value: None } => write!(f, "`{name}`"),
            Remedy::Setting { name, value: Some(value) } => write!(f, "`{name}: {value}`"),
            Remedy::Generate { .. } => f.write_str("`Tables::generate`"),
            Remedy::Catalogue => f.write_str("the catalogue"),
        }
    }
}

/// A message, with the remedies that it names. It dereferences to its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    text: String,
    /// In order, each with its place in the text.
    remedies: Vec<(Range<usize>, Remedy)>,
}

impl Reason {
    /// The remedies, in the order of the text.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        self.remedies.iter().map(|(_, remedy)| remedy)
    }

    /// The text, with each remedy in the caller's own words.
    pub fn spelt(&self, spell: impl Fn(&Remedy) -> String) -> String {
        let mut text = self.text.clone();
        for (place, remedy) in self.remedies.iter().rev() {
            text.replace_range(place.clone(), &spell(remedy));
        }
        text
    }
}

impl From<String> for Reason {
    fn from(text: String) -> Reason {
        Reason { text, remedies: Vec::new() }
    }
}

impl From<&str> for Reason {
    fn from(text: &str) -> Reason {
        text.to_owned().into()
    }
}

impl From<Remedy> for Reason {
    fn from(remedy: Remedy) -> Reason {
        let text = remedy.to_string();
        Reason { remedies: vec![(0..text.len(), remedy)], text }
    }
}

impl<More: Into<Reason>> Add<More> for Reason {
    type Output = Reason;

    fn add(mut self, more: More) -> Reason {
        let Reason { text, remedies } = more.into();
        let offset = self.text.len();
        for (place, remedy) in remedies {
            self.remedies.push((offset + place.start..offset + place.end, remedy));
        }
        self.text += &text;
        self
    }
}

impl Deref for Reason {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

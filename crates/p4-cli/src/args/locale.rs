//! Which language to speak.

use std::{env, sync::LazyLock};

use p4_app::Language;

use super::usage::early_value;

/// The language of this run: `--lang`, else the first of the user's that `p4` speaks, else English.
pub fn lang() -> Language {
    /// Worked out once, as every line of help asks for it.
    static LANG: LazyLock<Language> = LazyLock::new(|| {
        let mut wishes = early_value("--lang").into_iter().chain(preferred_locales());
        let spoken = wishes.find_map(|locale| {
            let is_spoken = |lang: &Language| lang.code().eq_ignore_ascii_case(code(&locale));
            [Language::French, Language::English]
                .into_iter()
                .find(is_spoken)
        });
        spoken.unwrap_or(Language::English)
    });
    *LANG
}

/// The user's locales in the order of gettext: the list in `LANGUAGE`, then the locale itself.
fn preferred_locales() -> Vec<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable);
    // Scripts ask for the C locale to get messages that are not translated.
    if matches!(locale.as_deref().map(code), Some("C" | "POSIX")) {
        return Vec::new();
    }
    let list = variable("LANGUAGE").unwrap_or_default();
    let list = list.split(':').map(str::to_owned);
    list.chain(locale.or_else(sys_locale::get_locale)).collect()
}

/// The language of a locale such as `fr_CA.UTF-8`, `fr-CA` or `fr@euro`.
fn code(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or(locale)
}

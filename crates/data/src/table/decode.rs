//! Bytes to text.

use std::borrow::Cow;

use bayes_text::Fault;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::messages::NOT_TEXT;

/// The detector is slow, so it sees only this much past the first byte that is not ASCII.
const EVIDENCE: usize = 1 << 16;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether some bytes were not valid in the encoding.
    pub damaged: bool,
}

/// A byte order mark overrules both `chosen` and the guess.
pub fn decode<'a>(bytes: &'a [u8], chosen: Option<&'static Encoding>, locale: &str) -> Result<Decoded<'a>, Fault> {
    let (text, encoding, damaged) = chosen.unwrap_or_else(|| guess(bytes, locale)).decode(bytes);
    if text.bytes().take(EVIDENCE).any(|byte| byte == 0) {
        return Err(Fault::new("", &NOT_TEXT, &[]));
    }
    Ok(Decoded { text, encoding, damaged })
}

fn guess(bytes: &[u8], locale: &str) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + EVIDENCE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(domain(locale).as_deref().map(str::as_bytes), Utf8Detection::Allow)
}

/// The detector takes its hint as a country's top-level domain.
fn domain(locale: &str) -> Option<String> {
    let locale = locale.to_ascii_lowercase();
    let tags: Vec<&str> = locale.split(['-', '_', '.']).collect();
    let country = match tags[0] {
        "zh" if tags.contains(&"hans") => "cn",
        "zh" if tags.iter().any(|tag| ["hant", "tw", "hk", "mo"].contains(tag)) => "tw",
        "zh" => "cn",
        "ja" => "jp",
        "ko" => "kr",
        "cs" => "cz",
        "el" => "gr",
        "he" => "il",
        "uk" => "ua",
        "vi" => "vn",
        "ar" => "sa",
        "fa" => "ir",
        "sl" => "si",
        "et" => "ee",
        same @ ("bg" | "hr" | "hu" | "lt" | "lv" | "pl" | "ro" | "ru" | "sk" | "th" | "tr") => same,
        _ => return None,
    };
    Some(country.into())
}

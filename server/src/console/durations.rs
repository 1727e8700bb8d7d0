//! Reads a length of time as a host types it: `90s`, `10m`, `2 hours`, `7d`, `1w`.

/// Ten years.
const MAX_SECONDS: u64 = 3650 * 86_400;
const UNITS: [(&[&str], u64); 5] = [
    (&["s", "sec", "secs", "second", "seconds"], 1),
    (&["m", "min", "mins", "minute", "minutes"], 60),
    (&["h", "hour", "hours"], 3600),
    (&["d", "day", "days"], 86_400),
    (&["w", "week", "weeks"], 604_800),
];

/// The seconds that the text begins with, if it begins with a digit, and the rest of it.
pub(super) fn split_off(text: &str) -> Result<(Option<u64>, &str), String> {
    let (first_word, after_word) = text.split_once(' ').unwrap_or((text, ""));
    if first_word.eq_ignore_ascii_case("forever") {
        return Ok((None, after_word));
    }
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - after_digits.len()];
    if digits.is_empty() {
        return Ok((None, text));
    }
    let after_digits = after_digits.trim_start();
    let (unit, rest) = after_digits.split_once(' ').unwrap_or((after_digits, ""));
    let unit = UNITS.iter().find(|(names, _)| names.contains(&unit.to_lowercase().as_str()));
    let seconds = unit.and_then(|(_, seconds)| digits.parse::<u64>().ok()?.checked_mul(*seconds));
    match seconds {
        Some(seconds @ 1..=MAX_SECONDS) => Ok((Some(seconds), rest)),
        _ => Err(format!(
            "{first_word:?} is no duration; write one as 90s, 10m, 2h, 7d or 1w, up to ten years"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duration_is_split_from_a_reason_and_a_bare_number_is_refused() {
        assert_eq!(split_off("10m stop it"), Ok((Some(600), "stop it")));
        assert_eq!(split_off("2 Hours"), Ok((Some(7200), "")));
        assert_eq!(split_off("forever spam"), Ok((None, "spam")));
        assert_eq!(split_off("spam"), Ok((None, "spam")));
        for wrong in ["10", "0s", "1.5h", "3 strikes", "99999999999999999999w"] {
            assert!(split_off(wrong).is_err(), "{wrong}");
        }
    }
}

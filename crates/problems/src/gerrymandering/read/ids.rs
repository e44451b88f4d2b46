//! The ids of JSON nodes.

use super::json::Json;
use serde_json::Value;

/// An id as it is printed: a string without its quotes, `7.0` as `7`, a tuple on one line.
pub(super) fn printed(id: Json<'_>) -> String {
    let text = id.text();
    let is_tuple_with_text = text.starts_with('[') && text.contains('"');
    if is_tuple_with_text && !text.contains(['\n', '\r']) {
        return text.to_owned();
    }
    compared(id)
}

/// An id as it is compared. Tuples with equal values give the same text, however they are spelled.
pub(super) fn compared(id: Json<'_>) -> String {
    let text = id.text();
    if text.starts_with('[')
        && let Ok(tuple) = serde_json::from_str(text)
    {
        return spell(&tuple);
    }
    id.string().unwrap_or_else(|| without_point_zero(text))
}

/// serde_json has refused a value that is nested deeply, so the recursion is shallow.
fn spell(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(spell).collect();
            format!("[{}]", items.join(","))
        }
        _ => without_point_zero(&value.to_string()),
    }
}

fn without_point_zero(text: &str) -> String {
    text.strip_suffix(".0").unwrap_or(text).to_owned()
}

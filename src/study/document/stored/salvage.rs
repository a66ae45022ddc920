//! What is left of JSON that was cut short.

/// An edit lies in a list, in a chapter, in the map of those, in the document. Half an edit would
/// be another edit, so no deeper cut is tried.
const DEEPEST_EDIT: usize = 4;
const TRIES: usize = 8;

/// The text up to each of its last closing braces, the longest first, with what was open closed.
pub fn beginnings(json: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let (mut closers, mut ends) = (Vec::new(), std::collections::VecDeque::new());
    let (mut is_in_text, mut is_escaped) = (false, false);
    for (index, &byte) in json.iter().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_text = !is_in_text,
            _ if is_in_text => {}
            b'{' => closers.push(b'}'),
            b'[' => closers.push(b']'),
            b'}' | b']' => {
                closers.pop();
                if byte == b'}' && closers.len() <= DEEPEST_EDIT {
                    ends.push_front((index, closers.clone()));
                    ends.truncate(TRIES);
                }
            }
            _ => {}
        }
    }
    let close = |(end, closers): (usize, Vec<u8>)| {
        json[..=end].iter().copied().chain(closers.into_iter().rev()).collect()
    };
    ends.into_iter().map(close)
}

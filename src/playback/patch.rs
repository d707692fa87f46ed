//! Puts a picture into the page, replacing only the elements that differ from the last one's.

use web_sys::Element;

/// Both pictures are an `<svg>` with one child on each line. The core escapes every name that it draws.
pub fn patch(holder: &Element, old: &str, new: &str) {
    if old != new && reuse(holder, old, new).is_none() {
        holder.set_inner_html(&new.replace('\n', ""));
    }
}

fn reuse(holder: &Element, old: &str, new: &str) -> Option<()> {
    let ((old_tag, old), (new_tag, new)) = (parts(old)?, parts(new)?);
    let svg = holder.first_element_child().filter(|_| old_tag == new_tag)?;
    let mut wanted: Vec<&str> = new.lines().collect();
    wanted.sort_unstable();
    let mut kept = Vec::new();
    let mut next = svg.first_element_child();
    for line in old.lines() {
        let element = next?;
        next = element.next_element_sibling();
        match wanted.binary_search(&line).is_ok() {
            true => kept.push((line, element)),
            false => element.remove(),
        }
    }
    let mut kept = kept.into_iter().peekable();
    let mut fresh = String::new();
    for line in new.lines() {
        match kept.next_if(|(old, _)| *old == line) {
            Some(_) if fresh.is_empty() => {}
            Some((_, element)) => element.insert_adjacent_html("beforebegin", &std::mem::take(&mut fresh)).ok()?,
            None => fresh += line,
        }
    }
    kept.for_each(|(_, element)| element.remove());
    svg.insert_adjacent_html("beforeend", &fresh).ok()
}

/// The opening tag, and the children.
fn parts(picture: &str) -> Option<(&str, &str)> {
    picture.strip_suffix("</svg>")?.split_once('\n')
}

//! The link: `scenario=`, the format's number, a dot, and the scenario file in zlib and base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::Scenario;
use crate::Error;
use crate::snapshot::saved::SCENARIO_VERSION;

/// The most characters in a link's fragment. Chats and trackers cut off longer ones.
pub const LINK_LIMIT: usize = 32_000;
const UNPACKED_LIMIT: usize = 8 << 20;
/// More objects than this never fit, so they are not even written out.
const OBJECT_LIMIT: usize = 10_000;
const PREFIX: &str = "scenario=";

impl Scenario {
    /// The fragment of a link, without its `#`. `None` if it would pass [`LINK_LIMIT`]: share the file instead.
    pub fn to_link(&self) -> Option<String> {
        let file =
            (self.input.len() <= OBJECT_LIMIT).then(|| self.to_file()).filter(|file| file.len() <= UNPACKED_LIMIT)?;
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(file.as_bytes(), 9));
        Some(format!("{PREFIX}{SCENARIO_VERSION}.{packed}")).filter(|link| link.len() <= LINK_LIMIT)
    }

    /// Opens a link, or its fragment.
    pub fn from_link(link: &str) -> Result<Self, Error> {
        Self::from_file(&link_to_file(link)?)
    }
}

/// Whether a link or a fragment holds a scenario, sound or not.
pub fn is_link(link: &str) -> bool {
    payload(link).is_some()
}

/// The text of the scenario file that a link, or its fragment, holds.
pub fn link_to_file(link: &str) -> Result<String, Error> {
    let cut_off =
        || Error::new("This link was cut off or altered on its way. Ask for it again, or for the scenario file.");
    let payload = payload(link).ok_or_else(|| Error::new("This link holds no scenario."))?;
    let (version, packed) = payload.split_once('.').ok_or_else(cut_off)?;
    if version.parse::<u32>().map_err(|_| cut_off())? > SCENARIO_VERSION {
        return Err(Error::new("This link was made by a newer version of drainplan. Open it with that version."));
    }
    // Mail wraps long lines, and a sentence may end right after the link.
    let is_code = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let packed: String = packed.chars().filter(|c| !c.is_whitespace()).take_while(is_code).collect();
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| cut_off())?;
    match decompress_to_vec_zlib_with_limit(&bytes, UNPACKED_LIMIT) {
        Ok(file) => String::from_utf8(file).map_err(|_| cut_off()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(Error::new(format!("This link unpacks to more than the limit of {} MiB.", UNPACKED_LIMIT >> 20)))
        }
        Err(_) => Err(cut_off()),
    }
}

fn payload(link: &str) -> Option<&str> {
    link.split_once('#').map_or(link, |(_, fragment)| fragment).trim_start().strip_prefix(PREFIX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_unpacks_without_end_is_refused() {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; UNPACKED_LIMIT + 1], 1);
        let error = link_to_file(&format!("#scenario=1.{}", URL_SAFE_NO_PAD.encode(packed))).unwrap_err();
        assert_eq!(error.to_string(), "This link unpacks to more than the limit of 8 MiB.");
    }
}

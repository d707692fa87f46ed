//! The phrases that every form of a fix shares.

use super::Fix;

impl Fix {
    /// The title, with whether it is recommended or what it loses.
    pub fn caption(&self) -> String {
        let note = self.loses.map(|loss| loss.label()).or(self.recommended.then_some("recommended"));
        note.map_or(self.title.clone(), |note| format!("{} ({note})", self.title))
    }
}

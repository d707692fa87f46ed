//! A review as a comment on a pull request.

impl super::ReviewReport {
    /// The review as Markdown.
    pub fn markdown(&self) -> String {
        self.document(&Default::default()).markdown()
    }
}

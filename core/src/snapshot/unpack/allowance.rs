//! How much one source may unpack to, with all the archives inside it.

use super::too_large;
use crate::snapshot::limits;
use crate::snapshot::problem::Problem;

#[derive(Default)]
pub(in crate::snapshot) struct Allowance {
    packed: u64,
    unpacked: u64,
    /// The part of `unpacked` that is parsed or held, which costs far more than what is skipped.
    text: u64,
    passed: Option<Problem>,
}

impl Allowance {
    pub fn earn(&mut self, packed: u64) {
        self.packed += packed;
    }

    pub(super) fn spend(&mut self, bytes: u64) {
        self.unpacked += bytes;
        self.expect(0, 0);
    }

    pub(super) fn spend_on_text(&mut self, bytes: u64) {
        self.text += bytes;
        self.expect(0, 0);
        self.check_ratio(self.text);
    }

    /// Refuses at once what an archive says is still to come.
    pub(super) fn expect(&mut self, bytes: u64, of_text: u64) {
        if self.unpacked.saturating_add(bytes) > limits::UNPACKED_BYTES {
            self.refuse(format_args!("it unpacks to more than {} GiB", limits::UNPACKED_BYTES >> 30));
        }
        if self.text.saturating_add(of_text) > limits::UNPACKED_TEXT_BYTES {
            self.refuse(format_args!("it unpacks to more than {} GiB of text", limits::UNPACKED_TEXT_BYTES >> 30));
        }
    }

    fn check_ratio(&mut self, text: u64) {
        if text > limits::SMALL_ARCHIVE_BYTES.max(self.packed.saturating_mul(limits::UNPACKED_RATIO)) {
            self.refuse(format_args!("it unpacks to more than {} times its size", limits::UNPACKED_RATIO));
        }
    }

    /// The same as [`Allowance::expect`], for an archive whose packed bytes have all been counted.
    pub(super) fn expect_in_all(&mut self, text: u64) {
        self.expect(text, text);
        self.check_ratio(self.text.saturating_add(text));
    }

    pub(super) fn is_spent(&self) -> bool {
        self.passed.is_some()
    }

    pub fn into_problem(self) -> Option<Problem> {
        self.passed
    }

    fn refuse(&mut self, what: std::fmt::Arguments) {
        self.passed.get_or_insert_with(|| too_large(what));
    }
}

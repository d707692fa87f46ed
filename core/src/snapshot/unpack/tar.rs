//! The files of a tar archive, in the order that they come.

use tar_core::parse::{ParseEvent, Parser};

use super::{Corrupt, File, Label, Output};
use crate::snapshot::paths::Wanted;

#[derive(Default)]
pub(super) struct Tar {
    /// The part of the next header that has arrived, and how long it has to be before it is tried again.
    header: Vec<u8>,
    needed: usize,
    file: Option<File>,
    /// What is left of the present entry, and of the padding after it.
    content: u64,
    padding: u64,
    /// Whether the last thing was the mark that ends an archive. Another may follow, as `cat` leaves them.
    ended: bool,
}

impl Tar {
    pub fn push(&mut self, mut bytes: &[u8], archive: &Label, out: &mut Output) -> Result<(), Corrupt> {
        while !bytes.is_empty() && !out.allowance.is_spent() {
            let mut take = |most: u64| {
                let taken;
                (taken, bytes) = bytes.split_at(most.min(bytes.len() as u64) as usize);
                taken
            };
            if self.content > 0 {
                let part = take(self.content);
                self.content -= part.len() as u64;
                self.file.iter_mut().for_each(|file| file.push(part, out));
            } else if self.padding > 0 {
                self.padding -= take(self.padding).len() as u64;
            } else {
                self.header.extend_from_slice(take(self.needed.saturating_sub(self.header.len()) as u64));
                if self.header.len() >= self.needed {
                    self.read_header(archive, out)?;
                }
            }
            if let Some(file) = self.file.take_if(|_| self.content == 0) {
                file.finish(out);
            }
        }
        Ok(())
    }

    pub fn finish(self, out: &mut Output) -> Result<(), Corrupt> {
        out.collector.drop_source();
        if self.ended && self.header.iter().all(|byte| *byte == 0) { Ok(()) } else { Err(Corrupt) }
    }

    fn read_header(&mut self, archive: &Label, out: &mut Output) -> Result<(), Corrupt> {
        let mut parser = Parser::with_defaults();
        parser.set_ignore_pax_errors(true);
        let event = parser.parse(&self.header).map_err(|_| Corrupt)?;
        let (consumed, entry) = match event {
            ParseEvent::NeedData { min_bytes } => {
                self.needed = min_bytes.max(self.header.len() + 1);
                return Ok(());
            }
            ParseEvent::Entry { consumed, entry } | ParseEvent::SparseEntry { consumed, entry, .. } => {
                (consumed, Some(entry))
            }
            ParseEvent::GlobalExtensions { consumed, .. } | ParseEvent::End { consumed } => (consumed, None),
        };
        self.ended = self.header.iter().all(|byte| *byte == 0);
        if let Some(entry) = entry {
            self.file = entry.is_file().then(|| archive.member(&entry.path_lossy()));
            if archive.depth > 0 {
                let is_read = self.file.as_ref().is_some_and(|file| file.label.wanted == Wanted::Whole);
                out.allowance.expect(entry.size, if is_read { entry.size } else { 0 });
            }
            (self.content, self.padding) = (entry.size, entry.size.wrapping_neg() % tar_core::HEADER_SIZE as u64);
        }
        self.header.drain(..consumed);
        self.needed = 0;
        Ok(())
    }
}

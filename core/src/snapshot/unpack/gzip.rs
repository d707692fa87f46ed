//! One compressed file, which may be a tar archive.

use std::io::Write;

use flate2::write::MultiGzDecoder;

use super::{CHUNK_BYTES, Corrupt, File, Output};

pub(super) struct Gzip {
    decoder: MultiGzDecoder<Vec<u8>>,
    content: File,
}

impl Gzip {
    pub fn new(content: File) -> Self {
        Self { decoder: MultiGzDecoder::new(Vec::new()), content }
    }

    pub fn is_over(&self) -> bool {
        self.content.is_over()
    }

    pub fn push(&mut self, mut bytes: &[u8], out: &mut Output) -> Result<(), Corrupt> {
        // Each write unpacks only a little, however much its bytes stand for.
        while !bytes.is_empty() && !self.is_over() {
            let taken = self.decoder.write(bytes).ok().filter(|taken| *taken > 0);
            if taken.is_none() || self.decoder.get_ref().len() >= CHUNK_BYTES {
                self.pass_on(out);
            }
            bytes = &bytes[taken.ok_or(Corrupt)?..];
        }
        Ok(())
    }

    pub fn finish(mut self, out: &mut Output) -> Result<(), Corrupt> {
        let finished = self.decoder.try_finish();
        self.pass_on(out);
        finished.map_err(|_| Corrupt).inspect_err(|_| self.content.stop(out))?;
        self.content.finish(out);
        Ok(())
    }

    fn pass_on(&mut self, out: &mut Output) {
        let unpacked = self.decoder.get_mut();
        out.allowance.spend(unpacked.len() as u64);
        self.content.push(unpacked, out);
        unpacked.clear();
    }
}

//! The way in: named sources of bytes, each of which is text or an archive.

use std::io::{self, Read, Seek};

use super::collect::Collector;
use super::unpack::{Allowance, File, Output};
use super::{Resource, Snapshot};

/// Takes any number of sources, each in chunks of any size. Of two objects with one name, the later wins.
#[derive(Default)]
pub struct Reader {
    collector: Collector,
    source: Option<File>,
    allowance: Allowance,
}

impl Reader {
    /// A reader that has read nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader that adds to what was read before.
    pub fn resume(snapshot: Snapshot) -> Self {
        Self { collector: Collector::resume(snapshot), ..Self::default() }
    }

    /// Starts a file or a paste, ending the one before. Problems are reported under `name`.
    pub fn begin(&mut self, name: &str) {
        self.open(File::given(name));
    }

    /// Starts a file that was found in a folder. Its path says whether it is read, and it need not hold objects.
    pub fn begin_found(&mut self, path: &str) {
        self.open(File::found(path));
    }

    /// Takes the next bytes of the source: UTF-8, UTF-16 with a byte-order mark, gzip, tar or zip.
    pub fn feed(&mut self, mut bytes: &[u8]) {
        let file = self.source.get_or_insert_with(|| File::given(""));
        while !bytes.is_empty() && !file.is_over() {
            let chunk;
            (chunk, bytes) = bytes.split_at(bytes.len().min(file.chunk_size()));
            self.allowance.earn(chunk.len() as u64);
            file.push(chunk, &mut Output { collector: &mut self.collector, allowance: &mut self.allowance });
        }
    }

    /// Takes the whole source, and stops early where the rest is of no use.
    pub fn feed_stream(&mut self, mut source: impl Read) -> io::Result<()> {
        self.feed_until(&mut source, File::is_over)
    }

    /// The same from the start of a file, where a zip archive is read in place and not held in memory.
    pub fn feed_file(&mut self, mut source: impl Read + Seek) -> io::Result<()> {
        self.feed_until(&mut source, |file| file.is_over() || file.is_zip())?;
        let Some(file) = self.source.as_mut().filter(|file| file.is_zip()) else { return Ok(()) };
        // A pipe cannot go back, so its archive is held after all.
        let Ok(read) = source.stream_position() else { return self.feed_stream(source) };
        self.allowance.earn(source.seek(io::SeekFrom::End(0))?.saturating_sub(read));
        file.unzip(&mut source, &mut Output { collector: &mut self.collector, allowance: &mut self.allowance });
        Ok(())
    }

    /// Ends the source. One that stops in the middle of a list is reported as cut off.
    pub fn end(&mut self) {
        if let Some(file) = self.source.take() {
            let name = file.name().to_owned();
            file.finish(&mut Output { collector: &mut self.collector, allowance: &mut self.allowance });
            if let Some(problem) = std::mem::take(&mut self.allowance).into_problem() {
                self.collector.report_in(&name, problem);
            }
        }
    }

    /// How many objects have been kept so far.
    pub fn objects_read(&self) -> usize {
        self.collector.len()
    }

    /// Ends the source, if one is open, and gives everything that was read.
    pub fn finish(mut self) -> Snapshot {
        self.end();
        self.collector.finish()
    }

    fn feed_until(&mut self, source: &mut dyn Read, is_enough: fn(&File) -> bool) -> io::Result<()> {
        let mut chunk = Vec::new();
        while !self.source.as_ref().is_some_and(is_enough) && source.take(1 << 20).read_to_end(&mut chunk)? > 0 {
            self.feed(&chunk);
            chunk.clear();
        }
        Ok(())
    }

    fn open(&mut self, file: File) {
        self.end();
        self.source = Some(file);
    }
}

/// For a caller that asks a cluster itself, and so knows what an absent kind means.
impl Reader {
    /// Starts the output of `kubectl get` for one resource.
    pub fn begin_listing(&mut self, resource: Resource) {
        self.open(File::listing(&format!("kubectl get {}", resource.name())));
    }

    /// Says that every object of this resource has been given, or that the cluster has no such resource.
    pub fn note_listed(&mut self, resource: Resource) {
        self.collector.listed(resource.0);
    }

    /// Says that listing this resource failed, which leaves the input incomplete.
    pub fn note_failed(&mut self, resource: Resource) {
        self.collector.failed(resource.0);
    }

    /// Says that these resources may not be listed in all namespaces, though some were in one. They count as missing.
    pub fn note_forbidden(&mut self, altogether: &[Resource], in_other_namespaces: &[Resource]) {
        let kinds = |resources: &[Resource]| resources.iter().map(|resource| resource.0).collect::<Vec<_>>();
        self.collector.forbidden_together(&kinds(altogether), &kinds(in_other_namespaces));
    }
}

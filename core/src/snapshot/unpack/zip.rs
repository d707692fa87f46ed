//! The files of a zip archive, in the order that a folder's are read.

use std::io::Read;

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, MAX_CENTRAL_DIRECTORY_RECORD_SIZE, ZipArchive, ZipArchiveEntryWayfinder};

use super::{CHUNK_BYTES, Corrupt, File, Label, Output, Seekable};
use crate::snapshot::paths::Wanted;
use crate::snapshot::problem::{Problem, ProblemKind};

struct Entry {
    file: File,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

pub(super) fn read(source: &mut dyn Seekable, label: &Label, out: &mut Output) -> Result<(), Corrupt> {
    let mut buffer = vec![0; MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
    let archive = ZipArchive::from_seekable(source, &mut buffer).map_err(|_| Corrupt)?;
    let (mut index, mut entries) = (archive.entries(&mut buffer), Vec::new());
    while let Some(record) = index.next_entry().map_err(|_| Corrupt)? {
        let file = label.member(&String::from_utf8_lossy(record.file_path().as_bytes()).replace('\\', "/"));
        if !record.is_dir() && !file.is_over() {
            let (place, method) = (record.wayfinder(), record.compression_method());
            entries.push(Entry { file, place, method, is_encrypted: record.flags().is_encrypted() });
        }
    }
    if entries.iter().any(|entry| entry.is_encrypted) {
        let message = "This archive has a password. Unpack it, and give its folder.";
        label.report(Problem::of(ProblemKind::Archive).saying(message), out);
        return Ok(());
    }
    entries.sort_by(|a, b| a.file.name().split('/').cmp(b.file.name().split('/')));
    let whole = entries.iter().filter(|entry| entry.file.label.wanted == Wanted::Whole);
    out.allowance.expect_in_all(whole.map(|entry| entry.place.uncompressed_size_hint()).fold(0, u64::saturating_add));

    for Entry { file, place, method, .. } in entries {
        if out.allowance.is_spent() {
            break;
        }
        let entry = archive.get_entry(place).map_err(|_| Corrupt)?;
        match method {
            CompressionMethod::STORE => unpack(&mut entry.verifying_reader(entry.reader()), file, out),
            CompressionMethod::DEFLATE => {
                unpack(&mut entry.verifying_reader(DeflateDecoder::new(entry.reader())), file, out);
            }
            _ if file.label.wanted == Wanted::Start => {}
            other => file.label.report(Problem::packed_with(other.name().unwrap_or("an unknown method")), out),
        }
    }
    Ok(())
}

/// One file that fails its checksum costs none of the others.
fn unpack(content: &mut dyn Read, mut file: File, out: &mut Output) {
    let mut chunk = Vec::new();
    while !file.is_over() {
        chunk.clear();
        match content.take(CHUNK_BYTES as u64).read_to_end(&mut chunk) {
            Ok(0) => return file.finish(out),
            Ok(length) => {
                out.allowance.spend(length as u64);
                file.push(&chunk, out);
            }
            Err(_) => {
                file.stop(out);
                file.label.report(Problem::of(ProblemKind::Archive), out);
            }
        }
    }
}

//! An archive reads as its files do, and a bad one is refused by name.

use std::io::{Cursor, Write};

use drainplan_core::snapshot::{ProblemKind, Reader, Snapshot};
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter};
use tar_core::EntryType;
use tar_core::builder::EntryBuilder;

const EDGE: &[u8] = include_bytes!("../../../public/examples/edge.yaml");

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn tar_header(path: &str, size: u64) -> Vec<u8> {
    let mut entry = EntryBuilder::new_gnu();
    entry.path(path.as_bytes()).entry_type(EntryType::Regular).size(size).unwrap();
    entry.finish_bytes()
}

pub fn tar(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = Vec::new();
    for (path, content) in files {
        archive.extend(tar_header(path, content.len() as u64));
        archive.extend(*content);
        archive.resize(archive.len().next_multiple_of(512), 0);
    }
    [archive, vec![0; 1024]].concat()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (path, content) in files {
        let (mut entry, config) =
            archive.new_file(*path).compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

/// Reads it as a file and in small chunks, which must agree.
#[track_caller]
pub fn read(bytes: &[u8]) -> Snapshot {
    let [mut whole, mut chunked] = [Reader::new(), Reader::new()];
    whole.begin("bundle");
    whole.feed_file(Cursor::new(bytes)).unwrap();
    chunked.begin("bundle");
    bytes.chunks(101).for_each(|chunk| chunked.feed(chunk));
    let (whole, chunked) = (whole.finish(), chunked.finish());
    assert_eq!(whole.problems(), chunked.problems());
    assert!(whole == chunked || whole.is_damaged());
    whole
}

#[track_caller]
fn assert_refused(bytes: &[u8], kind: ProblemKind, words: &str) {
    let snapshot = read(bytes);
    let says_so = snapshot.problems().iter().any(|it| it.kind == kind && it.message.contains(words));
    assert!(snapshot.is_damaged() && says_so, "{:#?}", snapshot.problems());
}

#[test]
fn every_packing_gives_the_same_objects() {
    let long = format!("./{}cluster.yaml", "folder/".repeat(30));
    let files: [(&str, &[u8]); 4] = [
        ("pods/web.log", b"error: pods is forbidden: no\n"),
        (&long, EDGE),
        ("__MACOSX/._cluster.yaml", b"\0\x05\x16\x07"),
        ("nodes/kubelet.gz", &gzip(b"error: a log with no telling name\n")),
    ];
    let (first, second) = EDGE.split_at(1000);
    for archive in [
        gzip(EDGE),
        [gzip(first), gzip(second)].concat(),
        tar(&files),
        gzip(&tar(&files)),
        [gzip(&tar(&files[..1])), gzip(&tar(&files))].concat(),
        zip(&files),
        zip(&[("inner.tgz", &gzip(&tar(&[("deeper.zip", &zip(&[("cluster.gz", &gzip(EDGE))]))])))]),
    ] {
        let snapshot = read(&archive);
        assert_eq!(snapshot.problems(), []);
        assert!(snapshot == read(EDGE));
    }
}

#[test]
fn a_zip_is_read_in_the_order_of_a_folder() {
    let node = |zone: &str| format!("kind: Node\nmetadata: {{name: a, labels: {{zone: {zone}}}}}\n").into_bytes();
    assert!(read(&zip(&[("b.yaml", &node("new")), ("a.yaml", &node("old"))])) == read(&node("new")));
}

#[test]
fn a_problem_names_the_file_inside() {
    let snapshot = read(&zip(&[("pods/web.yaml", b"kind: Pod\nmetadata: {name: web}\nspec: {priority: high}\n")]));
    assert!(snapshot.problems()[0].to_string().starts_with("bundle/pods/web.yaml, line 1: Pod web cannot be read"));
}

#[test]
fn an_archive_that_is_cut_or_corrupt_never_passes_as_whole() {
    let files: [(&str, &[u8]); 2] = [("a.yaml", b"kind: Node\nmetadata: {name: a}\n"), ("b.yaml", EDGE)];
    for archive in [gzip(EDGE), tar(&files), gzip(&tar(&files)), zip(&files)] {
        for end in [300, 1024, archive.len() / 2, archive.len() - 4] {
            assert_refused(&archive[..end], ProblemKind::Archive, "cut off or corrupt");
        }
    }
    for mut archive in [gzip(EDGE), zip(&files)] {
        let middle = archive.len() / 2;
        archive[middle] ^= 0x55;
        let mut reader = Reader::new();
        reader.feed(&archive);
        assert!(reader.finish().problems().iter().any(|problem| problem.kind == ProblemKind::Archive));
    }
}

#[test]
fn a_packing_that_cannot_be_read_is_named() {
    assert_refused(b"\xfd7zXZ\0\0\x04", ProblemKind::Archive, "xz");
    assert_refused(&tar(&[("a.yaml", EDGE), ("pdb.yaml.zst", b"\x28\xb5\x2f\xfd")]), ProblemKind::Archive, "zstd");
}

#[test]
fn each_limit_is_refused_by_name() {
    let filler = format!("{}\n", "#".repeat(1023)).repeat(1 << 10);
    assert_refused(&gzip(filler.as_bytes()).repeat(4000), ProblemKind::Limit, "250 times its size");
    assert_refused(&gzip(&tar_header("pods.json", 3 << 30)), ProblemKind::Limit, "2 GiB of text");
    assert_refused(&gzip(&tar_header("pods.log", 9 << 30)), ProblemKind::Limit, "8 GiB");
    assert_refused(&(0..7).fold(EDGE.to_vec(), |bytes, _| gzip(&bytes)), ProblemKind::Limit, "times over");
}

#[test]
fn a_zip_is_refused_by_the_size_that_its_index_gives() {
    let mut archive = zip(&[("pods.json", EDGE)]);
    let record = archive.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    archive[record + 24..record + 28].copy_from_slice(&(3_u32 << 30).to_le_bytes());
    assert_refused(&archive, ProblemKind::Limit, "2 GiB of text");
}

//! How much the reader takes. Every limit is far above what a real cluster holds.

const MIB: usize = 1 << 20;

/// Text of one object, or of one line of YAML. etcd refuses objects over 1.5 MiB.
pub(super) const OBJECT_BYTES: usize = 16 * MIB;
/// Values in one object once its YAML aliases are expanded, where a long string counts as several.
pub(super) const OBJECT_VALUES: usize = 1_000_000;
/// Objects kept. Kubernetes supports 150,000 pods.
pub(super) const OBJECTS: usize = 1_000_000;
/// Levels of nesting in one object.
pub(super) const DEPTH: usize = 100;
/// Brackets left open in one YAML object, those in strings included.
pub(super) const OPEN_BRACKETS: usize = 2_000;
/// Text of a list's items that is kept, or read again, because of anchors that other items refer to.
pub(super) const ANCHOR_BYTES: usize = 32 * MIB;
/// Text of items that wait for the `kind` at the end of their list.
pub(super) const HELD_BYTES: usize = 64 * MIB;
/// Replicas of one workload.
pub(super) const REPLICAS: u32 = 150_000;
/// Replicas that one workload lacks. They have to be placed, in a time that grows with the square of their number.
pub(super) const NEW_REPLICAS: u32 = 10_000;
/// Replicas of all workloads. The model makes a pod for each replica of a manifest.
pub(super) const ALL_REPLICAS: u64 = 500_000;
/// Problems that are listed one by one.
pub(super) const PROBLEMS: usize = 100;
/// Kinds that are counted by name when passed over.
pub(super) const KINDS: usize = 1_000;
/// Bytes that one source unpacks to, logs included.
pub(super) const UNPACKED_BYTES: u64 = 8 << 30;
/// The part of those that is parsed.
pub(super) const UNPACKED_TEXT_BYTES: u64 = 2 << 30;
/// How many times its own size an archive's text may be. kubectl's JSON packs to about a 25th.
pub(super) const UNPACKED_RATIO: u64 = 250;
/// Text that any archive may have, however well it is packed.
pub(super) const SMALL_ARCHIVE_BYTES: u64 = 20 << 20;
/// Layers of packing, of which `.tar.gz` has two.
pub(super) const ARCHIVE_DEPTH: usize = 6;
/// A zip archive that has to be held in memory, because it comes as a stream.
pub(super) const HELD_ZIP_BYTES: usize = 256 * MIB;
/// How much is looked at of a file whose name does not say that it holds objects.
pub(super) const GLANCE_BYTES: usize = 8 << 10;

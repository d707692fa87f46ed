//! Whether an emptyDir may hold data, going by its name, its medium and where it is mounted.

use super::EmptyDir;

/// A volume named so is disposable by its author's word, wherever it is mounted.
const DISPOSABLE: &[&str] =
    &["tmp", "temp", "tmpfs", "tmpdir", "scratch", "cache", "caches", "sock", "socket", "sockets", "shm", "dshm"];

const DATA: &[&str] = &[
    "data", "datadir", "pgdata", "db", "database", "storage", "store", "state", "wal", "journal", "queue", "spool",
    "buffer", "upload", "uploads", "backup", "backups",
];

/// What a pod writes or fetches again each time that it starts.
const REMADE: &[&str] = &[
    "run",
    "pid",
    "log",
    "logs",
    "bin",
    "plugin",
    "plugins",
    "extensions",
    "tools",
    "scripts",
    "static",
    "etc",
    "conf",
    "config",
    "configs",
    "cfg",
    "cert",
    "certs",
    "certificates",
    "tls",
    "ssl",
    "pki",
    "keyring",
    "secret",
    "secrets",
    "token",
    "tokens",
    "working",
    "workdir",
];

/// Folders that the Filesystem Hierarchy Standard sets aside for things other than an application's data.
const SYSTEM_FOLDERS: &[&str] = &["/tmp", "/var/tmp", "/run", "/var/run", "/dev", "/var/cache", "/var/log", "/etc"];

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Data,
    Scratch,
}

impl EmptyDir {
    /// True unless something shows that it is scratch space or a cache.
    pub fn may_hold_data(&self) -> bool {
        let named = |list: &[&str]| words(&self.name).any(|word| list.contains(&word));
        if self.is_mesh_scratch() || named(DISPOSABLE) {
            return false;
        }
        let signs: Vec<Option<Sign>> = self.mount_paths.iter().map(|path| sign_of(path)).collect();
        if named(DATA) || signs.contains(&Some(Sign::Data)) {
            return true;
        }
        let has_scratch_paths = !signs.is_empty() && signs.iter().all(Option::is_some);
        !(has_scratch_paths || named(REMADE) || self.in_memory)
    }
}

fn sign_of(path: &str) -> Option<Sign> {
    let is_in = |folder: &str| path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    let of_word = |word: &str| match DATA.contains(&word) {
        true => Some(Sign::Data),
        false => (DISPOSABLE.contains(&word) || REMADE.contains(&word)).then_some(Sign::Scratch),
    };
    if SYSTEM_FOLDERS.iter().any(|folder| is_in(folder)) {
        return Some(Sign::Scratch);
    }
    // With a read-only root, programs still need somewhere to write their dot files.
    let is_home = path.contains("/.") || is_in("/home") && path.trim_end_matches('/').matches('/').count() <= 2;
    words(path).rev().find_map(of_word).or(is_home.then_some(Sign::Scratch)).or(is_in("/var/lib").then_some(Sign::Data))
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic())
}

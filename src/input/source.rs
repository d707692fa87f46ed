//! Pastes and files. They stay as the browser's own blobs, so that a file is never held in memory whole.

use drainplan_core::snapshot::bytes_wanted;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry,
    ReadableStreamDefaultReader,
};

#[derive(Clone, PartialEq)]
pub struct Source {
    pub name: String,
    /// Whether it came from the user, who would have to give it again after a reload.
    pub is_users: bool,
    blob: Blob,
}

impl Source {
    /// Text of the page's own, such as an example.
    pub fn text(name: &str, text: &str) -> Self {
        Self { name: name.into(), is_users: false, blob: gloo::file::Blob::new(text).into() }
    }

    /// The same for an archive.
    pub fn packed(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.into(), is_users: false, blob: gloo::file::Blob::new(bytes).into() }
    }

    pub fn users(self) -> Self {
        Self { is_users: true, ..self }
    }

    fn given(name: String, blob: Blob) -> Self {
        Self { name, is_users: true, blob }
    }

    /// A file in a folder, or as much of it as the reader looks at. A folder holds other things too, such as logs or `.git`.
    fn found(path: String, blob: Blob) -> Option<Self> {
        let wanted = Some(wanted_of(&path)).filter(|bytes| *bytes > 0)?;
        Some(Self::given(path, blob.slice_with_f64_and_f64(0.0, blob.size().min(wanted as f64)).ok()?))
    }

    /// Text that is still the browser's, and may be too large to copy into the module.
    pub fn pasted(text: &JsValue) -> Option<Self> {
        Some(Self::given("paste".into(), Blob::new_with_str_sequence(&Array::of1(text)).ok()?))
    }

    pub fn size(&self) -> f64 {
        self.blob.size()
    }

    pub async fn bytes(&self, from: f64, length: f64) -> Result<Uint8Array, String> {
        let unreadable = |_| self.unreadable();
        let part = self.blob.slice_with_f64_and_f64(from, from + length).map_err(unreadable)?;
        Ok(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.map_err(unreadable)?))
    }

    pub fn chunks(&self) -> Chunks<'_> {
        Chunks(self, self.blob.stream().get_reader().unchecked_into())
    }

    fn unreadable(&self) -> String {
        format!("{} cannot be read. Was it moved or changed? Choose it again.", self.name)
    }

    /// What a file picker chose: files, or everything in a folder.
    pub fn picked(files: &FileList) -> Vec<Self> {
        let source = |file: File| match Reflect::get(&file, &"webkitRelativePath".into()).ok()?.as_string() {
            Some(path) if !path.is_empty() => Self::found(path, file.into()),
            _ => Some(Self::given(file.name(), file.into())),
        };
        sorted((0..files.length()).filter_map(|index| source(files.get(index)?)).collect())
    }

    /// What was dropped, folders included. The drop's data is taken at once, since it is gone after the event.
    pub fn dropped(data: &DataTransfer) -> impl Future<Output = Vec<Self>> + use<> {
        let (mut sources, mut folders) = (Vec::new(), Vec::new());
        let items = data.items();
        for item in (0..items.length()).filter_map(|index| items.get(index)) {
            match item.webkit_get_as_entry().ok().flatten() {
                Some(entry) if entry.is_directory() => folders.push(entry),
                _ => {
                    sources.extend(item.get_as_file().ok().flatten().map(|file| Self::given(file.name(), file.into())))
                }
            }
        }
        async move {
            while let Some(entry) = folders.pop() {
                let name = entry.full_path().trim_start_matches('/').to_owned();
                if entry.is_directory() {
                    folders.extend(children(entry.unchecked_ref()).await);
                } else if wanted_of(&name) > 0 {
                    sources.extend(file(entry.unchecked_ref()).await.and_then(|blob| Self::found(name, blob)));
                }
            }
            sorted(sources)
        }
    }
}

/// A source, in pieces of the browser's own choosing.
pub struct Chunks<'a>(&'a Source, ReadableStreamDefaultReader);

impl Chunks<'_> {
    pub async fn next(&self) -> Result<Option<Uint8Array>, String> {
        let read = JsFuture::from(self.1.read()).await.and_then(|read| Reflect::get(&read, &"value".into()));
        Ok(read.map_err(|_| self.0.unreadable())?.dyn_into().ok())
    }
}

/// The browser's paths start with the name of the folder that was chosen, which may itself be hidden.
fn wanted_of(path: &str) -> u64 {
    bytes_wanted(path.split_once('/').map_or(path, |(_, inside)| inside))
}

/// Where an object is in two files the later wins, so the order must not be the browser's.
fn sorted(mut sources: Vec<Source>) -> Vec<Source> {
    sources.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    sources
}

async fn children(folder: &FileSystemDirectoryEntry) -> Vec<FileSystemEntry> {
    let (reader, mut entries) = (folder.create_reader(), Vec::new());
    // They come in batches, the last of which is empty.
    loop {
        let batch =
            Promise::new(&mut |done, failed| _ = reader.read_entries_with_callback_and_callback(&done, &failed));
        match JsFuture::from(batch).await.map(Array::unchecked_from_js) {
            Ok(batch) if batch.length() > 0 => entries.extend(batch.iter().map(JsValue::unchecked_into)),
            _ => return entries,
        }
    }
}

async fn file(entry: &FileSystemFileEntry) -> Option<Blob> {
    let file = Promise::new(&mut |done, failed| entry.file_with_callback_and_callback(&done, &failed));
    JsFuture::from(file).await.ok().map(JsValue::unchecked_into)
}

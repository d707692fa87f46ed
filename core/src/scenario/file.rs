//! The scenario file: a JSON `List` whose first item is the scenario, and whose others are the input's objects.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Operation, Scenario};
use crate::Error;
use crate::cluster::Assumptions;
use crate::fix::Edit;
use crate::snapshot::inventory::{Entry, Inventory};
use crate::snapshot::saved::{SCENARIO_GROUP, SCENARIO_KIND, SCENARIO_VERSION, Serials};
use crate::snapshot::{Notes, Snapshot};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Header {
    api_version: String,
    kind: String,
    operation: String,
    settings: Value,
    assumptions: Assumptions,
    edits: Vec<Edit>,
    view: Value,
    input: Notes,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    manifests: Vec<Entry>,
    attachments: BTreeMap<String, Attachment>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Attachment {
    input: Notes,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    manifests: Vec<Entry>,
    items: Vec<Value>,
}

impl Scenario {
    /// The text of a scenario file, one object to a line.
    pub fn to_file(&self) -> String {
        let attached = &self.operation.attachments;
        let all: Vec<Snapshot> = attached.values().chain([&self.input]).map(|it| it.with_stand_ins(true)).collect();
        let mut serials = Serials::after(all.iter().map(|snapshot| &*snapshot.objects));
        let listed = |snapshot: &Snapshot, serials: &mut Serials| {
            self.change().map(|change| snapshot.inventory.stored(&change.inventory, serials)).unwrap_or_default()
        };
        let manifests = listed(&self.input, &mut serials);
        let mut attach = |snapshot: &Snapshot| Attachment {
            input: snapshot.notes.clone(),
            manifests: listed(snapshot, &mut serials),
            items: snapshot.objects.write(&mut serials).collect(),
        };
        let header = Header {
            api_version: format!("{SCENARIO_GROUP}{SCENARIO_VERSION}"),
            kind: SCENARIO_KIND.to_owned(),
            operation: self.operation.name.clone(),
            settings: self.operation.settings.clone(),
            assumptions: self.assumptions.clone(),
            edits: self.edits.clone(),
            view: self.view.clone(),
            input: self.input.notes.clone(),
            manifests,
            attachments: attached.iter().map(|(name, snapshot)| (name.clone(), attach(snapshot))).collect(),
        };
        let mut text = format!("{{\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":[\n{}", json!(header));
        for object in self.input.objects.write(&mut serials) {
            text.push_str(",\n");
            text.push_str(&object.to_string());
        }
        text + "\n]}\n"
    }

    /// The new manifests of a review, which alone needs the list of each side's manifests.
    pub(super) fn change(&self) -> Option<&Snapshot> {
        self.operation.attachments.get("change")
    }

    /// Opens the text of a scenario file.
    pub fn from_file(text: &str) -> Result<Self, Error> {
        let snapshot = Snapshot::from_text(text);
        let complaint = || match snapshot.problems().iter().find(|problem| problem.kind.loses_objects()) {
            Some(problem) => Error::new(problem.message.clone()),
            None => Error::new("This is not a scenario file: it has no item of the kind `Scenario`."),
        };
        Self::within(&snapshot)?.ok_or_else(complaint)
    }

    /// The scenario, if one of the sources that the reader was given was a scenario file.
    /// Its input is everything that was read.
    pub fn within(snapshot: &Snapshot) -> Result<Option<Self>, Error> {
        let Some(header) = &snapshot.scenario else { return Ok(None) };
        let damaged = |cause: &dyn std::fmt::Display| Error::new(format!("The scenario cannot be opened: {cause}."));
        let header = Header::deserialize(&**header).map_err(|error| damaged(&error))?;
        header.assumptions.check().map_err(|error| damaged(&error))?;
        let attachments = header.attachments.into_iter().map(|(name, attachment)| (name, attachment.open())).collect();
        let mut inventory = Inventory::default();
        inventory.add(header.manifests.into_iter().chain(snapshot.inventory.entries().cloned()));
        Ok(Some(Self {
            input: Snapshot { scenario: None, inventory, ..snapshot.clone() },
            edits: header.edits,
            assumptions: header.assumptions,
            operation: Operation { name: header.operation, settings: header.settings, attachments },
            view: header.view,
        }))
    }
}

impl Attachment {
    fn open(self) -> Snapshot {
        let mut snapshot = Snapshot { scenario: None, ..Snapshot::from_text(&Value::Array(self.items).to_string()) };
        snapshot.notes.absorb(self.input);
        snapshot.inventory = Inventory::default();
        snapshot.inventory.add(self.manifests);
        snapshot
    }
}

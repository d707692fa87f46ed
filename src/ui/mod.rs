//! Components that every tab uses. Buttons, cards and layout are plain classes: see `style/controls.css` and `style/layout.css`.

mod bound;
mod clicks;
mod copy;
mod dialog;
mod faults;
mod fields;
mod icon;
mod mark;
mod node_name;
mod results;
mod tabs;
mod text;
mod virtual_list;

pub use bound::Bound;
pub(crate) use bound::bind;
pub use clicks::guard_clicks;
pub use copy::{CopyBlock, CopyButton, CopyLine, copy, download, use_aim, use_withheld};
pub use dialog::Dialog;
pub use drainplan_core::report::{spoken_count as count, thousands};
pub use faults::{Faults, OutOfDate, report_fault, use_fault};
pub use fields::{DurationField, NumberField, SearchBox, Select, Slider, Switch, TextField};
pub use icon::{Glyph, Icon};
pub use mark::{Badge, Headline, Mark, Notice, State};
pub use node_name::{NodeName, WholeNames, use_node_names};
pub use results::Results;
pub use tabs::{Section, Segments, Tabs};
pub use text::{Paragraphs, Prose, capitalised};
pub use virtual_list::VirtualList;

//! Getting a cluster in: the first screen, reading, and the bar that says what was read.

mod added;
mod assumptions;
mod attach_box;
mod bar;
mod contents;
mod examples;
mod intake;
mod paste_box;
mod queries;
mod source;
mod state;
mod welcome;

pub use self::added::Added;
pub use self::assumptions::AssumptionFields;
pub use self::attach_box::AttachBox;
pub use self::bar::ClusterBar;
pub use self::examples::{Examples, SHOP, example_card, whole_cluster};
pub use self::intake::{Intake, Problems};
pub use self::paste_box::PasteBox;
pub use self::queries::{Conditions, Describe, Step, Target, register};
pub use self::source::Source;
pub use self::state::{Input, NotRead, Part, Parts, Taken};
pub use self::welcome::Welcome;

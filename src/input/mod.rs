//! Getting a cluster in: the first screen, reading, and the bar that says what was read.

mod assumptions;
mod bar;
mod contents;
mod examples;
mod intake;
mod paste_box;
mod queries;
mod source;
mod state;
mod welcome;

pub use self::assumptions::AssumptionFields;
pub use self::bar::ClusterBar;
pub use self::intake::{Intake, Problems};
pub use self::paste_box::PasteBox;
pub use self::queries::{Assume, register};
pub use self::source::Source;
pub use self::state::{Input, Sources};
pub use self::welcome::Welcome;

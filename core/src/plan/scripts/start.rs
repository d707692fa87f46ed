//! When a plan is to start.

use time::format_description::well_known::Iso8601;
use time::{Duration, OffsetDateTime};

use crate::Error;
use crate::plan::PlanOptions;

/// A moment, in the time zone that it was written in.
#[derive(Clone, Copy)]
pub(in crate::plan) struct Start(OffsetDateTime);

impl PlanOptions {
    /// Whether a text will do for [`Self::start`](field@Self::start).
    pub fn check_start(text: &str) -> Result<(), Error> {
        Start::parse(text).map(drop)
    }

    pub(in crate::plan) fn start(&self) -> Result<Option<Start>, Error> {
        Start::parse(&self.start)
    }
}

impl Start {
    fn parse(written: &str) -> Result<Option<Self>, Error> {
        let text = written.trim().to_uppercase();
        if text.is_empty() {
            return Ok(None);
        }
        let iso = text.replace("UTC", "Z");
        let iso = if iso.contains('T') { iso } else { iso.replacen(' ', "T", 1) };
        match OffsetDateTime::parse(&iso.replace(' ', ""), &Iso8601::DEFAULT) {
            Ok(moment) => Ok(Some(Self(moment))),
            Err(_) => Err(Error::new(format!(
                "the start {written:?} needs a date, a time and a time zone, as in 2027-01-02 22:00 UTC or 2027-01-02 22:00 +01:00"
            ))),
        }
    }

    pub fn unix_time(self) -> i64 {
        self.0.unix_timestamp()
    }

    /// The minute so many seconds later: `Saturday 2027-01-02 22:00 UTC`.
    pub fn after(self, seconds: f64) -> String {
        let moment = self.0.saturating_add(Duration::minutes((seconds / 60.0).round() as i64));
        let zone = match moment.offset() {
            offset if offset.is_utc() => "UTC".into(),
            offset => {
                let sign = if offset.is_negative() { '-' } else { '+' };
                format!("{sign}{:02}:{:02}", offset.whole_hours().abs(), offset.minutes_past_hour().abs())
            }
        };
        format!("{} {} {:02}:{:02} {zone}", moment.weekday(), moment.date(), moment.hour(), moment.minute())
    }
}

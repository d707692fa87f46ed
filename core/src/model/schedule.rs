//! When a cron schedule fires, in UTC (robfig/cron, which Karpenter uses). Times are seconds since 1970.

use time::OffsetDateTime;

pub(crate) const DAY: i64 = 86_400;
/// Long enough for 29 February.
const MOST_DAYS: i64 = 5 * 366;

/// Each field has a bit for each value that it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Schedule {
    pub minutes: u64,
    pub hours: u64,
    pub days: u64,
    pub months: u64,
    /// From Sunday.
    pub weekdays: u64,
    /// Neither the day nor the weekday is `*`, and then one of them is enough.
    pub either_day: bool,
}

impl Schedule {
    /// The first time that it fires later than `time`.
    pub fn next_after(&self, time: i64) -> Option<i64> {
        let (today, minute) = ((time + 60).div_euclid(DAY), (time + 60).rem_euclid(DAY) / 60);
        (today..today + MOST_DAYS).filter(|&day| self.fires_on(day)).find_map(|day| {
            let first = if day == today { minute } else { 0 };
            let minute = (first..24 * 60).find(|minute| has(self.hours, minute / 60) && has(self.minutes, minute % 60));
            Some(day * DAY + minute? * 60)
        })
    }

    /// The second of the day at which it fires, if it does so once every day.
    pub fn daily(&self) -> Option<i64> {
        let is_once = self.minutes.count_ones() == 1 && self.hours.count_ones() == 1;
        let second = self.hours.trailing_zeros() * 3600 + self.minutes.trailing_zeros() * 60;
        (is_once && (0..MOST_DAYS).all(|day| self.fires_on(day))).then_some(second.into())
    }

    fn fires_on(&self, day: i64) -> bool {
        let Ok(date) = OffsetDateTime::from_unix_timestamp(day * DAY) else { return false };
        let by_day = has(self.days, date.day().into());
        let by_weekday = has(self.weekdays, date.weekday().number_days_from_sunday().into());
        has(self.months, u8::from(date.month()).into())
            && if self.either_day { by_day || by_weekday } else { by_day && by_weekday }
    }
}

fn has(bits: u64, value: i64) -> bool {
    bits >> value & 1 == 1
}

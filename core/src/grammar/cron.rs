//! Cron schedules of five fields, as robfig/cron reads them.

use std::ops::RangeInclusive;

use crate::model::Schedule;

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS: [&str; 7] = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

pub(crate) fn parse(text: &str) -> Option<Schedule> {
    let text = match text.trim() {
        "@yearly" | "@annually" => "0 0 1 1 *",
        "@monthly" => "0 0 1 * *",
        "@weekly" => "0 0 * * 0",
        "@daily" | "@midnight" => "0 0 * * *",
        "@hourly" => "0 * * * *",
        fields => fields,
    };
    let [minutes, hours, days, months, weekdays] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let is_any = |field: &str| field.split(',').any(|part| matches!(part, "*" | "?" | "*/1"));
    Some(Schedule {
        minutes: field(minutes, 0..=59, &[])?,
        hours: field(hours, 0..=23, &[])?,
        days: field(days, 1..=31, &[])?,
        months: field(months, 1..=12, &MONTHS)?,
        weekdays: field(weekdays, 0..=6, &WEEKDAYS)?,
        either_day: !is_any(days) && !is_any(weekdays),
    })
}

fn field(text: &str, bounds: RangeInclusive<usize>, names: &[&str]) -> Option<u64> {
    let value = |word: &str| {
        let named = names.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|at| at + bounds.start());
        named.or_else(|| word.parse().ok()).filter(|value| bounds.contains(value))
    };
    text.split(',').try_fold(0, |bits, part| {
        let (range, step) = match part.split_once('/') {
            Some((range, step)) => (range, Some(step.parse().ok().filter(|&step: &usize| step > 0)?)),
            None => (part, None),
        };
        let (first, last) = match range.split_once('-') {
            _ if matches!(range, "*" | "?") => (*bounds.start(), *bounds.end()),
            Some((first, last)) => (value(first)?, value(last)?),
            None => (value(range)?, if step.is_some() { *bounds.end() } else { value(range)? }),
        };
        (first <= last).then(|| (first..=last).step_by(step.unwrap_or(1)).fold(bits, |bits, value| bits | 1 << value))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::DAY;

    /// Monday 5 January 2026, 00:00.
    const MONDAY: i64 = 1_767_571_200;

    #[test]
    fn a_schedule_fires_when_cron_would() {
        let cases = [
            ("0 20 * * *", 20 * 3600),
            ("@daily", DAY),
            ("*/15 * * * *", 900),
            ("30 9 * * SAT,sun", 5 * DAY + 34_200),
            ("0 0 * feb mon-fri", 28 * DAY),
            ("0 0 20 * wed", 2 * DAY),
            ("5/20 3 * * *", 3 * 3600 + 300),
        ];
        for (text, after) in cases {
            assert_eq!(parse(text).unwrap().next_after(MONDAY), Some(MONDAY + after), "{text}");
        }
        assert_eq!(parse("0 0 30 2 *").unwrap().next_after(MONDAY), None);
    }

    #[test]
    fn a_bad_schedule_is_none() {
        for text in ["", "0 20 * *", "60 * * * *", "* * * * 7", "*/0 * * * *", "5-1 * * * *", "@never"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}

//! The time scale of every chart: where a moment falls, and which moments get a label.

use serde::{Deserialize, Serialize};

/// A stretch of a run, in seconds. The moment just before the run is negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    /// Its start.
    pub from: f64,
    /// Its end.
    pub to: f64,
}

impl Window {
    const SHORTEST: f64 = 2.0;

    /// All of a run that ends at `end`, with a margin that shows the state before and after.
    pub(super) fn around(end: f64, has_endless: bool) -> Self {
        let length = end.max(10.0);
        let tail = if has_endless { (length * 0.45).max(20.0) } else { length * 0.08 };
        Self { from: -length * 0.04, to: length + tail }
    }

    /// How many seconds it covers.
    pub fn length(self) -> f64 {
        self.to - self.from
    }

    /// Where a moment falls: 0 at its start, and 1 at its end.
    pub fn share(self, seconds: f64) -> f64 {
        (seconds - self.from) / self.length()
    }

    /// The moment that falls at a share.
    pub fn moment(self, share: f64) -> f64 {
        self.from + share * self.length()
    }

    /// The same as [`Self::share`], kept in view and written for a style sheet: `12.500%`.
    pub fn percent(self, seconds: f64) -> String {
        format!("{:.3}%", 100.0 * self.share(seconds).clamp(0.0, 1.0))
    }

    /// The shortest round time of which it holds at most so many.
    pub fn step(self, most: f64) -> f64 {
        const STEPS: [u32; 16] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200];
        let least = self.length() / most;
        let days = (least / 86_400.0).ceil() * 86_400.0;
        STEPS.into_iter().map(f64::from).find(|&step| step >= least).unwrap_or(days)
    }

    /// The moments in it, from 0 on, that are a multiple of `step`.
    pub fn ticks(self, step: f64) -> impl Iterator<Item = f64> {
        let first = (self.from.max(0.0) / step).ceil() as u64;
        (first..).map(move |count| count as f64 * step).take_while(move |&tick| step > 0.0 && tick <= self.to)
    }

    /// Magnified by `factor`, with the moment `fixed` staying where it is.
    pub fn zoomed(self, factor: f64, fixed: f64, whole: Self) -> Self {
        let length = (self.length() / factor).max(Self::SHORTEST);
        let fixed = fixed.max(self.from).min(self.to);
        let from = fixed - (fixed - self.from) * length / self.length();
        Self { from, to: from + length }.within(whole)
    }

    /// Moved later by `seconds`.
    pub fn panned(self, seconds: f64, whole: Self) -> Self {
        Self { from: self.from + seconds, to: self.to + seconds }.within(whole)
    }

    /// Moved, if need be, so that the moment is in view.
    pub fn showing(self, moment: f64, whole: Self) -> Self {
        match (self.from..=self.to).contains(&moment) {
            true => self,
            false => self.panned(moment - self.from - self.length() * 0.1, whole),
        }
    }

    pub(super) fn within(self, whole: Self) -> Self {
        let length = self.length().max(Self::SHORTEST);
        if length >= whole.length() || !self.length().is_finite() {
            return whole;
        }
        let from = self.from.max(whole.from).min(whole.to - length);
        Self { from, to: from + length }
    }
}

/// Where a timeline draws each moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scale {
    /// What is in view.
    pub window: Window,
    /// The pixel at which the window starts.
    pub left: i32,
    /// The pixel at which it ends.
    pub right: i32,
}

impl Scale {
    /// The pixel of a moment, which may be out of view.
    pub fn x(&self, seconds: f64) -> f64 {
        f64::from(self.left) + (seconds - self.window.from) * self.pixels_per_second()
    }

    /// The moment at a pixel.
    pub fn seconds(&self, x: f64) -> f64 {
        self.window.from + (x - f64::from(self.left)) / self.pixels_per_second()
    }

    /// The nearest pixel in view.
    pub(super) fn pixel(&self, seconds: f64) -> i32 {
        (self.x(seconds).round() as i32).clamp(self.left, self.right)
    }

    pub(super) fn shows(&self, from: f64, to: f64) -> bool {
        from <= self.window.to && to >= self.window.from
    }

    /// Round moments of the run, at least `gap` pixels apart.
    pub(super) fn ticks(&self, gap: i32) -> Vec<f64> {
        self.window.ticks(self.window.step(f64::from(self.right - self.left) / f64::from(gap))).collect()
    }

    fn pixels_per_second(&self) -> f64 {
        f64::from(self.right - self.left) / self.window.length()
    }
}

/// A moment as a stopwatch shows it: `0:45`, `1:02:05`, or `before`.
pub fn clock(seconds: f64) -> String {
    if seconds < 0.0 {
        return "before".into();
    }
    match seconds as u64 {
        whole @ 0..3600 => format!("{}:{:02}", whole / 60, whole % 60),
        whole => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Window = Window { from: 0.0, to: 100.0 };

    #[test]
    fn pixels_and_moments_convert_both_ways() {
        let scale = Scale { window: Window { from: 20.0, to: 70.0 }, left: 200, right: 700 };
        assert_eq!((scale.x(45.0), scale.seconds(450.0)), (450.0, 45.0));
        assert_eq!((scale.pixel(-1e18), scale.pixel(1e18)), (200, 700));
    }

    #[test]
    fn a_run_of_zero_length_still_has_an_axis() {
        let scale = Scale { window: Window::around(0.0, false), left: 0, right: 600 };
        assert!(scale.pixel(0.0) > 0 && scale.pixel(0.0) < 60);
        assert_eq!(scale.ticks(80), [0.0, 2.0, 4.0, 6.0, 8.0, 10.0]);
    }

    #[test]
    fn ticks_are_round_and_few_at_any_length() {
        let ticks = |to| Scale { window: Window { from: -1.0, to }, left: 0, right: 400 }.ticks(80);
        assert_eq!(ticks(250.0), [0.0, 60.0, 120.0, 180.0, 240.0]);
        assert!((3..=6).contains(&ticks(4e7).len()));
    }

    #[test]
    fn a_window_places_moments_without_pixels() {
        let window = Window { from: -20.0, to: 180.0 };
        assert_eq!((window.share(30.0), window.moment(0.25)), (0.25, 30.0));
        assert_eq!([30.0, 1e9].map(|at| window.percent(at)), ["25.000%", "100.000%"]);
        assert_eq!(window.ticks(window.step(6.0)).collect::<Vec<_>>(), [0.0, 60.0, 120.0, 180.0]);
        assert_eq!(window.ticks(0.0).count(), 0);
    }

    #[test]
    fn zooming_keeps_the_moment_under_the_pointer() {
        assert_eq!(WHOLE.zoomed(2.0, 80.0, WHOLE), Window { from: 40.0, to: 90.0 });
        assert_eq!(WHOLE.zoomed(1e9, 50.0, WHOLE).length(), 2.0);
        assert_eq!(Window { from: 40.0, to: 90.0 }.zoomed(0.1, 50.0, WHOLE), WHOLE);
    }

    #[test]
    fn panning_stops_at_the_ends() {
        let window = Window { from: 40.0, to: 60.0 };
        assert_eq!(window.panned(500.0, WHOLE), Window { from: 80.0, to: 100.0 });
        assert_eq!(window.showing(50.0, WHOLE), window);
        assert_eq!(window.showing(12.0, WHOLE), Window { from: 10.0, to: 30.0 });
    }

    #[test]
    fn the_clock_reads_like_a_stopwatch() {
        assert_eq!([-0.5, 0.0, 59.9, 3725.0].map(clock), ["before", "0:00", "0:59", "1:02:05"]);
    }
}

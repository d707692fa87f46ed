//! The pictures, as SVG. Colours are left to a style sheet, by class.

mod cluster;
mod fleet;
mod fullness;
mod grid;
mod look;
mod node;
mod route;
mod svg;
mod timeline;

use serde::{Deserialize, Serialize};

pub(super) use self::look::Look;
use self::svg::{NORMAL, STRONG, Svg, escape, wrap};
use super::{Pick, Playback, Scale, Window};
use crate::model::millis;

/// The space at each side of a picture.
const MARGIN: i32 = 16;
const HATCH: &str = r#"<defs><pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect class="hatch" width="2" height="6"/></pattern></defs>
"#;

/// Which picture to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Sheet {
    /// Pods over time.
    #[default]
    Timeline,
    /// Nodes and their pods at one moment.
    Cluster,
    /// How full each node is, before and after.
    Fullness,
}

/// What to draw, and how.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// Which picture.
    pub sheet: Sheet,
    /// In pixels.
    pub width: u32,
    /// The moment of a [`Sheet::Cluster`], in seconds.
    pub at: f64,
    /// What to highlight, and to keep in the picture however large the run.
    pub selected: Option<Pick>,
    /// The part of a timeline to show; `None` is all of it.
    pub window: Option<Window>,
    /// Workloads of a timeline that the reader has opened (`true`) or folded. The last word counts.
    pub opened: Vec<(u32, bool)>,
    /// How many times the reader has asked for more workloads.
    pub more: u32,
}

/// A drawn picture. Its markup is safe to put into a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Picture {
    /// An `<svg>` that stays in sight above the body: a timeline's axis. Empty for other pictures.
    pub head: String,
    /// An `<svg>` with one child on each line, so that a page can replace only those that change.
    /// What can be selected has `data-pick`.
    pub body: String,
    /// Where a timeline draws each moment.
    pub scale: Option<Scale>,
}

/// Markup, and how tall it is.
#[derive(Default)]
struct Layer {
    svg: Svg,
    height: i32,
}

impl Playback {
    /// Draws a picture for a page.
    pub fn picture(&self, view: &View) -> Picture {
        let (head, body, scale) = self.layers(view);
        let width = view.pixels();
        let wrap = |Layer { svg, height }: Layer, defs: &str| match height {
            0 => String::new(),
            _ => format!(
                "<svg class=\"picture\" role=\"none\" width=\"{width}\" height=\"{height}\">\n{defs}{}</svg>",
                svg.markup
            ),
        };
        Picture { head: wrap(head, ""), body: wrap(body, HATCH), scale }
    }

    /// Draws a picture as a file that stands alone, under its title, with `style` as its style sheet.
    pub fn picture_file(&self, view: &View, style: &str) -> String {
        let (head, body, _) = self.layers(view);
        let heading = self.heading(view);
        let (width, top) = (view.pixels(), heading.height);
        let below_head = top + head.height;
        let height = below_head + body.height;
        let mut paper = Svg::default();
        paper.rect("paper", svg::Rect::new(0, 0, width, height), 0);
        paper.append(&heading.svg);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="picture" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{}</title>
<style>{}</style>
{HATCH}{}
<g transform="translate(0 {top})">{}</g>
<g transform="translate(0 {below_head})">{}</g>
</svg>
"#,
            escape(&self.title),
            style.lines().map(escape).collect::<Vec<_>>().join("\n"),
            paper.markup,
            head.svg.markup,
            body.svg.markup
        )
    }

    /// The title and the edits, in full: a picture in a ticket must say what it is of.
    fn heading(&self, view: &View) -> Layer {
        const FIRST: i32 = 22;
        const LINE: i32 = 18;
        let moment = if view.sheet == Sheet::Cluster { self.moment_in_words(millis(view.at)) } else { String::new() };
        let room = view.pixels() - 2 * MARGIN - svg::width(&moment, STRONG);
        let title = wrap(&self.title, STRONG, room).into_iter().map(|line| ("strong", line));
        let edits = self.beforehand.iter().flat_map(|edit| wrap(&format!("Beforehand: {edit}"), NORMAL, room));
        let (mut svg, mut y) = (Svg::default(), FIRST);
        for (class, line) in title.chain(edits.map(|line| ("quiet", line))) {
            svg.text(class, MARGIN, y, &line);
            y += LINE;
        }
        svg.text("quiet end", view.pixels() - MARGIN, FIRST, &moment);
        Layer { svg, height: y - LINE + FIRST }
    }

    fn layers(&self, view: &View) -> (Layer, Layer, Option<Scale>) {
        let selected = view.selected.filter(|&pick| self.knows(pick));
        let view = &View { selected, ..view.clone() };
        match view.sheet {
            Sheet::Timeline => {
                let scale = timeline::scale(self, view);
                (timeline::head(self, &scale), timeline::draw(self, view, scale), Some(scale))
            }
            Sheet::Cluster => (Layer::default(), cluster::draw(self, view), None),
            Sheet::Fullness => (Layer::default(), fullness::draw(self, view), None),
        }
    }
}

impl View {
    fn pixels(&self) -> i32 {
        self.width.clamp(280, 4000) as i32
    }
}

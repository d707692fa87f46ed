//! Where the boxes of nodes go: zones side by side while they fit, and one below another after that.

use super::svg::Rect;

pub(super) const GAP: i32 = 20;
const NARROWEST: i32 = 240;
const WIDEST: i32 = 460;

pub(super) struct Grid {
    columns: usize,
    /// How many columns each zone takes.
    spans: Vec<usize>,
    pub box_width: i32,
}

impl Grid {
    /// `zones` has the number of boxes in each.
    pub fn new(zones: &[usize], width: i32) -> Self {
        let most = ((width + GAP) / (NARROWEST + GAP)).max(1) as usize;
        let mut spans = vec![1; zones.len()];
        // Each spare column goes to the zones with the most rows, while it saves a row.
        while let Some(rows) = zones.iter().zip(&spans).map(|(boxes, span)| boxes.div_ceil(*span)).max() {
            let wider: Vec<usize> = zones.iter().map(|boxes| boxes.div_ceil(rows.max(2) - 1)).collect();
            if rows <= 1 || wider.iter().sum::<usize>() > most {
                break;
            }
            spans = wider;
        }
        let stacked: usize = zones.iter().map(|boxes| boxes.div_ceil(most)).sum();
        if zones.len() > most || zones.iter().zip(&spans).any(|(boxes, span)| boxes.div_ceil(*span) > stacked) {
            spans = zones.iter().map(|&boxes| boxes.clamp(1, most)).collect();
        }
        let columns = spans.iter().sum::<usize>().clamp(1, most);
        Self { columns, spans, box_width: ((width + GAP) / columns as i32 - GAP).min(WIDEST) }
    }

    /// Places each zone's heading and boxes, given the boxes' heights. Boxes in one row get one height.
    pub fn place(&self, heights: &[Vec<i32>], x: i32, mut y: i32, heading: i32) -> Vec<(Rect, Vec<Rect>)> {
        let pitch = self.box_width + GAP;
        let mut placed = Vec::new();
        for shelf in self.shelves() {
            let mut rows: Vec<i32> = Vec::new();
            for zone in shelf.clone() {
                for (row, boxes) in heights[zone].chunks(self.spans[zone]).enumerate() {
                    rows.resize(rows.len().max(row + 1), 0);
                    rows[row] = boxes.iter().copied().fold(rows[row], i32::max);
                }
            }
            let top = |row: usize| y + heading + rows[..row].iter().map(|height| height + GAP).sum::<i32>();
            let mut left = x;
            for zone in shelf {
                let span = self.spans[zone];
                let place = |at: usize| {
                    Rect::new(left + (at % span) as i32 * pitch, top(at / span), self.box_width, rows[at / span])
                };
                let title = Rect::new(left, y, span as i32 * pitch - GAP, heading);
                placed.push((title, (0..heights[zone].len()).map(place).collect()));
                left += span as i32 * pitch;
            }
            y = top(rows.len());
        }
        placed
    }

    /// The zones that stand side by side.
    fn shelves(&self) -> Vec<std::ops::Range<usize>> {
        let mut shelves: Vec<std::ops::Range<usize>> = Vec::new();
        for zone in 0..self.spans.len() {
            match shelves.last_mut() {
                Some(shelf) if self.spans[shelf.start..=zone].iter().sum::<usize>() <= self.columns => shelf.end += 1,
                _ => shelves.push(zone..zone + 1),
            }
        }
        shelves
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn three_zones_stand_side_by_side() {
        let placed = Grid::new(&[2, 2, 1], 900).place(&[vec![100, 80], vec![120, 60], vec![90]], 0, 0, 20);
        assert_eq!(placed[0].1, [Rect::new(0, 20, 286, 120), Rect::new(0, 160, 286, 80)]);
        assert_eq!(placed[2].1, [Rect::new(612, 20, 286, 120)]);
    }

    #[test]
    fn a_crowded_zone_gets_the_whole_width() {
        assert_eq!(Grid::new(&[7, 1, 1], 900).spans, [3, 1, 1]);
    }

    proptest! {
        #[test]
        fn boxes_never_overlap_or_overflow(
            heights in prop::collection::vec(prop::collection::vec(40..300, 1..7), 0..7),
            width in 248..2000,
        ) {
            let grid = Grid::new(&heights.iter().map(Vec::len).collect::<Vec<_>>(), width);
            let boxes: Vec<Rect> = grid.place(&heights, 0, 0, 20).into_iter().flat_map(|(_, boxes)| boxes).collect();
            for (index, (one, needed)) in boxes.iter().zip(heights.iter().flatten()).enumerate() {
                prop_assert!(one.right() <= width && one.height >= *needed);
                for other in &boxes[..index] {
                    prop_assert!(other.right() <= one.x || other.bottom() <= one.y);
                }
            }
        }
    }
}

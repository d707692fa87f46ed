//! The way from a pod's tile to its replacement's. It keeps to the gaps between boxes, so it crosses no words.

use std::fmt::Write;

use super::grid::GAP;
use super::node::PADDING;
use super::svg::Rect;

type Point = (i32, i32);

/// Where a tile is drawn.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub tile: Rect,
    /// Its node's box, or the tray.
    pub within: Rect,
    pub in_tray: bool,
}

/// The corners of the way. Ways in different `lane`s run side by side.
pub(super) fn route(from: Spot, to: Spot, lane: usize) -> Vec<Point> {
    let gap = GAP / 2 + [0, -3, 3, -6, 6][lane % 5];
    let (mut out, mut back) = (exit(from, to.tile, gap), exit(to, from.tile, gap));
    if let (Some(&(x, _)), Some(&(other_x, _))) = (out.last(), back.last()) {
        // Two boxes that face each other share the gap between them.
        if (x - other_x).abs() < GAP && !from.in_tray && !to.in_tray {
            back.pop();
            back.extend(back.last().map(|&(_, y)| (x, y)));
        } else {
            let street = from.within.bottom().min(to.within.bottom()) + gap;
            out.extend([(x, street), (other_x, street)]);
        }
    }
    out.extend(back.into_iter().rev());
    out.dedup();
    out
}

/// From the edge of a tile to the gap beside its box.
fn exit(Spot { tile, within, in_tray }: Spot, towards: Rect, gap: i32) -> Vec<Point> {
    let (middle, y) = tile.centre();
    let (left, right) = (within.x - gap.min(GAP * 2 / 3), within.right() + gap.min(GAP * 2 / 3));
    if in_tray {
        vec![(middle, tile.bottom())]
    } else if tile.x - within.x <= PADDING {
        vec![(tile.x, y), (left, y)]
    } else if within.right() - tile.right() <= PADDING + 2 {
        vec![(tile.right(), y), (right, y)]
    } else {
        let below = tile.bottom() + 2;
        vec![(middle, tile.bottom()), (middle, below), (if towards.x < tile.x { left } else { right }, below)]
    }
}

/// A path through the corners, rounded, that ends in an arrowhead.
pub(super) fn arrow(corners: &[Point]) -> String {
    let ([(x, y), ..], [.., before, last]) = (corners, corners) else { return String::new() };
    let towards = |from: Point, to: Point, most: i32| {
        (from.0 + ((to.0 - from.0) / 2).clamp(-most, most), from.1 + ((to.1 - from.1) / 2).clamp(-most, most))
    };
    let mut path = format!("M{x} {y}");
    for turn in corners.windows(3) {
        let (start, (x, y), end) = (towards(turn[1], turn[0], 7), turn[1], towards(turn[1], turn[2], 7));
        _ = write!(path, "L{} {}Q{x} {y} {} {}", start.0, start.1, end.0, end.1);
    }
    let (across, down) = ((last.0 - before.0).signum(), (last.1 - before.1).signum());
    let barb = |side: i32| format!("{} {}", last.0 - 5 * across + side * down, last.1 - 5 * down + side * across);
    path + &format!("L{x} {y}M{}L{x} {y}L{}", barb(3), barb(-3), x = last.0, y = last.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spot(column: i32, row: i32, right_side: bool) -> Spot {
        let within = Rect::new(16 + column * (300 + GAP), row * (200 + GAP), 300, 200);
        let x = within.x + if right_side { 152 } else { PADDING };
        Spot { tile: Rect::new(x, within.y + 100, 136, 20), within, in_tray: false }
    }

    #[test]
    fn a_way_is_square_and_enters_no_other_box() {
        let places = || (0..18).map(|at| spot(at % 3, at / 3 % 3, at >= 9));
        for (lane, (from, to)) in places().flat_map(|from| places().map(move |to| (from, to))).enumerate() {
            for leg in route(from, to, lane).windows(2) {
                let ((x, y), (to_x, to_y)) = (leg[0].min(leg[1]), leg[0].max(leg[1]));
                assert!(x == to_x || y == to_y, "{leg:?} is slanted");
                for other in places().map(|it| it.within).filter(|it| ![from.within, to.within].contains(it)) {
                    assert!(to_x < other.x || x > other.right() || to_y < other.y || y > other.bottom(), "{leg:?}");
                }
            }
        }
    }
}

//! Events of boundaries that are not conics, found by subdivision.
//!
//! A cell is dropped once it is certain to hold no event, so a region cannot hide between samples. In the small cells
//! that remain, Newton's method finds the event.

use super::enclosure::{Verdict, enclose, margin};
use super::ridge::Jet;
use super::sheet::Sheet;
use super::{Area, Event};
use crate::pause;

/// More cells than this stay open only along boundaries that nearly coincide, where they hold no isolated event.
const MOST_CELLS: usize = 4096;

/// Halvings of the area before a cell counts as a point.
const LEVELS: u32 = 28;

struct Cell {
    centre: [f64; 2],
    /// The rows that may win somewhere in it, as bits.
    rows: u64,
}

/// What may be in a cell.
enum Suspect {
    Nothing,
    Tangent([usize; 2]),
    TriplePoint([usize; 3]),
    Several,
}

pub async fn find(sheet: &Sheet<'_>, area: Area) -> Vec<Event> {
    let sharpest =
        sheet.ridges.iter().fold(0.0, |most, ridge| ridge.a.max(ridge.k * (1.0 + ridge.slope.abs())).max(most));
    let half = area.map(|[lo, hi]| 0.5 * (hi - lo));
    let mut finder = Finder { sheet, half, jets: Vec::new(), rows: Vec::new(), found: Vec::new() };
    let all_rows = u64::MAX >> (64 - sheet.contest.actions.len());
    let mut cells = vec![Cell { centre: area.map(|[lo, hi]| 0.5 * (lo + hi)), rows: all_rows }];
    for level in 1..=LEVELS {
        finder.half = finder.half.map(|half| 0.5 * half);
        let [half_u, half_v] = finder.half;
        let mut open = Vec::new();
        for (at, Cell { centre: [u, v], rows }) in cells.into_iter().enumerate() {
            for [across, up] in [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]] {
                let mut cell = Cell { centre: [u + across * half_u, v + up * half_v], rows };
                if !finder.settle(&mut cell, half_u.max(half_v) * sharpest < 0.15) {
                    open.push(cell);
                }
            }
            if at % 32 == 31 {
                pause().await;
            }
        }
        cells = open;
        if cells.len() > MOST_CELLS || level == LEVELS {
            break;
        }
    }
    // What is left is as good as a point, or part of a curve along which a few breaks will do.
    let mut events: Vec<Event> = finder.found.iter().map(|found| found.1).collect();
    for cell in cells.iter().step_by(cells.len().div_ceil(64).max(1)) {
        if events.iter().all(|event| (event.u - cell.centre[0]).abs() > 8.0 * finder.half[0]) {
            events.push(Event { u: cell.centre[0], grazing: true });
        }
    }
    events
}

struct Finder<'a> {
    sheet: &'a Sheet<'a>,
    half: [f64; 2],
    jets: Vec<Jet>,
    rows: Vec<usize>,
    /// Each event with its v.
    found: Vec<(f64, Event)>,
}

impl Finder<'_> {
    /// Whether the cell needs no further look.
    fn settle(&mut self, cell: &mut Cell, small: bool) -> bool {
        match self.examine(cell) {
            Suspect::Nothing => true,
            Suspect::Tangent(rows) => small && self.locate(cell.centre, &rows),
            Suspect::TriplePoint(rows) => small && self.locate(cell.centre, &rows),
            Suspect::Several => false,
        }
    }

    fn verdict(&self, a: usize, b: usize) -> Verdict {
        enclose(self.sheet.contest.duel(a, b), &self.jets, self.half[0], self.half[1])
    }

    /// Strikes out the rows that another beats throughout the cell.
    fn examine(&mut self, cell: &mut Cell) -> Suspect {
        self.sheet.jets(cell.centre[0], cell.centre[1], &mut self.jets);
        let mut rows = std::mem::take(&mut self.rows);
        rows.clear();
        rows.extend((0..self.sheet.contest.actions.len()).filter(|row| cell.rows >> row & 1 == 1));
        let mut unsteady: Vec<u64> = Vec::new();
        for (at, &challenger) in rows.iter().enumerate() {
            for &holder in &rows[..at] {
                let both = 1 << holder | 1 << challenger;
                if cell.rows & both == both {
                    match self.verdict(holder, challenger) {
                        Verdict::Settled(wins) => cell.rows &= !(1 << if wins { holder } else { challenger }),
                        Verdict::Steady => {}
                        Verdict::Open => unsteady.push(both),
                    }
                }
            }
        }
        rows.retain(|row| cell.rows >> row & 1 == 1);
        let steady = unsteady.iter().all(|&both| cell.rows & both != both);
        let suspect = match (&rows[..], steady) {
            ([_] | [_, _], true) => Suspect::Nothing,
            (&[a, b], false) => Suspect::Tangent([a, b]),
            (&[a, b, c], true) => Suspect::TriplePoint([a, b, c]),
            _ => Suspect::Several,
        };
        self.rows = rows;
        suspect
    }

    /// Runs Newton's method from a cell's centre, and records the event if it converges close by.
    fn locate(&mut self, centre: [f64; 2], rows: &[usize]) -> bool {
        let [mut u, mut v] = centre;
        for _ in 0..8 {
            self.sheet.jets(u, v, &mut self.jets);
            let margin_of = |a: usize, b: usize| margin(self.sheet.contest.duel(rows[a], rows[b]), &self.jets);
            let f = margin_of(0, 1);
            let g = if rows.len() == 3 { margin_of(1, 2) } else { Jet { value: f.v, u: f.uv, v: f.vv, ..f } };
            let determinant = f.u * g.v - f.v * g.u;
            let step = [(f.v * g.value - f.value * g.v) / determinant, (f.value * g.u - f.u * g.value) / determinant];
            (u, v) = (u + step[0], v + step[1]);
            let within =
                |du: f64, dv: f64, share: f64| du.abs() <= share * self.half[0] && dv.abs() <= share * self.half[1];
            if !within(u - centre[0], v - centre[1], 4.0) {
                return false;
            }
            if within(step[0], step[1], 1e-7) {
                if !self.found.iter().any(|(at, event)| within(event.u - u, at - v, 1e-5)) {
                    self.found.push((v, Event { u, grazing: rows.len() == 2 }));
                }
                return true;
            }
        }
        false
    }
}

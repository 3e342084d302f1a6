//! A classifier laid out in a frame, ready to be sliced.

use super::enclosure::{Enclosure, Verdict};
use super::margin::margin;
use super::ridge::{Frame, Jet, Ridge};
use super::{Area, Events, conic_events, curve_events};
use crate::Gaussian;
use crate::classifier::contest::{Contest, Cuts, Duel, Stretch};
use crate::line::bump::Bump;
use crate::line::margin::{Margin, roots_between};
use crate::numeric::roots::quadratic_signs;
use crate::numeric::{confine, max, min};

pub struct Sheet<'a> {
    pub contest: &'a Contest,
    pub ridges: Vec<Ridge>,
    /// Whether every boundary is a conic.
    conic: bool,
    line: Line,
    cuts: Cuts,
}

impl<'a> Sheet<'a> {
    pub fn new(contest: &'a Contest, terms: &[&Gaussian], frame: &Frame) -> Self {
        let ridges = terms.iter().map(|term| Ridge::new(term, frame)).collect();
        let line = Line {
            bumps: vec![Bump::default(); terms.len()],
            jets: vec![Jet::default(); terms.len()],
            enclosure: Enclosure::default(),
        };
        let conic = contest.duels().iter().all(|duel| duel.simple().is_some() || duel.foregone().is_some());
        Self { contest, ridges, conic, line, cuts: Cuts::default() }
    }

    /// The labelled intervals of v, from `lo` to `hi`, on the slice at u.
    pub fn slice(&mut self, u: f64, [lo, hi]: [f64; 2]) -> &[Stretch] {
        self.move_to(u);
        self.cut(lo, hi)
    }

    fn move_to(&mut self, u: f64) {
        let bumps = &mut self.line.bumps[..];
        for (term, ridge) in self.ridges.iter().enumerate() {
            bumps[term] = ridge.slice(u);
        }
    }

    /// Moves the cuts of a slice to the one at u, which meets the same rows. Returns whether all were found in order.
    ///
    /// Between the cuts on either side of it, a cut is the only root of its duel. So roots in order are the right ones.
    pub fn follow(&mut self, u: f64, [mut from, hi]: [f64; 2], stretches: &mut [Stretch]) -> bool {
        self.move_to(u);
        let (line, roots) = (&mut self.line, &mut self.cuts.roots);
        for at in 1..stretches.len() {
            let (Stretch { row: below, end }, above) = (stretches[at - 1], stretches[at].row);
            let (duel, rising) = (self.contest.duel(below, above), above > below);
            let root = if let Some((gain, loss, ln_odds)) = duel.simple() {
                roots.clear();
                let wins = Bump::judge(&line.bumps[gain], &line.bumps[loss], ln_odds, from, hi, roots);
                if wins == rising || roots.is_empty() { f64::NAN } else { roots[0] }
            } else {
                line.root_near(duel, end, rising)
            };
            if !(from < root && root < hi) {
                return false;
            }
            (from, stretches[at - 1].end) = (root, root);
        }
        !stretches.is_empty()
    }

    /// The labelled intervals of u, from `lo` to `hi`, on the line v = intercept + slope·u.
    pub fn crossing(&mut self, intercept: f64, slope: f64, lo: f64, hi: f64) -> &[Stretch] {
        self.line.bumps.iter_mut().zip(&self.ridges).for_each(|(bump, ridge)| *bump = ridge.along(intercept, slope));
        self.cut(lo, hi)
    }

    fn cut(&mut self, lo: f64, hi: f64) -> &[Stretch] {
        let line = &mut self.line;
        self.contest.cut(lo, hi.max(lo.next_up()), &mut self.cuts, |duel, from, to, roots| match duel.simple() {
            Some((gain, loss, ln_odds)) => {
                let (gain, loss) = (&line.bumps[gain], &line.bumps[loss]);
                // Most challengers at their best fall well short of the holder at its worst.
                let lead = gain.value(confine(gain.centre, from, to)) - min(loss.value(from), loss.value(to));
                let hopeless = lead + ln_odds < -1.0;
                !hopeless && Bump::judge(gain, loss, ln_odds, from, to, roots)
            }
            None => duel.foregone().unwrap_or_else(|| line.judge(duel, from, to, roots)),
        });
        self.cuts.drop_slivers(|_| 1e-13 * (hi - lo));
        &self.cuts.stretches
    }

    /// Every term's log density at a point.
    pub fn jets(&self, u: f64, v: f64, jets: &mut Vec<Jet>) {
        jets.clear();
        jets.extend(self.ridges.iter().map(|ridge| ridge.jet(u, v)));
    }

    /// Whether every row outside `rows` leads the first of them by less than `limit`, at the point with these jets.
    fn rivals_lead_less(&self, rows: &[usize], jets: &[Jet], limit: f64) -> bool {
        (0..self.contest.actions.len()).filter(|rival| !rows.contains(rival)).all(|rival| {
            let (duel, rival_challenges) = (self.contest.duel(rows[0], rival), rival > rows[0]);
            match duel.foregone() {
                Some(challenger_wins) => challenger_wins != rival_challenges,
                None => margin(duel, jets).value * if rival_challenges { 1.0 } else { -1.0 } < limit,
            }
        })
    }

    /// Whether no row outside `rows` clearly beats the first of them, at the point with these jets.
    pub fn is_exposed(&self, rows: &[usize], jets: &[Jet]) -> bool {
        self.rivals_lead_less(rows, jets, 1e-6)
    }

    /// Whether a third row all but ties at a cut of the slice at u. It may have a region there that is too thin to
    /// show, and that widens elsewhere without an event. The gap between two conics cannot swell so.
    pub fn may_hide_a_region(&self, u: f64, stretches: &[Stretch]) -> bool {
        let mut jets = Vec::new();
        !self.conic
            && stretches.windows(2).any(|pair| {
                self.jets(u, pair[0].end, &mut jets);
                !self.rivals_lead_less(&[pair[0].row, pair[1].row], &jets, -1e-7)
            })
    }

    /// The events in an area.
    pub async fn events(&self, area: Area) -> Events {
        if self.conic {
            Events { list: conic_events::find(self, area).await, complete: true }
        } else {
            curve_events::find(self, area).await
        }
    }
}

/// The terms along the line being cut. Position on it is a jet's v.
struct Line {
    bumps: Vec<Bump>,
    jets: Vec<Jet>,
    enclosure: Enclosure,
}

impl Line {
    /// The reciprocal of the narrowest width among a duel's terms.
    fn sharpest(&self, duel: &Duel) -> f64 {
        let mut sharpest = 0.0;
        for side in &duel.sides() {
            for &(term, _) in *side {
                sharpest = max(sharpest, self.bumps[term].k);
            }
        }
        sharpest
    }

    fn move_to(&mut self, duel: &Duel, x: f64) {
        let (bumps, jets) = (&self.bumps[..], &mut self.jets[..]);
        for side in &duel.sides() {
            for &(term, _) in *side {
                let (bump, jet) = (&bumps[term], &mut jets[term]);
                jet.vv = -bump.k * bump.k;
                (jet.value, jet.v) = (bump.value(x), jet.vv * (x - bump.centre));
            }
        }
    }

    fn margin(&mut self, duel: &Duel, x: f64) -> Jet {
        self.move_to(duel, x);
        margin(duel, &self.jets)
    }

    /// A root near x at which a duel's margin rises, or falls; NaN if there seems to be none.
    ///
    /// Each step goes to that root of the margin's parabola, which tells it from its twin where the slice nearly grazes.
    fn root_near(&mut self, duel: &Duel, mut x: f64, rising: bool) -> f64 {
        let sharpest = self.sharpest(duel);
        for _ in 0..8 {
            let Jet { value, v, vv, .. } = self.margin(duel, x);
            let (outside, steps) = quadratic_signs(0.5 * vv, v, value);
            let step = steps[usize::from(outside == rising)];
            // Convergence is cubic, so a step this short leaves only rounding.
            if step.abs() * sharpest < 2e-5 {
                return x + step;
            }
            x += if step.is_finite() { step } else { -value / v };
        }
        f64::NAN
    }

    /// Judges a duel between sums, halving the interval until each part is settled, steady or tiny.
    fn judge(&mut self, duel: &Duel, from: f64, to: f64, roots: &mut Vec<f64>) -> bool {
        let tiny = (0.05 / self.sharpest(duel)).max(1e-9 * (to - from));
        let mut search = Search { line: self, duel, tiny, halvings: 2000 };
        let start = search.margin(from);
        search.isolate(from, to, start.wins(), roots);
        start.wins()
    }
}

struct Search<'a> {
    line: &'a mut Line,
    duel: &'a Duel,
    /// A length over which the margin turns at most once.
    tiny: f64,
    /// Bounds the work where nearly equal densities cancel, so that the enclosures stay loose.
    halvings: u32,
}

impl Search<'_> {
    fn margin(&mut self, x: f64) -> Margin {
        let jet = self.line.margin(self.duel, x);
        Margin { x, value: jet.value, slope: jet.v }
    }

    /// Pushes the roots in `[lo, hi]`, given whether the challenger wins at `lo`, and returns whether it does at `hi`.
    fn isolate(&mut self, lo: f64, hi: f64, wins: bool, roots: &mut Vec<f64>) -> bool {
        let (middle, half) = (0.5 * (lo + hi), 0.5 * (hi - lo));
        self.line.move_to(self.duel, middle);
        let verdict = self.line.enclosure.judge(self.duel, &self.line.jets, [0.0, half]);
        let split = match verdict {
            Verdict::Straddling(up) => Some(middle + up),
            Verdict::Open if half > self.tiny => Some(middle),
            _ => None,
        };
        if let Some(split) = split.filter(|_| self.halvings > 0) {
            self.halvings -= 1;
            let wins = self.isolate(lo, split, wins, roots);
            return self.isolate(split, hi, wins, roots);
        }
        let (starts_winning, ends_winning) = if let Verdict::Settled(result) = verdict {
            (result, result)
        } else {
            let end = self.margin(hi);
            if verdict == Verdict::Steady && end.wins() == wins {
                return wins;
            }
            let start = self.margin(lo);
            roots.extend((start.wins() != wins).then_some(lo));
            roots_between(start, end, &mut |x| self.margin(x), roots);
            (wins, end.wins())
        };
        // Rounding can hide a root that lies right at the start.
        roots.extend((starts_winning != wins).then_some(lo));
        ends_winning
    }
}

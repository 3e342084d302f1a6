//! A classifier laid out in a frame, ready to be sliced.

use super::enclosure::{Enclosure, Verdict};
use super::margin::margin;
use super::ridge::{Frame, Jet, Ridge};
use super::{Area, Events, conic_events, curve_events};
use crate::Gaussian;
use crate::classifier::contest::{Contest, Cuts, Duel, Stretch};
use crate::line::bump::Bump;
use crate::line::margin::{Margin, roots_between};

pub struct Sheet<'a> {
    pub contest: &'a Contest,
    pub ridges: Vec<Ridge>,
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
        Self { contest, ridges, line, cuts: Cuts::default() }
    }

    /// The labelled intervals of v, from `lo` to `hi`, on the slice at u.
    pub fn slice(&mut self, u: f64, lo: f64, hi: f64) -> &[Stretch] {
        self.line.bumps.iter_mut().zip(&self.ridges).for_each(|(bump, ridge)| *bump = ridge.slice(u));
        self.cut(lo, hi)
    }

    /// The labelled intervals of u, from `lo` to `hi`, on the line v = intercept + slope·u.
    pub fn crossing(&mut self, intercept: f64, slope: f64, lo: f64, hi: f64) -> &[Stretch] {
        self.line.bumps.iter_mut().zip(&self.ridges).for_each(|(bump, ridge)| *bump = ridge.along(intercept, slope));
        self.cut(lo, hi)
    }

    fn cut(&mut self, lo: f64, hi: f64) -> &[Stretch] {
        let line = &mut self.line;
        self.contest.cut(lo, hi.max(lo.next_up()), &mut self.cuts, |duel, from, to, roots| match duel.simple() {
            Some((gain, loss, ln_odds)) => Bump::judge(&line.bumps[gain], &line.bumps[loss], ln_odds, from, to, roots),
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

    /// Whether no row outside `rows` clearly beats the first of them, at the point with these jets.
    pub fn is_exposed(&self, rows: &[usize], jets: &[Jet]) -> bool {
        (0..self.contest.actions.len()).filter(|rival| !rows.contains(rival)).all(|rival| {
            let (duel, rival_challenges) = (self.contest.duel(rows[0], rival), rival > rows[0]);
            match duel.foregone() {
                Some(challenger_wins) => challenger_wins != rival_challenges,
                None => margin(duel, jets).value * if rival_challenges { 1.0 } else { -1.0 } < 1e-6,
            }
        })
    }

    /// The events in an area.
    pub async fn events(&self, area: Area) -> Events {
        let conic = |duel: &Duel| duel.simple().is_some() || duel.foregone().is_some();
        if self.contest.duels().iter().all(conic) {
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
    /// Judges a duel between sums, halving the interval until each part is settled, steady or tiny.
    fn judge(&mut self, duel: &Duel, from: f64, to: f64, roots: &mut Vec<f64>) -> bool {
        let sharpest = duel.terms().fold(0.0, |most, term| self.bumps[term.0].k.max(most));
        let mut search = Search { line: self, duel, tiny: (0.05 / sharpest).max(1e-9 * (to - from)), halvings: 2000 };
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
    fn move_to(&mut self, x: f64) {
        for (term, ..) in self.duel.terms() {
            let bump = self.line.bumps[term];
            let vv = -bump.k * bump.k;
            self.line.jets[term] = Jet { value: bump.value(x), v: vv * (x - bump.centre), vv, ..Jet::default() };
        }
    }

    fn margin(&mut self, x: f64) -> Margin {
        self.move_to(x);
        let jet = margin(self.duel, &self.line.jets);
        Margin { x, value: jet.value, slope: jet.v }
    }

    /// Pushes the roots in `[lo, hi]`, given whether the challenger wins at `lo`, and returns whether it does at `hi`.
    fn isolate(&mut self, lo: f64, hi: f64, wins: bool, roots: &mut Vec<f64>) -> bool {
        let (middle, half) = (0.5 * (lo + hi), 0.5 * (hi - lo));
        self.move_to(middle);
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

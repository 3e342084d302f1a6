//! The same formula by counting: a pile of cases, and those of them that match the observation.

use bayes_core::{Class, order_by};

use super::{Terms, areas::outcome_names};
use crate::geometry::{Point, Rect, shifted};
use crate::label::{Anchor, Text};
use crate::messages::*;
use crate::request::Request;
use crate::scene::{Scene, Stroke, Symbol};

/// The width of a paper over its height.
const PAPER: f64 = 0.82;
/// The greatest height of a case.
const LARGEST: f64 = 58.0;
/// The room that a heading and its tally take.
const HEADING: f64 = 44.0;

/// How many cases of each class match the observation, and how many do not.
type Pile = Vec<[usize; 2]>;

pub fn draw(request: &Request, scene: &mut Scene, terms: &Terms, posteriors: &[f64], panel: Rect) {
    let (size, exact) = pile_size(terms, posteriors);
    let pile = pile(terms, size);
    let matching: Pile = pile.iter().map(|counts| [counts[0], 0]).collect();
    let matches: usize = matching.iter().map(|counts| counts[0]).sum();
    if !terms.stated || matches == 0 {
        let pile: Pile = apportion(posteriors, 100).into_iter().map(|count| [count, 0]).collect();
        let heading = request.say(&CASES_WITH, &[&request.x_name()]);
        tally(request, scene, &heading, &pile, panel, None);
        cases(scene, &pile, panel, LARGEST);
        return;
    }
    let split = panel.top
        + HEADING
        + (panel.height() - 2.0 * HEADING) * if size == 10 && !scene.is_narrow() { 0.62 } else { 0.58 };
    let heading = request.say(if exact { &CASES } else { &CASES_ROUNDED }, &[&size.to_string()]);
    tally(request, scene, &heading, &pile, panel, None);
    let cell = cases(scene, &pile, Rect { bottom: split - 12.0, ..panel }, LARGEST);
    let heading = request.say(&KEEP_MATCHES, &[&matches.to_string(), &outcome_names(request)[0]]);
    tally(request, scene, &heading, &matching, Rect { top: split, ..panel }, Some(matches));
    cases(scene, &matching, Rect { top: split, ..panel }, if size <= 20 { cell } else { 4.0 * cell });
    let counts = request.by_class(&|class| pile[class][0].to_string());
    let counted = if exact { &COUNTED } else { &COUNTED_ROUGHLY };
    scene.describe(&request.say(counted, &[&size.to_string(), &matches.to_string(), &counts]));
}

/// The fewest cases that split into whole numbers, or else enough for every likely class to have one;
/// and whether the split is exact.
fn pile_size(terms: &Terms, posteriors: &[f64]) -> (usize, bool) {
    let classes = 0..terms.priors.len();
    let is_exact = |size: usize| {
        let is_whole = |share: f64| (share * size as f64 - (share * size as f64).round()).abs() < 1e-6;
        classes.clone().all(|class| is_whole(terms.priors[class]) && is_whole(terms.joint(class)))
    };
    let is_rare = classes.clone().any(|class| posteriors[class] > 0.02 && terms.joint(class) < 0.01);
    let size = [10, 20].into_iter().find(|&size| is_exact(size)).unwrap_or(if is_rare { 1000 } else { 100 });
    (size, is_exact(size))
}

fn pile(terms: &Terms, size: usize) -> Pile {
    let split = |(count, likelihood): (usize, &f64)| {
        let matching = ((count as f64 * likelihood).round() as usize).min(count);
        [matching, count - matching]
    };
    apportion(&terms.priors, size).into_iter().zip(&terms.likelihoods).map(split).collect()
}

/// Whole numbers in proportion to `shares` that sum to `total`, by largest remainders.
fn apportion(shares: &[f64], total: usize) -> Vec<usize> {
    let mut counts: Vec<usize> = shares.iter().map(|share| (share * total as f64) as usize).collect();
    let excess: Vec<f64> =
        counts.iter().zip(shares).map(|(&count, share)| count as f64 - share * total as f64).collect();
    let missing = total.saturating_sub(counts.iter().sum());
    order_by(&excess).into_iter().take(missing).for_each(|class| counts[class] += 1);
    counts
}

/// A heading, and the count of each class, out of `out_of` if that is given.
fn tally(request: &Request, scene: &mut Scene, heading: &str, pile: &Pile, panel: Rect, out_of: Option<usize>) {
    let heading = Text::new(heading, scene.theme.ink()).size(13.0).bold().within(panel.width());
    scene.text(heading.at([panel.left, panel.top + 13.0], Anchor::Start));
    let (mut entries, share) = (Vec::new(), panel.width() / pile.len() as f64 - 22.0);
    for (index, counts) in pile.iter().enumerate().filter(|class| pile.len() <= 2 || *class.1 != [0; 2]) {
        let (look, mut count) = (scene.theme.class(Class(index)), (counts[0] + counts[1]).to_string());
        if let Some(total) = out_of.filter(|_| pile.len() <= 3) {
            count = request.say(if total < 10 { &OUT_OF } else { &FRACTION }, &[&count, &total.to_string()]);
        }
        // The name gives way to the count where there is no room for both.
        let room = share - Text::new(&count, look.ink).width() - 8.0;
        if room > 24.0 {
            count = request
                .say(&LABELLED, &[&Text::new(&request.name(Class(index)), look.ink).within(room).content, &count]);
        }
        entries.push((Symbol::of(look, 4.0), Text::new(&count, look.ink)));
    }
    scene.legend(&entries, Rect::sized([panel.left, panel.top + 24.0], panel.width(), 16.0));
}

/// Lays the cases out in rows below the heading, each at most `largest` high, and returns how high they are.
fn cases(scene: &mut Scene, pile: &Pile, panel: Rect, largest: f64) -> f64 {
    let room = Rect { top: (panel.top + HEADING).min(panel.bottom - 1.0), ..panel };
    let total: usize = pile.iter().flatten().sum();
    let height_with = |columns: usize| {
        (room.width() / columns as f64 / PAPER).min(room.height() / total.div_ceil(columns) as f64).min(largest)
    };
    let roomier = |best, columns| if height_with(columns) > 1.15 * height_with(best) { columns } else { best };
    let columns = [10, 20, 25, 40, 50].into_iter().fold(if total > 10 { 10 } else { 5 }, roomier);
    let height = height_with(columns);
    let width = if height >= 20.0 { height * PAPER } else { height.min(room.width() / columns as f64) };
    let mut centres = (0..total).map(|index| {
        [room.left + ((index % columns) as f64 + 0.5) * width, room.top + ((index / columns) as f64 + 0.5) * height]
    });
    for (class, counts) in pile.iter().enumerate() {
        for (matches, &count) in [true, false].into_iter().zip(counts) {
            papers(scene, centres.by_ref().take(count).collect(), Class(class), matches, height);
        }
    }
    height
}

/// Sheets with a turned corner and the class's symbol, or just the symbols where there is no room for more.
fn papers(scene: &mut Scene, centres: Vec<Point>, class: Class, matches: bool, cell: f64) {
    let look = scene.theme.class(class);
    let faint = Symbol { colour: look.colour.faded(0.22), ..Symbol::of(look, 0.34 * cell) };
    if cell < 20.0 {
        return scene.symbols(centres, if matches { Symbol::of(look, faint.radius) } else { faint });
    }
    let [x, y, fold] = [0.33 * cell, 0.43 * cell, 0.2 * cell];
    let place = |corners: &[Point]| -> Vec<_> {
        centres.iter().map(|&centre| corners.iter().map(|&[dx, dy]| shifted(centre, dx, dy)).collect()).collect()
    };
    let sheets = place(&[[-x, -y], [x - fold, -y], [x, fold - y], [x, y], [-x, y], [-x, -y]]);
    let mut lines = place(&[[x - fold, -y], [x - fold, fold - y], [x, fold - y]]);
    lines.extend(sheets.iter().cloned());
    scene.fill(sheets, look.colour.faded(if matches { 0.46 } else { 0.07 }));
    scene.lines(lines, Stroke::solid(look.colour.faded(if matches { 1.0 } else { 0.45 }), 1.2));
    let symbol = Symbol::of(look, 0.13 * cell);
    let symbol = if matches { Symbol { colour: look.ink, ..symbol } } else { symbol.hollow() };
    scene.symbols(centres.iter().map(|&centre| shifted(centre, 0.0, 0.06 * cell)).collect(), symbol);
}

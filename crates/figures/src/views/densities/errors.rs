//! The areas under the weighted densities that are errors, and the part of them that better regions would avoid.

use bayes_core::{Class, Job, Model, Problem, Rule};
use bayes_scenario::{Depends, Evaluation};
use bayes_text::percent;

use crate::geometry::{Path, Point, shifted};
use crate::label::Text;
use crate::messages::*;
use crate::plot::Plot;
use crate::request::Request;
use crate::scene::{Scene, Stroke};
use crate::views::curves::Curves;
use crate::views::line::Line;
use crate::views::strip::{Stretch, stretches};

/// The excess error of a rule made by hand, in words, and a pixel inside the area that shows it.
type Avoidable = (Text, Point);

/// Shades the errors. The first curves are the true weighted densities.
pub fn shade(request: &Request, scene: &mut Scene, line: &Line, plot: &Plot, curves: &Curves) -> Option<Avoidable> {
    let regions = line.regions.as_ref()?;
    scene.explain(ERROR_KEY.text(request.lang));
    for (chance, part) in &regions.parts {
        let stretches = stretches(part, plot.x.domain);
        for class in request.scenario.model().classes() {
            let under = |stretch: &Stretch| plot.under(&curves.derived(stretch.ends, &|values| values[class.0]));
            let areas: Vec<Path> = stretches.iter().filter(|s| request.errs(s.action, class)).map(under).collect();
            mark_error(scene, areas, class, *chance);
        }
        let rejected = stretches.iter().filter(|stretch| request.rejects(stretch.action));
        let areas: Vec<_> =
            rejected.map(|stretch| plot.under(&curves.derived(stretch.ends, &highest(request)))).collect();
        scene.hatch(&areas, 1.0, 7.0, scene.theme.muted().faded(0.45 * chance));
    }
    let is_by_hand = matches!(request.scenario.rule(), Rule::Cuts { .. } | Rule::Line { .. });
    is_by_hand.then(|| avoidable(request, scene, plot, curves, &line.stretches()))?
}

/// Fills and hatches areas that are errors on `class`. Neighbouring classes hatch in opposite directions.
pub fn mark_error(scene: &mut Scene, areas: Vec<Path>, class: Class, chance: f64) {
    let colour = scene.theme.class(class).colour;
    scene.hatch(&areas, if class.0.is_multiple_of(2) { 1.0 } else { -1.0 }, 6.0, colour.faded(0.7 * chance));
    scene.fill(areas, colour.faded(0.3 * chance));
}

fn highest(request: &Request) -> impl Fn(&[f64]) -> f64 {
    let count = request.scenario.class_count();
    move |values| values[..count].iter().copied().fold(0.0, f64::max)
}

/// At each x, naming a class other than the highest adds the gap between their curves to the error.
/// The gaps sum to the excess over the least error only if every action in use names one class.
fn avoidable(request: &Request, scene: &mut Scene, plot: &Plot, curves: &Curves, all: &[Stretch]) -> Option<Avoidable> {
    let (mut bands, mut widest) = (Vec::new(), (0.0, [0.0; 2]));
    for stretch in all {
        let &[named] = request.scenario.problem().names(stretch.action) else { return None };
        let upper = curves.derived(stretch.ends, &highest(request));
        let lower = curves.derived(stretch.ends, &|values| values[named.0]);
        let gaps: Vec<f64> = upper.iter().zip(&lower).map(|(a, b)| plot.y.pinned(b[1]) - plot.y.pinned(a[1])).collect();
        let mut start = 0;
        for run in gaps.chunk_by(|a, b| (*a > 0.0) == (*b > 0.0)) {
            if run[0] > 0.0 {
                let span = start.max(1) - 1..(start + run.len() + 1).min(gaps.len());
                bands.push(plot.band(&upper[span.clone()], &lower[span]));
            }
            start += run.len();
        }
        // The middle of the area's height, a little in from the cut at which it is usually tallest.
        let [left, right] = stretch.ends.map(|end| plot.x.pixel(end));
        for (&gap, &top) in gaps.iter().zip(&upper) {
            let at = shifted(plot.pinned(top), 0.0, gap / 2.0);
            let room = gap * (at[0] - left).min(right - at[0]).min(14.0);
            widest = if room > widest.0 { (room, at) } else { widest };
        }
    }
    let ink = scene.theme.ink();
    scene.fill(bands.clone(), ink.faded(0.45));
    bands.into_iter().for_each(|band| scene.border(band, Stroke::solid(ink, 1.0)));
    let is_visible = widest.0 >= 2.0;
    if is_visible {
        scene.explain(AVOIDABLE_KEY.text(request.lang));
    }
    let least = request.study.job("least error", Depends::Truth, || least_error(request.scenario.true_model()))?;
    let excess = (request.study.evaluation()?.rates.error - least.rates.error).max(0.0);
    let excess = if excess < 1e-9 { 0.0 } else { excess };
    scene.describe(&request.say(&AVOIDABLE_IS, &[&percent(excess)]));
    is_visible.then(|| (Text::new(&request.say(&AVOIDABLE, &[&percent(excess)]), ink).bold(), widest.1))
}

fn least_error(truth: &Model) -> Option<Job<Evaluation>> {
    let problem = Problem::new(truth.clone(), None, None).ok()?;
    Evaluation::start(&problem, &problem.design(&Rule::MinRisk).ok()?.finish(), truth)
}

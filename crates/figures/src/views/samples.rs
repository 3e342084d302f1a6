//! Labelled points over the plane or along the line, with those that the rule gets wrong marked.

use std::rc::Rc;

use bayes_core::{Class, Job, Policy, Space, pause};
use bayes_scenario::{Depends, Samples};
use bayes_text::Message;

use crate::geometry::Point;
use crate::messages::*;
use crate::palette::Theme;
use crate::request::Request;
use crate::scene::{Scene, Symbol};
use crate::shading::Cloud;

/// More points than this are a cloud, which vector output thins.
const MOST_PATHS: usize = 1200;
/// The points that are classified between pauses, at two features.
const BATCH: usize = 32_768;

/// A name for a result that depends on these very samples. The result must hold them, so that no others can
/// take their address.
pub fn key(name: &str, samples: &Rc<Samples>) -> String {
    [name, &(Rc::as_ptr(samples) as usize).to_string()].concat()
}

/// Draws the scenario's samples on the scene's plot, judged by the scenario's rule.
pub fn draw_own(request: &Request, scene: &mut Scene) {
    let all = request.study.samples();
    let Some(samples) = all.clone().or_else(|| request.scenario.some_samples()) else { return };
    let start = || Some(Job::new(classify(request.study.policy()?, samples.clone())));
    let name = if all.is_some() { "decisions" } else { "some decisions" };
    let decided = request.study.job(&key(name, &samples), Depends::Rule, start);
    let count = draw(request, scene, &samples, Some(decided.as_ref().map_or(&[], |decided| &decided.1)));
    if let Some(count) = count.filter(|_| all.is_some() && decided.is_some()) {
        scene.describe(&count);
    }
}

async fn classify(policy: Rc<Policy>, samples: Rc<Samples>) -> (Rc<Samples>, Vec<u8>) {
    let mut actions = Vec::new();
    let rows = (4 * BATCH / samples.dimension.max(2).pow(2)).max(1);
    for batch in samples.points.chunks(rows * samples.dimension) {
        if !actions.is_empty() {
            pause().await;
        }
        actions.extend(policy.classify(batch).unwrap_or_default());
    }
    (samples, actions)
}

/// Draws samples on the scene's plot. `actions` are a rule's decisions on them, as `Policy::classify` gives them.
/// With those, it returns the sentence that counts the errors.
pub fn draw(request: &Request, scene: &mut Scene, samples: &Samples, actions: Option<&[u8]>) -> Option<String> {
    let plot = scene.plot?;
    let (classes, loss) = (request.scenario.class_count(), request.scenario.problem().loss());
    let mut errs = vec![false; 256 * classes];
    for action in loss.actions() {
        loss.classes().for_each(|class| errs[action.0 * classes + class.0] = request.errs(action, class));
    }
    let (on_line, decided) = (request.scenario.space() == Space::Line, actions.unwrap_or_default());
    let [across, up] = request.scenario.display().features();
    let (mut by_class, mut wrong, mut errors) = (vec![Vec::new(); classes], Vec::new(), 0_usize);
    // This loop runs over every sample in every frame, so it is plain arithmetic.
    let (area, [x0, y0]) = (plot.area, [plot.x.domain[0], plot.y.domain[0]]);
    let [per_x, per_y] = [1.0 / plot.x.per_pixel(), 1.0 / plot.y.per_pixel()];
    for index in 0..samples.labels.len() {
        let (first, Class(class)) = (index * samples.dimension, samples.labels[index]);
        let is_wrong = index < decided.len() && errs[usize::from(decided[index]) * classes + class];
        let x = area.left + (samples.points[first + across] - x0) * per_x;
        // Along the line, classes take turns among three rows at the foot of the plot.
        let y = area.bottom
            + if on_line { -13.0 - 10.0 * (class % 3) as f64 } else { (samples.points[first + up] - y0) * per_y };
        errors += usize::from(is_wrong);
        if area.contains([x, y]) {
            by_class[class].push([x, y]);
            if is_wrong {
                wrong.push([x, y]);
            }
        }
    }
    let key = place(scene, by_class, wrong);
    actions?;
    scene.explain(key.text(request.lang));
    Some(request.say(&MISCLASSIFIED, &[&errors.to_string(), &samples.labels.len().to_string()]))
}

/// Draws the points, and returns the sentence that says how the wrong ones are marked.
fn place(scene: &mut Scene, by_class: Vec<Vec<Point>>, wrong: Vec<Point>) -> &'static Message {
    let (theme, count) = (scene.theme, by_class.iter().map(Vec::len).sum::<usize>());
    let radius = (11.0 / (count as f64).sqrt().sqrt()).clamp(0.65, 3.0);
    let symbol = |class: usize| {
        let look = theme.class(Class(class));
        let colour = look.colour.faded(if count > 20_000 { 0.3 } else { 0.72 });
        // Shapes of a pixel or two cannot be told apart, and would only differ in weight.
        if radius < 1.6 { Symbol::dot(colour, radius) } else { Symbol { colour, ..Symbol::of(look, radius) } }
    };
    let classes = by_class.into_iter().enumerate().map(|(class, centres)| Cloud { centres, symbol: symbol(class) });
    match &mut scene.shading {
        Some(shading) if count > MOST_PATHS => {
            shading.clouds.extend(classes);
            let ink = theme.ink().faded(if count > 20_000 { 0.3 } else { 0.8 });
            shading.clouds.push(Cloud { centres: wrong, symbol: Symbol::dot(ink, radius) });
            if theme == Theme::Dark { &WHITE_SAMPLES_KEY } else { &BLACK_SAMPLES_KEY }
        }
        _ => {
            let rings = Cloud { centres: wrong, symbol: Symbol::dot(theme.ink(), radius + 2.4).hollow() };
            let clouds: Vec<_> = classes.chain([rings]).collect();
            for Cloud { centres, symbol } in clouds {
                scene.symbols(if count > MOST_PATHS { one_to_a_cell(centres) } else { centres }, symbol);
            }
            &SAMPLES_KEY
        }
    }
}

/// Along the line, points closer than two pixels would only be drawn over one another.
fn one_to_a_cell(mut centres: Vec<Point>) -> Vec<Point> {
    let mut seen = vec![0_u8; 4200];
    centres.retain(|&[x, y]| {
        let (cell, row) = (&mut seen[x as usize / 2], 1 << (y as usize / 10 % 8));
        std::mem::replace(cell, *cell | row) & row == 0
    });
    centres
}

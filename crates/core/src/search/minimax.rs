//! The policy with the least worst-case risk.
//!
//! The Bayes risk V(p) is concave in the priors p, and a Bayes rule's class risks are its gradient. So every trial
//! gives a lower bound V(p) on the minimax risk, every mix of trials gives an upper bound, and the search ends when
//! the two meet.

use super::balance::Balance;
use super::{Trial, Trials};
use crate::classifier::weighted::Weighted;
use crate::numeric::game::Game;
use crate::numeric::{dot, greatest, largest, softmax};
use crate::{Invalid, Job, Matrix, Method, Policy, Problem, Table, pause};

/// The minimax solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Minimax {
    /// The least worst-case risk.
    pub risk: f64,
    /// The least favourable priors.
    pub priors: Vec<f64>,
    /// A policy that achieves the risk.
    pub policy: Policy,
    /// How the class risks were computed.
    pub method: Method,
    /// A bound on the absolute error of `risk`.
    pub tolerance: f64,
}

impl Problem {
    /// The least worst-case risk over all priors. The problem's own priors play no part.
    pub fn minimax(&self) -> Result<Job<Minimax>, Invalid> {
        self.model().require_distributions("classes[0].likelihood")?;
        let problem = self.clone();
        Ok(Job::new(async move {
            let (model, loss) = (problem.model(), problem.loss().rescaled());
            // Regrets choose the same actions, and a class with a tiny weight still breaks their ties.
            let least = |class| loss.actions().map(|action| loss[(action, class)]).fold(f64::INFINITY, f64::min);
            let regret = Table::from_fn(loss.action_count(), loss.class_count(), |i, j| loss[(i, j)] - least(j));
            let trials =
                Trials::new(Weighted::new(model, model.ln_priors(), &regret, loss.actions().collect()), loss).await;
            let (mix, witness) =
                if model.class_count() == 2 { equalise_two(&trials).await } else { equalise(&trials).await };
            let mut confusion = crate::Confusion::empty(regret.action_count(), regret.class_count());
            mix.iter().for_each(|(chance, trial)| confusion.add(*chance, &trial.confusion));
            let priors = softmax(&witness.ln_weights);
            let (upper, lower) = (
                greatest(&confusion.class_risks(problem.loss())),
                dot(&priors, &witness.confusion.class_risks(problem.loss())),
            );
            let tolerance = (upper - lower).abs() + largest(problem.loss().cells()) * greatest(&confusion.tolerances);
            let parts = mix.into_iter().map(|(chance, trial)| (chance, trial.classifier)).collect();
            Minimax { risk: upper, priors, policy: Policy::new(&problem, parts), method: confusion.method, tolerance }
        }))
    }
}

/// The mix of trials to use, and the trial at the least favourable priors.
type Outcome = (Vec<(f64, Trial)>, Trial);

async fn equalise_two(trials: &Trials) -> Outcome {
    let condition = |risks: &[f64]| (risks[1] - risks[0], largest(risks));
    let points = Balance { trials, condition: &condition }.solve().await;
    let mut witness = points[0].1.trial.clone();
    let t = points.iter().map(|point| point.1.t).sum::<f64>() / points.len() as f64;
    witness.ln_weights = vec![t.min(0.0), -t.max(0.0)];
    (points.into_iter().map(|(chance, point)| (chance, point.trial)).collect(), witness)
}

impl Trial {
    /// The Bayes risk at this trial's priors.
    fn lower(&self) -> f64 {
        dot(&softmax(&self.ln_weights), &self.risks)
    }

    /// How far this classifier alone is from being proved minimax.
    fn gap(&self) -> f64 {
        greatest(&self.risks) - self.lower()
    }
}

async fn equalise(trials: &Trials) -> Outcome {
    let discrete = trials.template.model.space().is_discrete();
    let target = if discrete { 1e-12 } else { 1e-8 };
    let mut best = trials.run(&trials.template.ln_weights).await;
    if !discrete {
        best = newton(trials, best, target).await;
    }
    if best.gap() <= target || trials.cloud.is_some() {
        return (vec![(1.0, best.clone())], best);
    }
    cutting_planes(trials, best, target).await
}

/// Damped Newton steps in the log priors, which find a rule without a coin wherever the Bayes risk is smooth.
///
/// Measuring the risks' slopes takes a trial for each class. While exact steps keep closing the gap quickly, Broyden's
/// update stands in for that.
async fn newton(trials: &Trials, mut best: Trial, target: f64) -> Trial {
    let (count, sampled) = (best.risks.len(), trials.cloud.is_some());
    let (nudge, target) = if sampled { (0.2, 1e-4) } else { (1e-4, target) };
    let (mut damping, mut slopes, mut measure) = (best.gap(), Matrix::zeros(count), true);
    let mut measurements_left = if sampled { 8 } else { 40 };
    while best.gap() > target && (measurements_left > 0 || !measure) {
        if measure {
            measurements_left -= 1;
            for class in 0..count {
                let mut ln_weights = best.ln_weights.clone();
                ln_weights[class] += nudge;
                let response = trials.run(&ln_weights).await.risks;
                (0..count).for_each(|row| slopes[(row, class)] = (response[row] - best.risks[row]) / nudge);
            }
        }
        let excess: Vec<f64> = best.risks.iter().map(|risk| risk - best.lower()).collect();
        let mut improved = None;
        for _ in 0..if measure { 6 } else { 1 } {
            let system =
                Matrix::from_fn(count, |row, column| damping * f64::from(row == column) - slopes[(row, column)]);
            let Some(step) = system.solve(&excess) else { break };
            let moved = best.ln_weights.iter().zip(step).map(|(ln, step)| (ln + step.clamp(-4.0, 4.0)).max(-30.0));
            let trial = trials.run(&moved.collect::<Vec<_>>()).await;
            let rise = trial.lower() - best.lower();
            // Near the top the rise is lost in rounding, and only the gap shows progress.
            if rise > 1e-11 || rise > -1e-11 - trial.confusion.tolerances[0] && trial.gap() < 0.7 * best.gap() {
                damping = (0.2 * damping).min(trial.gap());
                improved = Some(trial);
                break;
            }
            damping *= 8.0;
        }
        match improved {
            Some(trial) => {
                measure = sampled || trial.gap() > 0.5 * best.gap();
                broyden(&mut slopes, &best, &trial);
                best = trial;
            }
            None if measure => break,
            None => measure = true,
        }
    }
    best
}

/// The least change to the slopes that makes them account for a step.
fn broyden(slopes: &mut Matrix, from: &Trial, to: &Trial) {
    let mut step: Vec<f64> = (0..slopes.size()).map(|class| to.ln_weights[class] - from.ln_weights[class]).collect();
    // Moving all the weights together changes nothing.
    let mean = step.iter().sum::<f64>() / step.len() as f64;
    step.iter_mut().for_each(|step| *step -= mean);
    for row in 0..step.len() {
        let miss = (to.risks[row] - from.risks[row] - dot(slopes.row(row), &step)) / dot(&step, &step);
        (0..step.len()).for_each(|column| slopes[(row, column)] += miss * step[column]);
    }
}

/// Plays the game between the trials so far and the classes, and adds the Bayes rule for the classes' best reply.
async fn cutting_planes(trials: &Trials, mut best: Trial, target: f64) -> Outcome {
    let mut game = Game::new(best.risks.len());
    let (mut tried, mut mix) = (vec![best.clone()], vec![(0, 1.0)]);
    // Asking halfway between the reply and the best priors so far avoids the method's zigzag.
    let mut boldness = 1.0;
    while tried.len() < 3000 {
        // The rescaled loss lies in (−1, 1).
        game.add(tried[tried.len() - 1].risks.iter().map(|risk| 1.5 + 0.5 * risk).collect());
        pause().await;
        let Some(solution) = game.solve() else { break };
        let upper = 2.0 * (solution.value - 1.5);
        mix = solution.mix;
        if upper - best.lower() <= target {
            break;
        }
        let asked = softmax(&best.ln_weights).into_iter().zip(&solution.rows);
        let asked: Vec<f64> = asked.map(|(best, reply)| (best + boldness * (reply - best)).max(1e-14).ln()).collect();
        let trial = trials.run(&asked).await;
        let cuts_off_reply = dot(&solution.rows, &trial.risks) < upper - 0.1 * target;
        if trial.lower() > best.lower() {
            best = trial.clone();
        }
        if !cuts_off_reply && boldness == 1.0 {
            break;
        }
        boldness = if cuts_off_reply { 0.3 } else { 1.0 };
        tried.push(trial);
    }
    (mix.into_iter().map(|(at, chance)| (chance, tried[at].clone())).collect(), best)
}

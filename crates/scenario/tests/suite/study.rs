//! Results wait for time, and last exactly as long as they are true.

use std::rc::Rc;

use bayes_core::{Job, pause};
use bayes_scenario::{Depends, Study};

use crate::examples::{after, preset, set, typed};

#[test]
fn a_result_survives_only_the_edits_that_it_does_not_depend_on() {
    let levels = [Depends::Likelihoods, Depends::Losses, Depends::Priors, Depends::Truth, Depends::Rule];
    let truth = format!(r#"{{"classes": {}}}"#, preset("exam-scores").json().at("classes"));
    for (edit, survivors) in [
        (typed("classes[0].likelihood.mean", "61"), 0),
        (typed("loss[0][1]", "2"), 1),
        (typed("classes[0].prior", "0.3"), 2),
        (set("truth", &truth), 3),
        (set("rule.type", r#""prior""#), 4),
        (typed("x", "3"), 5),
        (typed("classes[0].name", "B"), 5),
        (set("display.truePrior", "0.2"), 5),
    ] {
        let mut study = Study::new(preset("exam-scores"));
        let results = |study: &Study| {
            levels.map(|level| study.job(&format!("{level:?}"), level, || Some(Job::new(async {}))).unwrap())
        };
        let before = results(&study);
        study.update(after(study.scenario().clone(), std::slice::from_ref(&edit)));
        let kept = before.iter().zip(results(&study)).filter(|(old, new)| Rc::ptr_eq(old, new));
        assert_eq!(kept.count(), survivors, "{edit:?}");
    }
}

#[test]
fn work_is_pending_without_time_and_resumes_where_it_stopped() {
    let two_pauses = || {
        Some(Job::new(async {
            pause().await;
            pause().await;
            7
        }))
    };
    let mut study = Study::new(preset("exam-papers"));
    let mut frame = || {
        study.allow(Box::new(|| false));
        (study.job("slow", Depends::Rule, two_pauses).map(|result| *result), study.pending())
    };
    assert_eq!([frame(), frame(), frame()], [(None, true), (None, true), (Some(7), false)]);
}

//! Results wait for time, and last exactly as long as they are true.

use std::{cell::Cell, rc::Rc};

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

#[test]
fn work_that_keeps_missing_its_frame_waits_for_the_drag_to_rest() {
    let (mut study, starts) = (Study::new(preset("exam-scores")), Cell::new(0));
    let mut frame = |mean: usize, moving: bool| {
        study.update(after(study.scenario().clone(), &[typed("classes[0].likelihood.mean", &mean.to_string())]));
        study.set_moving(moving);
        study.allow(Box::new(move || !moving));
        let slow = || {
            starts.set(starts.get() + 1);
            Some(Job::new(pause()))
        };
        let quick = study.job("quick", Depends::Rule, || Some(Job::new(async {})));
        assert!(quick.is_some());
        (study.job(&format!("slow {mean}"), Depends::Rule, slow).is_some(), study.pending())
    };
    (50..60).for_each(|mean| assert_eq!(frame(mean, true), (false, true)));
    assert_eq!(starts.get(), 3);
    assert_eq!(frame(59, false), (true, false));
    // It was on time at rest, so it is tried again.
    frame(60, true);
    assert_eq!(starts.get(), 5);
}

#[test]
fn a_brief_stall_in_a_drag_leaves_nothing_pending() {
    let (mut study, mut mean) = (Study::new(preset("exam-scores")), 50);
    let mut is_done = |has_time: bool, pauses: usize| {
        mean += 1;
        study.update(after(study.scenario().clone(), &[typed("classes[0].likelihood.mean", &mean.to_string())]));
        study.set_moving(true);
        study.allow(Box::new(move || has_time));
        let work = move || async move {
            for _ in 0..pauses {
                pause().await;
            }
        };
        study.job("work", Depends::Rule, || Some(Job::new(work()))).is_some()
    };
    assert_eq!([is_done(true, 5), is_done(false, 6), is_done(true, 5)], [true; 3]);
    assert!(!is_done(false, 50), "work that has grown is not waited for");
    assert!(is_done(true, 5));
    assert_eq!([(); 4].map(|()| is_done(false, 5)), [true, true, true, false], "nor is a device that stays slow");
}

#[test]
fn in_mid_drag_many_points_are_stood_in_for_by_an_even_share() {
    let (points, labels): (Vec<_>, Vec<_>) = (0..60_000).map(|row| ([row], row % 2)).unzip();
    let samples = format!(r#"{{"points": {points:?}, "labels": {labels:?}}}"#);
    let mut study = Study::new(after(preset("exam-scores"), &[set("samples", &samples)]));
    assert_eq!(study.samples().unwrap().labels.len(), 60_000);
    study.set_moving(true);
    assert!(study.samples().is_none() && study.pending());
    let some = study.scenario().some_samples().unwrap();
    assert!(some.labels.len() <= 15_000 && some.iter().all(|(point, class)| point[0] as usize % 2 == class.0));
    let share =
        |test: fn(f64) -> bool| some.points.iter().filter(|&&x| test(x)).count() as f64 / some.points.len() as f64;
    assert!((share(|row| row % 2.0 == 0.0) - 0.5).abs() < 0.02 && (share(|row| row < 15_000.0) - 0.25).abs() < 0.02);
}

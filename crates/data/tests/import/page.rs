//! What the import page is told: previews, test files, pasted points and downloads.

use bayes_data::report::{DataReport, Request, ResultRows};
use serde_json::json;

use super::*;

/// Two unit normals at 0 and 4, so the cut is at 2 and the log ratio is 4x − 8.
fn line() -> Request {
    Request { files: vec![file("female.txt", "-1\n1\n"), file("=male.txt", "3\n5\n")], ..Request::default() }
}

fn report(request: &Request) -> DataReport {
    request.report(&mut |done| assert!((0.0..=1.0).contains(&done)))
}

#[test]
fn test_labels_are_matched_or_mapped() {
    let mut request = Request { test_files: vec![file("test.txt", "0 f\n2.5 F\n1 m\n3 m\n9 m\n7 x\n")], ..line() };
    let guessed = report(&request).test.unwrap();
    assert_eq!(guessed.labels.iter().map(|label| label.class).collect::<Vec<_>>(), [Some(0), None, None]);
    assert_eq!(guessed.unmatched, 4);

    request.mapping = vec![("m".into(), Some("=male".into()))];
    let confusion = report(&request).test.unwrap().confusion.unwrap();
    assert_eq!(confusion.counts, [[1, 1], [1, 2]]);
    assert_eq!((confusion.error.as_str(), confusion.auc.as_deref()), ("40%", Some("0.8333")));
}

#[test]
fn a_test_file_may_have_its_columns_in_any_usual_form() {
    let forms = [("Group,Weight,Height\n", "G,W,H\n"), ("", "H W G\n"), ("", "#,H,W,G\n"), ("", "H,W,g\n")];
    for (head, pattern) in forms {
        let request = Request {
            files: vec![stored("M.TXT"), stored("F.TXT")],
            test_files: vec![file("test.csv", &written(head, pattern))],
            mapping: vec![("1".into(), Some("M".into())), ("2".into(), Some("F".into()))],
            ..Request::default()
        };
        let request = if head.is_empty() { request } else { Request { files: vec![stored("titled.csv")], ..request } };
        assert_eq!(report(&request).test.unwrap().confusion.unwrap().counts, [[14, 0], [0, 12]], "{pattern}");
    }
}

#[test]
fn pasted_points_may_have_all_the_columns_or_only_the_features() {
    let classes = |options, points: &str| {
        let request = Request { files: vec![iris()], options, points: points.into(), ..Request::default() };
        report(&request).points.unwrap().verdicts.iter().map(|verdict| verdict.class.unwrap()).collect::<Vec<_>>()
    };
    let petals = || json!({ "features": [2, 3] });
    assert_eq!(classes(Value::Null, "5.1,3.5,1.4,0.2"), [0]);
    assert_eq!(classes(petals(), "6.3\t3.3\t6\t2.5\tvirginica\n5.1\t3.5\t1.4\t0.2\tsetosa"), [2, 0]);
    assert_eq!(classes(petals(), "4 1.2\n5 2.3\n6 2.2"), [1, 2, 2]);
    let short = Request { files: vec![iris()], points: "1 2 3".into(), ..Request::default() };
    assert!(report(&short).points_obstacle.unwrap().message.contains("do not match the features"));
}

#[test]
fn results_hold_posteriors_and_no_formula() {
    let csv = |request: &Request, rows| String::from_utf8(request.results(rows, &mut |_| {}).unwrap()).unwrap();
    let request = Request { points: "2\n2.25".into(), ..line() };
    let points = csv(&request, ResultRows::Points);
    let lines: Vec<&str> = points.lines().collect();
    assert_eq!(lines[0], "\u{feff}file,line,Column 1,decision,P(female | x),P(=male | x)");
    assert_eq!(lines[1], "Pasted points,1,2,female,0.5,0.5");
    // The logistic function at −1 and 1.
    assert!(lines[2].starts_with("Pasted points,2,2.25,'=male,0.268941421369") && lines[2].contains(",0.731058578630"));
    assert!(csv(&request, ResultRows::Training).contains("\n'=male.txt,1,3,'=male,'=male,,"));
}

#[test]
fn the_preview_outlives_a_failed_fit() {
    for (name, options, path) in
        [("constant.csv", Value::Null, "files"), ("titled.csv", json!({ "priors": ["1/0", 1] }), "priors[0]")]
    {
        let report = report(&Request { files: vec![stored(name)], options, ..Request::default() });
        assert_eq!(report.obstacle.unwrap().path, path);
        assert_eq!((report.preview.used, report.classes.len(), report.preview.features.len()), (26, 2, 2));
    }
}

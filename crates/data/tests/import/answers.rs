//! Fits against answers computed elsewhere.

use serde_json::json;

use super::*;

fn assert_matches(got: &Value, want: &Value, check: &Value, place: &str) {
    match want {
        Value::Number(want) => {
            let want = want.as_f64().unwrap();
            let allowed = check["abs"].as_f64().unwrap() + check["rel"].as_f64().unwrap() * want.abs();
            assert!((got.as_f64().unwrap() - want).abs() <= allowed, "{place}: {got} is not {want}");
        }
        Value::Array(items) => {
            assert_eq!(got.as_array().unwrap().len(), items.len(), "{place}");
            items.iter().enumerate().for_each(|(index, item)| assert_matches(&got[index], item, check, place));
        }
        Value::Object(entries) => entries.iter().for_each(|(key, item)| assert_matches(&got[key], item, check, place)),
        _ => assert_eq!(got, want, "{place}"),
    }
}

#[test]
fn the_reference_answers_hold() {
    let cases: Vec<Value> = serde_json::from_slice(&stored("answers.json").bytes).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let files: Vec<File> =
            case["files"].as_array().unwrap().iter().map(|name| stored(name.as_str().unwrap())).collect();
        for check in case["checks"].as_array().unwrap() {
            let options = check["args"][0].clone();
            match check["mentions"].as_str() {
                Some(word) => assert!(refusal(&files, options).contains(word), "{}", case["name"]),
                None => assert_matches(
                    &json!(fit(&files, options).unwrap()),
                    &check["expect"],
                    check,
                    &case["name"].to_string(),
                ),
            }
        }
    }
}

#[test]
fn iris_has_its_textbook_errors() {
    for covariance in ["full", "shared"] {
        let result = fit(&[iris()], json!({ "covariance": covariance })).unwrap();
        assert_eq!((result.rows, result.training_error), (150, 3.0 / 150.0));
        assert_eq!(result.training_confusion, [[50, 0, 0], [0, 48, 1], [0, 2, 49]]);
    }
    let result = fit(&[iris()], json!({ "divisor": "n-1", "priors": "equal" })).unwrap();
    assert_eq!(result.leave_one_out_error, 4.0 / 150.0);
}

#[test]
fn columns_are_chosen_by_name_or_index_and_priors_by_weight() {
    let options = json!({ "label": 4, "features": ["Petal Width", 0], "priors": [2, "1/2", 1.5] });
    let result = fit(&[iris()], options).unwrap();
    assert_eq!(names(&result, "features"), ["petal width", "sepal length"]);
    let want =
        json!([{ "prior": 0.5, "likelihood": { "mean": [0.246, 5.006] } }, { "prior": 0.125 }, { "prior": 0.375 }]);
    assert_matches(&result.scenario["classes"], &want, &json!({ "abs": 1e-12, "rel": 0 }), "iris");
}

//! Just under each limit, and over it.

use bayes_core::Rng;
use serde_json::json;

use super::*;

fn random_table(classes: usize, features: usize, rows: usize) -> [File; 1] {
    let mut rng = Rng::new(5);
    let row = |row: usize| {
        (0..features).map(|_| format!("{},", rng.normal())).collect::<String>() + &format!("c{}\n", row % classes)
    };
    [file("a.csv", &(0..rows).map(row).collect::<String>())]
}

#[test]
fn classes_and_features_are_limited() {
    let largest = fit(&random_table(32, 64, 320), json!({ "covariance": "shared" })).unwrap();
    assert!(largest.scenario.to_string().len() < 4 << 20);
    assert!(refusal(&random_table(33, 2, 330), Value::Null).contains("limit of 32"));
    assert!(refusal(&random_table(2, 65, 200), Value::Null).contains("limit is 64"));
    assert!(refusal(&[file("a.csv", &"1,".repeat(20_000))], Value::Null).contains("16,384 columns"));
}

#[test]
fn rows_and_bytes_are_limited_over_all_files() {
    let half = file("a.csv", &("x,g\n".to_string() + &"1,a\n3,a\n".repeat(500_000)));
    assert_eq!(fit(&[half.clone(), half.clone()], Value::Null).unwrap().rows, 2_000_000);
    assert!(refusal(&[half.clone(), half, file("b.csv", "1,a")], Value::Null).contains("2 million rows"));
    assert!(refusal(&[file("a.csv", &"1\r".repeat(30_000_000))], Value::Null).contains("2 million rows"));
    let large = File { name: "a.csv".into(), bytes: vec![0; 51 << 20] };
    assert!(refusal(&[large.clone(), large], Value::Null).contains("100 MB"));
}

#[test]
fn a_large_sample_is_thinned_for_drawing_only() {
    let result = fit(&random_table(2, 4, 40_000), Value::Null).unwrap();
    let labels = result.scenario["samples"]["labels"].as_array().unwrap();
    assert_eq!(result.rows, 40_000);
    assert_eq!(2 * labels.iter().filter(|&label| label == 0).count(), labels.len());
    assert!(result.notes.last().unwrap().contains(&format!("draws {} of the 40000 rows", labels.len())));
    assert!(serde_json::to_string_pretty(&result.scenario).unwrap().len() < 4 << 20);
}

//! `bullcow review`.

use serde_json::Value;

use crate::common::Home;

/// Checks that `figure` is `expected` when it is rounded to four decimal places.
#[track_caller]
fn assert_near(figure: &Value, expected: f64) {
    let error = (figure.as_f64().unwrap() - expected).abs();
    assert!(error < 5e-5, "{figure} is not {expected}");
}

#[test]
fn gives_the_worked_figures() {
    let report = Home::new().json("review 5234 0123 5346 5431 5234");
    assert_near(&report["par"], 5.2131);
    let turn = &report["turns"][1];
    assert_near(&turn["mistake"], 0.0397);
    assert_near(&turn["luck"], 0.6469);
    assert_eq!(turn["guess"], "5346");
    assert_eq!(turn["left"], 49);
    assert_eq!(turn["best"], "1245");
    assert_eq!(turn["exact"], true);
}

//! What a trace records of a local search.

use crate::orchard::Orchard;
use search_core::check::Checker;
use search_core::local::{self, Local};
use search_core::{Settings, subset};
use search_trace::Trace;
use serde_json::Value;

/// The data of each picture in the page.
fn pictures(trace: &Trace<'_>) -> Vec<Value> {
    let html = trace.html("");
    let starts = html.split("<script type=\"application/json\">").skip(1);
    let texts = starts.map(|rest| rest.split_once("</script>").unwrap().0);
    texts
        .map(|text| serde_json::from_str(text).unwrap())
        .collect()
}

fn column(picture: &Value, name: &str) -> Vec<f64> {
    let moments = picture["moments"].as_array().unwrap();
    moments
        .iter()
        .map(|moment| moment[name].as_f64().unwrap())
        .collect()
}

/// Counts up from 0, by one at each step. The score is the count.
fn counter(drawing: impl Fn(&u32) -> String) -> impl Local<State = u32, Score = u32> {
    local::from_fn(|_| 0, |_, _| Some(()), |count, ()| *count += 1)
        .maximize(|&count| count)
        .with_drawing(drawing)
}

#[test]
fn the_text_has_a_table_and_the_last_state() {
    let model = counter(|count| format!("at\t{count}\nso far"));
    let mut trace = Trace::new();
    _ = local::search(&model)
        .steps(1500)
        .observer(&mut trace)
        .walk(0.25);
    let lines = [
        " step  score  best  temperature",
        "  500    500   500         0.25",
        "1,000   1000  1000         0.25",
        "1,500   1500  1500         0.25",
        "at 1500",
        "so far",
        "1,500 steps; finished",
    ];
    assert_eq!(trace.text().lines().collect::<Vec<_>>(), lines);
    assert!(trace.dot().contains("Best score seen: 1500."));
}

#[test]
fn annealing_beats_climbing_in_the_orchard_as_the_course_says() {
    let mut trace = Trace::new();
    let search = local::search(&Orchard).steps(100_000);
    let climbed = search.observer(&mut trace).climb().so_far();
    let search = local::search(&Orchard).steps(100_000);
    let annealed = search.observer(&mut trace).anneal().so_far();
    let [climbed, annealed] = [climbed, annealed].map(|best| f64::from(*best.score()));
    assert!(annealed < climbed, "{annealed} against {climbed}");

    let [climbing, annealing] = &pictures(&trace)[..] else {
        panic!("each run has one picture");
    };
    assert_eq!(column(climbing, "best").last(), Some(&climbed));
    assert_eq!(column(annealing, "best").last(), Some(&annealed));
    assert_eq!(climbing["rivals"][0]["best"], annealed);
    assert_eq!(annealing["rivals"][0]["best"], climbed);
    assert_eq!(climbing["range"], annealing["range"]);
}

#[test]
fn the_orchard_tells_its_changes_truly() {
    Checker::new().local(&Orchard).unwrap();
}

#[test]
fn the_best_score_carries_over_from_round_to_round() {
    let model = counter(|_| String::new());
    let mut trace = Trace::new();
    _ = local::search(&model)
        .steps(6)
        .rounds(2)
        .observer(&mut trace)
        .climb();
    let picture = &pictures(&trace)[0];
    assert_eq!(column(picture, "score"), [1.0, 2.0, 3.0, 1.0, 2.0, 3.0]);
    assert_eq!(column(picture, "best"), [1.0, 2.0, 3.0, 3.0, 3.0, 3.0]);
    assert!(trace.text().contains("6 steps in 2 rounds"));
}

#[test]
fn thousands_of_walks_make_one_small_even_curve() {
    for (width, fewest) in [(1, 200), (7000, 28)] {
        let model = counter(|count| count.to_string() + &" ".repeat(width));
        let mut trace = Trace::new();
        let mut settings = Settings::new().observer(&mut trace);
        let mut count = 0;
        for _ in 0..3000 {
            let search = local::search(&model).settings(&mut settings);
            count = search.start_from(count).steps(7).walk(1.0).so_far();
        }
        drop(settings);
        assert!(trace.text().ends_with("21,000 steps in 3,000 walks\n"));
        assert!(trace.html("").len() < 600_000);

        let [picture] = &pictures(&trace)[..] else {
            panic!("the walks share a picture");
        };
        let steps = column(picture, "steps");
        assert!((fewest..=400).contains(&steps.len()), "{}", steps.len());
        assert_eq!([steps[0], steps[steps.len() - 1]], [7.0, 21_000.0]);
        let longest_gap = 21_000.0 / fewest as f64;
        assert!(
            steps
                .windows(2)
                .all(|pair| pair[1] - pair[0] <= longest_gap)
        );
        assert_eq!(column(picture, "score"), steps);
        for moment in picture["moments"].as_array().unwrap() {
            let drawing = moment["drawing"].as_str().unwrap();
            assert_eq!(drawing.trim(), moment["steps"].to_string());
        }
    }
}

#[test]
fn a_note_or_another_kind_of_search_ends_a_series_of_walks() {
    let model = counter(|_| String::new());
    let walk = |settings: &mut Settings<'_>| {
        _ = local::search(&model).settings(settings).steps(2).walk(1.0);
    };
    let totals = |between: &dyn Fn(&mut Settings<'_>)| {
        let mut trace = Trace::new();
        let mut settings = Settings::new().observer(&mut trace);
        walk(&mut settings);
        between(&mut settings);
        walk(&mut settings);
        drop(settings);
        trace.text().matches("2 steps; finished").count()
    };
    let sets = subset::from_fn(1, |_: &u32| true);
    assert_eq!(totals(&|_| ()), 0);
    assert_eq!(totals(&|settings| settings.note("Again.")), 2);
    assert_eq!(
        totals(&|settings| _ = subset::search(&sets).settings(settings).count()),
        2
    );
    assert_eq!(
        totals(&|settings| _ = local::search(&model).settings(settings).steps(5).climb()),
        2
    );
}

#[test]
fn a_drawing_stays_text() {
    let model = counter(|_| "</script><b>".to_owned());
    let mut trace = Trace::new();
    _ = local::search(&model).steps(1).observer(&mut trace).climb();
    assert_eq!(pictures(&trace)[0]["moments"][0]["drawing"], "</script><b>");
}

//! Files as people save them give the same instance. Wrong ones name the line and the cause.

use problems::input::{self, InputError};
use problems::{fire, gerrymandering, teaching};
use std::fmt::Debug;
use std::io::Read;

/// The ways in which editors and systems save one text.
fn as_saved(clean: &str) -> Vec<Vec<u8>> {
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replacen('\n', "\r\n", 2),
        format!("\u{feff}{clean}"),
        clean.replace('\n', " \t\n"),
        clean.replace('\n', "\n\n  "),
        clean.replace(' ', "\t"),
        clean.trim_end().to_owned(),
        format!("\n\n{clean}\n\n"),
    ];
    let mut files = texts.map(String::into_bytes).to_vec();
    let from_notepad = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = from_notepad.encode_utf16().flat_map(u16::to_le_bytes);
    files.push(utf16.collect());
    files
}

/// However `clean` is saved, and for each of the `others`, the instance is the same.
fn assert_same<T: Debug>(parse: fn(&str) -> Result<T, InputError>, clean: &str, others: &[String]) {
    let expected = format!("{:?}", parse(clean).unwrap());
    let mut files = as_saved(clean);
    files.extend(others.iter().cloned().map(String::into_bytes));
    for bytes in files {
        let instance = input::read(&bytes[..], parse).unwrap();
        assert_eq!(
            format!("{instance:?}"),
            expected,
            "{}",
            bytes.escape_ascii()
        );
    }
}

/// Each case is a text, and how its error begins.
fn assert_refused<T: Debug>(parse: fn(&str) -> Result<T, InputError>, cases: &[(&str, &str)]) {
    for (text, message) in cases {
        let error = parse(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error:?}");
    }
}

fn words(text: &str) -> Result<teaching::Instance, InputError> {
    teaching::Instance::parse_words(text, 3)
}

fn graph(text: &str) -> Result<gerrymandering::Instance, InputError> {
    gerrymandering::Instance::parse_graph(text, None)
}

const LINKS: &str = r#"{"nodes": [
{"id": 1, "population": 5, "area": 1.5},
{"id": "b", "population": 7}],
"links": [{"source": 1, "target": "b"}]}
"#;

#[test]
fn saved_files_equal_clean_ones() {
    let pasted = |text: &str| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n");
    let text = include_str!("../../samples/teaching.txt");
    assert_same(
        teaching::Instance::parse,
        text,
        &[pasted(text), text.to_uppercase()],
    );
    let text = include_str!("../../samples/gerrymandering.txt");
    assert_same(
        gerrymandering::Instance::parse,
        text,
        &[pasted(text), text.replace('\n', " ")],
    );
    let text = include_str!("../../samples/fire.txt");
    assert_same(
        fire::Instance::parse,
        text,
        &[pasted(text), text.to_lowercase(), text.replace('#', "# ")],
    );
    assert_same(
        words,
        "café\n한\nit's\n",
        &["CAFE\u{301}\n\u{1112}\u{1161}\u{11ab}\ncafé\nIt's\n".to_owned()],
    );
    let adjacency = LINKS.replace(
        r#""links": [{"source": 1, "target": "b"}]"#,
        r#""adjacency": [[{"id": "b"}], [{"id": 1}]]"#,
    );
    let changes = [
        ("links", "edges"),
        ("5,", "5.0,"),
        ("5,", "\"5\","),
        ("1.5", "NaN"),
        ("1.5", "-Infinity"),
        ("\"source\": 1", "\"source\": 1.0"),
    ];
    let mut others = changes.map(|(from, to)| LINKS.replace(from, to)).to_vec();
    others.push(adjacency);
    assert_same(graph, LINKS, &others);
}

#[test]
fn marks_are_letters_and_other_characters_are_free() {
    let class = words("कि\nक-क 1\nकु\n").unwrap();
    let lesson = teaching::solve(&class, problems::Options::new())
        .so_far()
        .unwrap();
    assert_eq!(
        (lesson.word_count(), lesson.letters()),
        (3, &['क', 'ि', 'ु'][..])
    );
}

#[test]
fn nan_inside_a_string_stays() {
    let map = graph(&LINKS.replace("\"area\": 1.5", r#""name": "a \" NaN", "x": NaN"#)).unwrap();
    assert_eq!(
        map.graph().node_weights().next().unwrap().name(),
        Some("a \" NaN")
    );
}

#[test]
fn wrong_teaching_input_is_named() {
    assert_refused(
        teaching::Instance::parse,
        &[
            ("", "line 1: the input is empty"),
            (
                "2 5\nab\n",
                "line 2: the input ends here, before word 2 of 2",
            ),
            ("1 5\nab\n\ncd\n", "line 4: \"cd\" is left over"),
            ("1 -5\nab\n", "line 1: the number of letters must be from 0"),
            (
                "1000000000 5\n",
                "line 1: the number of words must be from 0 to 5000000",
            ),
        ],
    );
    assert_refused(
        words,
        &[
            (" \n", "line 1: the input is empty"),
            ("a\nb\0\n", "line 2: \"b\\0\" has a control character"),
        ],
    );
}

#[test]
fn wrong_fire_input_is_named() {
    assert_refused(
        fire::Instance::parse,
        &[
            (
                "2 2\nJ.\n",
                "line 2: the input ends here, before row 2 of 2",
            ),
            ("1 2\nJ.\n..\n", "line 3: \"..\" is left over"),
            (
                "2 2\r\nJ.\r\n...\r\n",
                "line 3: this row has 3 cells, but the header says 2",
            ),
            ("1 2\nJé\n", "line 2: unknown symbol 'é' in column 2"),
            ("1 2\n.F\n", "line 2: the grid ends here, and has no J"),
            (
                "2 2\nJ.\n.j\n",
                "line 3: a second J; the first is on line 2",
            ),
            (
                "1000000000 5\n",
                "line 1: the number of rows must be from 1 to 10000",
            ),
            ("J.\n", "line 1: expected the number of rows"),
        ],
    );
}

#[test]
fn wrong_maps_are_named() {
    assert_refused(
        gerrymandering::Instance::parse,
        &[
            (
                "2\n1 1\n1 3\n1 1\n",
                "line 3: a neighbour of district 1 must be from 1 to 2, but is 3",
            ),
            (
                "2\n1 1\n0\n1 1\n",
                "line 4: district 2 lists 1 as a neighbour, but 1 does not list 2",
            ),
            (
                "2\n1 -1\n0\n0\n",
                "line 2: the population of district 2 must be from 0",
            ),
            (
                "2\n9223372036854775807 1\n0\n0\n",
                "line 2: the total population overflows",
            ),
            (
                "2\n1 1\n2 2\n1 1\n",
                "line 4: the input ends here, before a neighbour of district 2 (line 3 says 2 neighbours and lists 1)",
            ),
            (
                "100001\n",
                "line 1: the number of districts must be from 1 to 100000",
            ),
        ],
    );
    let changed = |from: &str, to: &str| LINKS.replace(from, to);
    assert_refused(
        graph,
        &[
            (&LINKS[..60], "line 3: this is not valid JSON"),
            (&"[".repeat(100_000), "line 1: this is not valid JSON"),
            (
                &("[".repeat(100_000) + &"]".repeat(100_000)),
                "line 1: the graph must be an object",
            ),
            (
                &changed("population", "pop"),
                "line 2: no node has \"population\" or \"TOTPOP\" or \"P0010001\"; name the population among the numeric attributes: pop, area",
            ),
            (
                &changed(", \"population\": 7", ""),
                "line 3: node \"b\" has no \"population\"",
            ),
            (
                &changed("7", "NaN"),
                "line 3: the \"population\" of node \"b\" must be a number from 0",
            ),
            (
                &changed("7", "-7"),
                "line 3: the \"population\" of node \"b\" must be a number from 0",
            ),
            (
                &changed("\"id\": \"b\"", "\"id\": 1"),
                "line 3: two nodes have the id \"1\"",
            ),
            (
                &changed("\"source\": 1", "\"source\": 2"),
                "line 4: an edge leads to \"2\", which is not a node",
            ),
            (
                &changed("\"links\"", "\"directed\": true, \"links\""),
                "line 4: node \"1\" has \"b\" as a neighbour, but",
            ),
            (
                &changed("\"links\"", "\"edges\": [], \"links\""),
                "line 1: the graph must have exactly one of",
            ),
        ],
    );
}

#[test]
fn bytes_that_are_not_text_or_never_end_are_refused() {
    let latin1 = input::read(&b"ab\ncaf\xe9\n"[..], words).unwrap_err();
    assert!(latin1.to_string().starts_with("line 2: this is not UTF-8"));

    let endless = input::read(b"a".chain(std::io::repeat(b'\n')), words);
    assert!(matches!(endless, Err(InputError::TooLarge)));
}

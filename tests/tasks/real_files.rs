//! Dictionaries, tables and graphs as other programs write them.

use itertools::Itertools;
use problems::gerrymandering::GraphReader;
use problems::input::Encoding;
use problems::teaching::{self, WordReader};
use problems::{Options, fire};

/// The words between bars, and the notes on lines.
fn words(text: &str, column: usize) -> Result<(String, String), String> {
    let reader = match column.try_into() {
        Ok(column) => WordReader::new().column(column),
        Err(_) => WordReader::new(),
    };
    let (class, notes) = reader.parse(text, 2).map_err(|error| error.to_string())?;
    Ok((class.words().join("|"), notes.iter().join("\n")))
}

#[test]
fn a_word_ends_where_its_flags_or_its_columns_begin() {
    for (text, column, expected) in [
        (
            "3\n\tMade by a tool\non/XY\nno\tpo:det\n1/n\n2\n",
            0,
            "on|no|1",
        ),
        (
            "2 # words\nwent st:go\nice cream po:noun is:sg\n",
            0,
            "went|ice cream",
        ),
        (
            "3\t#\nkm\\/h/XY po:unit\nand\\/or\non/X\\/\n",
            0,
            "km/h|and/or|on",
        ),
        ("note to:self\n", 0, "note to:self"),
        ("on\tADP\t9\n\tX\t8\nno\tDET\t7\n", 0, "on|no"),
        ("\ton\n no \n", 0, "on|no"),
        (
            "on 912\nice cream 3 0.5%\nmp3\nnan\nto infinity\n",
            0,
            "on|ice cream|mp3|nan|to infinity",
        ),
        ("word,count\n\"ice cream\",4\non,2\n", 0, "ice cream|on"),
        ("on;1,5\nno;0,5\n", 0, "on|no"),
        ("rank\tword\n1\tice cream\n\tno\n", 2, "ice cream|no"),
        ("\"1,000\",on\n2,no/X\n", 2, "on|no"),
        ("1,5;on\n0,5;no\n", 2, "on|no"),
        ("  12 on\n   3 no\n---\n", 2, "on|no"),
    ] {
        assert_eq!(words(text, column).unwrap().0, expected, "{text:?}");
    }
    assert!(
        words("1\ton\n2\tno\n", 0)
            .unwrap_err()
            .contains("another column")
    );
    assert_eq!(
        words("a,b\nc\n", 2).unwrap_err(),
        "line 2: \"c\" has no column 2"
    );
}

#[test]
fn each_choice_is_told_once() {
    assert_eq!(words("on\n no\n", 0).unwrap().1, "");
    let notes = [
        "a line with no word is skipped: line 1, \"3\"",
        "only the word is read from a line (2 times): first line 2, \"on\" for \"on/X\"",
        "a repeated word counts once: line 4, \"ON\"",
    ];
    assert_eq!(words("3\non/X\nno/Y\nON\n", 0).unwrap().1, notes.join("\n"));
}

#[test]
fn letter_case_makes_no_difference_and_words_keep_their_spelling() {
    for (text, readable) in [
        ("ΩΣ\nσως\nωσ\n", "ως|σως"),
        ("İL\nli\nI\u{307}li\ni\u{307}l\n", "il|li|ili"),
        ("ſo\nSOS\n", "ſo|sos"),
        ("ας\nας ας\nαβ\nαββ\nββα\nκς\n", "αβ|αββ|ββα"),
    ] {
        let class = teaching::Instance::parse_words(text, 2).unwrap();
        for options in crate::both_methods() {
            let lesson = teaching::solve(&class, options)
                .finished()
                .unwrap()
                .unwrap();
            assert_eq!(lesson.words(&class).join("|"), readable);
            assert_eq!(lesson.word_count(), readable.split('|').count());
        }
    }
    let class = teaching::Instance::new(["σ"], 1)
        .unwrap()
        .require("ςΣ")
        .unwrap();
    assert_eq!(
        teaching::solve(&class, Options::new())
            .so_far()
            .unwrap()
            .word_count(),
        1
    );
}

#[test]
fn other_encodings_are_read_by_name() {
    let read = |label: &str, bytes: &[u8]| {
        let encoding: Encoding = label.parse().unwrap();
        encoding
            .read(bytes, |text| Ok(text.to_owned()))
            .map_err(|error| error.to_string())
    };
    assert_eq!(read("Latin-1", b"\xe9t\xe9").unwrap(), "été");
    assert_eq!(read("windows-1252", b"\x9cuf").unwrap(), "œuf");
    assert_eq!(read("EUC-KR", b"\xb0\xa1").unwrap(), "가");
    assert!(
        read("euc-kr", b"a\n\xb0")
            .unwrap_err()
            .starts_with("line 2: this is not EUC-KR")
    );
    assert!("klingon".parse::<Encoding>().is_err());
}

/// Each node as `id:population`, then each border by positions; and the notes.
fn graph(nodes: &str, edges: &str, id: &str) -> Result<(String, String), String> {
    let text = format!("{{\"nodes\": [{nodes}], {edges}}}").replace('\'', "\"");
    let reader = GraphReader::new().population("p").id(id);
    let (map, notes) = reader.parse(&text).map_err(|error| error.to_string())?;
    let nodes = map
        .graph()
        .node_weights()
        .map(|node| format!("{}:{}", node.id(), node.population()));
    let borders = map.graph().raw_edges().iter();
    let borders =
        borders.map(|edge| format!("{}-{}", edge.source().index(), edge.target().index()));
    Ok((nodes.chain(borders).join(" "), notes.iter().join("\n")))
}

#[test]
fn fractions_are_rounded_halves_up() {
    let nodes = "{'id': 0, 'p': 2.5}, {'id': 1, 'p': 3.0000000000000004}, {'id': 2, 'p': '0.25'}, {'id': 3, 'p': 7.0}";
    let (map, notes) = graph(nodes, "'edges': []", "id").unwrap();
    assert_eq!(map, "0:3 1:3 2:0 3:7");
    assert_eq!(
        notes,
        "3 populations were rounded to whole numbers; the total moved by +0.25"
    );
}

#[test]
fn any_attribute_can_be_the_id_and_the_message_lists_those_that_fit() {
    let nodes = "{'fips': '07', 'name': 'Ash', 'p': 1}, {'fips': '09', 'name': 'Elm', 'p': 2}";
    for edges in [
        "'edges': [{'source': '07', 'target': '09'}]",
        "'adjacency': [[{'fips': '09'}], [{'fips': '07'}]]",
    ] {
        assert_eq!(graph(nodes, edges, "fips").unwrap().0, "07:1 09:2 0-1");
        assert!(
            graph(nodes, edges, "id")
                .unwrap_err()
                .ends_with("fit the edges: fips")
        );
    }
}

#[test]
fn tuple_ids_are_compared_by_value() {
    let nodes = "{'id': ['a b', 1], 'p': 1}, {'id': [\n 'ab',\n 1\n], 'p': 2}";
    let edges = "'edges': [{'source': ['a b',1.0], 'target': ['\\u0061b', 1]}]";
    assert_eq!(
        graph(nodes, edges, "id").unwrap().0,
        r#"["a b", 1]:1 ["ab",1]:2 0-1"#
    );
}

#[test]
fn links_are_ids_if_they_fit_and_else_positions() {
    let link = "'links': [{'source': 0, 'target': 1}]";
    let nodes = |ids: [u8; 3]| ids.map(|id| format!("{{'id': {id}, 'p': 1}}")).join(",");
    let (map, notes) = graph(&nodes([7, 0, 9]), link, "id").unwrap();
    assert!(map.ends_with("0-1") && notes.ends_with("read as positions"));
    let (map, notes) = graph(&nodes([2, 0, 1]), link, "id").unwrap();
    assert!(map.ends_with("1-2") && notes.ends_with("read as ids"));
    assert_eq!(graph(&nodes([0, 1, 2]), link, "id").unwrap().1, "");
}

#[test]
fn a_count_of_cases_is_told_from_a_size_on_two_lines() {
    let cases = |text| fire::Instance::parse_cases(text).map(|mazes| mazes.len());
    assert_eq!(cases("2\r\n1 2\r\nJF\r\n\r\n1 1\r\nJ").unwrap(), 2);
    assert_eq!(cases("1\n1 2\nJF").unwrap(), 1);
    assert_eq!(cases("1\n2\nJF").unwrap(), 1);
    let refusal = |text| cases(text).unwrap_err().to_string();
    assert_eq!(
        refusal("2\n1 1\nJ"),
        "line 3: the input ends here, before case 2 of 2"
    );
    assert!(refusal("1\n1 1\nJ\n1 1\nJ").starts_with("line 4: \"1\" is left over"));
}

#[test]
fn attributes_may_lie_under_data() {
    // The node with id 1 was removed, so only the ids give the right border.
    let json = r#"{"nodes": [{"id": 0, "data": {"code": "2", "TOTPOP": "4", "name": "Ash"}},
                             {"id": 2, "data": {"code": "0", "TOTPOP": "6", "id": "x"}},
                             {"id": 3, "data": {"code": "3", "TOTPOP": "9"}}],
                   "links": [{"source": 2, "target": 3, "id": 0, "data": null}]}"#;
    for (reader, labels) in [
        (GraphReader::new(), "Ash 2 3"),
        (GraphReader::new().id("code"), "Ash 0 3"),
    ] {
        let (map, _) = reader.parse(json).unwrap();
        let mut units = map.graph().node_weights().map(|unit| unit.label());
        assert_eq!((map.population(), &*units.join(" ")), (19, labels));
        assert!(map.graph().contains_edge(1.into(), 2.into()));
    }
    let error = GraphReader::new()
        .population("VAP")
        .parse(json)
        .unwrap_err();
    assert!(error.to_string().contains("code, TOTPOP"), "{error}");
}

//! `searchlab teaching`.

use crate::args::Teaching;
use crate::failure::Failure;
use crate::job::Job;
use crate::output::{Found, Witness};
use itertools::Itertools;
use problems::teaching::{self, Instance, Lesson};
use search_trace::{Page, Trace};
use serde::Serialize;
use std::io::{self, Write};

/// How many words `--explain` shows.
const SAMPLE: usize = 20;

pub fn run(task: &Teaching, job: &Job<'_>) -> Result<(), Failure> {
    let class: Instance = match (&task.words, task.letters) {
        (Some(words), Some(letters)) => {
            job.read(Some(words), |text| Instance::parse_words(text, letters))?
        }
        _ => job.read(task.file.as_deref(), Instance::parse)?,
    };
    let required: &str = task.require.as_deref().unwrap_or("");
    let class: Instance = class
        .require(required)
        .map_err(|error| Failure::Usage(format!("--require: {error}")))?;

    let mut trace: Trace<'_> = Trace::new();
    let (lesson, stop, stats) = teaching::solve(&class, job.options(&mut trace)).into_parts();
    crate::watchdog::stand_down();
    let witness = lesson.as_ref().filter(|_| job.wants_witness());
    let found: Found<'_, Letters<'_>> = Found {
        answer: lesson.as_ref().map(|lesson| lesson.word_count() as u128),
        otherwise: "0",
        witness: witness.map(|lesson| Letters {
            letters: lesson.letters(),
            words: lesson.words(&class).collect(),
        }),
        stop,
        stats: &stats,
        leaner: "",
    };
    found.deliver(job, || {
        let (all, letters): (usize, usize) = (class.words().len(), class.letter_count());
        let page: Page = found.page(
            "Teaching",
            |words| format!("{words} of {all} words can be read with {letters} letters"),
            "",
        );
        lesson
            .iter()
            .fold(page, |page, lesson| show_lesson(page, &class, lesson))
            .trace("The search", &trace)
    })
}

fn show_lesson(page: Page, class: &Instance, lesson: &Lesson) -> Page {
    let remark = |letter: &char| {
        if class.required().contains(letter) {
            "required"
        } else {
            ""
        }
    };
    page.tags(
        "Letters to teach",
        lesson
            .letters()
            .iter()
            .map(|letter| (letter.to_string(), remark(letter))),
    )
    .tags(
        "Words that they unlock",
        lesson.words(class).map(|word| (word, "")),
    )
    .tags(
        "Words one letter away",
        lesson
            .near_misses(class)
            .map(|(word, letter)| (word, format!("+{letter}"))),
    )
}

#[derive(Serialize)]
struct Letters<'a> {
    letters: &'a [char],
    words: Vec<&'a str>,
}

impl Witness for Letters<'_> {
    fn explain(&self, out: &mut dyn Write) -> io::Result<()> {
        // Spread over the list, since the first words of a sorted one all look alike.
        let (count, shown): (usize, usize) = (self.words.len(), self.words.len().min(SAMPLE));
        let sample = (0..shown).map(|at| self.words[at * count / shown]);
        let more: String = if count > shown {
            format!(" (and {} more)", count - shown)
        } else {
            String::new()
        };
        writeln!(
            out,
            "letters: {}\nwords: {}{more}",
            self.letters.iter().format(" "),
            sample.format(", ")
        )
    }
}

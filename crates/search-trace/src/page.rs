//! One HTML file with its scripts, styles and data inside.

use crate::grid::Arrivals;
use crate::label::{LABEL, escape_html, grouped, shorten};
use crate::network::Network;
use crate::recording::Backdrop;
use crate::trace::Trace;
use crate::views::{self, View};
use search_core::bfs::{Cell, Grid};
use serde_json::json;
use std::fmt::Display;

const STYLE: &str = include_str!("../page/page.css");
const SCRIPTS: [&str; 8] = [
    include_str!("../page/elements.js"),
    include_str!("../page/player.js"),
    include_str!("../page/layout.js"),
    include_str!("../page/tree.js"),
    include_str!("../page/network.js"),
    include_str!("../page/grid.js"),
    include_str!("../page/levels.js"),
    include_str!("../page/main.js"),
];
const MOST_TAGS: usize = 1000;
const MOST_BARS: usize = 1000;
const MOST_CHASE_BYTES: usize = 4_400_000;

/// A report: an answer, pictures of the instance, and the search, in the order added.
/// All text is shown as text, whatever it holds.
///
/// ```
/// use search_trace::Page;
///
/// let html = Page::new("Fruit")
///     .answer("2 < 3")
///     .tags("Picked", [("fig", "12 g"), ("kiwi", "")])
///     .html();
/// assert!(html.contains("2 &lt; 3") && html.contains("kiwi"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Page {
    title: String,
    body: String,
}

impl Page {
    /// A page with nothing but its title.
    pub fn new(title: &str) -> Self {
        Self {
            title: escape_html(title),
            body: String::new(),
        }
    }

    /// Adds the answer, in large type.
    pub fn answer(self, text: &str) -> Self {
        self.element("p", "answer", text)
    }

    /// Adds a paragraph.
    pub fn paragraph(self, text: &str) -> Self {
        self.element("p", "", text)
    }

    /// Adds a list of short texts, each with a note that may be empty. Past the first 1,000, they
    /// are only counted.
    pub fn tags(
        self,
        heading: &str,
        tags: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Self {
        let mut tags = tags.into_iter();
        let mut items = String::new();
        for (text, note) in tags.by_ref().take(MOST_TAGS) {
            push_tag(&mut items, text.as_ref(), note.as_ref());
        }
        self.tag_list(heading, &items, tags.count())
    }

    /// Adds a bar chart of `rows`, each a name and a number. `columns` are the headings of those two.
    /// Past the first 1,000, rows are only counted.
    ///
    /// ```
    /// use search_trace::Page;
    ///
    /// let html = Page::new("Dice").bars("Sums", ["Sum", "Throws"], [(2, 1), (7, 6000)]).html();
    /// assert!(html.contains("6,000"));
    /// ```
    pub fn bars(
        mut self,
        heading: &str,
        columns: [&str; 2],
        rows: impl IntoIterator<Item = (impl Display, u128)>,
    ) -> Self {
        let mut rows = rows.into_iter();
        let shown: Vec<_> = rows.by_ref().take(MOST_BARS).collect();
        let most = shown.iter().map(|row| row.1).fold(1, u128::max);
        let [names, numbers] = columns.map(escape_html);
        self = self.element("h2", "", heading);
        self.body += &format!("<table class=\"chart\"><tr><th>{names}<th>{numbers}<td>\n");
        for (name, number) in shown {
            let name = escape_html(&shorten(name, LABEL));
            let width = 100.0 * number as f64 / most as f64;
            self.body += &format!(
                "<tr><td>{name}<td>{}<td class=\"bars\">\
                 <span class=\"kept\" style=\"width: {width:.2}%\"></span>\n",
                grouped(number)
            );
        }
        self.body += "</table>\n";
        match rows.count() {
            0 => self,
            more => self.note(&format!("{} more are left out.", grouped(more as u64))),
        }
    }

    /// Adds a picture of `network`. `groups` names its groups for the legend.
    pub fn network(self, heading: &str, network: &Network, groups: &[&str]) -> Self {
        let data = json!({
            "view": "network",
            "network": network.data(),
            "groups": groups,
            "layered": false,
        });
        self.element("h2", "", heading)
            .view((data, network.left_out()))
    }

    /// Adds each run of `trace`, with its totals and its nodes per depth.
    pub fn trace(mut self, heading: &str, trace: &Trace<'_>) -> Self {
        self = self.element("h2", "", heading);
        let dropped = trace.runs_dropped;
        if dropped > 0 {
            self = self.note(&format!("{dropped} earlier runs are left out."));
        }
        for (number, run) in (dropped + 1..).zip(&trace.runs) {
            if trace.runs.len() > 1 {
                self = self.element("h3", "", &format!("Run {number}"));
            }
            self = self.element("p", "totals", &run.totals());
            self = self.view(views::of_run(run, &trace.backdrop, trace.runs.len()));
            self = self.view((views::levels(run.stats.levels()), None));
        }
        self
    }

    /// Adds two waves that were recorded apart [on one grid](Trace::on_grid), played together, and
    /// then `route`. Unlike a rival in a race, the hazard also spreads where the runner has been.
    ///
    /// Each comes with its name for the legend, and is the last run of its trace.
    pub fn chase(
        mut self,
        heading: &str,
        runner: (&str, &Trace<'_>),
        hazard: (&str, &Trace<'_>),
        route: &[Cell],
    ) -> Self {
        let (runner_name, runner) = runner;
        let (hazard_name, hazard) = hazard;
        self = self.element("h2", "", heading);
        let Backdrop::Grid(floor, _) = runner.backdrop else {
            return self.note("The waves were not recorded on a grid.");
        };

        let waves = [last_wave(runner, floor), last_wave(hazard, floor)];
        let (mut data, left_out) = views::grid(floor, waves, route, MOST_CHASE_BYTES);
        data["names"] = json!([runner_name, hazard_name]);
        self = self.view((data, left_out));

        for run in &runner.runs {
            self = self.element("p", "totals", &format!("The search: {}", run.totals()));
            self = self.view((views::levels(run.stats.levels()), None));
        }
        self
    }

    /// The whole file.
    pub fn html(&self) -> String {
        let Self { title, body } = self;
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <link rel=\"icon\" href=\"data:,\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n\
             <body>\n<main>\n<h1>{title}</h1>\n{body}<noscript>The pictures need JavaScript.</noscript>\n</main>\n\
             <script>\n{}</script>\n</body>\n</html>\n",
            SCRIPTS.concat()
        )
    }

    fn element(mut self, tag: &str, class: &str, text: &str) -> Self {
        self.body += &format!("<{tag} class=\"{class}\">{}</{tag}>\n", escape_html(text));
        self
    }

    fn note(self, text: &str) -> Self {
        self.element("p", "note", text)
    }

    /// The part of [`tags`](Self::tags) that is not generic, and so is compiled only once.
    fn tag_list(mut self, heading: &str, items: &str, left_out: usize) -> Self {
        self = self.element("h2", "", heading);
        if items.is_empty() {
            return self.note("None.");
        }
        self.body += &format!("<ul class=\"tags\" tabindex=\"0\">{items}</ul>\n");
        if left_out > 0 {
            self = self.note(&format!("{} more are left out.", grouped(left_out as u64)));
        }
        self
    }

    fn view(mut self, (data, left_out): View) -> Self {
        // With no `<` in it, the data cannot end its own element.
        let data = data.to_string().replace('<', "\\u003c");
        self.body +=
            &format!("<figure><script type=\"application/json\">{data}</script></figure>\n");
        match left_out {
            Some(text) => self.note(&text),
            None => self,
        }
    }
}

impl Trace<'_> {
    /// The runs that have ended, as one HTML file that needs no network.
    pub fn html(&self, title: &str) -> String {
        Page::new(title).trace("The search", self).html()
    }
}

fn push_tag(items: &mut String, text: &str, note: &str) {
    let text = escape_html(&shorten(text, LABEL));
    let note = escape_html(&shorten(note, LABEL));
    *items += &format!("<li>{text} <small>{note}</small></li>");
}

/// The wave of the last run of `trace`, if that was recorded on `floor`.
fn last_wave<'t>(trace: &'t Trace<'_>, floor: &Grid) -> Option<&'t Arrivals> {
    match trace.backdrop {
        Backdrop::Grid(grid, _) if grid == floor => trace.runs.last()?.own_wave.as_ref(),
        _ => None,
    }
}

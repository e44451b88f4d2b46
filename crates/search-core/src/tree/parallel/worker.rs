//! What each thread does: take a task, walk it in stretches, and talk to the others in between.

use super::searcher::Searcher;
use super::team::{Assignment, Offer, Team};
use crate::run::{Instant, Run, Stop};
use crate::tree::replay::{TIME_FOR_REPORT, time_slice};
use std::sync::Arc;

/// The most nodes between two looks at the other workers. A beat ends a stretch too.
const LONGEST_STRETCH: u64 = 16_384;
/// Talking copies and replays paths, which is slow on a deep tree or a slow model. So after a
/// talk, a worker walks for this many times as long.
const WALK_PER_TALK: u32 = 10;

/// A worker's place in the team.
pub(super) struct Seat<'t> {
    team: &'t Team,
    number: usize,
    /// The number of the last news that this worker has heard.
    heard: u64,
}

impl<'t> Seat<'t> {
    pub fn new(team: &'t Team) -> Self {
        Self {
            team,
            number: team.join(),
            heard: 0,
        }
    }

    pub fn tell(&self, news: Option<Vec<usize>>) {
        if let Some(path) = news {
            self.team.tell(self.number, path, self.heard);
        }
    }

    pub fn unheard_news(&self) -> Vec<Arc<Vec<usize>>> {
        let news = self.team.news_for(self.number, self.heard);
        news.into_iter().map(|news| news.path).collect()
    }
}

/// Works on the team's tasks until none is left or the run is stopped.
pub(super) fn work(seat: &mut Seat<'_>, searcher: &mut dyn Searcher, run: &mut Run<'_>) {
    let team = seat.team;
    let mut worker = Worker {
        seat,
        searcher,
        offers: Vec::new(),
        next_talk: Instant::now(),
    };
    loop {
        let result = match team.assign(worker.seat.number) {
            Assignment::Work(offer) => worker.do_task(&offer, run),
            Assignment::Wait => worker.wait(run),
            Assignment::Leave => return,
        };
        worker.seat.tell(worker.searcher.take_news());
        if let Err(stop) = result {
            team.halt(Some(stop));
        }
    }
}

struct Worker<'w, 't> {
    seat: &'w mut Seat<'t>,
    searcher: &'w mut dyn Searcher,
    /// The parts of the current task that were given up. The last begins where the walk now ends.
    offers: Vec<Arc<Offer>>,
    next_talk: Instant,
}

impl Worker<'_, '_> {
    fn do_task(&mut self, offer: &Offer, run: &mut Run<'_>) -> Result<(), Stop> {
        let team = self.seat.team;
        let claimed = self.reach_and_claim(offer, run);
        if claimed != Ok(true) {
            if !offer.is_claimed() {
                team.leave_unsearched(&claimed, || offer.task.clone());
            }
            return claimed.map(|_| ());
        }
        let result = self.walk_task(offer, run);
        team.leave_unsearched(&result, || self.searcher.rest());
        result
    }

    fn walk_task(&mut self, offer: &Offer, run: &mut Run<'_>) -> Result<(), Stop> {
        self.offers.clear();
        // Stretches begin short, so that idle workers soon get a part of a new task.
        let mut stretch = 1;
        while !self.searcher.is_answered() && !self.seat.team.is_halted() {
            if !self.searcher.find_next_node(run)? {
                if self.take_back_last_offer() {
                    continue;
                }
                break;
            }
            if Instant::now() >= self.next_talk && !offer.task.is_one_node {
                self.talk(run)?;
                if self.searcher.is_answered() {
                    break;
                }
            }
            let visited = self.visit_stretch(stretch, run)?;
            if !offer.task.is_one_node {
                stretch = LONGEST_STRETCH.min(2 * stretch);
            } else if visited == 1 {
                break;
            }
        }
        Ok(())
    }

    /// Goes to the first node of `offer`. Returns whether the task is now this worker's to walk.
    fn reach_and_claim(&mut self, offer: &Offer, run: &mut Run<'_>) -> Result<bool, Stop> {
        let team = self.seat.team;
        self.hear_news(run)?;
        self.searcher.resume_at(&offer.task.path);
        if self.searcher.is_answered() {
            return Ok(false);
        }
        self.searcher.make_room(offer.task.path.len(), run)?;
        let check = &mut || {
            if offer.is_claimed() || team.is_halted() {
                return Err(Stop::Cancelled);
            }
            run.tick()
        };
        match self.searcher.go_to(&offer.task, check) {
            Ok(()) => Ok(offer.claim()),
            // The giver was faster, and has taken the offer back.
            Err(Stop::Cancelled) if offer.is_claimed() => Ok(false),
            Err(stop) => Err(stop),
        }
    }

    fn take_back_last_offer(&mut self) -> bool {
        match self.offers.pop() {
            Some(offer) if offer.claim() => {
                self.searcher.extend(offer.task.end);
                true
            }
            _ => false,
        }
    }

    /// Visits up to `wanted` nodes from the team's budget, and returns how many it visited.
    fn visit_stretch(&mut self, wanted: u64, run: &mut Run<'_>) -> Result<u64, Stop> {
        let team = self.seat.team;
        let lent = team.lend_nodes(wanted, run)?;
        if lent == 0 {
            std::thread::yield_now();
            return Ok(0);
        }
        let nodes_before = self.searcher.nodes();
        let result = self.searcher.visit_stretch(lent, run);
        let visited = self.searcher.nodes() - nodes_before;
        team.return_nodes(lent, visited);
        result.map(|()| visited)
    }

    /// Exchanges solutions, offers work if somebody is hungry, and reports progress.
    fn talk(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        let team = self.seat.team;
        let started = Instant::now();
        if self.hear_news(run)? {
            self.searcher.resume_at(&self.searcher.rest().path);
        }
        self.seat.tell(self.searcher.take_news());
        if team.is_hungry()
            && let Some(task) = self.searcher.split()
        {
            self.offers.push(team.offer(task));
        }
        if team.is_watched {
            team.update_task(self.seat.number, self.searcher.rest());
        }
        self.next_talk = Instant::now() + started.elapsed() * WALK_PER_TALK;
        self.report(run);
        Ok(())
    }

    /// Takes in the other workers' solutions. Returns whether there were any.
    fn hear_news(&mut self, run: &mut Run<'_>) -> Result<bool, Stop> {
        let all_news = self.seat.team.news_for(self.seat.number, self.seat.heard);
        for news in &all_news {
            self.searcher.hear(&news.path, &mut || run.tick())?;
            self.seat.heard = news.number;
        }
        Ok(!all_news.is_empty())
    }

    fn wait(&mut self, run: &mut Run<'_>) -> Result<(), Stop> {
        run.tick()?;
        self.hear_news(run)?;
        self.report(run);
        Ok(())
    }

    fn report(&self, run: &mut Run<'_>) {
        if !run.report_is_due() {
            return;
        }
        let team = self.seat.team;
        let tasks = team.tasks_left();
        let mut share_left = 0.0;
        if team.first_tasks > 1 {
            // A shard has many tasks, and they count alike.
            share_left = tasks.len() as f64 / team.first_tasks as f64;
        } else {
            let check = &mut time_slice(TIME_FOR_REPORT);
            for offer in tasks {
                let widths = self.searcher.widths_along(&offer.task.path, check);
                share_left += offer.task.share(&widths);
            }
        }
        run.report_share_left(team.nodes_visited(), share_left, self.searcher.best_score());
    }
}

impl Drop for Worker<'_, '_> {
    fn drop(&mut self) {
        // Otherwise the others would wait forever for this worker's task.
        if std::thread::panicking() {
            self.seat.team.halt(None);
        }
    }
}

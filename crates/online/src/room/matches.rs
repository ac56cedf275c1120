//! How a room's matches begin, go on and end, by way of jobs.

use std::time::Duration;

use tanchishe_engine::Game;
use tanchishe_formats::template::Template;
use tanchishe_playback::SavedGame;

use super::contest::{Contest, Person, Progress, Sequel};
use super::job::{Job, JobOutput, Output, Task};
use super::{Mail, Room};
use crate::protocol::Refusal;

pub(super) enum Start {
    Asked,
    /// A job sets the first round up for these people.
    SettingUp(Vec<Person>),
}

impl Room {
    /// Work that the room waits for. It gives no other until it has this one's output, and goes on
    /// answering its members meanwhile.
    pub fn take_job(&mut self) -> Option<Job> {
        if self.has_job_out || self.is_closed {
            return None;
        }
        let job = if let Some((sender, query)) = self.unread_rules.take() {
            self.rules_sender = sender;
            Job::read_rules(query)
        } else if self.start.is_some() {
            self.first_round_job()
        } else {
            self.contest.as_ref()?.job(&mut self.seeds)?
        };
        self.has_job_out = true;
        Some(job)
    }

    pub fn finish_job(&mut self, JobOutput(output): JobOutput, now: Duration) {
        self.has_job_out = false;
        match output {
            Output::Rules(Ok(rules)) => {
                self.rules = rules;
                self.tell_room();
            }
            Output::Rules(Err(_)) => {
                self.start = None;
                self.refuse(self.rules_sender, Refusal::BadRules);
                self.lose(self.rules_sender, now);
            }
            Output::FirstRound(Ok(first)) => self.begin_match(first, now),
            // Rules that were read have a game for any number of people up to their capacity.
            Output::FirstRound(Err(_)) => self.close(Refusal::BadRules),
            Output::Match(output) => {
                if let Some(contest) = &mut self.contest {
                    let progress = contest.finish_job(output, now);
                    self.tell_progress(progress, now);
                }
            }
        }
    }

    /// When the next tick should be played, even if it waits for a job.
    pub fn tick_due(&self) -> Option<Duration> {
        self.contest.as_ref().map(Contest::due)
    }

    /// Runs its jobs on this thread, for a caller that has no other room to keep waiting.
    pub fn run_jobs(&mut self, now: Duration) {
        while let Some(job) = self.take_job() {
            self.finish_job(job.run(), now);
        }
    }

    fn first_round_job(&mut self) -> Job {
        let players = self.next_players();
        let people: Vec<Person> =
            players.map(|member| Person::new(member.token.clone(), member.name.clone())).collect();
        let task = Task::FirstRound {
            rules: self.rules.clone(),
            people: people.len(),
            chance: self.seeds.next_u64(),
        };
        self.start = Some(Start::SettingUp(people));
        Job { lane: self.rules.lane(), task }
    }

    fn begin_match(&mut self, first: (Template, SavedGame), now: Duration) {
        // Everyone may have left while the job ran.
        let Some(Start::SettingUp(people)) =
            self.start.take_if(|start| matches!(start, Start::SettingUp(_)))
        else {
            return;
        };
        self.contest = Some(Contest::new(&self.rules, people, self.rounds_begun + 1, first, now));
        self.was_stopped = false;
        self.give_up_empty_seats();
        self.tell_room();
        self.tell_progress(Progress::NewRound, now);
    }

    pub(super) fn tell_progress(&mut self, progress: Progress, now: Duration) {
        match progress {
            Progress::None => return,
            Progress::Tick(tick) => self.mail.push(Mail { to: self.connections(), message: tick }),
            Progress::Skipped => self.tell_round(None, now),
            Progress::NewRound => {
                self.rounds_begun = self.contest.as_ref().map_or(0, Contest::number);
                self.tell_round(None, now);
            }
        }
        if self.game().is_some_and(Game::is_over) {
            self.finish_round(now);
        }
    }

    fn finish_round(&mut self, now: Duration) {
        let Some(contest) = &mut self.contest else { return };
        self.history.push(contest.round(now));
        let sequel = contest.rest(now);
        if self.is_stopping {
            self.close(Refusal::Stopping);
        } else if sequel != Sequel::NextRound {
            self.contest = None;
            self.was_stopped = sequel == Sequel::Idle;
            self.tell_room();
        }
    }
}

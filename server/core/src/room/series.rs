//! A room's matches: the one that is running or on show, and how many there have been.

use parlor_shared::ids::{MatchNumber, PlayerId};

use super::live_match::{LiveMatch, MatchDisplay};
use super::roster::Member;
use crate::snapshot::StoredStage;
use crate::views::Scoreboard;

pub struct Series {
    stage: Stage,
    started: u32,
}

enum Stage {
    Waiting,
    Playing(Box<LiveMatch>),
    /// Waiting, with the last match's result on show.
    Finished(Box<MatchDisplay>),
    Closed,
}

impl Series {
    pub fn new(started: u32) -> Self {
        Self { stage: Stage::Waiting, started }
    }

    pub fn live(&self) -> Option<&LiveMatch> {
        match &self.stage {
            Stage::Playing(live) => Some(live),
            _ => None,
        }
    }

    pub fn live_mut(&mut self) -> Option<&mut LiveMatch> {
        match &mut self.stage {
            Stage::Playing(live) => Some(live),
            _ => None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.live().is_some()
    }

    /// The running match, if the player has a seat in it.
    pub fn played_by(&self, player: PlayerId) -> Option<&LiveMatch> {
        self.live().filter(|live| live.seat_of(player).is_some())
    }

    /// The last match, while its result is on show.
    pub fn result_mut(&mut self) -> Option<&mut MatchDisplay> {
        match &mut self.stage {
            Stage::Finished(display) => Some(display),
            _ => None,
        }
    }

    /// What is on show of the running match, or of the last.
    pub fn display(&self) -> Option<&MatchDisplay> {
        match &self.stage {
            Stage::Playing(live) => Some(live.display()),
            Stage::Finished(display) => Some(display),
            Stage::Waiting | Stage::Closed => None,
        }
    }

    pub fn scoreboard(&self) -> Option<&Scoreboard> {
        self.display().map(MatchDisplay::scoreboard)
    }

    pub fn started(&self) -> u32 {
        self.started
    }

    pub fn next_number(&self) -> MatchNumber {
        MatchNumber(self.started + 1)
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed)
    }

    /// `None` once the room has closed.
    pub fn stored_stage(&self) -> Option<StoredStage> {
        match self.stage {
            Stage::Waiting => Some(StoredStage::Waiting),
            Stage::Playing(_) => Some(StoredStage::Playing),
            Stage::Finished(_) => Some(StoredStage::Finished),
            Stage::Closed => None,
        }
    }

    pub fn start(&mut self, live: Box<LiveMatch>) {
        self.started += 1;
        self.stage = Stage::Playing(live);
    }

    pub fn finish(&mut self, result: MatchDisplay) {
        self.stage = Stage::Finished(Box::new(result));
    }

    /// Like [`Self::start`], for a match that has its number already.
    pub fn restore_match(&mut self, live: LiveMatch) {
        self.stage = Stage::Playing(Box::new(live));
    }

    /// Drops the running match, or the last one's result. Returns whether there was either.
    pub fn clear(&mut self) -> bool {
        let had_match = self.display().is_some();
        if had_match {
            self.stage = Stage::Waiting;
        }
        had_match
    }

    pub fn close(&mut self) {
        self.stage = Stage::Closed;
    }

    /// Shows the member under the name that they now go by.
    pub fn rename(&mut self, member: &Member) {
        match &mut self.stage {
            Stage::Playing(live) => live.rename(member.id, member.alias().cloned()),
            Stage::Finished(display) => display.rename(member),
            Stage::Waiting | Stage::Closed => {}
        }
    }
}

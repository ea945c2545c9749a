//! Writes the activity log, and keeps its latest lines for the console.

mod recent;

use std::sync::OnceLock;

use parlor_core::activity::Activity;
use parlor_shared::name::Name;

use self::recent::RecentLog;
use super::clock;

/// The lines that the console reads. There is one buffer for the whole process, like standard
/// output.
pub static RECENT: RecentLog = RecentLog::new();

/// Takes the activity's lines, each with its time, in place of `tracing`. Nearly all of a busy
/// server's lines are these.
pub static PRINTER: OnceLock<Printer> = OnceLock::new();

type Printer = Box<dyn Fn(&Activity, u64) + Send + Sync>;

pub trait RecordActivity {
    fn record(self);
}

impl RecordActivity for Activity {
    fn record(self) {
        let at = clock::wall();
        if let Some(print) = PRINTER.get() {
            print(&self, at);
        } else {
            let room = self.room.as_ref().map(tracing::field::display);
            tracing::info!(room, player = self.player.as_ref().map(Name::as_str), "{self}");
        }
        RECENT.add(self, at);
    }
}

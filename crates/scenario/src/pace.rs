//! Which results are too slow to follow a drag. Work that the next edit would drop unfinished is better not begun.

/// How many times running a result may miss its frame before it is postponed.
const MOST_MISSES: usize = 3;

/// Postponed results are tried again in one frame of this many, in case the device was only busy.
const RETRY_FRAMES: usize = 48;

#[derive(Default)]
pub struct Pace {
    /// How many frames the drag has moved for without a rest.
    moving_frames: usize,
    /// A result's name, once for each time running that it has missed its frame.
    misses: Vec<String>,
}

impl Pace {
    pub fn open_frame(&mut self, moving: bool) {
        self.moving_frames = if moving { self.moving_frames + 1 } else { 0 };
    }

    pub fn is_moving(&self) -> bool {
        self.moving_frames > 0
    }

    pub fn postpones(&self, key: &str) -> bool {
        !self.moving_frames.is_multiple_of(RETRY_FRAMES) && self.has_missed_often(key)
    }

    /// Notes whether a result was done within the frame in which it was begun.
    pub fn record(&mut self, key: &str, on_time: bool) {
        if on_time {
            self.misses.retain(|missed| missed != name(key));
        } else if !self.has_missed_often(key) {
            self.misses.push(name(key).into());
        }
    }

    fn has_missed_often(&self, key: &str) -> bool {
        self.misses.iter().filter(|&missed| missed == name(key)).count() == MOST_MISSES
    }
}

/// A key without the numbers at its end.
fn name(key: &str) -> &str {
    key.trim_end_matches(|letter| letter <= '9')
}

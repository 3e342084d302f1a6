//! Which results are too slow to follow a drag. Work that the next edit would drop unfinished is better not begun.

/// How many times running a result may miss its frame before it is postponed.
const MOST_MISSES: usize = 3;

/// Postponed results are tried again in one frame of this many, in case the device was only busy.
const RETRY_FRAMES: usize = 48;

#[derive(Default)]
pub struct Pace {
    /// How many frames the drag has moved for without a rest.
    moving_frames: usize,
    records: Vec<Record>,
}

/// How a result has fared, under its key without the numbers at the end.
struct Record {
    name: String,
    /// How many times running it has missed its frame.
    misses: usize,
    /// How often its work paused when it was last on time.
    pauses: usize,
}

impl Pace {
    pub fn open_frame(&mut self, moving: bool) {
        self.moving_frames = if moving { self.moving_frames + 1 } else { 0 };
    }

    pub fn is_moving(&self) -> bool {
        self.moving_frames > 0
    }

    pub fn postpones(&mut self, key: &str) -> bool {
        !self.moving_frames.is_multiple_of(RETRY_FRAMES) && self.of(key).misses >= MOST_MISSES
    }

    /// Through how many pauses a result's work goes on even if time has run out. It is then the device that has
    /// stalled, and numbers that blink in a drag are worse than a late frame.
    pub fn grace(&mut self, key: &str) -> usize {
        let &mut Record { misses, pauses, .. } = self.of(key);
        if self.is_moving() && misses < MOST_MISSES { 2 * pauses } else { 0 }
    }

    /// Notes how often a result's work paused, or that it was not done within the frame in which it was begun.
    pub fn record(&mut self, key: &str, pauses_on_time: Option<usize>) {
        let (is_moving, record) = (self.is_moving(), self.of(key));
        match pauses_on_time {
            Some(pauses) => (record.misses, record.pauses) = (0, pauses),
            None if is_moving => record.misses += 1,
            // It may have been on time only under a longer allowance, such as that for printing.
            None => (record.misses, record.pauses) = (record.misses + 1, 0),
        }
    }

    fn of(&mut self, key: &str) -> &mut Record {
        let name = key.trim_end_matches(|letter| letter <= '9');
        let index = self.records.iter().position(|record| record.name == name).unwrap_or(self.records.len());
        if index == self.records.len() {
            self.records.push(Record { name: name.into(), misses: 0, pauses: 0 });
        }
        &mut self.records[index]
    }
}

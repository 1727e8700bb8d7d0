//! Reads a replay. Opening it reads only the header and each block's head, and after that one
//! reel is in memory at a time.

use std::collections::VecDeque;
use std::io::{Read, Seek, SeekFrom};

use tallyho_sim::events::Event;
use tallyho_sim::tick::{Tick, ticks};

use crate::before_terms::InferredObjectives;
use crate::blocks::{HEAD_BYTES, Head, SIGNATURE, Sort};
use crate::header::{Layout, known};
use crate::stored_events::Story;
use crate::stored_frames::Motion;
use crate::{End, Header, MAX_GAP_TICKS, MAX_TICKS, Moment, ReplayError, VERSION, columns};

/// So that a seek is quick in any file that is accepted.
const MAX_REEL_TICKS: u32 = ticks(10.0) as u32;

pub struct Replay<R> {
    source: R,
    header: Header,
    layout: Layout,
    /// The story and the motion of each. There is at least one.
    reels: Vec<[Block; 2]>,
    end: End,
    playing: Option<Playing>,
    next_reel: usize,
}

#[derive(Clone, Copy)]
struct Block {
    head: Head,
    body_at: u64,
}

/// A reel that is being decoded.
struct Playing {
    events: VecDeque<(Tick, Event)>,
    frames: Vec<u8>,
    decoded_bytes: usize,
    motion: Motion,
    now: u32,
    last: u32,
    /// Set for a file that has no objectives of its own.
    inferred: Option<InferredObjectives>,
}

/// A reel's recap, and its events.
pub(super) type Told = (Vec<Event>, Vec<(Tick, Event)>);

impl<R: Read + Seek> Replay<R> {
    /// A file that is cut short or damaged opens with what lies before that.
    pub fn open(mut source: R) -> Result<Replay<R>, ReplayError> {
        let mut start = Vec::new();
        source.by_ref().take(SIGNATURE.len() as u64 + 4).read_to_end(&mut start)?;
        if !SIGNATURE.iter().zip(&start).all(|(wanted, found)| wanted == found) {
            return Err(ReplayError::Foreign);
        }
        let version = start.get(SIGNATURE.len()..).and_then(|rest| rest.try_into().ok());
        known("format", u32::from_le_bytes(version.ok_or(ReplayError::Empty)?), VERSION)?;

        let length = source.seek(SeekFrom::End(0))?;
        let mut walk = Walk { source: &mut source, at: start.len() as u64, length };
        let header = match walk.next()? {
            Ok(block) if block.head.sort == Sort::Header => block.inflate(walk.source)?,
            Err(End::CutShort) => return Err(ReplayError::Empty),
            _ => None,
        };
        let (header, layout) = Header::decode(&header.ok_or(ReplayError::DamagedHeader)?)?;
        match walk.reels()? {
            (reels, End::CutShort) if reels.is_empty() => Err(ReplayError::Empty),
            (reels, _) if reels.is_empty() => Err(ReplayError::DamagedHeader),
            (reels, end) => {
                Ok(Replay { source, header, layout, reels, end, playing: None, next_reel: 0 })
            }
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// From the first frame to the last.
    pub fn ticks(&self) -> i32 {
        self.reels.last().map_or(0, |[_, motion]| motion.head.ticks as i32)
    }

    /// Damage inside a block is found only when that is read.
    pub fn end(&self) -> End {
        self.end
    }

    /// Goes to the start of the reel that holds the time, and gives the events that bring an empty
    /// match to where it stands there.
    pub fn seek(&mut self, ticks: i32) -> Result<Vec<Event>, ReplayError> {
        let after = self.reels.partition_point(|[story, _]| story.head.ticks as i32 <= ticks);
        self.load(after.saturating_sub(1))
    }

    /// `None` after the last.
    pub fn next_moment(&mut self) -> Result<Option<Moment>, ReplayError> {
        if self.playing.is_none() && self.next_reel < self.reels.len() {
            self.load(self.next_reel)?;
        }
        let Some(mut playing) = self.playing.take() else {
            let is_damaged = self.end == End::Damaged;
            return if is_damaged { Err(ReplayError::Damaged(self.ticks())) } else { Ok(None) };
        };
        let moment = playing
            .decode(&self.header, &self.layout)
            .ok_or(ReplayError::Damaged(playing.now as i32))?;
        self.playing = (playing.now < playing.last).then_some(playing);
        Ok(Some(moment))
    }

    /// Every event of every reel that can be read, in order. It does not move the place of playing.
    pub fn for_each_event(&mut self, mut visit: impl FnMut(Tick, Event)) {
        for reel in 0..self.reels.len() {
            let Ok((_, events)) = self.story(reel) else { continue };
            events.into_iter().for_each(|(tick, event)| visit(tick, event));
        }
    }

    pub(super) fn reel_count(&self) -> usize {
        self.reels.len()
    }

    fn damaged(&self, reel: usize) -> ReplayError {
        ReplayError::Damaged(self.reels[reel][0].head.ticks as i32)
    }

    pub(super) fn story(&mut self, reel: usize) -> Result<Told, ReplayError> {
        let ([story, motion], first_tick) = (self.reels[reel], self.header.first_tick);
        let tell = |bytes: Vec<u8>| {
            let Story { recap, events } = serde_json::from_slice(&bytes).ok()?;
            let recap = recap.into_iter().map(|entry| entry.event(first_tick));
            let events = events.into_iter().map(|(when, entry)| {
                let tick = (when <= motion.head.ticks).then(|| first_tick + when as i32)?;
                Some((tick, entry.event(tick)?))
            });
            Some((recap.collect::<Option<_>>()?, events.collect::<Option<_>>()?))
        };
        story.inflate(&mut self.source)?.and_then(tell).ok_or(self.damaged(reel))
    }

    fn load(&mut self, reel: usize) -> Result<Vec<Event>, ReplayError> {
        let ([story, motion], (recap, events)) = (self.reels[reel], self.story(reel)?);
        self.playing = Some(Playing {
            events: events.into(),
            frames: motion.inflate(&mut self.source)?.ok_or(self.damaged(reel))?,
            decoded_bytes: 0,
            motion: Motion::default(),
            now: story.head.ticks,
            last: motion.head.ticks,
            inferred: self.layout.lacks_objectives.then(|| InferredObjectives::after(&recap)),
        });
        self.next_reel = reel + 1;
        Ok(recap)
    }
}

impl Block {
    fn inflate(&self, source: &mut (impl Read + Seek)) -> Result<Option<Vec<u8>>, ReplayError> {
        source.seek(SeekFrom::Start(self.body_at))?;
        Ok(self.head.inflate(source)?)
    }
}

impl Playing {
    fn decode(&mut self, header: &Header, layout: &Layout) -> Option<Moment> {
        let mut rest = &self.frames[self.decoded_bytes..];
        let most = MAX_GAP_TICKS.min(self.last - self.now).into();
        let steps = if self.decoded_bytes == 0 { 0..=0 } else { 1..=most };
        let now = self.now + columns::take(&mut rest).filter(|step| steps.contains(step))? as u32;
        let tick = header.first_tick + now as i32;
        let frame = self.motion.read(&mut rest, tick, header.aircraft.len(), &layout.kinds)?;
        (self.now, self.decoded_bytes) = (now, self.frames.len() - rest.len());
        let due = std::iter::from_fn(|| self.events.pop_front_if(|(when, _)| !when.is_after(tick)));
        let mut moment = Moment { events: due.collect(), frame };
        if let Some(inferred) = &mut self.inferred {
            inferred.add_to(&mut moment, &header.round);
        }
        Some(moment)
    }
}

/// Steps from one block's head to the next.
struct Walk<'a, R> {
    source: &'a mut R,
    at: u64,
    length: u64,
}

impl<R: Read + Seek> Walk<'_, R> {
    fn next(&mut self) -> Result<Result<Block, End>, ReplayError> {
        let (mut bytes, body_at) = ([0; HEAD_BYTES], self.at + HEAD_BYTES as u64);
        if body_at > self.length {
            return Ok(Err(End::CutShort));
        }
        self.source.seek(SeekFrom::Start(self.at))?;
        self.source.read_exact(&mut bytes)?;
        let Some(head) = Head::parse(&bytes) else { return Ok(Err(End::Damaged)) };
        self.at = body_at + u64::from(head.body_bytes);
        Ok(if self.at > self.length { Err(End::CutShort) } else { Ok(Block { head, body_at }) })
    }

    fn reels(&mut self) -> Result<(Vec<[Block; 2]>, End), ReplayError> {
        let (mut reels, mut story, mut firsts) = (Vec::new(), None::<Block>, 0..=0);
        loop {
            let block = match self.next()? {
                Ok(block) => block,
                Err(end) => return Ok((reels, end)),
            };
            let Head { sort, ticks, .. } = block.head;
            let holds = |story: &Block| {
                (story.head.ticks..=MAX_TICKS.min(story.head.ticks + MAX_REEL_TICKS))
                    .contains(&ticks)
            };
            match (sort, story.take()) {
                (Sort::Story, None) if firsts.contains(&ticks) => story = Some(block),
                (Sort::Motion, Some(story)) if holds(&story) => {
                    reels.push([story, block]);
                    firsts = ticks + 1..=ticks + MAX_GAP_TICKS;
                }
                (Sort::End, None) => return Ok((reels, End::Complete)),
                _ => return Ok((reels, End::Damaged)),
            }
        }
    }
}

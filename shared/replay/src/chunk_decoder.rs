//! Decodes one chunk, a frame at a time, and gives each frame the events that led up to it.

use std::collections::VecDeque;

use tallyho_sim::events::Event;
use tallyho_sim::tick::Tick;

use crate::chunk_index::Chunk;
use crate::header::Header;
use crate::legacy_modes::InferredObjectives;
use crate::moment::Moment;
use crate::stored_frames::FrameCodec;
use crate::stored_header::ChunkFormat;
use crate::timing::MAX_GAP_TICKS;
use crate::varint;

pub(crate) struct ChunkDecoder {
    /// The events that no moment has been given yet.
    events: VecDeque<(Tick, Event)>,
    frame_bytes: Vec<u8>,
    /// How much of `frame_bytes` has been decoded.
    decoded_bytes: usize,
    codec: FrameCodec,
    /// The elapsed ticks of the frame that was decoded last, or at first of the chunk's start.
    elapsed: u32,
    /// The elapsed ticks of the chunk's last frame.
    end: u32,
    /// Set for a file that has no objectives of its own.
    inferred_objectives: Option<InferredObjectives>,
}

impl ChunkDecoder {
    pub fn new(
        chunk: &Chunk,
        events: Vec<(Tick, Event)>,
        frame_bytes: Vec<u8>,
        inferred_objectives: Option<InferredObjectives>,
    ) -> ChunkDecoder {
        ChunkDecoder {
            events: events.into(),
            frame_bytes,
            decoded_bytes: 0,
            codec: FrameCodec::default(),
            elapsed: chunk.start(),
            end: chunk.end(),
            inferred_objectives,
        }
    }

    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// Whether the frame that was decoded last is not the chunk's last.
    pub fn has_more(&self) -> bool {
        self.elapsed < self.end
    }

    /// `None` if the frame is damaged.
    pub fn next_moment(&mut self, header: &Header, format: &ChunkFormat) -> Option<Moment> {
        let mut rest = &self.frame_bytes[self.decoded_bytes..];
        let gap_ticks = varint::read(&mut rest).filter(|&gap| self.is_valid_gap(gap))?;
        let elapsed = self.elapsed + gap_ticks as u32;
        let tick = header.first_tick + elapsed as i32;
        let frame = self.codec.read(&mut rest, tick, header.aircraft.len(), &format.kinds)?;
        self.elapsed = elapsed;
        self.decoded_bytes = self.frame_bytes.len() - rest.len();

        let due = std::iter::from_fn(|| self.events.pop_front_if(|(when, _)| !when.is_after(tick)));
        let mut moment = Moment { events: due.collect(), frame };
        if let Some(inferred) = &mut self.inferred_objectives {
            inferred.add_to(&mut moment, &header.round);
        }
        Some(moment)
    }

    /// Whether the next frame may come this many ticks after `elapsed`.
    fn is_valid_gap(&self, gap_ticks: u64) -> bool {
        let is_first_frame = self.decoded_bytes == 0;
        if is_first_frame {
            return gap_ticks == 0;
        }
        let longest = MAX_GAP_TICKS.min(self.end - self.elapsed);
        (1..=longest.into()).contains(&gap_ticks)
    }
}

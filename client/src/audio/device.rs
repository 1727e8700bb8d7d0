//! Plays the synthesiser on the system's default sound device. A thread watches the device, and
//! opens the default one again when it has gone, stalled or been replaced.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, StreamError};
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
};
use tallyho_synth::SAMPLE_RATE;

use super::stream::{Samples, SynthStream};

/// The first is about 6 ms. A device that keeps running dry gets the next.
const BUFFER_FRAMES: [u32; 4] = [256, 512, 1024, 2048];
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// In one interval.
const MAX_UNDERRUNS: u32 = 3;
/// A Bluetooth headset may take seconds to start.
const MAX_SILENT_CHECKS: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    let stream = app.world().resource::<SynthStream>().clone();
    let spawned =
        thread::Builder::new().name("sound".to_owned()).spawn(move || keep_playing(&stream));
    if let Err(error) = spawned {
        warn!("there will be no sound: {error}");
    }
}

fn keep_playing(stream: &SynthStream) {
    let mut buffer_index = 0;
    let mut last_error = String::new();
    loop {
        // Without this, ALSA prints a page of complaints whenever there is no device.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        match Playback::open(stream, BUFFER_FRAMES[buffer_index]) {
            Ok(playback) => {
                debug!("sound is playing, in buffers of {}", BUFFER_FRAMES[buffer_index]);
                last_error.clear();
                let end = playback.watch(buffer_index + 1 < BUFFER_FRAMES.len());
                debug!("sound has stopped: {end:?}");
                buffer_index = if end == End::RunsDry { buffer_index + 1 } else { 0 };
            }
            Err(error) => {
                if std::mem::replace(&mut last_error, error.to_string()) != last_error {
                    debug!("there is no sound: {last_error}");
                }
                thread::sleep(CHECK_INTERVAL);
            }
        }
    }
}

#[derive(Debug, PartialEq)]
enum End {
    Lost,
    Replaced,
    RunsDry,
}

/// What the device's own thread has seen since the last check.
#[derive(Default)]
struct Health {
    has_played: AtomicBool,
    has_failed: AtomicBool,
    underruns: AtomicU32,
}

struct Playback {
    _sink: MixerDeviceSink,
    device: Option<DeviceId>,
    health: Arc<Health>,
}

impl Playback {
    fn open(stream: &SynthStream, buffer_frames: u32) -> Result<Playback, DeviceSinkError> {
        let device =
            cpal::default_host().default_output_device().ok_or(DeviceSinkError::NoDevice)?;
        let id = device.id().ok();
        let health = Arc::new(Health::default());
        let reported = health.clone();
        let on_error = move |error| match error {
            StreamError::BufferUnderrun => _ = reported.underruns.fetch_add(1, Relaxed),
            _ => {
                reported.has_failed.store(true, Relaxed);
                // A lost device is reported again at once, until the stream is closed.
                thread::sleep(Duration::from_millis(10));
            }
        };
        let mut sink = DeviceSinkBuilder::from_device(device)?
            .with_buffer_size(BufferSize::Fixed(buffer_frames))
            .with_error_callback(on_error)
            .open_sink_or_fallback()?;
        sink.log_on_drop(false);
        let is_mono = sink.config().channel_count().get() == 1;
        sink.mixer().add(Output { samples: stream.samples(), is_mono, health: health.clone() });
        Ok(Playback { _sink: sink, device: id, health })
    }

    fn watch(self, has_larger_buffer: bool) -> End {
        let mut silent_checks = 0;
        loop {
            thread::sleep(CHECK_INTERVAL);
            let has_played = self.health.has_played.swap(false, Relaxed);
            silent_checks = if has_played { 0 } else { silent_checks + 1 };
            if self.health.has_failed.load(Relaxed) || silent_checks == MAX_SILENT_CHECKS {
                return End::Lost;
            }
            let default = cpal::default_host().default_output_device();
            if default.and_then(|device| device.id().ok()) != self.device {
                return End::Replaced;
            }
            if self.health.underruns.swap(0, Relaxed) > MAX_UNDERRUNS && has_larger_buffer {
                return End::RunsDry;
            }
        }
    }
}

/// The synthesiser, as rodio takes it.
struct Output {
    samples: Samples,
    /// For a device with one channel, rodio would leave out the right one.
    is_mono: bool,
    health: Arc<Health>,
}

impl Iterator for Output {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.health.has_played.store(true, Relaxed);
        let first = self.samples.next()?;
        Some(if self.is_mono { first.midpoint(self.samples.next()?) } else { first })
    }
}

impl Source for Output {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        if self.is_mono { ChannelCount::MIN } else { const { ChannelCount::new(2).unwrap() } }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use tallyho_synth::Cue;

    use super::*;

    #[test]
    fn a_device_with_one_channel_plays_both_sides_alike() {
        let energy = |side: Vec3| {
            let stream = SynthStream::default();
            let (mixer, device) =
                rodio::mixer::mixer(ChannelCount::MIN, SampleRate::new(48_000).unwrap());
            mixer.add(Output { samples: stream.samples(), is_mono: true, health: default() });
            stream.play([Cue::Explosion(side * 30.0)]);
            device.take(24_000).map(|sample| sample * sample).sum::<f32>()
        };
        let [left, right] = [Vec3::NEG_X, Vec3::X].map(energy);
        assert!(left > 1.0 && (right / left - 1.0).abs() < 0.01, "{left} and {right}");
    }
}

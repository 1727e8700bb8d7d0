//! Receives the pose of the player's head from opentrack's output "UDP over network".

use std::io;
use std::net::{Ipv4Addr, UdpSocket};
use std::time::{Duration, Instant};

use crate::HeadPose;

/// Six doubles: X, Y and Z in centimetres, and then yaw, pitch and roll in degrees.
const PACKET_BYTES: usize = 48;
/// After this long without a packet, the head looks ahead again.
const SILENCE: Duration = Duration::from_secs(1);
/// The head stays inside the cockpit.
const MAX_OFFSET_M: f64 = 0.2;
/// A flood must not hold up the frame.
const MAX_PACKETS_PER_POLL: usize = 256;

pub struct HeadTracker {
    socket: UdpSocket,
    latest: Option<(HeadPose, Instant)>,
}

impl HeadTracker {
    /// It listens to this machine only.
    pub fn listen(port: u16) -> io::Result<HeadTracker> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, port))?;
        socket.set_nonblocking(true)?;
        Ok(HeadTracker { socket, latest: None })
    }

    /// `None` while nothing is tracked.
    pub fn poll(&mut self, now: Instant) -> Option<HeadPose> {
        let mut packet = [0; PACKET_BYTES + 1];
        for _ in 0..MAX_PACKETS_PER_POLL {
            let Ok(length) = self.socket.recv(&mut packet) else { break };
            if let Some(pose) = parse(&packet[..length]) {
                self.latest = Some((pose, now));
            }
        }
        self.latest.filter(|&(_, heard)| now - heard < SILENCE).map(|(pose, _)| pose)
    }
}

fn parse(packet: &[u8]) -> Option<HeadPose> {
    let (doubles, []) = packet.as_chunks() else { return None };
    let values = <[[u8; 8]; 6]>::try_from(doubles).ok()?.map(f64::from_le_bytes);
    let [x, y, z, yaw, pitch, roll] = values;
    values.iter().all(|value| value.is_finite()).then(|| HeadPose {
        offset_m: [x, y, z].map(|cm| (cm / 100.0).clamp(-MAX_OFFSET_M, MAX_OFFSET_M)),
        yaw_radians: yaw.to_radians(),
        pitch_radians: pitch.to_radians(),
        roll_radians: roll.to_radians(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_good_packet_counts_until_the_tracker_falls_silent() {
        let mut tracker = HeadTracker::listen(0).unwrap();
        let sender = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        sender.connect(tracker.socket.local_addr().unwrap()).unwrap();
        let packets: [&[f64]; 4] = [
            &[5.0, -900.0, 0.0, 90.0, -45.0, 0.0],
            &[0.0, 0.0, 0.0, f64::NAN, 0.0, 0.0],
            &[1.0; 5],
            &[1.0; 7],
        ];
        for values in packets {
            sender
                .send(&Vec::from_iter(values.iter().flat_map(|value| value.to_le_bytes())))
                .unwrap();
        }
        let now = Instant::now();
        let pose = tracker.poll(now).unwrap();
        assert_eq!(pose.offset_m, [0.05, -0.2, 0.0]);
        assert_eq!([pose.yaw_radians, pose.pitch_radians].map(f64::to_degrees), [90.0, -45.0]);
        assert_eq!(tracker.poll(now + SILENCE), None);
    }
}

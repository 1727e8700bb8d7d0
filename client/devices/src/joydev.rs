//! Reads pedals without buttons on Linux.
//!
//! udev and SDL take three axes with no button for an accelerometer, and the user then may not even
//! open its event node. The older `/dev/input/js*` has no such rule.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use crate::DeviceEvent;
use crate::layout::Layout;
use crate::sysfs::InputNode;

/// SDL's ids count up from 1, and these down from here.
const FIRST_ID: u32 = u32::MAX;
/// Linux's `O_NONBLOCK`, on x86, Arm and RISC-V.
const NON_BLOCKING: i32 = 0o4000;
const AXIS_EVENT: u8 = 0x02;

#[derive(Default)]
pub(crate) struct Pedals {
    /// By the number of the node.
    open: BTreeMap<u32, (File, Layout)>,
}

impl Pedals {
    /// Opens any new pedals, unless `is_read_by_sdl` says so of their identity.
    pub fn scan(&mut self, root: &Path, is_read_by_sdl: impl Fn(&str) -> bool) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        for entry in fs::read_dir(root.join("dev/input")).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if let Some(number) = name.strip_prefix("js").and_then(|digits| digits.parse().ok())
                && !self.open.contains_key(&number)
                && let Some(node) = InputNode::of_device(root, &format!("/dev/input/{name}"))
                && node.is_pedals()
                && !is_read_by_sdl(&node.identity())
                && let Ok(file) =
                    OpenOptions::new().read(true).custom_flags(NON_BLOCKING).open(entry.path())
            {
                let layout = Layout::of_linux_stick(FIRST_ID - number, &node, false);
                events.push(layout.plugged());
                self.open.insert(number, (file, layout));
            }
        }
        events
    }

    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        self.open.retain(|number, (file, layout)| {
            loop {
                // Linux's `js_event`: a time, a value, a kind, and the number of the axis.
                let mut bytes = [0; 8];
                match file.read_exact(&mut bytes) {
                    Ok(()) if bytes[6] & AXIS_EVENT == 0 => {}
                    Ok(()) => events
                        .extend(layout.axis(bytes[7], i16::from_ne_bytes([bytes[4], bytes[5]]))),
                    Err(error) if error.kind() == ErrorKind::WouldBlock => return true,
                    Err(_) => {
                        events.push(DeviceEvent::Unplugged { id: FIRST_ID - number });
                        return false;
                    }
                }
            }
        });
        events
    }
}

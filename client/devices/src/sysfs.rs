//! What Linux says of an input device, in its folder under `/sys/class/input`.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// The codes of the axes that make up four hats.
const HAT_AXES: RangeInclusive<u8> = 0x10..=0x17;

pub(crate) struct InputNode(PathBuf);

impl InputNode {
    /// `device` is a path such as `/dev/input/event7`. Any other gives `None`.
    pub fn of_device(root: &Path, device: &str) -> Option<InputNode> {
        let name = device.strip_prefix("/dev/input/")?;
        let folder = root.join("sys/class/input").join(name).join("device");
        folder.is_dir().then_some(InputNode(folder))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap_or_default().trim().to_owned()
    }

    pub fn name(&self) -> String {
        self.read("name")
    }

    /// Some makers give every device the same serial number, so the socket is added to it. A device
    /// that is moved to another socket is then known by the serial number, or by its model alone.
    pub fn identity(&self) -> String {
        format!("{} {}", self.read("uniq"), self.read("phys")).trim().to_owned()
    }

    /// The codes of its axes but for the hats, in rising order.
    pub fn axes(&self) -> Vec<u8> {
        // The mask is written as machine words in hexadecimal, the lowest last.
        let mask = self.read("capabilities/abs");
        let words = mask.split(' ').filter_map(|word| u64::from_str_radix(word, 16).ok());
        let mask = words.fold(0, |higher: u64, word| higher << 32 | word);
        (0..64).filter(|code| mask >> code & 1 == 1 && !HAT_AXES.contains(code)).collect()
    }

    /// Whether it is on USB, has axes and no buttons, and does not claim to be a motion sensor.
    #[cfg(target_os = "linux")]
    pub fn is_pedals(&self) -> bool {
        const USB: &str = "0003";
        self.read("id/bustype") == USB
            && self.read("capabilities/key") == "0"
            && self.read("properties") == "0"
            && !self.axes().is_empty()
    }
}

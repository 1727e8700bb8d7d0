//! What devices report, in terms that are the same on every system.

#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    /// `id` stands for the device until it is unplugged.
    Plugged {
        id: u32,
        description: Description,
    },
    Unplugged {
        id: u32,
    },
    /// The value is from -1 to 1, and right and forward are positive.
    ///
    /// A gamepad's axes are 0 and 1 for its left stick, and 2 and 3 for its right. A flight stick's
    /// are 0 and 1 for the grip, and usually 5 for its twist and 6 for its throttle.
    Axis {
        id: u32,
        axis: u8,
        value: f32,
    },
    PadButton {
        button: PadButton,
        is_down: bool,
    },
    Switch {
        id: u32,
        switch: Switch,
        is_down: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub kind: DeviceKind,
    pub model: String,
    /// Tells two devices of one model apart: a serial number, or else the USB socket. It is empty if
    /// the system gives neither.
    pub identity: String,
    pub has_buttons: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceKind {
    Gamepad,
    /// A flight stick, a throttle or pedals.
    Stick,
}

/// Named as on an Xbox controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Back,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// Anything on a stick or a throttle that is pressed. Buttons and hats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Switch {
    Button(u8),
    Hat(u8, HatDirection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HatDirection {
    Up,
    Right,
    Down,
    Left,
}

impl HatDirection {
    /// In the order of their bits in SDL's state of a hat.
    pub const ALL: [HatDirection; 4] =
        [HatDirection::Up, HatDirection::Right, HatDirection::Down, HatDirection::Left];
}

/// Where the player's head is, from where the tracker was centred.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeadPose {
    /// To the right, up and back.
    pub offset_m: [f64; 3],
    /// Right, up and right are positive.
    pub yaw_radians: f64,
    pub pitch_radians: f64,
    pub roll_radians: f64,
}

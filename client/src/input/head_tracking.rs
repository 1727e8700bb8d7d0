//! Listens to a head tracker while the settings ask for one. A browser cannot.

use bevy::prelude::*;
use tallyho_devices::HeadPose;

#[derive(Resource, Default)]
pub struct Head {
    /// `None` while nothing is tracked.
    pub pose: Option<HeadPose>,
    /// Why the port could not be opened.
    pub error: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Head>();
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(First, listen);
}

#[cfg(not(target_family = "wasm"))]
fn listen(
    settings: Res<crate::settings::Settings>,
    mut head: ResMut<Head>,
    mut port: Local<Option<std::num::NonZeroU16>>,
    mut tracker: Local<Option<tallyho_devices::HeadTracker>>,
) {
    let wanted = settings.controls.head_tracking_port;
    if std::mem::replace(&mut *port, wanted) != wanted {
        let opened =
            wanted.map(|port| tallyho_devices::HeadTracker::listen(port.get())).transpose();
        head.error = opened.as_ref().err().map(ToString::to_string);
        *tracker = opened.unwrap_or_default();
    }
    head.pose = tracker.as_mut().and_then(|tracker| tracker.poll(std::time::Instant::now()));
}

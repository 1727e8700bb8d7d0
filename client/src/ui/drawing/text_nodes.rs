//! Shows the text that the painter queued in this frame, with a pool of Bevy's UI nodes.

use bevy::prelude::*;

use super::text_layout::{font, for_layout};
use super::{Align, UiLayer};
use crate::frame_steps::FrameStep;

/// More than a full scoreboard, the keys and the HUD need together.
const POOL: usize = 256;

pub fn plugin(app: &mut App) {
    app.init_resource::<TextQueue>().add_systems(Startup, (load_font, fill_pool)).add_systems(
        Update,
        (show, show_picture).after(UiLayer::Diagnostics).in_set(FrameStep::Ui),
    );
}

#[derive(Resource, Default)]
pub struct TextQueue {
    pub written: Vec<QueuedText>,
    pub picture: Option<(Rect, Handle<Image>)>,
}

pub struct QueuedText {
    /// This and the size are in the window's own pixels.
    pub pixel: Vec2,
    pub size: f32,
    /// What it takes up, in the same pixels.
    pub bounds: Rect,
    pub align: Align,
    pub colour: Vec4,
    pub text: String,
}

fn load_font(mut fonts: ResMut<Assets<Font>>) -> Result {
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(font().to_vec()))?)
}

fn fill_pool(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, ..default() };
    commands.spawn((ImageNode::default(), node.clone(), Visibility::Hidden));
    // Bold, so that what the system's fonts supply matches the game's own.
    let bold = TextFont { weight: FontWeight::BOLD, ..default() };
    let slot = (Text::default(), bold, TextLayout::no_wrap(), TextShadow::default(), node);
    commands.spawn_batch(std::iter::repeat_n(slot, POOL));
}

type Slot<'a> = (
    &'a mut Text,
    &'a mut TextFont,
    &'a mut TextColor,
    &'a mut TextShadow,
    &'a mut UiTransform,
    &'a mut Node,
);

fn show(mut labels: ResMut<TextQueue>, window: Single<&Window>, mut slots: Query<Slot>) {
    let (mut labels, points) = (std::mem::take(&mut labels.written), window.scale_factor().recip());
    for label in &mut labels {
        label.text = for_layout(&label.text);
    }
    // Laying text out is dear, so a node that already has a label's text keeps it.
    let mut free = Vec::new();
    for slot in &mut slots {
        let size = slot.1.font_size;
        match labels
            .iter()
            .position(|label| label.text == slot.0.0 && FontSize::Px(label.size * points) == size)
        {
            Some(index) => write(slot, labels.swap_remove(index), points),
            None => free.push(slot),
        }
    }
    for mut slot in free {
        match labels.pop() {
            Some(label) => write(slot, label, points),
            None => drop(slot.0.set_if_neq(Text::default())),
        }
    }
}

fn show_picture(
    mut labels: ResMut<TextQueue>,
    window: Single<&Window>,
    frame: Single<(&mut ImageNode, &mut Node, &mut Visibility)>,
) {
    let (mut shown, mut node, mut visibility) = frame.into_inner();
    visibility.set_if_neq(if labels.picture.is_some() {
        Visibility::Visible
    } else {
        Visibility::Hidden
    });
    if let Some((pixels, image)) = labels.picture.take() {
        let [corner, size] =
            [pixels.min, pixels.size()].map(|pixels| pixels / window.scale_factor());
        shown.image = image;
        (node.left, node.top, node.width, node.height) =
            (px(corner.x), px(corner.y), px(size.x), px(size.y));
    }
}

fn write(
    slot: <Slot as bevy::ecs::query::QueryData>::Item<'_, '_>,
    label: QueuedText,
    points: f32,
) {
    let (mut text, font, mut colour, mut shadow, mut transform, mut node) = slot;
    let QueuedText { pixel, size, align, colour: ink, .. } = label;
    text.set_if_neq(Text(label.text));
    font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(size * points));
    colour.set_if_neq(TextColor(LinearRgba::from_vec4(ink).into()));
    let offset = Vec2::splat((size / 14.0).round().clamp(1.0, 3.0) * points);
    shadow.set_if_neq(TextShadow {
        offset,
        color: Color::BLACK.with_alpha(if ink.truncate().max_element() < 0.1 {
            0.0
        } else {
            0.85 * ink.w
        }),
    });
    transform.set_if_neq(UiTransform::from_translation(Val2::percent(
        -50.0 * f32::from(align as u8),
        -50.0,
    )));
    node.set_if_neq(Node {
        position_type: PositionType::Absolute,
        left: px(pixel.x * points),
        top: px(pixel.y * points),
        ..default()
    });
}

//! Shows the text that the painter queued in this frame, with a pool of Bevy's UI nodes.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::text_layout::for_layout;
use super::{Align, Face, UiLayer};
use crate::frame_steps::FrameStep;

/// More than a full scoreboard, the help and the HUD need together.
const POOL_SIZE: usize = 256;

pub fn plugin(app: &mut App) {
    #[cfg(target_family = "wasm")]
    let show_texts = (super::browser_text::show_texts, show_texts).chain();
    app.init_resource::<TextQueue>().add_systems(Startup, (load_fonts, spawn_nodes)).add_systems(
        Update,
        (show_texts, show_picture).after(UiLayer::Diagnostics).in_set(FrameStep::Ui),
    );
}

/// What Bevy's UI is to show in this frame. All sizes and positions are in physical pixels.
#[derive(Resource, Default)]
pub struct TextQueue {
    pub texts: Vec<QueuedText>,
    pub picture: Option<(Rect, Handle<Image>)>,
}

pub struct QueuedText {
    pub position: Vec2,
    pub face: Face,
    pub size: f32,
    pub bounds: Rect,
    pub align: Align,
    pub colour: Vec4,
    pub text: String,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct TextNode {
    text: &'static mut Text,
    font: &'static mut TextFont,
    colour: &'static mut TextColor,
    shadow: &'static mut TextShadow,
    transform: &'static mut UiTransform,
    layout: &'static mut Node,
}

fn load_fonts(mut fonts: ResMut<Assets<Font>>) -> Result {
    for face in Face::ALL {
        fonts.insert(face.handle().id(), Font::from_bytes(face.file().to_vec()))?;
    }
    Ok(())
}

fn spawn_nodes(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, ..default() };
    commands.spawn((ImageNode::default(), GlobalZIndex(-1), node.clone(), Visibility::Hidden));
    // Bold, so that glyphs from the system's fonts match the game's own.
    let bold = TextFont { weight: FontWeight::BOLD, ..default() };
    let text_node = (Text::default(), bold, TextLayout::no_wrap(), TextShadow::default(), node);
    commands.spawn_batch(std::iter::repeat_n(text_node, POOL_SIZE));
}

fn show_texts(mut queue: ResMut<TextQueue>, window: Single<&Window>, mut nodes: Query<TextNode>) {
    let to_logical = window.scale_factor().recip();
    let mut unplaced = std::mem::take(&mut queue.texts);
    for queued in &mut unplaced {
        queued.text = for_layout(&queued.text);
    }
    // Text layout is expensive, so a node keeps its text if that is queued again in the same font.
    let mut free_nodes = Vec::new();
    for node in &mut nodes {
        let is_shown_by_node = |queued: &QueuedText| {
            queued.text == node.text.0
                && FontSize::Px(queued.size * to_logical) == node.font.font_size
                && FontSource::from(queued.face.handle()) == node.font.font
        };
        match unplaced.iter().position(is_shown_by_node) {
            Some(index) => update_node(node, unplaced.swap_remove(index), to_logical),
            None => free_nodes.push(node),
        }
    }
    for mut node in free_nodes {
        match unplaced.pop() {
            Some(queued) => update_node(node, queued, to_logical),
            None => drop(node.text.set_if_neq(Text::default())),
        }
    }
}

/// Writes only what differs, because Bevy lays out again whatever is marked as changed.
fn update_node(mut node: TextNodeItem, queued: QueuedText, to_logical: f32) {
    let QueuedText { position, face, size, align, colour, text, .. } = queued;
    node.text.set_if_neq(Text(text));
    node.font.reborrow().map_unchanged(|font| &mut font.font).set_if_neq(face.handle().into());
    node.font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(size * to_logical));
    node.colour.set_if_neq(TextColor(LinearRgba::from_vec4(colour).into()));
    node.shadow.set_if_neq(shadow(size, colour, to_logical));
    let anchor = Val2::percent(-100.0 * align.anchor(), -50.0);
    node.transform.set_if_neq(UiTransform::from_translation(anchor));
    node.layout.set_if_neq(Node {
        position_type: PositionType::Absolute,
        left: px(position.x * to_logical),
        top: px(position.y * to_logical),
        ..default()
    });
}

/// Dark text gets an invisible shadow, because a black one would blur it.
fn shadow(size: f32, text_colour: Vec4, to_logical: f32) -> TextShadow {
    let is_dark = text_colour.truncate().max_element() < 0.1;
    let alpha = if is_dark { 0.0 } else { 0.85 * text_colour.w };
    let offset_px = (size / 14.0).round().clamp(1.0, 3.0);
    TextShadow {
        offset: Vec2::splat(offset_px * to_logical),
        color: Color::BLACK.with_alpha(alpha),
    }
}

fn show_picture(
    mut queue: ResMut<TextQueue>,
    window: Single<&Window>,
    picture_node: Single<(&mut ImageNode, &mut Node, &mut Visibility)>,
) {
    let (mut image_node, mut layout, mut visibility) = picture_node.into_inner();
    let Some((pixels, image)) = queue.picture.take() else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    visibility.set_if_neq(Visibility::Visible);
    image_node.image = image;
    let corner = pixels.min / window.scale_factor();
    let size = pixels.size() / window.scale_factor();
    layout.left = px(corner.x);
    layout.top = px(corner.y);
    layout.width = px(size.x);
    layout.height = px(size.y);
}

//! Draws the HUD's shapes and text. Its page is at least 960 by 720, whatever the window's size.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::text_layout::{text_width, wrapped};
use super::text_nodes::{QueuedText, TextQueue};
use crate::camera::Eye;
use crate::scene::{HudShape, Scene};
use crate::ui::theme::{PANEL, WHITE, faded, for_colour_blind};

const PAGE: Vec2 = Vec2::new(960.0, 720.0);
const EDGE: f32 = 1.6;

/// Which part of a text stands at its place. It is always centred from top to bottom.
#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Resource)]
pub struct PainterStyle {
    pub zoom: f32,
    pub colour_blind: bool,
}

#[derive(SystemParam)]
pub struct Painter<'w> {
    pub eye: Res<'w, Eye>,
    pub scene: ResMut<'w, Scene>,
    style: Res<'w, PainterStyle>,
    labels: ResMut<'w, TextQueue>,
}

/// `mark.wgsl`'s box, in the page's units.
#[derive(Clone, Copy)]
struct Shape {
    centre: Vec2,
    way: Vec2,
    half: Vec2,
    corners: f32,
    outline: f32,
    edge: f32,
    pointed: bool,
}

impl Shape {
    fn new(centre: Vec2, half: Vec2) -> Shape {
        Shape { centre, way: Vec2::X, half, corners: 0.0, outline: 0.0, edge: EDGE, pointed: false }
    }
}

impl Painter<'_> {
    /// Pixels to a unit of the page.
    pub fn scale(&self) -> f32 {
        (self.eye.size / PAGE).min_element() * self.style.zoom
    }

    fn adjusted(&self, colour: Vec4) -> Vec4 {
        if self.style.colour_blind { for_colour_blind(colour) } else { colour }
    }

    pub fn page(&self) -> Vec2 {
        self.eye.size / self.scale()
    }

    /// Where on the page something lies that is this far from the eye, unless it is behind.
    pub fn project(&self, offset: Vec3) -> Option<Vec2> {
        self.eye.project(offset).map(|pixel| pixel / self.scale())
    }

    /// The same, if it is on the page.
    pub fn project_on_page(&self, offset: Vec3) -> Option<Vec2> {
        self.project(offset).filter(|at| at.cmpgt(Vec2::ZERO).all() && at.cmplt(self.page()).all())
    }

    fn draw(&mut self, shape: Shape, colour: Vec4) {
        let (scale, screen, colour) = (self.scale(), self.eye.size, self.adjusted(colour));
        let (centre, half) = (shape.centre * scale, shape.half * scale);
        let reach = shape.way.abs() * half.x + shape.way.perp().abs() * half.y;
        let fringe = (shape.outline + shape.edge) * scale + 1.0;
        self.scene.hud_areas.push(Rect::from_center_half_size(centre, reach + fringe));
        self.scene.hud_shapes.push(HudShape {
            place: [centre.x, centre.y, shape.way.x, shape.way.y],
            shape: [half.x, half.y, shape.corners * scale, shape.outline * scale / 2.0],
            colour: colour.into(),
            style: [screen.x, screen.y, shape.edge * scale, f32::from(shape.pointed)],
        });
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Vec4) {
        let half = Vec2::new(from.distance(to) + width, width) / 2.0;
        let way = (to - from).normalize_or(Vec2::X);
        self.draw(
            Shape { way, corners: width / 2.0, ..Shape::new(from.midpoint(to), half) },
            colour,
        );
    }

    /// A `width` of 0 fills it.
    pub fn circle(&mut self, centre: Vec2, radius: f32, width: f32, colour: Vec4) {
        self.draw(
            Shape { corners: radius, outline: width, ..Shape::new(centre, Vec2::splat(radius)) },
            colour,
        );
    }

    /// A `width` of 0 fills it.
    pub fn diamond(&mut self, centre: Vec2, radius: f32, width: f32, colour: Vec4) {
        let (way, half) = (Vec2::ONE.normalize(), Vec2::splat(radius * 0.71));
        self.draw(Shape { way, outline: width, ..Shape::new(centre, half) }, colour);
    }

    pub fn arrow(&mut self, centre: Vec2, way: Vec2, half: Vec2, colour: Vec4) {
        self.draw(Shape { way, pointed: true, ..Shape::new(centre, half) }, colour);
    }

    /// Between two angles, clockwise from the right.
    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        [from, to]: [f32; 2],
        width: f32,
        colour: Vec4,
    ) {
        let steps = ((to - from).abs() * radius / 7.0).ceil().max(1.0);
        let point =
            |step: f32| centre + Vec2::from_angle(from + (to - from) * step / steps) * radius;
        for step in (0..steps as u16).map(f32::from) {
            let (start, end) = (point(step), point(step + 1.0));
            let shape =
                Shape::new(start.midpoint(end), Vec2::new(start.distance(end) + 0.2, width) / 2.0);
            self.draw(
                Shape { way: (end - start).normalize_or(Vec2::X), edge: 0.0, ..shape },
                colour,
            );
        }
    }

    pub fn panel(&mut self, area: Rect, corners: f32, colour: Vec4) {
        let corners = corners.min(area.half_size().min_element());
        self.draw(
            Shape { corners, edge: 0.0, ..Shape::new(area.center(), area.half_size()) },
            colour,
        );
    }

    pub fn frame(&mut self, area: Rect, corners: f32, width: f32, colour: Vec4) {
        self.draw(
            Shape {
                corners,
                outline: width,
                edge: 0.0,
                ..Shape::new(area.center(), area.half_size())
            },
            colour,
        );
    }

    /// A line of text on a panel of its own, about this point.
    pub fn banner(&mut self, at: Vec2, size: f32, colour: Vec4, text: &str) {
        self.opaque_panel(
            Rect::from_center_size(at, Vec2::new(text_width(text, size) + 2.0 * size, 2.0 * size)),
            faded(PANEL, 2.0 * colour.w),
        );
        self.text(at, Align::Centre, size, colour, text);
    }

    /// Wraps the text to the area's width, from its top. Gives the height that it took.
    pub fn paragraph(
        &mut self,
        area: Rect,
        align: Align,
        size: f32,
        colour: Vec4,
        text: &str,
    ) -> f32 {
        let (lines, leading) = (wrapped(text, size, area.width()), 1.4 * size);
        let first =
            area.min + Vec2::new(area.width() / 2.0 * f32::from(align as u8), leading / 2.0);
        for (row, line) in lines.iter().enumerate() {
            self.text(first + Vec2::Y * leading * row as f32, align, size, colour, *line);
        }
        leading * lines.len() as f32
    }

    /// A frame has at most one.
    pub fn picture(&mut self, area: Rect, image: &Handle<Image>) {
        let pixels = Rect::from_corners(area.min * self.scale(), area.max * self.scale());
        self.scene.hud_areas.push(pixels);
        self.labels.picture = Some((pixels, image.clone()));
    }

    /// A panel that also hides the text that was written under it.
    pub fn opaque_panel(&mut self, area: Rect, colour: Vec4) {
        let (scale, reach) = (self.scale(), area.inflate(8.0));
        let pixels = Rect::from_corners(area.min * scale, area.max * scale);
        self.labels.written.retain(|label| pixels.intersect(label.bounds).is_empty());
        self.labels.picture.take_if(|(pixels, _)| reach.contains(pixels.center() / scale));
        self.panel(area, 10.0, colour);
    }

    /// Filled from the left to `share`.
    pub fn bar(&mut self, area: Rect, share: f32, colour: Vec4) {
        self.panel(area.inflate(1.2), 4.0, faded(PANEL, colour.w));
        self.panel(area, 3.0, faded(WHITE, 0.05 * colour.w));
        if share > 0.0 {
            self.panel(
                Rect { max: area.max.with_x(area.min.x + area.width() * share.min(1.0)), ..area },
                3.0,
                colour,
            );
        }
    }

    /// For whoever lays out a screen, and for the tests that try each shape of window.
    fn note_if_cut_off(&self, pixels: Rect, text: &str) {
        if pixels.min.min_element() < 0.0 || pixels.max.cmpgt(self.eye.size).any() {
            debug!("cut off by the window: {text}");
        }
    }

    pub fn text(
        &mut self,
        at: Vec2,
        align: Align,
        size: f32,
        colour: Vec4,
        text: impl Into<String>,
    ) {
        let (pixel, size) = ((at * self.scale()).round(), (size * self.scale()).round());
        let (text, colour) = (text.into(), self.adjusted(colour));
        let wide = text_width(&text, size);
        let half = Vec2::new(0.55 * wide, 0.9 * size);
        let left = pixel.x - wide / 2.0 * f32::from(align as u8);
        let bounds = Rect::new(left, pixel.y - size / 2.0, left + wide, pixel.y + size / 2.0);
        self.note_if_cut_off(bounds, &text);
        let centre = pixel + Vec2::X * half.x * (1.0 - f32::from(align as u8));
        self.scene.hud_areas.push(Rect::from_center_half_size(centre, half + 3.0));
        self.labels.written.push(QueuedText { pixel, bounds, align, size, colour, text });
    }
}

//! Draws the shapes and text of the HUD and the menus.
//!
//! Positions and sizes are in page units, from the page's top left corner. See `viewport`.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use glam::DVec3;

use super::shape::{Profile, Shape};
use super::text_layout::{MIN_TEXT_SCALE, fitted, text_width, width_in, wrapped};
use super::text_nodes::{QueuedText, TextQueue};
use super::{Face, Icon, Viewport};
use crate::camera::Eye;
use crate::scene::Scene;
use crate::ui::theme::{PANEL, WHITE, faded, for_colour_blind};

/// An arc is drawn as straight segments of at most this length.
const ARC_SEGMENT_LENGTH: f32 = 7.0;
/// Segments overlap by this much, so that no gap shows between them.
const ARC_SEGMENT_OVERLAP: f32 = 0.2;
/// The distance between the lines of a paragraph, as a multiple of the font size.
const LINE_SPACING: f32 = 1.4;

/// Which part of a text is put at the given position. Text is always centred vertically.
#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The fraction of the text's width that lies to the left of its position.
    pub fn anchor(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

/// Shifts and fades what is drawn, for a transition. The default does neither.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub offset: Vec2,
    pub opacity: f32,
}

impl Default for Motion {
    fn default() -> Motion {
        Motion { offset: Vec2::ZERO, opacity: 1.0 }
    }
}

#[derive(Resource, Default)]
pub struct PainterStyle {
    pub viewport: Viewport,
    pub colour_blind: bool,
    pub motion: Motion,
}

/// Shapes go into the [`Scene`] in the order of the calls. Text goes to Bevy's UI, which is drawn
/// over all the shapes. The bounds of both are added to `Scene::hud_areas`.
#[derive(SystemParam)]
pub struct Painter<'w> {
    pub eye: Res<'w, Eye>,
    pub scene: ResMut<'w, Scene>,
    style: ResMut<'w, PainterStyle>,
    queue: ResMut<'w, TextQueue>,
}

impl Painter<'_> {
    pub fn viewport(&self) -> Viewport {
        self.style.viewport
    }

    /// Applies to the shapes and text that are drawn from now on.
    pub fn set_motion(&mut self, motion: Motion) {
        self.style.motion = motion;
    }

    /// The size of the page.
    pub fn page(&self) -> Vec2 {
        self.viewport().page_size()
    }

    /// The whole window, which reaches beyond the page where a phone has a notch.
    pub fn window(&self) -> Rect {
        let viewport = self.viewport();
        Rect::from_corners(viewport.to_page(Vec2::ZERO), viewport.to_page(self.eye.size))
    }

    /// Whether the player's thumbs take up the bottom corners.
    pub fn is_for_touch(&self) -> bool {
        self.viewport().is_for_touch
    }

    pub fn to_pixels(&self, area: Rect) -> Rect {
        Rect::from_corners(self.viewport().to_pixel(area.min), self.viewport().to_pixel(area.max))
    }

    /// Projects a position in the world to page units. `None` if it is behind the camera.
    pub fn project(&self, position: DVec3) -> Option<Vec2> {
        self.eye.project(self.eye.offset(position)).map(|pixel| self.viewport().to_page(pixel))
    }

    /// Like [`Painter::project`], but also `None` beyond the edges of the page.
    pub fn project_on_page(&self, position: DVec3) -> Option<Vec2> {
        self.project(position)
            .filter(|at| at.cmpgt(Vec2::ZERO).all() && at.cmplt(self.page()).all())
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Vec4) {
        self.draw(Shape::line(from, to, width), colour);
    }

    /// An `outline_width` of 0 fills the circle.
    pub fn circle(&mut self, centre: Vec2, radius: f32, outline_width: f32, colour: Vec4) {
        self.draw(Shape::circle(centre, radius, outline_width), colour);
    }

    /// An `outline_width` of 0 fills the diamond.
    pub fn diamond(&mut self, centre: Vec2, radius: f32, outline_width: f32, colour: Vec4) {
        // The radius reaches a corner, so half of a side is the radius over √2.
        let square = Shape::marker(centre, Vec2::splat(radius * 0.71));
        self.draw(Shape { direction: Vec2::ONE.normalize(), outline_width, ..square }, colour);
    }

    /// A triangle. `half_size.x` is along `direction`, and `half_size.y` across it.
    pub fn arrow(&mut self, centre: Vec2, direction: Vec2, half_size: Vec2, colour: Vec4) {
        let shape =
            Shape { direction, profile: Profile::Pointed, ..Shape::marker(centre, half_size) };
        self.draw(shape, colour);
    }

    /// An arc between two angles, in radians clockwise from the right.
    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        [from, to]: [f32; 2],
        width: f32,
        colour: Vec4,
    ) {
        let segments = ((to - from).abs() * radius / ARC_SEGMENT_LENGTH).ceil().max(1.0);
        let point = |index: f32| {
            let angle = from + (to - from) * index / segments;
            centre + Vec2::from_angle(angle) * radius
        };
        for index in (0..segments as u16).map(f32::from) {
            self.curve_segment(point(index), point(index + 1.0), width, colour);
        }
    }

    /// One piece of a curve. It has no halo, which would darken the end of its neighbour.
    pub fn curve_segment(&mut self, from: Vec2, to: Vec2, width: f32, colour: Vec4) {
        let segment = Shape::segment(from, to, width, ARC_SEGMENT_OVERLAP);
        self.draw(Shape { halo_width: 0.0, ..segment }, colour);
    }

    /// A filled rectangle.
    pub fn panel(&mut self, area: Rect, corner_radius: f32, colour: Vec4) {
        let corner_radius = corner_radius.min(area.half_size().min_element());
        self.draw(Shape::panel(area, corner_radius), colour);
    }

    /// A panel that also covers the text and the picture that are already queued under it.
    /// No shape can be drawn over those, so they are removed from the queue.
    pub fn opaque_panel(&mut self, area: Rect, colour: Vec4) {
        let pixels = self.to_pixels(area);
        self.queue.texts.retain(|text| pixels.intersect(text.bounds).is_empty());
        let covered = self.to_pixels(area.inflate(8.0));
        self.queue.picture.take_if(|(bounds, _)| covered.contains(bounds.center()));
        self.panel(area, 4.0, colour);
    }

    /// The outline of a rectangle.
    pub fn frame(&mut self, area: Rect, corner_radius: f32, outline_width: f32, colour: Vec4) {
        self.draw(Shape { outline_width, ..Shape::panel(area, corner_radius) }, colour);
    }

    /// A box that leans to the right within `area`. An `outline_width` of 0 fills it.
    pub fn plate(&mut self, area: Rect, outline_width: f32, colour: Vec4) {
        self.draw(Shape { outline_width, ..Shape::slanted(area, Profile::Slanted) }, colour);
    }

    /// A filled plate that fades away to the right.
    pub fn streak(&mut self, area: Rect, colour: Vec4) {
        self.draw(Shape::slanted(area, Profile::Streak), colour);
    }

    /// The colour should be opaque, because an icon's strokes overlap.
    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Vec4) {
        for shape in icon.shapes(centre, size) {
            self.draw(shape, colour);
        }
    }

    /// A progress bar, filled from the left.
    pub fn bar(&mut self, area: Rect, fraction: f32, colour: Vec4) {
        self.panel(area.inflate(1.2), 4.0, faded(PANEL, colour.w));
        self.panel(area, 3.0, faded(WHITE, 0.05 * colour.w));
        if fraction > 0.0 {
            let right = area.min.x + area.width() * fraction.min(1.0);
            self.panel(Rect { max: area.max.with_x(right), ..area }, 3.0, colour);
        }
    }

    /// Shows an image. There is one per frame: a second call replaces the first.
    pub fn picture(&mut self, area: Rect, image: &Handle<Image>) {
        let pixels = self.to_pixels(area);
        self.scene.hud_areas.push(pixels);
        self.queue.picture = Some((pixels, image.clone()));
    }

    /// One line of text. Its position and size are rounded to whole pixels, to keep it sharp.
    pub fn text(
        &mut self,
        at: Vec2,
        align: Align,
        size: f32,
        colour: Vec4,
        text: impl Into<String>,
    ) {
        self.text_in(Face::for_size(size), at, align, size, colour, text.into());
    }

    /// A line in limited room, which a translation may overrun.
    pub fn fitted_text(
        &mut self,
        at: Vec2,
        align: Align,
        size: f32,
        colour: Vec4,
        text: &str,
        max_width: f32,
    ) {
        let (text, size) = fitted(text, size, max_width);
        self.text(at, align, size, colour, text);
    }

    /// A [`Painter::banner`] in the middle of the page, which is fitted to its width.
    pub fn fitted_banner(&mut self, centre: Vec2, size: f32, colour: Vec4, text: &str) {
        let (text, size) = fitted(text, size, self.page().x - 2.0 * size);
        self.banner(centre, size, colour, &text);
    }

    /// One line of capitals in the display face, made smaller if the area is too narrow for it.
    /// Returns its width.
    pub fn headline(
        &mut self,
        area: Rect,
        align: Align,
        size: f32,
        colour: Vec4,
        text: &str,
    ) -> f32 {
        let text = text.to_uppercase();
        let width = width_in(Face::Display, &text, size);
        let shrink = (area.width() / width.max(1.0)).clamp(0.0, 1.0);
        let at = Vec2::new(area.min.x + area.width() * align.anchor(), area.center().y);
        self.text_in(Face::Display, at, align, size * shrink, colour, text);
        width * shrink
    }

    fn text_in(
        &mut self,
        face: Face,
        at: Vec2,
        align: Align,
        size: f32,
        colour: Vec4,
        text: String,
    ) {
        let position = self.viewport().to_pixel(at + self.style.motion.offset).round();
        // Rounding up would make a line wider than it was measured, and so than its place.
        let size = (size * self.viewport().scale + 0.05).floor();
        let width = width_in(face, &text, size);
        let left = position.x - width * align.anchor();
        let bounds =
            Rect::new(left, position.y - size / 2.0, left + width, position.y + size / 2.0);
        self.log_if_cut_off(bounds, &text);

        // Accents, descenders and the shadow reach beyond `bounds`.
        let padded_half_size = Vec2::new(0.55 * width, 0.9 * size);
        let centre = position + Vec2::X * padded_half_size.x * (1.0 - 2.0 * align.anchor());
        self.scene.hud_areas.push(Rect::from_center_half_size(centre, padded_half_size + 3.0));

        let colour = self.styled(colour);
        self.queue.texts.push(QueuedText { position, face, bounds, align, size, colour, text });
    }

    /// One line of text, centred on a panel of its own.
    pub fn banner(&mut self, centre: Vec2, size: f32, colour: Vec4, text: &str) {
        let panel_size = Vec2::new(text_width(text, size) + 2.0 * size, 2.0 * size);
        self.opaque_panel(Rect::from_center_size(centre, panel_size), faded(PANEL, 2.0 * colour.w));
        self.text(centre, Align::Centre, size, colour, text);
    }

    /// Wraps text to the area's width, starting at its top. Returns the height used.
    pub fn paragraph(
        &mut self,
        area: Rect,
        align: Align,
        size: f32,
        colour: Vec4,
        text: &str,
    ) -> f32 {
        let is_too_tall = |size: &f32| {
            Painter::paragraph_height(area.width(), *size, text) > area.height() + 0.5 * size
        };
        let sizes = [1.0, 0.9, 0.8, MIN_TEXT_SCALE].map(|scale| scale * size);
        // An area that is too low at any size only says where the paragraph starts.
        let size = sizes.into_iter().find(|size| !is_too_tall(size)).unwrap_or(size);
        let lines = wrapped(text, size, area.width());
        let line_height = LINE_SPACING * size;
        let first = area.min + Vec2::new(area.width() * align.anchor(), line_height / 2.0);
        for (row, line) in lines.iter().enumerate() {
            self.text(first + Vec2::Y * line_height * row as f32, align, size, colour, *line);
        }
        line_height * lines.len() as f32
    }

    /// What [`Painter::paragraph`] would return.
    pub fn paragraph_height(width: f32, size: f32, text: &str) -> f32 {
        LINE_SPACING * size * wrapped(text, size, width).len() as f32
    }

    fn draw(&mut self, mut shape: Shape, colour: Vec4) {
        shape.centre += self.style.motion.offset;
        let viewport = self.viewport();
        let instance = shape.to_instance(viewport, self.eye.size, self.styled(colour));
        self.scene.hud_areas.push(shape.pixel_bounds(viewport));
        self.scene.hud_shapes.push(instance);
    }

    fn styled(&self, colour: Vec4) -> Vec4 {
        let colour = colour.with_w(colour.w * self.style.motion.opacity);
        if self.style.colour_blind { for_colour_blind(colour) } else { colour }
    }

    /// Helps when laying out a screen. The window tests look for this line at each window shape.
    fn log_if_cut_off(&self, pixels: Rect, text: &str) {
        if pixels.min.min_element() < 0.0 || pixels.max.cmpgt(self.eye.size).any() {
            debug!("cut off by the window: {text}");
        }
    }
}

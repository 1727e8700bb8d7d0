//! Buttons, choices, sliders and fields, which mouse, keys and gamepad all work.
//!
//! A widget is a call that draws it and says what was done to it. Widgets are numbered in the
//! order of those calls, and one of them has the focus.

mod field;
mod focus;
mod layout;

use std::ops::{Range, RangeInclusive};

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use field::Field;
use focus::Focus;
pub use layout::{ROW, Rows, split};

use super::{Menu, MenuStep};
use crate::input::MenuEvent;
use crate::ui::UiSound;
use crate::ui::drawing::{Align, Painter, shortened};
use crate::ui::theme::{BODY, GOLD, GREY, LARGE, PANEL, SMALL, WHITE, capitalised, faded};

pub const DIALOG_BACKGROUND: Vec4 = Vec4::new(0.005, 0.01, 0.022, 0.975);
const CORNERS: f32 = 7.0;
const INSET: f32 = 14.0;
/// The share of a row that its label has.
const LABEL: f32 = 0.42;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(
        Update,
        (
            focus::next_event.in_set(MenuStep::Begin),
            (focus::navigate, focus::offer_input_method).in_set(MenuStep::Navigate),
        ),
    );
}

#[derive(SystemParam)]
pub struct Form<'w> {
    pub painter: Painter<'w>,
    pub menu: ResMut<'w, Menu>,
    focus: ResMut<'w, Focus>,
    clipboard: ResMut<'w, Clipboard>,
    sounds: MessageWriter<'w, UiSound>,
    pub time: Res<'w, Time<Real>>,
}

impl Form<'_> {
    /// A titled panel in the middle of the page. Gives the room inside it.
    pub fn dialog(&mut self, title: &str, size: Vec2) -> Rows {
        self.dialog_at(Rect::from_center_size(self.painter.page() / 2.0, size), title)
    }

    pub fn dialog_at(&mut self, area: Rect, title: &str) -> Rows {
        self.painter.opaque_panel(area, DIALOG_BACKGROUND);
        self.painter.frame(area, 10.0, 1.0, faded(WHITE, 0.05));
        let title = shortened(title, LARGE + 2.0, area.width() - 56.0);
        self.painter.text(area.min + Vec2::new(28.0, 38.0), Align::Left, LARGE + 2.0, WHITE, title);
        self.painter.panel(
            Rect::from_corners(area.min + Vec2::new(28.0, 60.0), area.min + Vec2::new(68.0, 63.0)),
            1.5,
            GOLD,
        );
        Rows::new(Rect::from_corners(
            area.min + Vec2::new(28.0, 80.0),
            area.max - Vec2::new(28.0, 24.0),
        ))
    }

    pub fn heading(&mut self, rows: &mut Rows, words: &str) {
        let area = rows.take(22.0);
        self.painter.text(
            Vec2::new(area.min.x, area.center().y + 3.0),
            Align::Left,
            SMALL,
            GOLD,
            words.to_uppercase(),
        );
    }

    pub fn note(&mut self, rows: &mut Rows, colour: Vec4, words: &str) {
        let height = self.painter.paragraph(rows.rest(), Align::Left, BODY - 1.0, colour, words);
        rows.take(height + 2.0);
    }

    /// A line of text that is cut to fit the area.
    pub fn label(&mut self, area: Rect, align: Align, colour: Vec4, words: &str) {
        let inside = area.width() - 2.0 * INSET;
        let at =
            Vec2::new(area.min.x + INSET + inside / 2.0 * f32::from(align as u8), area.center().y);
        self.painter.text(at, align, BODY, colour, shortened(words, BODY, inside));
    }

    /// A widget's background. Gives whether it has the focus.
    fn enter(&mut self, area: Rect) -> bool {
        let focused = self.focus.enter(area);
        self.painter.panel(
            area,
            CORNERS,
            if focused { faded(GOLD, 0.035) } else { faded(WHITE, 0.022) },
        );
        if focused {
            self.painter.frame(area, CORNERS, 2.0, GOLD);
        }
        focused
    }

    /// Takes this frame's gesture, if it means something to the widget.
    fn take<T>(
        &mut self,
        focused: bool,
        meaning: impl FnOnce(&MenuEvent, Vec2) -> Option<T>,
    ) -> Option<T> {
        let meant =
            meaning(self.focus.menu_event.as_ref().filter(|_| focused)?, self.focus.pointer)?;
        self.focus.menu_event = None;
        self.sounds.write(UiSound::Click);
        Some(meant)
    }

    /// Whether this frame's gesture is this one, whichever widget has the focus.
    pub fn take_event(&mut self, menu_event: &MenuEvent) -> bool {
        self.take(true, |given, _| (given == menu_event).then_some(())).is_some()
    }

    /// A button for the caller to write on. Gives whether it was pressed.
    pub fn blank_button(&mut self, area: Rect) -> bool {
        let focused = self.enter(area);
        self.take(focused, |menu_event, _| is_press(menu_event).then_some(())).is_some()
    }

    /// Whether the widget before this call has the focus.
    pub fn last_has_focus(&self) -> bool {
        self.focus.last_has_focus()
    }

    /// Gives the next widget the focus, if the screen has just been opened.
    pub fn default_focus(&mut self) {
        if self.menu.is_opening() {
            self.focus_next();
        }
    }

    pub fn focus_next(&mut self) {
        self.focus.give_to_next();
    }

    pub fn button(&mut self, area: Rect, words: &str) -> bool {
        let pressed = self.blank_button(area);
        self.label(area.inflate(6.0), Align::Centre, WHITE, words);
        pressed
    }

    /// The one that most pilots want.
    pub fn main_button(&mut self, area: Rect, words: &str) -> bool {
        let pressed = self.blank_button(area);
        let focused = self.last_has_focus();
        self.painter.panel(area, CORNERS, if focused { GOLD } else { (GOLD * 0.6).with_w(1.0) });
        if focused {
            self.painter.frame(area.inflate(2.0), CORNERS + 2.0, 2.0, WHITE);
        }
        self.painter.text(
            area.center(),
            Align::Centre,
            (0.42 * area.height()).max(BODY + 1.0),
            PANEL.with_w(1.0),
            words,
        );
        pressed
    }

    pub fn back_button(&mut self, area: Rect) {
        if self.button(area, "Back") {
            self.menu.back();
        }
    }

    /// Writes a row's label, and gives the room that is left for its value.
    fn labelled(&mut self, area: Rect, label: &str) -> Rect {
        let start = area.min.x + if label.is_empty() { 0.0 } else { LABEL * area.width() };
        self.label(
            Rect { max: area.max.with_x(start + 2.0 * INSET), ..area },
            Align::Left,
            GREY,
            label,
        );
        Rect { min: area.min.with_x(start), ..area }
    }

    /// A value between two arrows. Gives -1, 0 or 1.
    pub fn stepper(&mut self, area: Rect, label: &str, shown: &str) -> i32 {
        let (focused, value) = (self.enter(area), self.labelled(area, label));
        self.label(value.inflate(-8.0), Align::Centre, WHITE, shown);
        for way in [-1.0, 1.0] {
            let at = value.center() + Vec2::X * way * (value.half_size().x - INSET - 2.0);
            self.painter.arrow(
                at,
                Vec2::X * way,
                Vec2::new(4.5, 6.0),
                if focused { GOLD } else { GREY },
            );
        }
        let step = self.take(focused, |menu_event, pointer| match menu_event {
            MenuEvent::Across(way) => Some(*way),
            MenuEvent::Press
                if (value.min.x..value.min.x + value.width() / 3.0).contains(&pointer.x) =>
            {
                Some(-1)
            }
            _ => is_press(menu_event).then_some(1),
        });
        step.unwrap_or(0)
    }

    /// Steps round a list. Gives whether the value changed.
    pub fn choice<T: Clone + PartialEq>(
        &mut self,
        area: Rect,
        label: &str,
        value: &mut T,
        all: &[T],
        name: impl Fn(&T) -> String,
    ) -> bool {
        let step = self.stepper(area, label, &capitalised(&name(value)));
        if step != 0 {
            let place = all.iter().position(|one| one == value).unwrap_or(0) as i32;
            *value = all[(place + step).rem_euclid(all.len() as i32) as usize].clone();
        }
        step != 0
    }

    pub fn switch(&mut self, area: Rect, label: &str, on: &mut bool) -> bool {
        let focused = self.enter(area);
        self.label(area, Align::Left, GREY, label);
        let track = Rect::from_center_size(
            Vec2::new(area.max.x - INSET - 20.0, area.center().y),
            Vec2::new(40.0, 20.0),
        );
        self.painter.panel(track, 10.0, if *on { GOLD } else { faded(WHITE, 0.08) });
        self.painter.circle(
            track.center() + Vec2::X * if *on { 10.0 } else { -10.0 },
            7.0,
            0.0,
            WHITE,
        );
        self.painter.text(
            track.center() - Vec2::X * 30.0,
            Align::Right,
            BODY,
            WHITE,
            if *on { "On" } else { "Off" },
        );
        let flipped = self
            .take(focused, |menu_event, _| {
                (is_press(menu_event) || matches!(menu_event, MenuEvent::Across(_))).then_some(())
            })
            .is_some();
        *on ^= flipped;
        flipped
    }

    /// `unit` follows the number.
    pub fn slider(
        &mut self,
        area: Rect,
        label: &str,
        value: &mut u16,
        (range, step): (RangeInclusive<u16>, u16),
        unit: &str,
    ) {
        let (focused, room) = (self.enter(area), self.labelled(area, label));
        let track = Rect::new(
            room.min.x + INSET,
            room.center().y - 2.5,
            room.max.x - 76.0,
            room.center().y + 2.5,
        );
        let [low, high, step] = [*range.start(), *range.end(), step].map(f32::from);
        let keyed = self.take(focused, |menu_event, _| {
            if let MenuEvent::Across(way) = menu_event { Some(*way as f32) } else { None }
        });
        let dragged = self
            .focus
            .drag(focused, track.inflate(ROW / 2.0))
            .map(|at| low + (high - low) * (at.x - track.min.x) / track.width());
        if let Some(wanted) = keyed
            .map(|way| f32::from(*value) + way * step)
            .or(dragged.map(|wanted| (wanted / step).round() * step))
        {
            *value = wanted.clamp(low, high) as u16;
        }
        let share = (f32::from(*value) - low) / (high - low);
        self.painter.bar(track, share, GOLD);
        self.painter.circle(
            Vec2::new(track.min.x + share * track.width(), track.center().y),
            7.0,
            0.0,
            WHITE,
        );
        self.label(room, Align::Right, WHITE, &format!("{value}{unit}"));
    }

    /// A row of tabs, which Page Up and Page Down turn too.
    pub fn tabs<T: Copy + PartialEq + std::fmt::Display>(
        &mut self,
        area: Rect,
        value: &mut T,
        all: &[T],
    ) {
        let place = all.iter().position(|one| one == value).unwrap_or(0) as i32;
        *value = all[(place + self.page_turned()).clamp(0, all.len() as i32 - 1) as usize];
        let wide = (area.width() + layout::GAP) / all.len() as f32;
        for (index, &tab) in all.iter().enumerate() {
            let left = area.min.x + wide * index as f32;
            let area = Rect::new(left, area.min.y, left + wide - layout::GAP, area.max.y);
            if self.blank_button(area) {
                *value = tab;
            }
            self.label(
                area.inflate(6.0),
                Align::Centre,
                if tab == *value { GOLD } else { GREY },
                &tab.to_string(),
            );
            if tab == *value {
                self.painter.panel(
                    Rect::new(
                        area.min.x + INSET,
                        area.max.y - 4.0,
                        area.max.x - INSET,
                        area.max.y - 1.0,
                    ),
                    1.0,
                    GOLD,
                );
            }
        }
    }

    fn page_turned(&mut self) -> i32 {
        self.take(
            true,
            |menu_event, _| if let MenuEvent::Page(way) = menu_event { Some(*way) } else { None },
        )
        .unwrap_or(0)
    }

    /// Which of `count` rows to show. The pager itself appears only if they do not all fit.
    pub fn pager(
        &mut self,
        area: Rect,
        page: &mut usize,
        count: usize,
        fit: usize,
    ) -> Range<usize> {
        let pages = count.div_ceil(fit).max(1);
        if pages > 1 {
            let step =
                self.stepper(area, "", &format!("{} of {pages}", (*page).min(pages - 1) + 1))
                    + self.page_turned();
            *page = (*page as i32 + step).rem_euclid(pages as i32) as usize;
        }
        *page = (*page).min(pages - 1);
        *page * fit..count.min((*page + 1) * fit)
    }

    /// In this frame, no button can be pressed.
    pub fn ignore_presses(&mut self) {
        self.focus.menu_event.take_if(|menu_event| is_press(menu_event));
    }

    /// For this frame, nothing that is pressed is a gesture or an action.
    pub fn block_input(&mut self) {
        self.focus.block_input();
    }

    /// Gives whether the clipboard took it.
    pub fn copy(&mut self, text: &str) -> bool {
        self.clipboard.set_text(text).is_ok()
    }

    pub fn clipboard_text(&mut self) -> String {
        self.clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default()
    }
}

fn is_press(menu_event: &MenuEvent) -> bool {
    matches!(menu_event, MenuEvent::Accept | MenuEvent::Press)
        || matches!(menu_event, MenuEvent::Text(text) if text == " ")
}

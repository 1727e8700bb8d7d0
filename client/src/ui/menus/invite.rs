//! The screen that shows the host's invitations and links, and opens the match to the internet.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use qrcode::{Color, QrCode};
use tallyho_language::{tr, translated};

use super::form::{Form, Rows, split};
use super::{AddScreen, Screen};
use crate::session::{
    BrowserLink, DirectoryInvitation, HostedMatch, Invitations, MatchDefaults, PortForwarding,
    Registration, Session,
};
use crate::ui::drawing::{Align, icons};
use crate::ui::theme::{GOLD, GREY, SMALL, WHITE, capitalised};

const CODE_TEXT_SIZE: f32 = 26.0;
/// A scanner needs a blank border of this many squares.
const QUIET_ZONE: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Invite, draw);
}

/// The text whose button was last pressed, and whether it reached the clipboard.
type LastCopy = Option<(String, bool)>;

fn draw(
    mut form: Form,
    session: Res<Session>,
    defaults: Res<MatchDefaults>,
    mut images: ResMut<Assets<Image>>,
    mut last_copy: Local<LastCopy>,
    mut qr_code: Local<Option<(String, Handle<Image>)>>,
) {
    let Some(hosted) = session.hosted() else { return form.menu.back() };
    let Some(invitations) = hosted.invitations() else { return form.menu.back() };
    if form.menu.is_first_frame {
        *last_copy = None;
    }
    // The directory's invitations work from anywhere, so while it is in use they are the only ones.
    let is_in_use = |directory: &&DirectoryInvitation| {
        directory.is_relay_only || !matches!(directory.registration, Registration::Failed(_))
    };
    let directory = invitations.directory.as_ref().filter(is_in_use);
    // Whoever scans the code is in the same room, so without a directory it holds the local link.
    let scanned_link =
        if directory.is_some() { invitations.best().1 } else { &invitations.link }.url();
    let height = if invitations.directory.is_some() { 680.0 } else { 600.0 };
    let width = if scanned_link.is_some() { 920.0 } else { 720.0 };
    let mut rows = form.dialog(icons::INVITE, tr!("invite-title"), Vec2::new(width, height));
    let done = rows.footer();
    if let Some(link) = scanned_link {
        let [left, _, right] = split(rows.rest(), [3.0, 0.05, 1.0]);
        rows = Rows::new(left);
        qr_code.take_if(|(encoded, _)| encoded != link);
        let (_, image) = qr_code.get_or_insert_with(|| (link.to_owned(), images.add(encode(link))));
        let mut rows = Rows::new(right);
        form.painter.picture(rows.take(right.width()), image);
        form.note(&mut rows, GREY, tr!("invite-scan"));
    }

    if let Some(directory) = directory {
        directory_section(&mut form, &mut rows, hosted, directory, &mut last_copy);
    } else {
        if let Some(failed) = &invitations.directory {
            form.note(&mut rows, GOLD, &translated(failed.describe()));
        }
        local_section(&mut form, &mut rows, &invitations, &defaults, &mut last_copy);
        form.heading(&mut rows, tr!("invite-elsewhere"));
    }
    if !directory.is_some_and(|directory| directory.is_relay_only) {
        forwarding_section(
            &mut form,
            &mut rows,
            hosted,
            &invitations,
            directory.is_some(),
            &mut last_copy,
        );
    }
    form.default_focus();
    if form.main_button(done, tr!("invite-done")) {
        form.menu.back();
    }
}

fn directory_section(
    form: &mut Form,
    rows: &mut Rows,
    hosted: &dyn HostedMatch,
    directory: &DirectoryInvitation,
    last_copy: &mut LastCopy,
) {
    form.heading(rows, tr!("invite-from-anywhere"));
    let Registration::Accepted(accepted) = &directory.registration else {
        return form.note(rows, GOLD, &translated(directory.describe()));
    };
    link_row(form, rows, &accepted.link, last_copy);
    form.note(rows, GREY, tr!("invite-paste"));
    copy_row(form, rows, &directory.invitation, last_copy);

    let name = directory.directory.directory_name();
    form.note(rows, GREY, &tr!("invite-code", directory = name));
    let [code_area, button] = split(rows.take(44.0), [3.4, 1.0]);
    let at = Vec2::new(code_area.min.x, code_area.center().y);
    form.painter.text(at, Align::Left, CODE_TEXT_SIZE, WHITE, accepted.code.to_string());
    copy_button(form, button, &format!("{}@{name}", accepted.code), last_copy);

    let mut is_public = directory.is_public;
    if form.switch(rows.row(), tr!("invite-public"), &mut is_public) {
        hosted.set_public(is_public);
    }
    // Two lines are kept for it, so that nothing below moves when the check has finished.
    form.note(&mut Rows::new(rows.take(44.0)), GOLD, &translated(directory.describe()));
}

fn local_section(
    form: &mut Form,
    rows: &mut Rows,
    invitations: &Invitations,
    defaults: &MatchDefaults,
    last_copy: &mut LastCopy,
) {
    form.heading(rows, tr!("invite-local"));
    link_row(form, rows, &invitations.link, last_copy);
    let is_listed = !defaults.no_lan && !defaults.network.bind.ip().is_loopback();
    let instructions = if is_listed { tr!("invite-find-or-paste") } else { tr!("invite-paste") };
    form.note(rows, GREY, instructions);
    copy_row(form, rows, &invitations.lan, last_copy);

    rows.take(8.0);
}

/// With a directory, the router's invitations are not shown, because the directory's lead there too.
fn forwarding_section(
    form: &mut Form,
    rows: &mut Rows,
    hosted: &dyn HostedMatch,
    invitations: &Invitations,
    has_directory: bool,
    last_copy: &mut LastCopy,
) {
    let mut is_open = invitations.internet != PortForwarding::Off;
    let label =
        if has_directory { tr!("invite-open-port") } else { tr!("invite-open-to-internet") };
    if form.switch(rows.row(), label, &mut is_open) {
        hosted.open_to_internet(is_open);
    }
    match &invitations.internet {
        PortForwarding::Off if has_directory => {
            form.note(rows, GREY, tr!("invite-forwarding-note-with-directory"))
        }
        PortForwarding::Off => form.note(rows, GREY, tr!("invite-forwarding-note")),
        PortForwarding::Asking => form.note(rows, GREY, tr!("invite-asking-router")),
        PortForwarding::Open { .. } if has_directory => {
            form.note(rows, GREY, tr!("invite-port-forwarded"))
        }
        PortForwarding::Open { invitation, link } => {
            if link != &invitations.link {
                link_row(form, rows, link, last_copy);
            }
            copy_row(form, rows, invitation, last_copy);
        }
        PortForwarding::Failed(reason) => form.note(rows, GOLD, &translated(reason)),
    }
}

fn link_row(form: &mut Form, rows: &mut Rows, link: &BrowserLink, last_copy: &mut LastCopy) {
    match link {
        BrowserLink::Off => {}
        BrowserLink::At(url) => {
            form.note(rows, GREY, tr!("invite-link"));
            copy_row(form, rows, url, last_copy);
        }
        BrowserLink::Unavailable(cause) => {
            let cause = capitalised(&translated(cause));
            form.note(rows, GOLD, &tr!("invite-no-browsers", cause = cause));
        }
    }
}

fn copy_row(form: &mut Form, rows: &mut Rows, text: &str, last_copy: &mut LastCopy) {
    let [text_area, button] = split(rows.take(44.0), [3.4, 1.0]);
    form.painter.paragraph(
        Rect { min: text_area.min + Vec2::Y * 3.0, max: text_area.max - 12.0 },
        Align::Left,
        SMALL + 1.0,
        WHITE,
        text,
    );
    copy_button(form, button, text, last_copy);
}

fn copy_button(form: &mut Form, area: Rect, text: &str, last_copy: &mut LastCopy) {
    let label = match last_copy {
        Some((last, true)) if last == text => tr!("invite-copied"),
        Some((last, false)) if last == text => tr!("invite-no-clipboard"),
        _ => tr!("invite-copy"),
    };
    if form.button(area, label) {
        *last_copy = Some((text.to_owned(), form.copy(text)));
    }
}

/// A QR code with one pixel for each square.
fn encode(link: &str) -> Image {
    let code = QrCode::new(link).expect("a link is far shorter than a QR code's limit");
    let side = (code.width() + 2 * QUIET_ZONE) as u32;
    let square =
        |pixel: u32| (pixel as usize).checked_sub(QUIET_ZONE).filter(|&at| at < code.width());
    let pixels = image::RgbImage::from_fn(side, side, |x, y| {
        let is_dark = square(x).zip(square(y)).is_some_and(|at| code[at] == Color::Dark);
        image::Rgb([if is_dark { 0 } else { 255 }; 3])
    });
    let image = Image::from_dynamic(pixels.into(), true, RenderAssetUsages::default());
    Image { sampler: ImageSampler::nearest(), ..image }
}

//! In a browser, the functions of the page around the game. They are in `assets/web/`, and each is
//! described there. Positions and sizes are in CSS pixels, which are the window's logical pixels.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = log)]
    pub fn print(line: &str);
}

#[wasm_bindgen(raw_module = "./launch.js")]
extern "C" {
    /// JSON for `app::browser::Launch`.
    #[wasm_bindgen(js_name = describeLaunch)]
    pub fn describe_launch() -> String;

    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(message: &str);

    #[wasm_bindgen(js_name = noteProgress)]
    pub fn note_progress(
        name: &str,
        place: &str,
        is_loaded: bool,
        password: &str,
        is_spectating: bool,
    );

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(url: &str);
}

#[wasm_bindgen(raw_module = "./window.js")]
extern "C" {
    /// Returns whether the pointer is locked.
    #[wasm_bindgen(js_name = wantPointerLock)]
    pub fn want_pointer_lock(is_wanted: bool) -> bool;

    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen() -> bool;

    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(is_wanted: bool);

    /// Left, top, right and bottom.
    #[wasm_bindgen(js_name = safeInsets)]
    pub fn safe_insets() -> Vec<f32>;

    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;

    #[wasm_bindgen(js_name = whenHidden)]
    pub fn when_hidden(callback: &Closure<dyn Fn()>);
}

#[wasm_bindgen(raw_module = "./text.js")]
extern "C" {
    /// `area` is left, top, width and height. Returns the text as the player has left it.
    #[wasm_bindgen(js_name = editText)]
    pub fn edit_text(area: &[f32], size: f32, text: &str, hint: &str, is_secret: bool) -> String;

    #[wasm_bindgen(js_name = measureText)]
    pub fn measure_text(text: &str, size: f32) -> f32;

    /// Takes a JSON list, once in each frame.
    #[wasm_bindgen(js_name = showTexts)]
    pub fn show_texts(texts: &str);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = soundWanted)]
    pub fn sound_frames_wanted(sample_rate: u32) -> usize;

    /// Left and right samples alternate.
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32]);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseReplay)]
    pub fn choose_replay();

    /// The path of a file that the player has just chosen, or dropped on the page.
    #[wasm_bindgen(js_name = takeOpenedFile)]
    pub fn take_opened_file() -> Option<String>;

    pub fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = localTime)]
    pub fn local_time(unix_seconds: f64) -> String;
}

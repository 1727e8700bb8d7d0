//! `tallyho-bindgen GAME.wasm FOLDER [--quick]` does what `wasm-bindgen --target web` does, and builds
//! in a fraction of that program's time. `--quick` keeps the names of functions, for debugging.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let (game, folder) =
        arguments.next().zip(arguments.next()).ok_or("give a file and a folder")?;
    let keeps_names = arguments.next().is_some_and(|flag| flag == "--quick");
    Bindgen::new()
        .input_path(game)
        .web(true)?
        .remove_name_section(!keeps_names)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}

//! Gives the Windows program its icon and its version.

fn main() -> std::io::Result<()> {
    let icon = "../assets/icon/icon.ico";
    println!("cargo::rerun-if-changed={icon}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(icon).set("ProductName", "Tallyho").set("FileDescription", "Tallyho");
        resource.compile()?;
    }
    Ok(())
}

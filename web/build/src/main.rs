//! `cargo web`: builds the browser game into `dist/web`, a folder of static files.

mod site;

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tanchishe_text::Lang;
use wasm_bindgen_cli_support::Bindgen;

use self::site::{INDEX, Site};

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE_MESSAGES: [&str; 6] =
    ["ok", "web-select-to-copy", "web-loading", "web-failed", "web-no-download", "web-no-webgl"];

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    let built = Command::new(env::var_os("CARGO").context("run this as `cargo web`")?)
        .args(["build", "--locked", "--package", "tanchishe-window", "--profile", "web"])
        .args(["--target", TARGET, "--target-dir", "target/cross"])
        .status()?;
    ensure!(built.success(), "the build failed; is `rustup target add {TARGET}` done?");

    let bindings = Path::new("target/cross/bindings");
    site::remove_folder(bindings)?;
    Bindgen::new()
        .input_path(format!("target/cross/{TARGET}/web/tanchishe-window.wasm"))
        .out_name("game")
        .remove_name_section(true)
        .web(true)?
        .generate(bindings)?;

    let mut site = Site::default();
    for folder in [bindings, Path::new("web/site"), Path::new("crates/window/assets")] {
        site.add_folder(folder, "")?;
    }
    add_messages(&mut site)?;
    site.add_hashes()?;
    let output = Path::new("dist/web");
    site.write(output)?;
    println!("{}", std::path::absolute(output)?.display());
    Ok(())
}

/// The page speaks before the game has loaded and chosen a language, so it has them all.
fn add_messages(site: &mut Site) -> Result<()> {
    for id in PAGE_MESSAGES {
        let lines = Lang::ALL.map(|lang| format!("<p lang={}>{}</p>", lang.tag(), lang.text(id)));
        site.replace(INDEX, &format!("<!-- {id} -->"), &lines.concat())?;
    }
    Ok(())
}

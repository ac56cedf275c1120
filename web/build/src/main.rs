//! `cargo web`: builds the browser game into `dist/web`, a folder of static files.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tanchishe_text::Lang;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const WORKER: &str = "worker.js";
const PAGE_MESSAGES: [&str; 4] = ["web-loading", "web-failed", "web-no-download", "web-no-webgl"];

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    let built = Command::new(env::var_os("CARGO").context("run this as `cargo web`")?)
        .args(["build", "--locked", "--package", "tanchishe-window", "--profile", "web"])
        .args(["--target", TARGET, "--target-dir", "target/cross"])
        .status()?;
    ensure!(built.success(), "the build failed; is `rustup target add {TARGET}` done?");

    let site = Path::new("dist/web");
    Bindgen::new()
        .input_path(format!("target/cross/{TARGET}/web/tanchishe-window.wasm"))
        .out_name("game")
        .remove_name_section(true)
        .web(true)?
        .generate(site)?;
    for folder in ["web/site", "crates/window/assets"] {
        for file in fs::read_dir(folder)? {
            let file = file?;
            // The fonts are inside the program.
            if file.path().extension().is_some_and(|extension| extension != "otf") {
                fs::copy(file.path(), site.join(file.file_name()))?;
            }
        }
    }
    let page = site.join("index.html");
    fs::write(&page, with_messages(fs::read_to_string(&page)?))?;
    write_worker(site)?;
    println!("{}", std::path::absolute(site)?.display());
    Ok(())
}

/// Tells the service worker which files to keep, and gives it a version that changes with any of them.
fn write_worker(site: &Path) -> Result<()> {
    let (mut names, mut hasher) = (Vec::new(), DefaultHasher::new());
    for file in fs::read_dir(site)? {
        names.push(file?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    for name in &names {
        hasher.write(&fs::read(site.join(name))?);
    }
    names.retain(|name| name != WORKER);
    let (version, template) =
        (format!("{:016x}", hasher.finish()), fs::read_to_string(site.join(WORKER))?);
    let worker = template.replace("{version}", &version).replace("{files}", &names.join(" "));
    Ok(fs::write(site.join(WORKER), worker)?)
}

/// The page speaks before the game has loaded and chosen a language, so it has them all.
fn with_messages(page: String) -> String {
    PAGE_MESSAGES.iter().fold(page, |page, id| {
        let lines = Lang::ALL.map(|lang| format!("<p lang={}>{}</p>", lang.tag(), lang.text(id)));
        page.replace(&format!("<!-- {id} -->"), &lines.concat())
    })
}

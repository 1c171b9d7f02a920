//! Where Cargo has put the game. Asked for the build that Trunk has just made, it only says so.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use cargo_metadata::Message;
use eyre::{OptionExt, Result, ensure};

pub struct Compiled {
    pub wasm: PathBuf,
    /// What the build script wrote.
    pub generated: PathBuf,
}

impl Compiled {
    pub fn find(profile: &str, features: &str) -> Result<Self> {
        let output = Command::new("cargo")
            .args(["build", "--quiet", "--target", "wasm32-unknown-unknown"])
            .args(["--profile", profile, "--features", features, "--message-format", "json"])
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(output.status.success(), "Cargo could not build the game");
        let (mut scripts, mut game) = (Vec::new(), None);
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::BuildScriptExecuted(script) => scripts.push(script),
                Message::CompilerArtifact(it) if it.executable.is_some() => game = Some(it),
                _ => {}
            }
        }
        let game = game.ok_or_eyre("Cargo built no program")?;
        let script = scripts.into_iter().find(|script| script.package_id == game.package_id);
        Ok(Self {
            wasm: game.executable.unwrap_or_default().into(),
            generated: script.ok_or_eyre("Cargo ran no build script")?.out_dir.into(),
        })
    }
}

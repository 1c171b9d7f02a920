//! Turns `art/colours.txt` into a constant for the canvas and a custom property for the page, of each colour.

use std::fs;

pub const SOURCE: &str = "art/colours.txt";

/// The Rust, and the CSS.
pub fn compile() -> Result<(String, String), String> {
    let source = fs::read_to_string(SOURCE).map_err(|cause| format!("{SOURCE}: {cause}"))?;
    let (mut constants, mut by_night, mut by_day) = (String::new(), String::new(), String::new());
    for line in source.lines().filter(|line| line.starts_with(' ')) {
        let [name, night, day, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("{SOURCE}: a name and two colours are needed in `{line}`"));
        };
        let constant = name.to_uppercase().replace('-', "_");
        let [night_bits, day_bits] =
            [night, day].map(|hex| format!("0x{:f<8}", hex.trim_start_matches('#')));
        constants +=
            &format!("pub const {constant}: Self = Self::new({night_bits}, {day_bits});\n");
        by_night += &format!("--{name}:{night};");
        if day != night {
            by_day += &format!("--{name}:{day};");
        }
    }
    let css = format!(":root{{{by_night}}}[data-theme=day]{{{by_day}}}");
    Ok((format!("impl Colour {{{constants}}}"), css))
}

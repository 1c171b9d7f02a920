//! Every Rust integration test, in one binary so that they link once.

mod accidents;
mod bus;
mod command;
mod daily;
mod editor;
mod first_minute;
mod formats;
mod goals;
mod hints;
mod history;
mod honesty;
mod lab;
mod levels;
mod losses;
mod platform;
mod play;
mod reader;
mod released;
mod review;
mod rules;
mod saves;
mod structure;
mod support;
mod words;
mod workers;

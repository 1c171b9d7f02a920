//! The toys of Side streets, a file for each rule. Their drawings are in `art/streets.txt`.

mod ambulance;
mod bales;
mod barrier;
mod ice;
mod street;
mod switch;
mod tunnel;
mod turntable;

//! Every message in `locales/en`: a constant, or a struct with a field for each argument.

use super::message::{Choice, Marked, Message, Text, Value, Whole};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

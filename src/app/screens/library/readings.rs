//! Asks which board a doubtful text means.

use askama::Template;

use crate::app::contract::Mode;
use crate::app::modes::Custom;
use crate::app::text::{Text, msg};
use crate::app::view::diagram::Diagram;
use crate::app::view::{Button, Dialog, Header};
use crate::core::Board;

#[derive(Template)]
#[template(path = "screens/library/readings.html")]
struct View {
    boards: Vec<(Button, Diagram, Text)>,
}

pub fn readings(boards: &[Board]) -> Dialog {
    let choice = |(board, number): (&Board, usize)| {
        let button = Custom::new(*board).route().button();
        (button, Diagram::thumbnail(board), msg::BoardNumber { number }.into())
    };
    Dialog::new("readings", &View { boards: boards.iter().zip(1..).map(choice).collect() })
}

//! The solvers' table, their controls, and the heuristic's rules.

use askama::Template;

use super::action::SolversAction;
use super::race::Race;
use super::transport::{Controls, Transport};
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Button, Buttons, Caption, Dialog, Header, Parts, Switch, parts};
use crate::core::search::{Counts, Outcome};

#[derive(Template)]
#[template(path = "screens/lab/solvers.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    par: Text,
    searches: Vec<Search>,
    caption: Caption,
    is_playing_back: bool,
    transport: Controls,
    buttons: Buttons<'a, SolversAction>,
}

struct Search {
    name: Text,
    button: Button,
    is_shown: bool,
    /// Explored, deepest and moves.
    figures: [Text; 3],
}

pub fn page(
    race: &Race,
    shown: usize,
    is_playing_back: bool,
    caption: Text,
    transport: &Transport,
    buttons: Buttons<SolversAction>,
) -> Parts {
    let search = |(method, name)| {
        let Counts { explored, deepest } = race.counts(method);
        let length = match &race.outcomes[method] {
            Some(Outcome::Solved(moves)) => figures::number(moves.len()),
            Some(Outcome::Unsolvable) => msg::RACE_NONE,
            None => msg::RACE_RUNNING,
        };
        let figures = [figures::number(explored), figures::number(deepest), length];
        Search {
            name,
            button: buttons.of(SolversAction::Method(method)),
            is_shown: method == shown,
            figures,
        }
    };
    parts!(Page {
        par: msg::RacePar { text: figures::or_unknown(race.solution(0).map(<[_]>::len)) }.into(),
        searches: [msg::BREADTH_FIRST, msg::BACKTRACK, msg::HEURISTIC]
            .into_iter()
            .enumerate()
            .map(search)
            .collect(),
        caption: Caption::untitled(caption),
        is_playing_back,
        transport: transport.controls(&buttons, SolversAction::Replay),
        buttons,
    })
}

#[derive(Template)]
#[template(path = "screens/lab/rules.html")]
struct Rules {
    switches: Vec<Switch>,
}

pub fn rules(are_on: [bool; 3], buttons: &Buttons<SolversAction>) -> Dialog {
    let names = [msg::RULE_RED_RIGHT, msg::RULE_OTHERS_LEFT, msg::RULE_CLEAR_EXIT];
    let switch = |(rule, name)| Switch {
        button: buttons.of(SolversAction::Rule(rule)),
        name,
        is_on: are_on[rule],
    };
    Dialog::new(
        "heuristics",
        &Rules { switches: names.into_iter().enumerate().map(switch).collect() },
    )
}

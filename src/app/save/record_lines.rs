//! The record as text. Summaries are terse, since ten years of play leave tens of thousands.

use std::str::FromStr;

use super::document::{Document, Lines};
use crate::app::text::Choice;
use crate::core::coach::Strip;
use crate::core::record::{Deal, Exit, FirstSolve, Hours};
use crate::core::{Board, Entry, Help, PuzzleId, Record, Summary};

const HELPS: [Help; 6] =
    [Help::None, Help::Earlier, Help::MovesLeft, Help::Helper, Help::Hints, Help::Solution];
const EXITS: [(Exit, &str); 3] =
    [(Exit::Skipped, "skipped"), (Exit::Easier, "easier"), (Exit::Harder, "harder")];
const UNKNOWN: &str = "-";

impl Choice for Help {
    fn key(self) -> &'static str {
        ["unaided", "earlier", "moves-left", "helper", "hints", "solution"][self as usize]
    }
}

pub fn read_help(word: &str) -> Option<Help> {
    HELPS.into_iter().find(|help| help.key() == word)
}

pub fn read_exit(word: &str) -> Option<Exit> {
    EXITS.into_iter().find(|&(_, name)| name == word).map(|(exit, _)| exit)
}

/// The next word of a line, as some type.
pub fn next<'a, T: FromStr>(words: &mut impl Iterator<Item = &'a str>) -> Option<T> {
    words.next()?.parse().ok()
}

pub fn read_stars(word: &str) -> Option<u8> {
    word.parse().ok().filter(|&stars| stars <= 3)
}

/// A figure that may be unknown.
pub fn read_figure(word: &str) -> Option<Option<u32>> {
    if word == UNKNOWN { Some(None) } else { word.parse().ok().map(Some) }
}

fn write_figure(figure: Option<u32>) -> String {
    figure.map_or(UNKNOWN.into(), |figure| figure.to_string())
}

/// Any part of a record. The whole is the union of all pages.
#[derive(Default)]
pub struct RecordPage {
    pub summaries: Vec<(PuzzleId, Summary)>,
    pub entries: Vec<Entry>,
}

impl RecordPage {
    pub fn of(record: &Record) -> Self {
        let summaries = record.summaries().map(|(id, summary)| (id.clone(), summary));
        Self { summaries: summaries.collect(), entries: record.entries().into() }
    }

    pub fn is_empty(&self) -> bool {
        self.summaries.is_empty() && self.entries.is_empty()
    }
}

impl Document for RecordPage {
    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ')? {
            ("+", entry) => self.entries.push(read_entry(entry)?),
            (id, summary) => self.summaries.push((id.parse().ok()?, read_summary(summary)?)),
        }
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add_all(
            self.summaries.iter().map(|(id, summary)| format!("{id} {}", write_summary(summary))),
        );
        lines.add_all(self.entries.iter().map(write_entry));
    }
}

fn write_entry(entry: &Entry) -> String {
    let Entry { stamp, day, puzzle, mode, stars, moves, slides, resets, .. } = entry;
    let (ms, help) = (write_figure(entry.ms), entry.help.key());
    let words = [
        Some(format!(
            "+ {stamp} {day} {puzzle} {mode} {stars} {moves} {slides} {resets} {ms} {help}"
        )),
        entry.is_on_the_day.then(|| "on-the-day".into()),
        entry.is_replay.then(|| "replay".into()),
        (entry.wasted > 0).then(|| format!("wasted {}", entry.wasted)),
        entry.strip.map(|strip| format!("strip {strip}")),
        entry.costs.map(|costs| format!("costs {costs}")),
        entry.deal.map(|deal| format!("deal {}", write_deal(deal))),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn read_entry(line: &str) -> Option<Entry> {
    let words = &mut line.split(' ');
    let known = Entry::new(next(words)?, next(words)?, next(words)?, words.next()?);
    let mut entry = Entry {
        stars: read_stars(words.next()?)?,
        moves: next(words)?,
        slides: next(words)?,
        resets: next(words)?,
        ms: read_figure(words.next()?)?,
        help: read_help(words.next()?)?,
        ..known
    };
    while let Some(word) = words.next() {
        match word {
            "on-the-day" => entry.is_on_the_day = true,
            "replay" => entry.is_replay = true,
            "wasted" => entry.wasted = next(words)?,
            "strip" => entry.strip = Some(next(words)?),
            "costs" => entry.costs = Some(next(words)?),
            "deal" => entry.deal = Some(read_deal(words)?),
            _ => return None,
        }
    }
    Some(entry)
}

fn write_deal(Deal { stamp, par, level, is_return, exit }: Deal) -> String {
    let again = if is_return { " again" } else { "" };
    let exit = exit.map(|exit| format!(" {}", EXITS[exit as usize].1)).unwrap_or_default();
    format!("{stamp} {par} {level}{again}{exit}")
}

fn read_deal<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Deal> {
    let (stamp, par, level) = (next(words)?, next::<u8>(words)?.into(), next::<u8>(words)?.into());
    let mut deal = Deal { stamp, par, level, is_return: false, exit: None };
    for word in words {
        match word {
            "again" => deal.is_return = true,
            exit => deal.exit = Some(read_exit(exit)?),
        }
    }
    Some(deal)
}

/// The first solve of a puzzle that has only been solved once, unaided.
fn only_solve(summary: &Summary, stamp: u64, strip: Option<Strip>) -> Option<FirstSolve> {
    let (stars, moves, ms) = (summary.solid_stars, summary.best_moves?, summary.best_ms?);
    Some(FirstSolve { stamp, stars, moves, ms, help: Help::None, wasted: 0, resets: 0, strip })
}

fn write_summary(summary: &Summary) -> String {
    let Summary { stars, solid_stars, moves, best_moves, best_ms, help, .. } = *summary;
    let figures = [moves, best_ms, best_moves];
    let is_best_implied = best_moves == moves.filter(|_| solid_stars > 0);
    let count = if is_best_implied {
        figures[..2].iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    } else {
        3
    };
    let mut words = vec![format!("{stars}{solid_stars}")];
    words.extend(figures[..count].iter().copied().map(write_figure));
    let help_word = format!("h{}", help.key());
    let flags =
        [(summary.is_dealt, "d"), (summary.is_on_the_day, "o"), (help != Help::None, &help_word)];
    words.extend(flags.into_iter().filter(|it| it.0).map(|it| it.1.into()));
    words.extend(summary.hours.map(|Hours(first, last)| format!("t{first},{last}")));
    if let Some(first @ FirstSolve { stamp, stars, moves, ms, help, wasted, resets, strip }) =
        summary.first
    {
        let is_implied = only_solve(summary, stamp, strip) == Some(first);
        let figures = if is_implied {
            String::new()
        } else {
            let waste = if (wasted, resets) == (0, 0) {
                String::new()
            } else {
                format!(",{wasted},{resets}")
            };
            format!(",{stars},{moves},{ms},{}{waste}", help.key())
        };
        words.push(format!("f{stamp},{}{figures}", strip.unwrap_or_default()));
    }
    words.join(" ")
}

fn read_summary(line: &str) -> Option<Summary> {
    let mut words = line.split(' ').peekable();
    let (stars, solid_stars) = words.next()?.split_at_checked(1)?;
    let (stars, solid_stars) = (read_stars(stars)?, read_stars(solid_stars)?);
    let [moves, best_ms, best_moves] =
        [(); 3].map(|()| words.next_if(|it| read_figure(it).is_some()).and_then(read_figure));
    let (moves, best_ms) = (moves.flatten(), best_ms.flatten());
    let best_moves = best_moves.unwrap_or(moves.filter(|_| solid_stars > 0));
    let mut summary =
        Summary { stars, solid_stars, moves, best_moves, best_ms, ..Summary::default() };
    for word in words {
        let (tag, value) = word.split_at_checked(1)?;
        let parts = &mut value.split(',');
        match (tag, value) {
            ("d", "") => summary.is_dealt = true,
            ("o", "") => summary.is_on_the_day = true,
            ("h", help) => summary.help = read_help(help)?,
            ("t", _) => summary.hours = Some(Hours(next(parts)?, next(parts)?)),
            ("f", _) => {
                let (stamp, strip) =
                    (next(parts)?, Some(next(parts)?).filter(|it| *it != Strip::default()));
                summary.first = Some(match parts.next() {
                    None => only_solve(&summary, stamp, strip)?,
                    Some(stars) => {
                        let first = read_first_solve(stamp, stars, parts, strip)?;
                        FirstSolve {
                            wasted: next(parts).unwrap_or(0),
                            resets: next(parts).unwrap_or(0),
                            ..first
                        }
                    }
                });
            }
            _ => return None,
        }
    }
    (solid_stars <= stars).then_some(summary)
}

pub fn read_first_solve<'a>(
    stamp: u64,
    stars: &str,
    rest: &mut impl Iterator<Item = &'a str>,
    strip: Option<Strip>,
) -> Option<FirstSolve> {
    let (stars, moves, ms) = (read_stars(stars)?, next(rest)?, next(rest)?);
    Some(FirstSolve {
        stamp,
        stars,
        moves,
        ms,
        help: read_help(rest.next()?)?,
        wasted: 0,
        resets: 0,
        strip,
    })
}

/// The puzzle that Training has on the table. It joins the record only when something comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenDeal {
    pub board: Board,
    pub deal: Deal,
}

impl Document for Option<OpenDeal> {
    fn read_line(&mut self, line: &str) -> Option<()> {
        let words = &mut line.split(' ');
        *self = Some(OpenDeal { board: next(words)?, deal: read_deal(words)? });
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add_all(self.map(|open| format!("{} {}", open.board, write_deal(open.deal))));
    }
}

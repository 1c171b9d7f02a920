//! Challenges, from one player's device to another's.

use gridlock::app::browser::Event;
use gridlock::app::jobs::{Asset, Part};
use gridlock::core::challenge::{Challenge, Totals};
use gridlock::core::envelope::BadCode;
use proptest::prelude::*;

use crate::support::{Disk, SMALL, Setup, Tab, seeded};

/// The query and the fragment of the link that ends a shared text.
pub fn link_in(text: &str) -> &str {
    let link = text.lines().last().unwrap();
    &link[link.find('?').unwrap()..]
}

fn code_in(text: &str) -> &str {
    text.split_once("#challenge=").unwrap().1
}

/// Plays the small board, a second to each step.
fn play(tab: &mut Tab, steps: &str) {
    for step in steps.split(' ') {
        if step.len() == 1 {
            tab.press(step)
        } else {
            tab.slide(step)
        }
        tab.wait(1000.0);
    }
}

fn sent(steps: &str, name: &str) -> String {
    let mut tab = Tab::small();
    play(&mut tab, steps);
    tab.share_as("Share", name)
}

fn ghost(tab: &Tab) -> String {
    tab.attribute("#track", "style").unwrap()
}

const PAR: &str = "C-2 B+2 A+4";
const WASTEFUL: &str = "C-1 B-1 u C-1 r C-2 B+2 A+4";

#[test]
fn shared_text_tells_of_resets_and_help_and_says_match_at_par() {
    let lines = |steps| sent(steps, "Ann").lines().skip(1).map(String::from).collect::<Vec<_>>();
    assert_eq!(lines(PAR)[..2], ["★★★ 3 moves, unaided, 0:02", "Can you match it?"]);
    assert_eq!(
        lines(WASTEFUL)[..3],
        ["★★★ 3 moves, unaided, 0:07", "5 moves in all, with 1 reset", "Can you beat it?"]
    );
    assert_eq!(lines("h C-2 B+2 A+4")[..2], ["☆☆☆ 3 moves, with hints", "Can you beat it?"]);
}

#[test]
fn a_dailys_strip_and_its_calendar_tell_of_the_moves_that_were_reset() {
    let mut tab = Tab::open("?daily=2026-12-25&tier=mini");
    let best = gridlock::solve(&tab.board()).unwrap()[0];
    let wasted = tab.board().moves().find(|it| it.label != best.label).unwrap().to_string();
    for _ in 0..6 {
        tab.slide(&wasted);
        tab.press("r");
    }
    tab.solve();
    let (first, par) = (tab.share_as("Share", ""), tab.text("#par"));
    assert!(
        first.contains("in all, with 6 resets")
            && first.contains('🟥')
            && first.contains("#challenge="),
        "{first}"
    );
    let mut later = Tab::on(&tab.disk, "?daily=2026-12-25&tier=mini");
    later.click("Daily");
    let kept = later.share_as("Share", "");
    assert_eq!(kept.lines().take(4).collect::<Vec<_>>(), first.lines().take(4).collect::<Vec<_>>());
    assert_eq!(Tab::open(link_in(&kept)).text("#to-beat dd"), format!("{par} to match"));
    assert_eq!(Tab::open("?daily=2026-12-25&tier=mini&beat=99").text("#to-beat dd"), "99 to beat");
}

#[test]
fn the_ghost_keeps_the_challengers_time_can_be_hidden_and_outlasts_a_reload_and_a_visit_elsewhere()
{
    let mut tab = Tab::open(link_in(&sent("C-2 B+2 r C-2 B+2 A+4", "Ann")));
    assert_eq!((tab.text("#rival p"), ghost(&tab)), ("Ann 5 moves".into(), "--at:0".into()));
    tab.slide("B-1");
    let mut places = Vec::new();
    for _ in 0..3 {
        places.push(ghost(&tab));
        tab.wait(1000.0);
    }
    assert_eq!(places, ["--at:33", "--at:66", "--at:0"]);
    tab.go("?level=2");
    assert!(!tab.shows("#rival"));
    let mut tab = Tab::on(&tab.disk, &format!("?board={SMALL}"));
    assert_eq!(ghost(&tab), "--at:33");
    tab.click("Show the ghost");
    assert!(!tab.shows("#track") && tab.shows("#rival"));
}

#[test]
fn the_verdict_goes_by_help_then_moves_in_all_then_time() {
    for (theirs, own, verdict) in [
        (WASTEFUL, PAR, "You win By fewer moves in all."),
        (PAR, WASTEFUL, "Ann wins By fewer moves in all."),
        (WASTEFUL, "h C-2 B+2 A+4", "Ann wins By playing without help."),
        ("C-1 C-1 B+2 A+4", PAR, "You win Level on moves, but quicker."),
        (PAR, PAR, "A dead heat "),
    ] {
        let mut tab = Tab::open(link_in(&sent(theirs, "Ann")));
        play(&mut tab, own);
        let told = format!("{} {}", tab.text("#verdict h2"), tab.text("#verdict-reason"));
        assert!(told.starts_with(verdict), "{told}");
        tab.send(Event::Closed("verdict".into()));
        assert_eq!(tab.dialog(), Some("win"));
    }
}

#[test]
fn two_friends_keep_one_score_which_a_reload_or_a_retry_does_not_add_to() {
    let mut ann = Tab::small();
    play(&mut ann, WASTEFUL);
    let first = ann.share_as("Share", "Ann");
    let mut bo = Tab::open(link_in(&first));
    play(&mut bo, PAR);
    let mut bo = bo.refreshed();
    bo.wait(100.0);
    assert_eq!(bo.text("#verdict-reason b"), "You 1 – 0 Ann");
    bo.click("Result > Retry");
    play(&mut bo, PAR);
    let reply = bo.share_as("Send it back", "Bo");
    assert!(reply.contains("Me 1, Ann 0.") && reply.contains("Not a first try."), "{reply}");

    ann.paste(&reply);
    assert_eq!(ann.text("#rival small"), "You 0 – 1 Bo");
    // Any later challenge from the same name carries the score on.
    ann.go("?level=1");
    ann.solve();
    let mut bo = Tab::on(&bo.disk, link_in(&ann.share_as("Share", "")));
    bo.press("h");
    for slide in gridlock::solve(&bo.board()).unwrap() {
        play(&mut bo, &slide.to_string());
    }
    assert_eq!(bo.text("#verdict-reason b"), "You 1 – 1 Ann");
}

#[test]
fn a_link_that_is_cut_or_does_not_replay_opens_its_puzzle_with_a_note() {
    let text = sent(PAR, "Ann");
    let (link, code) = (link_in(&text), code_in(&text));
    for length in link.len() - code.len()..link.len() {
        let tab = Tab::open(&link[..length]);
        assert!(
            tab.feedback().contains("cut short") && !tab.shows("#rival") && tab.text("#par") == "3",
            "{length}"
        );
    }
    let tab = Tab::open(&format!("?level=9#challenge={code}"));
    assert!(tab.feedback().contains("do not replay") && !tab.shows("#rival"));

    let mut forged = Challenge::read(code).unwrap();
    (forged.totals.moves, forged.name) = (1, "<b>\u{202e}x".into());
    assert_eq!(
        Tab::open(&format!("?board={SMALL}#challenge={}.", forged.code())).text("#rival p"),
        "<b>x 3 moves"
    );
}

#[test]
fn a_very_long_solve_sends_its_totals_and_says_so() {
    let steps = |count| format!("{}{PAR}", "C-1 u ".repeat(count));
    let (long, longer) = (sent(&steps(140), "Ann"), sent(&steps(200), "Ann"));
    assert!(!long.contains("only the totals") && long.lines().last().unwrap().len() < 1000);
    assert!(longer.contains("only the totals"));
    let mut tab = Tab::open(link_in(&longer));
    assert!(tab.text("#rival p") == "Ann 203 moves" && !tab.shows("#track"));
    play(&mut tab, PAR);
    assert!(tab.text("#verdict").contains("only the totals") && !tab.shows("#both-solves"));
}

#[test]
fn a_challenge_waits_for_its_part_and_its_puzzle() {
    let mut sender = Tab::open("?endless=3");
    sender.solve();
    let text = sender.share_as("Share", "Ann");
    let withheld = vec![Asset::Part(Part::Panels)];
    let mut tab =
        Setup { disk: Disk::default(), withheld, ..Setup::default() }.open(link_in(&text));
    assert!(!tab.shows("[data-vehicle]"));
    tab.deliver(Asset::Part(Part::Panels));
    tab.send(Event::Tick);
    assert!(tab.shows("#track"));
}

#[test]
fn a_side_street_is_challenged_with_its_turns() {
    let turn_and_leave = |tab: &mut Tab, turns: &str| {
        tab.drag((3.5, 4.5), (3.5, 2.5));
        tab.press(turns);
        tab.drag((2.5, 2.5), (4.5, 2.5));
        tab.wait(1000.0);
    };
    let mut ann = Tab::open("?street=41");
    turn_and_leave(&mut ann, "t t u");
    let mut bo = Tab::open(link_in(&ann.share_as("Share", "Ann")));
    assert_eq!(bo.text("#rival p"), "Ann 4 moves");
    turn_and_leave(&mut bo, "t");
    assert!(bo.text("#verdict h2") == "You win" && bo.shows("#both-solves"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_challenge_panics(
        acts in prop::collection::vec((0..300_000u32, "undo|redo|reset|skip|turn|[A-DZ][+-][1-5]"), 0..12),
        figures in [any::<u32>(), any::<u32>()],
        route in prop::sample::select(vec!["?level=1", "?street=41", "?sprint=5", "?sprint=5&clock=off"]),
        junk in "[A-Za-z0-9_%-]{0,40}",
    ) {
        prop_assert_eq!(Challenge::read(&junk), Err(BadCode::Damaged));
        let trace: Vec<_> = acts.iter().map(|(ms, act)| format!("{act}@{ms}")).collect();
        let totals = Totals { boards: figures[0], moves: figures[1], ms: figures[0], ..Totals::default() };
        let challenge = Challenge { trace: trace.join(" ").parse().unwrap(), totals, ..Challenge::default() };
        let mut tab = Tab::open(&format!("{route}#challenge={}", challenge.code()));
        tab.press("n n n n");
        tab.wait(200_000.0);
        tab.wait(1000.0);
        prop_assert_eq!(tab.alerts(), "");
    }
}

#[test]
fn a_reply_opens_on_its_verdict_and_playing_it_again_scores_nothing() {
    let mut ann = Tab::small();
    play(&mut ann, WASTEFUL);
    let mut bo = Tab::open(link_in(&ann.share_as("Share", "Ann")));
    play(&mut bo, "C-1 u C-2 B+2 A+4");
    let reply = bo.share_as("Send it back", "Bo");
    let mut ann = Tab::on(&ann.disk, link_in(&reply));
    let verdict = |tab: &Tab| [tab.text("#verdict h2"), tab.text("#verdict-reason b")];
    assert_eq!(verdict(&ann), ["Bo wins", "You 0 – 1 Bo"]);
    assert!(ann.shows("#both-solves"));
    ann.press("h n");
    ann.click("Retry");
    assert_eq!((ann.dialog(), ann.text("#caption")), (None, String::new()));
    play(&mut ann, PAR);
    assert_eq!(verdict(&ann), ["You win", "You 0 – 1 Bo"]);
    // Having sent a better solve since does not change which one was answered.
    ann.share_as("Send it back", "");
    assert_eq!(verdict(&Tab::on(&ann.disk, link_in(&reply))), ["Bo wins", "You 0 – 1 Bo"]);
    // Anyone else in the chat has a challenge to answer, even if they have sent one too.
    let mut cy = Tab::small();
    play(&mut cy, PAR);
    cy.share_as("Share", "Cy");
    assert_eq!(Tab::on(&cy.disk, link_in(&reply)).dialog(), None);
}

#[test]
fn a_sprints_reply_opens_on_its_verdict() {
    let run = |tab: &mut Tab, boards| {
        for _ in 0..boards {
            for slide in gridlock::solve(&tab.board()).unwrap() {
                play(tab, &slide.to_string());
            }
        }
        play(tab, "n n n n");
    };
    let mut ann = Tab::open("?sprint=5&clock=off");
    run(&mut ann, 2);
    let mut bo = Tab::open(link_in(&ann.share_as("Share", "Ann")));
    run(&mut bo, 1);
    let mut ann = Tab::on(&ann.disk, link_in(&bo.share_as("Send it back", "Bo")));
    assert_eq!(ann.text("#verdict-reason"), "By more boards. You 1 – 0 Bo");
    ann.click("Retry");
    run(&mut ann, 3);
    assert_eq!(ann.text("#verdict-reason b"), "You 1 – 0 Bo");
}

#[test]
fn a_reply_leads_on_to_the_next_puzzle() {
    let mut ann = Tab::open("?level=1");
    ann.solve();
    let mut bo = Tab::open(link_in(&ann.share_as("Share", "Ann")));
    for slide in gridlock::solve(&bo.board()).unwrap() {
        play(&mut bo, &slide.to_string());
    }
    let mut ann = Tab::on(&ann.disk, link_in(&bo.share_as("Send it back", "Bo")));
    ann.click("Next");
    assert_eq!((ann.route(), ann.dialog()), ("?level=2".into(), None));
}

#[test]
fn a_challenge_answered_on_one_device_is_over_on_both_after_an_import() {
    let text = sent(WASTEFUL, "Ann");
    let (mut phone, laptop) = (Tab::open(link_in(&text)), Tab::open(link_in(&text)));
    play(&mut phone, PAR);
    let exports = [&laptop, &phone].map(|tab| crate::saves::store(&tab.disk).export());
    for (tab, export) in [&phone, &laptop].into_iter().zip(exports) {
        let mut tab = Tab::on(&tab.disk, "?level=1");
        tab.import(&export);
        tab.go(&format!("?board={SMALL}"));
        assert!(!tab.shows("#rival"));
        let mut tab = Tab::on(&tab.disk, link_in(&text));
        play(&mut tab, PAR);
        assert_eq!(tab.text("#verdict-reason b"), "You 1 – 0 Ann");
    }
}

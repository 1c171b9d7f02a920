//! Every hand-in that has come, as it is saved.

use crate::app::contract::{Commands, Context};
use crate::app::save::Change;
use crate::app::text::{ListStyle, Text, msg};
use crate::core::challenge::tidy_name;
use crate::core::class::HandIn;
use crate::core::envelope::BadCode;

/// Each line is a hand-in's code, and the latest is last.
const NOTE: &str = "class";

/// Each code with what it says. One that this build cannot read is kept for a build that can.
#[derive(Clone, Default)]
pub struct Register(Vec<(String, Option<HandIn>)>);

impl Register {
    /// Takes up whatever has been saved since, in any tab.
    pub fn follow(&mut self, cx: &Context) {
        let codes = cx.store.note(NOTE);
        if !self.0.iter().map(|(code, _)| code).eq(&codes) {
            self.0 =
                codes.into_iter().map(|code| (code.clone(), HandIn::read(&code).ok())).collect();
        }
    }

    pub fn save(&self, out: &mut Commands) {
        out.save(Change::Note(NOTE, self.0.iter().map(|(code, _)| code.clone()).collect()));
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = &HandIn> {
        self.0.iter().filter_map(|(_, it)| it.as_ref())
    }

    /// One hand-in for each pack, the oldest pack first.
    pub fn packs(&self) -> Vec<&HandIn> {
        let mut packs: Vec<&HandIn> = Vec::new();
        for work in self.all() {
            if !packs.iter().any(|it| it.is_for_same_pack(work)) {
                packs.push(work);
            }
        }
        packs
    }

    /// Those for the same pack, by name.
    pub fn pupils(&self, pack: &HandIn) -> Vec<&HandIn> {
        let mut pupils: Vec<_> = self.all().filter(|it| it.is_for_same_pack(pack)).collect();
        // An import can bring a pupil's earlier work.
        pupils.retain(|it| {
            !self.all().any(|later| later.effort() > it.effort() && later.carries_on_from(it))
        });
        pupils.sort_by_key(|it| it.name.to_lowercase());
        pupils
    }

    /// Gives those that it takes out, by their codes.
    pub fn remove(&mut self, is_chosen: impl Fn(&HandIn) -> bool) -> Vec<String> {
        let removed = self.0.extract_if(.., |(_, it)| it.as_ref().is_some_and(&is_chosen));
        removed.map(|(code, _)| code).collect()
    }

    /// Gives the last sound one, and a report: of trouble if there was any.
    pub fn add(
        &mut self,
        codes: Vec<String>,
        challengers: Vec<String>,
    ) -> (Option<HandIn>, Result<Text, Text>) {
        let (mut last, mut sound, mut damaged, mut has_newer) = (None, 0_usize, 0_usize, false);
        for code in codes {
            match HandIn::read(&code) {
                Ok(work) => {
                    sound += 1;
                    self.take_in(code, work.clone());
                    last = Some(work);
                }
                Err(BadCode::Damaged) => damaged += 1,
                Err(BadCode::Newer) => has_newer = true,
            }
        }
        let read = Text::from(msg::ClassRead { count: sound });
        let name = |name: &String| {
            if name.is_empty() { msg::UNKNOWN } else { Text::verbatim(tidy_name(name)) }
        };
        let names = Text::list(challengers.iter().map(name), ListStyle::And);
        let troubles = [
            (damaged > 0).then(|| msg::ClassDamaged { count: damaged }.into()),
            (!challengers.is_empty()).then(|| msg::ClassChallenges { text: names }.into()),
            has_newer.then_some(msg::LINK_NEWER),
        ];
        let trouble = Text::sentences(troubles.into_iter().flatten());
        (last, if trouble.is_empty() { Ok(read) } else { Err(read.then(trouble)) })
    }

    /// Of two from one pupil, the one that has got further stays.
    fn take_in(&mut self, code: String, work: HandIn) {
        let earlier = self
            .0
            .iter()
            .position(|(_, it)| it.as_ref().is_some_and(|it| work.carries_on_from(it)));
        match earlier {
            _ if self
                .all()
                .any(|later| later.carries_on_from(&work) && later.effort() >= work.effort()) => {}
            Some(index) => self.0[index] = (code, Some(work)),
            None => self.0.push((code, Some(work))),
        }
    }
}

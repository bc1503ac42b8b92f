//! The sentences of a step, and of a supposition that is followed until it fails.

use crate::{
    game::Notes,
    solver::{Argument, Ending, Link, Refutation},
    text::{language::Language, notation::Notation},
};

impl Language {
    /// Tells what `link` notices, the earlier facts that it leans on, and what follows.
    pub(super) fn link(self, notation: Notation, link: &Link) -> String {
        let facts = self.facts(link.facts);
        let is_out = link.facts == link.facts.about_digits();
        // What the grid shows at a glance needs no earlier facts spelt out.
        match &link.argument {
            Argument::AllFound(length) => self.all_found(self.number(*length), facts),
            Argument::NoSpares(length) => self.no_spares(self.number(*length), facts),
            Argument::LastDigit(place) => {
                let digits = link.facts.iter().map(|fact| fact.digit);
                self.last_digit(self.all_of(digits), self.ordinal(*place))
            }
            Argument::LastPlace(digit) if is_out => self.no_place(digit),
            Argument::LastPlace(digit) => {
                let places = link.facts.iter().filter_map(|fact| fact.place);
                self.last_place(digit, self.any_place(places))
            }
            Argument::Counted(count) => self.counted(count),
            Argument::Suppose(refutation) => {
                let mut sentences = vec![self.suppose(self.facts(refutation.supposed.into()))];
                self.refutation(notation, refutation, "", &mut sentences);
                sentences.push(self.therefore(facts));
                self.sentences(sentences)
            }
            _ if link.given == Notes::default() => {
                self.link_plain(self.argument(notation, link), facts)
            }
            _ => self.link_given(self.argument(notation, link), self.facts(link.given), facts),
        }
    }

    /// Adds the sentences that follow a supposition. The numbers of its cases start with `label`.
    fn refutation(
        self,
        notation: Notation,
        refutation: &Refutation,
        label: &str,
        sentences: &mut Vec<String>,
    ) {
        for link in &refutation.links {
            sentences.push(self.link(notation, link));
        }
        match &refutation.ending {
            Ending::Clash(clash) => sentences.push(self.clash(notation, clash)),
            Ending::Cases(cases) => {
                sentences.push(self.two_cases().into());
                for (number, case) in (1..).zip(cases.iter()) {
                    let name = format!("{label}{number}");
                    sentences.push(self.case(&name, self.facts(case.supposed.into())));
                    self.refutation(notation, case, &format!("{name}."), sentences);
                }
            }
        }
    }

    fn clash(self, notation: Notation, clash: &Link) -> String {
        match clash.argument {
            Argument::AllFound(_) => self.clash_long(self.facts(clash.given)),
            Argument::NoSpares(_) => self.clash_short().into(),
            Argument::LastDigit(place) => self.clash_no_digit(self.ordinal(place)),
            Argument::LastPlace(digit) => self.clash_no_place(digit),
            _ => self.clash_given(self.argument(notation, clash), self.facts(clash.given)),
        }
    }
}

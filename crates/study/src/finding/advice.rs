//! A finding as results hold it, and as it is written: its data, with its sentences beside them.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize, Serializer};

use super::{Finding, Fix, Problem, Severity};

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a finding has a `problem` and a `fix`")]
pub enum Advice {
    Found(Box<Finding>),
    /// From a stored result whose data this release cannot read: 0.1.0 stored none, and a later
    /// one may know more kinds. It can be shown, and nothing can be decided by it.
    Quoted(Box<Sentences>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sentences {
    #[serde(default)]
    subject: String,
    problem: String,
    fix: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    example: Option<String>,
}

/// What two findings must share to be told together. The subject and the example do not count.
#[derive(PartialEq, PartialOrd)]
enum Likeness<'a> {
    Data(Severity, &'a Problem, &'a Fix),
    Quoted(&'a str, &'a str),
}

impl Advice {
    pub fn finding(&self) -> Option<&Finding> {
        match self {
            Advice::Found(finding) => Some(finding),
            Advice::Quoted(_) => None,
        }
    }

    pub fn subject(&self) -> &str {
        match self {
            Advice::Found(finding) => &finding.subject,
            Advice::Quoted(quoted) => &quoted.subject,
        }
    }

    /// The problem in a sentence, with its example.
    pub fn why(&self) -> String {
        let sentences = self.sentences();
        match sentences.example {
            Some(example) => format!("{} ({example})", sentences.problem),
            None => sentences.problem,
        }
    }

    /// What to do, in a sentence.
    pub fn fix(&self) -> String {
        self.sentences().fix
    }

    /// Worst first, with those that are alike together.
    pub fn order(&self, other: &Advice) -> Ordering {
        let order = self.likeness().partial_cmp(&other.likeness());
        order.unwrap_or(Ordering::Equal)
    }

    /// Whether two subjects have the same troubles, and so can be told together.
    pub fn all_alike(some: &[Advice], others: &[Advice]) -> bool {
        let others = others.iter().map(Advice::likeness);
        some.iter().map(Advice::likeness).eq(others)
    }

    fn likeness(&self) -> Likeness<'_> {
        match self {
            Advice::Found(own) => Likeness::Data(own.severity, &own.problem, &own.fix),
            Advice::Quoted(own) => Likeness::Quoted(&own.problem, &own.fix),
        }
    }

    fn sentences(&self) -> Sentences {
        match self {
            Advice::Found(finding) => Sentences {
                subject: finding.subject.clone(),
                problem: finding.problem.to_string(),
                fix: finding.fix.to_string(),
                example: finding.pod.as_ref().map(ToString::to_string),
            },
            Advice::Quoted(quoted) => Sentences::clone(quoted),
        }
    }
}

impl From<Finding> for Advice {
    fn from(finding: Finding) -> Advice {
        Advice::Found(Box::new(finding))
    }
}

impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written<'a> {
            #[serde(flatten)]
            sentences: Sentences,
            #[serde(flatten)]
            finding: Option<&'a Finding>,
        }

        let written = Written {
            sentences: self.sentences(),
            finding: self.finding(),
        };
        written.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::finding::{Cause, NotEvicted, Tainting};

    fn slowed(subject: &str) -> Advice {
        let tainting = Tainting::Slowed {
            unready: 40,
            nodes: 60,
            threshold: 0.55,
            rate: 0.01,
        };
        let problem = Problem::OnLostNode {
            pods: 2,
            why: NotEvicted::TaintingStopped { tainting },
        };
        let cause = Cause::new(problem, Fix::AddZone);
        cause.of(subject, Severity::Major).into()
    }

    #[test]
    fn a_finding_is_read_back_as_the_data_that_was_written() {
        let bare = Cause::new(Problem::BarePod, Fix::UseController);
        for advice in [slowed("a"), bare.of("b", Severity::Critical).into()] {
            let written = serde_json::to_string(&advice).unwrap();
            let read: Advice = serde_json::from_str(&written).unwrap();
            assert_eq!(read.finding(), advice.finding());
        }
    }

    #[test]
    fn sentences_alone_or_an_unknown_kind_can_still_be_shown() {
        let old = json!({"problem": "it hurts", "fix": "stop", "example": "web-0"});
        let mut later = old.clone();
        later["kind"] = json!("of-a-later-release");
        for stored in [old, later] {
            let advice: Advice = serde_json::from_value(stored).unwrap();
            assert!(advice.finding().is_none());
            assert_eq!(advice.why(), "it hurts (web-0)");
            assert_eq!(advice.fix(), "stop");
        }
    }

    #[test]
    fn findings_that_differ_only_in_their_subjects_are_alike() {
        let other = Cause::new(Problem::BarePod, Fix::AddZone).of("a", Severity::Major);
        assert!(Advice::all_alike(&[slowed("a")], &[slowed("b")]));
        assert!(!Advice::all_alike(&[slowed("a")], &[other.into()]));
    }
}

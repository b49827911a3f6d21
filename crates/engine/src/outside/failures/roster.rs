//! The places of a fleet that a resampled trace strikes. A place outlasts its machine, so a fleet
//! keeps its rate of outages while some of it is away.

use std::ops::Range;

use evictsim_model::{Span, Time};
use rustc_hash::FxHashMap;

use crate::state::{Api, NodeId};

#[derive(Clone, Default)]
pub struct Roster {
    places: Vec<Place>,
    place_of: FxHashMap<NodeId, usize>,
}

#[derive(Clone)]
struct Place {
    node: NodeId,
    /// When its latest outage of this trace ends.
    down_until: Time,
}

pub enum Booking {
    On(NodeId),
    AllDownUntil(Time),
    /// The fleet is smaller than the trace's.
    NoSuchPlace,
}

impl Roster {
    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn add(&mut self, node: NodeId) {
        self.place_of.insert(node, self.places.len());
        self.places.push(Place {
            node,
            down_until: Time::LONG_AGO,
        });
    }

    /// A new machine takes the place of one that has left for good, if there is such.
    pub fn enrol(&mut self, node: NodeId, api: &Api) {
        if self.place_of.contains_key(&node) {
            return;
        }
        match self.places.iter().find(|own| api.is_retired(own.node)) {
            Some(vacant) => self.pass_on(vacant.node, node),
            None => self.add(node),
        }
    }

    /// A spare host that has a place already keeps it.
    pub fn pass_on(&mut self, from: NodeId, to: NodeId) {
        if !self.place_of.contains_key(&to)
            && let Some(place) = self.place_of.remove(&from)
        {
            self.place_of.insert(to, place);
            self.places[place].node = to;
        }
    }

    /// Books an outage on a place, or if that is still down, on the next of its group that is not.
    pub fn book(&mut self, place: usize, group: Range<usize>, time: Range<Time>) -> Booking {
        let group = group.start..group.end.min(self.places.len());
        if !group.contains(&place) {
            return Booking::NoSuchPlace;
        }
        let in_turn = (place..group.end).chain(group.start..place);
        let mut first_back = Time::ZERO + Span::AGES;
        for place in in_turn {
            let place = &mut self.places[place];
            if place.down_until < time.start {
                place.down_until = time.end;
                return Booking::On(place.node);
            }
            first_back = first_back.min(place.down_until);
        }
        Booking::AllDownUntil(first_back)
    }
}

//! The interface of anytime searches, and their composition in series.

use crate::graph::Route;
use crate::limits::{Bounds, Stop};

/// Bounds on the length of a longest route. A route of length `lower` is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LengthBounds {
    pub(crate) lower: u64,
    pub(crate) upper: u64,
}

impl LengthBounds {
    pub(crate) fn is_tight(self) -> bool {
        self.lower == self.upper
    }
}

impl std::ops::Add for LengthBounds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { lower: self.lower + other.lower, upper: self.upper + other.upper }
    }
}

impl From<LengthBounds> for Bounds {
    fn from(LengthBounds { lower, upper }: LengthBounds) -> Self {
        Self { at_least: Some(lower), at_most: upper }
    }
}

/// The result of a linear-time method, which applies to only some graphs.
pub(super) enum LinearResult {
    /// The longest route, or `None` if there is no route.
    Solved(Option<Route>),
    NotApplicable,
}

/// A section of a route that is solved incrementally, and has bounds at all times.
pub(super) trait AnytimeSubproblem {
    fn bounds(&self) -> LengthBounds;

    /// Performs one step of work. After an error, the earlier bounds and route remain valid.
    fn improve(&mut self) -> Result<(), Stop>;

    /// The best route so far.
    fn into_route(self: Box<Self>) -> Route;
}

/// The search for a route that consists of independent sections in series.
#[derive(Default)]
pub(crate) struct Search<'a> {
    pub(super) solved: Route,
    unsolved: Vec<Box<dyn AnytimeSubproblem + 'a>>,
}

impl<'a> Search<'a> {
    pub(super) fn from_subproblem(subproblem: impl AnytimeSubproblem + 'a) -> Self {
        Self { solved: Route::default(), unsolved: vec![Box::new(subproblem)] }
    }

    pub(super) fn append(&mut self, other: Self) {
        self.solved.append(other.solved);
        self.unsolved.extend(other.unsolved);
    }

    pub(crate) fn bounds(&self) -> LengthBounds {
        let solved = LengthBounds { lower: self.solved.length, upper: self.solved.length };
        self.unsolved.iter().fold(solved, |sum, subproblem| sum + subproblem.bounds())
    }

    /// Performs one step on each unsolved section.
    pub(crate) fn improve(&mut self) -> Result<(), Stop> {
        for subproblem in self.unsolved.extract_if(.., |subproblem| subproblem.bounds().is_tight())
        {
            self.solved.append(subproblem.into_route());
        }
        self.unsolved.iter_mut().try_for_each(|subproblem| subproblem.improve())
    }

    /// The best route so far.
    pub(crate) fn into_route(mut self) -> Route {
        for subproblem in self.unsolved {
            self.solved.append(subproblem.into_route());
        }
        self.solved
    }
}

impl From<Route> for Search<'_> {
    fn from(solved: Route) -> Self {
        Self { solved, unsolved: Vec::new() }
    }
}

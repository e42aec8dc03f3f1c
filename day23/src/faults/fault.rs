//! The known faults and their descriptions.

use common::Facing;

/// A fault of a solver. See [`description`](Self::description) for its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its description")]
pub enum Fault {
    CountsTiles,
    /// The last corridor is correct if the step is added at each junction.
    CorridorTooLong {
        but_the_last: bool,
    },
    CorridorTooShort,
    /// A search over tiles can also end within a corridor.
    EndsAnywhere {
        in_corridors: bool,
    },
    Shortest,
    IgnoresSlopes,
    KeepsSlopes,
    MissesASlope(Facing),
    /// Solvers miss hikes for many reasons. The model returns the first hike that it finds.
    MissesHikes,
    /// It has no model.
    TooSlow,
    /// With the ends of the hike whose corridor is not counted.
    OmitsCorridor {
        first: bool,
        last: bool,
    },
    /// It has no model: the result depends on how the solver numbers the junctions.
    MaskOverflow,
}

impl Fault {
    /// The faults whose model gives a solver's exact number.
    pub fn exact() -> impl Iterator<Item = Self> {
        let list_variants = |flag| {
            [
                Self::CorridorTooLong { but_the_last: flag },
                Self::EndsAnywhere { in_corridors: flag },
            ]
        };
        [
            Self::CountsTiles,
            Self::CorridorTooShort,
            Self::Shortest,
            Self::IgnoresSlopes,
            Self::KeepsSlopes,
        ]
        .into_iter()
        .chain([false, true].into_iter().flat_map(list_variants))
        .chain(Facing::ALL.map(Self::MissesASlope))
        .chain(
            [(true, false), (false, true), (true, true)]
                .map(|(first, last)| Self::OmitsCorridor { first, last }),
        )
    }

    /// Its name, a sentence on what a solver with it does, and a sentence that suggests a fix.
    pub fn description(self) -> [&'static str; 3] {
        match self {
            Self::CountsTiles => [
                "counts-tiles",
                "It counts the tiles of the hike, which are one more than its steps.",
                "Start the count at 0, or subtract 1 from the size of the set of visited tiles.",
            ],
            Self::CorridorTooLong { .. } => [
                "corridor-too-long",
                "It adds one step too many for each corridor.",
                "A corridor's length is its steps: count the junction at one end, not at both.",
            ],
            Self::CorridorTooShort => [
                "corridor-too-short",
                "It adds one step too few for each corridor.",
                "Count the step off the first junction, and the step onto the last.",
            ],
            Self::EndsAnywhere { .. } => [
                "ends-anywhere",
                "It also counts hikes that end before the goal.",
                "A dead end is no hike: return nothing or minus infinity there, not 0.",
            ],
            Self::Shortest => [
                "shortest",
                "It finds the shortest hike.",
                "Breadth-first search and Dijkstra's algorithm cannot find a longest: try every hike.",
            ],
            Self::IgnoresSlopes => [
                "ignores-slopes",
                "It walks up slopes, which gives the answer to part 2.",
                "From a slope, allow only the step that its arrow shows.",
            ],
            Self::KeepsSlopes => [
                "keeps-slopes",
                "It still obeys the slopes, which gives the answer to part 1.",
                "Treat slopes as path, and add each corridor in both directions.",
            ],
            Self::MissesASlope(arrow) => [
                "misses-a-slope",
                [
                    "It walks up the slope '>'.",
                    "It walks up the slope 'v'.",
                    "It walks up the slope '<'.",
                    "It walks up the slope '^'.",
                ][arrow as usize],
                "Check the case for that character; 'v' is a lower-case letter.",
            ],
            Self::MissesHikes => [
                "misses-hikes",
                "Its search is incomplete: where it is too low, it prints the length of a real, shorter hike.",
                "The usual reasons: a visited set that is shared or not restored, memoisation by junction, Dijkstra's algorithm, or unsound pruning.",
            ],
            Self::OmitsCorridor { first, last } => [
                "omits-corridor",
                match (first, last) {
                    (true, false) => {
                        "It does not count the corridor from the start to the first junction."
                    }
                    (false, true) => {
                        "It does not count the corridor from the last junction to the goal."
                    }
                    _ => "It counts neither the first corridor nor the last.",
                },
                "Make the start and the goal nodes of the graph, or add their corridors' lengths.",
            ],
            Self::MaskOverflow => [
                "mask-overflow",
                "It is correct up to 32 junctions, start and goal included, and wrong with more.",
                "If its visited set is a bit mask, use 64 bits, also in the shift (1L << n, or BigInt).",
            ],
            Self::TooSlow => [
                "too-slow",
                "It is correct on small mazes, but does not finish yours in time.",
                "Search junctions and the corridors between them, not tiles; if you do, raise --timeout.",
            ],
        }
    }
}

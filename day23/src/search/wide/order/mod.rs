//! Junction orders with a narrow frontier. The order affects only speed, never the answer.

mod builder;

mod local_search;

mod cutwidth;

pub(crate) use self::cutwidth::CutwidthOptimizer;

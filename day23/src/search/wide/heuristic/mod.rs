//! Heuristics that find long hikes. They affect only the lower bound.

pub(crate) mod first_hike;
mod neighbourhood;
mod perturbation;

pub(crate) mod large_neighbourhood;

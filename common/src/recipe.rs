//! Validation that the days' input generators share.

use crate::text::MAX_BYTES;

/// Why a recipe cannot generate an input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// A value is out of its range.
    #[error("{0}")]
    OutOfRange(&'static str),
    /// The text could exceed [`MAX_BYTES`].
    #[error("the input could be larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
}

/// Checks a condition on a recipe.
///
/// # Errors
///
/// With `message` if `condition` is false.
pub fn require(condition: bool, message: &'static str) -> Result<(), RecipeError> {
    condition.ok_or(RecipeError::OutOfRange(message))
}

/// Checks a probability.
///
/// # Errors
///
/// If `share` is not between 0 and 1.
pub fn require_share(share: f64) -> Result<(), RecipeError> {
    require((0.0..=1.0).contains(&share), "a share must be between 0 and 1")
}

/// Checks the size of a generated input.
///
/// # Errors
///
/// If `bytes` exceeds [`MAX_BYTES`].
pub fn require_size(bytes: u128) -> Result<(), RecipeError> {
    (bytes <= MAX_BYTES as u128).ok_or(RecipeError::TooLarge)
}

//! Finding the first step of a long path at which the solver differs.

use anyhow::Result;
use day22::Instruction;
use itertools::Itertools;

use super::prober::Prober;
use crate::diagnose::evidence::{Divergence, Observation};
use crate::diagnose::probe::{Path, Probe};

/// The exponential search multiplies the length of the prefix by this.
const GROWTH_FACTOR: u64 = 4;

impl Prober<'_, '_> {
    /// Searches the prefixes of a `failing` path, first by moves and then by steps of the last move.
    pub(super) fn find_divergence(&mut self, failing: Observation) -> Result<Option<Divergence>> {
        let instructions = failing.probe.path.0.clone();
        let is_move = |instruction: &Instruction| matches!(instruction, Instruction::Forward(_));
        let mut prefix_lengths =
            instructions.iter().positions(is_move).map(|index| index + 1).collect_vec();
        prefix_lengths.extend(
            Some(instructions.len()).filter(|length| prefix_lengths.last() != Some(length)),
        );
        let get_prefix = |move_count: u64| {
            Path(instructions[..prefix_lengths[move_count as usize - 1]].to_vec())
        };
        let start = Divergence { observation: failing, is_previous_step_correct: true };
        let mut divergence =
            self.search_prefixes(start, prefix_lengths.len() as u64, get_prefix)?;

        if let [prefix @ .., Instruction::Forward(count)] =
            &divergence.observation.probe.path.0.clone()[..]
        {
            let get_prefix =
                |step_count| Path([prefix, &[Instruction::Forward(step_count)]].concat());
            divergence = self.search_prefixes(divergence, *count, get_prefix)?;
        }
        Ok(Some(divergence))
    }

    /// Finds a length up to `failing_length` whose prefix fails like `divergence`, and whose
    /// predecessor does not. A wrong walk can rejoin the correct one, so the search starts with short
    /// prefixes, where the first difference is likeliest to be found.
    fn search_prefixes(
        &mut self,
        mut divergence: Divergence,
        mut failing_length: u64,
        get_prefix: impl Fn(u64) -> Path,
    ) -> Result<Divergence> {
        let (outcome, walls) =
            (divergence.observation.result.outcome(), divergence.observation.probe.walls);
        let mut passing_length = 0;
        while passing_length + 1 < failing_length {
            let length = passing_length
                .saturating_mul(GROWTH_FACTOR)
                .clamp(1, passing_length.midpoint(failing_length));
            let Some(observation) =
                self.run_probe(Probe::new(get_prefix(length), walls), "a prefix of the path")?
            else {
                divergence.is_previous_step_correct = false;
                break;
            };
            if observation.result.outcome() == outcome {
                (failing_length, divergence.observation) = (length, observation);
            } else {
                (passing_length, divergence.is_previous_step_correct) =
                    (length, observation.result.is_correct());
            }
        }
        Ok(divergence)
    }
}

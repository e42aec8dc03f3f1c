//! Running one probe.

use anyhow::Result;
use common::cli::SolverRunner;

use crate::diagnose::evidence::{Evidence, Observation};
use crate::diagnose::probe::{Path, Probe, ProbeBuilder, Walls};

pub(super) struct Prober<'a, 'r> {
    pub(super) runner: &'a mut SolverRunner<'r>,
    pub(super) builder: &'a ProbeBuilder<'a>,
    pub(super) evidence: Evidence,
}

impl Prober<'_, '_> {
    /// Runs `probe`, unless it has no valid text or no runs are left.
    pub(super) fn run_probe(
        &mut self,
        probe: Probe,
        description: &str,
    ) -> Result<Option<Observation>> {
        let Some(case) = self.builder.build_case(&probe).filter(|_| self.runner.has_runs_left(1))
        else {
            return Ok(None);
        };
        Ok(Some(Observation { result: self.runner.run_case(&case, description)?, probe }))
    }

    /// The run on the user's input, as an observation.
    pub(super) fn observe_input(&self) -> Observation {
        let probe = Probe::new(Path(self.builder.puzzle.instructions().collect()), Walls::Original);
        Observation { probe, result: self.runner.get_input_result() }
    }
}

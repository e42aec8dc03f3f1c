//! Choosing the probes and running them. Each stage depends on the results before it.

mod prober;

mod bisection;
mod edges;

use anyhow::Result;
use common::cli::SolverRunner;
use day22::Instruction::{Left, Right};
use day22::faults::Fault;
use day22::{Facing, Point2D};

use self::edges::EdgeProber;
use self::prober::Prober;
use super::analysis::{analyse, fit_short_walks, list_attributable_failures};
use super::evidence::Evidence;
use super::probe::{Path, Probe, ProbeBuilder, Walls};
use super::real_shape;

/// The number of real-shape inputs for a solver that is correct so far.
const REAL_SHAPE_COUNT: u64 = 3;

pub(super) fn collect_evidence(
    runner: &mut SolverRunner,
    builder: &ProbeBuilder,
) -> Result<Evidence> {
    let mut prober = Prober { runner, builder, evidence: Evidence::default() };
    prober.run_short_walks()?;

    // Edges can be tested only if the solver can be steered to them.
    let is_steerable = |faults: &Vec<Fault>| {
        let is_unsteerable = |fault: &Fault| {
            matches!(fault, Fault::StripsInput | Fault::OtherPart | Fault::StateNotReset { .. })
        };
        !faults.iter().any(is_unsteerable)
            && builder.puzzle.board().tile(builder.get_start(faults).location).is_some()
    };
    let faults = fit_short_walks(builder, &prober.evidence);
    if let (Some(faults), Some(net)) = (faults.filter(is_steerable), builder.get_net()) {
        EdgeProber::new(&mut prober, net, faults).test_all_edges()?;
        prober.confirm_edge_failures()?;
    }
    // A solver's result on the input can change with the file format, which the probes may reveal.
    prober.evidence.input_result = prober.runner.get_input_result();

    if prober.evidence.input_result.is_correct() {
        prober.run_real_shapes()?;
    }
    let diagnosis = analyse(builder, &prober.evidence);
    if diagnosis.faults.is_empty() {
        let failed_real_shape =
            diagnosis.counterexample.filter(|_| diagnosis.wrong_edges.is_empty());
        let unexplained = diagnosis
            .is_input_unexplained
            .then(|| prober.observe_input())
            .or(failed_real_shape.cloned());
        if let Some(observation) = unexplained {
            prober.evidence.divergence = prober.find_divergence(observation)?;
        }
    }
    Ok(prober.evidence)
}

impl Prober<'_, '_> {
    /// Walks within the first face: one that ends in each facing, and one into walls.
    fn run_short_walks(&mut self) -> Result<()> {
        let (builder, start) = (self.builder, self.builder.puzzle.start().location);
        // Distinct counts, two of them with two digits, scaled from the real side.
        let [long, medium, short, tiny] =
            [23, 14, 8, 3].map(|count| (count * builder.get_side().min(50) / 50).max(1));
        let south = Path::from_count(long).append_move(Right, medium);
        let east = south.clone().append_move(Left, short);
        let paths = [
            south.clone(),
            east.clone(),
            south.append_move(Right, short),
            east.append_move(Left, tiny),
        ];
        let mut probes = Vec::from(paths.map(|path| Probe::new(path, Walls::OffPath)));
        let corner = start + Facing::East.offset() * (medium - 1);
        let path = Path::from_count(long).append_move(Right, medium).append_move(Left, tiny);
        let added_walls = vec![corner.step(Facing::East), corner + Point2D::new(0, short)];
        probes.push(Probe { added_walls, ..Probe::new(path, Walls::OffPath) });
        let input_answer = Some(self.runner.get_input_result().expected);
        probes.sort_by_key(|probe| builder.predict(probe, &[]) == input_answer);
        self.add_short_walks(probes)?;

        if fit_short_walks(builder, &self.evidence)
            .is_none_or(|faults| faults.iter().any(is_about_start))
        {
            // Single moves along the top row show the start, even if the rest of the board is misread.
            let [first, second, mut third] =
                [long, tiny, medium].map(|count| Probe::new(Path::from_count(count), Walls::None));
            third.added_walls.push(start + Facing::East.offset() * short);
            self.add_short_walks(vec![first, second, third])?;
        }
        let input_result = &self.evidence.input_result;
        if !input_result.is_correct()
            && input_result.printed.is_some()
            && input_result.printed == self.runner.other_answer()
        {
            self.evidence.other_part_check =
                self.run_probe(real_shape::generate_probe(builder, 0), "another long path")?;
        }
        Ok(())
    }

    fn add_short_walks(&mut self, probes: Vec<Probe>) -> Result<()> {
        for probe in probes {
            let observation = self.run_probe(probe, "a short walk")?;
            self.evidence.short_walks.extend(observation);
        }
        self.evidence.input_result = self.runner.get_input_result();
        self.evidence.depends_on_final_newline = self.runner.depends_on_final_newline();
        Ok(())
    }

    /// A probe only raises a suspicion if the solver is correct on the user's input, or if it crashed.
    fn confirm_edge_failures(&mut self) -> Result<()> {
        let Some(net) = self.builder.get_net() else { return Ok(()) };
        let is_input_correct = self.runner.get_input_result().is_correct();
        let unconfirmed_failures =
            list_attributable_failures(self.builder, &self.evidence).into_iter().cloned();
        for failure in unconfirmed_failures.collect::<Vec<_>>() {
            if (is_input_correct || failure.observation.result.printed.is_none())
                && !self.runner.is_interrupted()
                && let Some(probe) = real_shape::find_confirming_probe(self.builder, net, &failure)
            {
                let confirmation =
                    self.run_probe(probe, &format!("a long path over {}", failure.edge))?;
                let mut stored = self.evidence.edge_failures.iter_mut();
                if let Some(stored) =
                    stored.find(|stored| (stored.edge, stored.kind) == (failure.edge, failure.kind))
                {
                    stored.confirmation = confirmation;
                }
            }
        }
        Ok(())
    }

    /// Long random paths, for faults that no probe was designed for. If short walks have shown a
    /// fault, only inputs that it affects are run.
    fn run_real_shapes(&mut self) -> Result<()> {
        const MAX_SEED: u64 = 32;
        let builder = self.builder;
        let faults = fit_short_walks(builder, &self.evidence).unwrap_or_default();
        let is_affected = |probe: &Probe| {
            faults.is_empty() || builder.predict(probe, &faults) != builder.predict(probe, &[])
        };
        let probes =
            (0..MAX_SEED).map(|seed| real_shape::generate_probe(builder, seed)).filter(is_affected);
        for probe in probes.take(REAL_SHAPE_COUNT as usize) {
            if analyse(builder, &self.evidence).counterexample.is_some() && faults.is_empty() {
                break;
            }
            let observation = self.run_probe(probe, "another input of the real shape")?;
            self.evidence.real_shape.extend(observation);
        }
        Ok(())
    }
}

fn is_about_start(fault: &Fault) -> bool {
    matches!(fault, Fault::StripsInput | Fault::WrongStart(_) | Fault::StateNotReset { .. })
}

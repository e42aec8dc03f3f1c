//! Describing wrong edges: in words, and as formulas to compare with the solver's code.

use day22::{Facing, Orientation, Part};

use crate::diagnose::analysis::Diagnosis;
use crate::diagnose::evidence::{CrossingKind, EdgeFailure};
use crate::diagnose::probe::ProbeBuilder;
use crate::seams::{Formula, NetView};

pub(super) fn describe_wrong_edges(
    builder: &ProbeBuilder,
    diagnosis: &Diagnosis,
) -> Option<String> {
    let net = builder.get_net().filter(|_| !diagnosis.wrong_edges.is_empty())?;
    let mut lines = vec![
        "Wrong edges, with row r and column c from 0 (`day22 explain` shows the faces):".to_owned(),
    ];
    for &(failure, is_reached) in &diagnosis.wrong_edges {
        let EdgeFailure { edge, exit, .. } = *failure;
        let letter = net.get_letter(edge).map_or_default(|letter| format!(" (seam {letter})"));
        let relevance =
            if is_reached { "" } else { " [the correct walk for your input never does this]" };
        let actual = decode_end(builder, failure, exit, failure.observation.result.printed);
        let format_facing = |facing: Facing| format!("facing {facing} ({})", facing as u8);
        lines.push(format!(
            "  {edge}{letter}: {}{relevance}",
            describe_failure(net, failure, actual)
        ));
        lines.push(format!(
            "    from     {}, {}",
            net.format_tiles(edge),
            format_facing(edge.facing)
        ));
        lines.push(format!(
            "    correct  {}, {}",
            net.get_formula(edge),
            format_facing(net.step(exit).facing)
        ));
        if let Some((formula, facing)) =
            actual.and_then(|actual| infer_formula(builder, failure, actual))
        {
            lines.push(format!("    yours    {formula}, {}", format_facing(facing)));
        }
    }
    Some(lines.join("\n"))
}

/// The end of the solver's walk over `exit`, from the password that it `printed`.
fn decode_end(
    builder: &ProbeBuilder,
    failure: &EdgeFailure,
    exit: Orientation,
    printed: Option<u64>,
) -> Option<Orientation> {
    let expected =
        if failure.kind == CrossingKind::Blocked { exit } else { builder.get_net()?.step(exit) };
    builder.decode_password(printed?, &failure.observation.probe.known_faults, expected.location)
}

/// The solver's formula and new facing, if two lanes agree on one. `actual` is its first entry.
fn infer_formula(
    builder: &ProbeBuilder,
    failure: &EdgeFailure,
    actual: Orientation,
) -> Option<(Formula, Facing)> {
    let (second_exit, result) =
        failure.second_lane.as_ref().filter(|(exit, _)| *exit != failure.exit)?;
    let second = decode_end(builder, failure, *second_exit, result.printed)?;
    let formula = Formula::fit([(failure.exit, actual.location), (*second_exit, second.location)])?;
    (actual.facing == second.facing && actual.location != failure.exit.location)
        .then_some((formula, actual.facing))
}

fn describe_failure(net: NetView, failure: &EdgeFailure, actual: Option<Orientation>) -> String {
    let (exit, result) = (failure.exit, &failure.observation.result);
    let behaviour = match (failure.kind, actual) {
        (CrossingKind::Continue, Some(_)) => {
            "yours enters on the correct tile, but continues wrongly".into()
        }
        (CrossingKind::Enter, Some(actual)) => describe_difference(net, exit, actual),
        (CrossingKind::Blocked, Some(end)) if end.location == exit.location => {
            format!("yours turns {}", end.facing)
        }
        (CrossingKind::Blocked, Some(end)) => format!("yours continues to {}", format_tile(end)),
        (_, None) if result.printed.is_some() => format!("yours {result}, which is off the board"),
        (_, None) => format!("yours {result}"),
    };
    let corners = [0, net.cube.side() - 1].map(|lane| net.get_exit(failure.edge, lane));
    match failure.kind {
        CrossingKind::Blocked => {
            format!("a wall behind it should leave position and facing unchanged; {behaviour}")
        }
        _ if corners.contains(&exit) => format!("at the corner {}, {behaviour}", format_tile(exit)),
        _ => behaviour,
    }
}

fn format_tile(orientation: Orientation) -> String {
    format!("({}, {})", orientation.location.y, orientation.location.x)
}

/// How the solver's step from `exit` to `actual` differs from the correct one.
fn describe_difference(net: NetView, exit: Orientation, actual: Orientation) -> String {
    let (expected, side) = (net.step(exit), net.cube.side());
    let [face, actual_face] = [expected, actual].map(|entry| net.get_edge_ahead(entry).face);
    let measure_to_edge = |facing, from| net.count_steps_to_edge(Orientation { facing, ..from });
    let entry_edge = expected.facing.opposite();
    let [lane, actual_lane] =
        [expected, actual].map(|entry| measure_to_edge(expected.facing.left(), entry));
    let (depth, is_corner) = (measure_to_edge(entry_edge, actual), lane == 0 || lane == side - 1);
    let format_tiles =
        |count: i32| if count == 1 { "1 tile".into() } else { format!("{count} tiles") };
    let other_edge =
        Facing::ALL.into_iter().find(|&facing| measure_to_edge(facing, actual) == 0 && !is_corner);
    let transition = net.get_face(net.get_edge_ahead(exit)).transitions[exit.facing as usize];

    let difference = if actual.location == exit.location {
        return format!("should enter face {face}; yours stays at the edge");
    } else if actual_face != face {
        return format!("should enter face {face}; yours enters face {actual_face}");
    } else if actual.location == expected.location {
        return format!(
            "should enter face {face} facing {}; yours faces {}",
            expected.facing, actual.facing
        );
    } else if depth == 0 && actual_lane + lane == side - 1 {
        if transition.is_reversed() && net.part == Part::Two {
            "in reversed order; yours keeps the order".into()
        } else {
            "in the same order; yours reverses it".into()
        }
    } else if depth == 0 {
        format!(
            "at {}; yours is {} off along the edge",
            format_tile(expected),
            format_tiles((actual_lane - lane).abs())
        )
    } else if let Some(other_edge) = other_edge {
        format!("by its {entry_edge} edge; yours enters by its {other_edge} edge")
    } else if actual_lane == lane {
        format!("on its {entry_edge} edge; yours lands {} too far in", format_tiles(depth))
    } else {
        format!("at {}; yours lands at {}", format_tile(expected), format_tile(actual))
    };
    let facing = if actual.facing == expected.facing {
        String::new()
    } else {
        format!(", and faces {}", actual.facing)
    };
    format!("should enter face {face} {difference}{facing}")
}

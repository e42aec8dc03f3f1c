//! A part 2 solver with selectable faults, for trying `day22 diagnose`.
//!
//! Usage: `faulty_walker FAULT[+FAULT...] [FILE]`. A fault is `none`, a name from `day22::faults`, or:
//!
//! - `backwards-seam`: the seam between faces 2 and 5 is not reversed;
//! - `crash-at-seam`: it panics when leaving face 3 over a seam;
//! - `long-path`: it stops after 300 turns;
//! - `fixed-input`: it reads `input.txt`;
//! - `asserts-minimum`: it panics if the password is below 10000.

use std::{env, fs, io};

use day22::faults::{self, Fault};
use day22::{Facing, Instruction, Orientation, Part, Point2D, Puzzle};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let names = env::args().nth(1).ok_or("usage: faulty_walker FAULT[+FAULT...] [FILE]")?;
    let has_fault = |name| names.split('+').any(|listed| listed == name);
    let path = has_fault("fixed-input").then(|| "input.txt".into()).or(env::args().nth(2));
    let mut text = path.map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string)?;
    if let Some((end, _)) =
        text.match_indices(['L', 'R']).nth(300).filter(|_| has_fault("long-path"))
    {
        text.truncate(end);
    }
    let puzzle: Puzzle = text.parse()?;
    let cube = puzzle.cube()?;

    let wrong_start = Orientation {
        location: puzzle.start().location + Point2D::new(0, 1),
        facing: Facing::East,
    };
    let list_faults = || Fault::all().chain([Fault::StripsInput, Fault::WrongStart(wrong_start)]);
    let find_fault = |name| list_faults().find(|fault| fault.description()[0] == name);
    let mut faults: Vec<_> = names.split('+').filter_map(find_fault).collect();
    faults.retain(|&fault| fault != Fault::FinalNewline(Instruction::Left) || text.ends_with('\n'));
    let cross_edge = |exit: Orientation| {
        let face = cube.face_at(exit.location)?;
        let seam = face.transitions[exit.facing as usize];
        assert!(!(has_fault("crash-at-seam") && seam.from == 3), "no rule for this edge");
        let mut from = exit;
        if has_fault("backwards-seam") && matches!((seam.from, seam.to), (2, 5) | (5, 2)) {
            let lane = cube.along_edge(face, exit.facing, 0).location.distance(exit.location);
            from = cube.along_edge(face, exit.facing, cube.side() - 1 - lane as i32);
        }
        puzzle.ahead(from, if has_fault("other-part") { Part::One } else { Part::Two }).ok()?
    };
    let password = faults::password_with(&puzzle, &faults, cross_edge).ok_or("left the board")?;
    assert!(password >= 10_000 || !has_fault("asserts-minimum"), "the password is too low");
    println!("Part 2: {password}");
    Ok(())
}

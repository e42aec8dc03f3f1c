//! The states of the frontier, and the transitions on each pair of adjacent slots. The compiler
//! computes them.
//!
//! A state is a balanced sequence of brackets with gaps. The start is an opening bracket to the
//! left of slot 0.

pub(super) const SLOT_COUNT: usize = 7;

/// The index of a state. Arrays of 256 entries need no bounds checks.
pub(super) type State = u8;
pub(super) const STATE_COUNT: usize = 196;

/// All states, by their use of one pair of adjacent slots.
pub(super) struct Transitions {
    /// Two states that differ only in whether a fragment ends in the left or the right slot.
    pub(super) extensions: [[State; 2]; 46],
    /// A state that uses neither slot, and the one with a new fragment between them.
    pub(super) openings: [[State; 2]; 30],
    /// A state in which two fragments end in the slots, and the one in which they are joined.
    pub(super) joins: [[State; 2]; 44],
}

pub(super) struct Tables {
    /// For each state, one bit for each slot in which a fragment ends.
    pub(super) used_slots: [u8; STATE_COUNT],
    /// For each slot, the state whose only fragment runs from the start to that slot.
    pub(super) single_fragment_states: [State; SLOT_COUNT],
    /// Indexed by the left slot of the pair.
    pub(super) transitions: [Transitions; SLOT_COUNT - 1],
}

/// A state as a bit set: bit `slot` for an opening bracket, and bit `CLOSING + slot` for a closing one.
type Brackets = usize;
const CLOSING: usize = SLOT_COUNT;
const OPEN: Brackets = 1;
const CLOSE: Brackets = 1 << CLOSING;
const CODE_COUNT: usize = 1 << (2 * SLOT_COUNT);

pub(super) static TABLES: Tables = {
    const EMPTY: Transitions =
        Transitions { extensions: [[0; 2]; _], openings: [[0; 2]; _], joins: [[0; 2]; _] };
    let mut tables =
        Tables { used_slots: [0; _], single_fragment_states: [0; _], transitions: [EMPTY; _] };
    let (mut codes, mut states) = ([0; STATE_COUNT], [0; CODE_COUNT]);
    let (mut code, mut count) = (0, 0);
    while code < CODE_COUNT {
        if is_balanced(code) {
            (codes[count], states[code]) = (code, count as State);
            tables.used_slots[count] = ((code | code >> CLOSING) % CLOSE) as u8;
            count += 1;
        }
        code += 1;
    }
    assert!(count == STATE_COUNT);
    let mut slot = 0;
    while slot < SLOT_COUNT {
        tables.single_fragment_states[slot] = states[CLOSE << slot];
        if slot + 1 < SLOT_COUNT {
            fill_transitions(&mut tables.transitions[slot], slot, &codes, &states);
        }
        slot += 1;
    }
    tables
};

/// Lists the transitions on `slot` and `slot + 1`. `codes` and `states` are inverse mappings.
const fn fill_transitions(
    transitions: &mut Transitions,
    slot: usize,
    codes: &[Brackets; STATE_COUNT],
    states: &[State],
) {
    const MASK: Brackets = OPEN | CLOSE;
    let (mut state, mut extension_count, mut opening_count, mut join_count) = (0, 0, 0, 0);
    while state < STATE_COUNT {
        let code = codes[state];
        let (left, right) = (code >> slot & MASK, code >> (slot + 1) & MASK);
        let rest = code & !(MASK << slot | MASK << (slot + 1));
        match (left, right) {
            (0, 0) => {
                let opened = code | OPEN << slot | CLOSE << (slot + 1);
                transitions.openings[opening_count] = [state as State, states[opened]];
                opening_count += 1;
            }
            (_, 0) => {
                let moved = rest | left << (slot + 1);
                transitions.extensions[extension_count] = [state as State, states[moved]];
                extension_count += 1;
            }
            // The first is listed with its mirror image. The second would close a cycle.
            (0, _) | (OPEN, CLOSE) => {}
            _ => {
                // After `((` or `))`, the inner fragment's other end changes its direction.
                let joined = match (left, right) {
                    (OPEN, OPEN) => rest ^ MASK << find_mate(code, slot + 1),
                    (CLOSE, CLOSE) => rest ^ MASK << find_mate(code, slot),
                    _ => rest,
                };
                transitions.joins[join_count] = [state as State, states[joined]];
                join_count += 1;
            }
        }
        state += 1;
    }
    assert!(extension_count == transitions.extensions.len());
    assert!(opening_count == transitions.openings.len());
    assert!(join_count == transitions.joins.len());
}

/// 1 for an opening bracket in `slot`, -1 for a closing one, and 0 for none.
const fn get_depth_change(code: Brackets, slot: usize) -> isize {
    (code >> slot & 1) as isize - (code >> (CLOSING + slot) & 1) as isize
}

const fn is_balanced(code: Brackets) -> bool {
    if code & code >> CLOSING != 0 {
        return false;
    }
    let (mut depth, mut slot) = (1, 0);
    while slot < SLOT_COUNT && depth >= 0 {
        depth += get_depth_change(code, slot);
        slot += 1;
    }
    depth == 0
}

/// The slot of the bracket that matches the one in `slot`.
const fn find_mate(code: Brackets, mut slot: usize) -> usize {
    let direction = get_depth_change(code, slot);
    let mut depth = direction;
    while depth != 0 {
        slot = slot.wrapping_add_signed(direction);
        depth += get_depth_change(code, slot);
    }
    slot
}

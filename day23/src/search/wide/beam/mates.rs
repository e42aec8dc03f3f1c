//! The connectivity of a frontier: which ends belong to the same path fragment.

/// Set on an end if slopes forbid walking its fragment towards it.
const NOT_TOWARDS: u8 = 0x80;

/// For each slot of the frontier, the slot of its fragment's other end. An unused slot is its own mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Mates<const N: usize>(pub(crate) [u8; N]);

impl<const N: usize> Mates<N> {
    /// No fragments: the cycle is closed and the hike complete.
    pub(crate) const CLOSED: Self = {
        let mut mates = [0; N];
        let mut slot = 0;
        while slot < N {
            mates[slot] = slot as u8;
            slot += 1;
        }
        Self(mates)
    };

    /// Only the virtual corridor, with the start in slot 0 and the goal in slot 1.
    pub(crate) const fn initial(is_directed: bool) -> Self {
        let mut mates = Self::CLOSED;
        mates.0[0] = 1;
        mates.0[1] = if is_directed { NOT_TOWARDS } else { 0 };
        mates
    }

    #[inline(always)]
    pub(crate) const fn is_used(&self, slot: u8) -> bool {
        self.0[slot as usize] != slot
    }

    #[inline(always)]
    pub(crate) fn count_open_ends(&self) -> u8 {
        self.0.iter().zip(Self::CLOSED.0).map(|(&mate, slot)| u8::from(mate != slot)).sum()
    }

    #[inline(always)]
    const fn is_closed(&self) -> bool {
        let (mut slot, mut used) = (0, false);
        while slot < N {
            used |= self.is_used(slot as u8);
            slot += 1;
        }
        !used
    }

    /// The mates after connecting two slots through a junction, if they can still lead to a hike.
    ///
    /// If two, one or neither of the slots is in use, this joins two fragments, moves an end or starts a fragment.
    /// Connecting a slot to itself changes nothing.
    #[inline(always)]
    pub(crate) const fn connect(&self, a: u8, b: u8) -> Option<Self> {
        if a == b {
            return Some(*self);
        }
        let (mate_a, mate_b) = (self.0[a as usize], self.0[b as usize]);
        let (other_end_a, other_end_b) = (mate_a & !NOT_TOWARDS, mate_b & !NOT_TOWARDS);
        let towards_a = (self.0[other_end_a as usize] | mate_b) & NOT_TOWARDS;
        let towards_b = (self.0[other_end_b as usize] | mate_a) & NOT_TOWARDS;
        let disconnected = self.with_mate(a, a).with_mate(b, b);
        if other_end_a == b {
            return if disconnected.is_closed() { Some(disconnected) } else { None };
        }
        if self.is_closed() || towards_a & towards_b != 0 {
            return None;
        }
        Some(
            disconnected
                .with_mate(other_end_a, other_end_b | towards_a)
                .with_mate(other_end_b, other_end_a | towards_b),
        )
    }

    /// Changes one slot by a blend of all, which keeps the mates in vector registers.
    #[inline(always)]
    const fn with_mate(mut self, target_slot: u8, mate: u8) -> Self {
        let mut slot = 0;
        while slot < N {
            let mask = 0u8.wrapping_sub((Self::CLOSED.0[slot] == target_slot) as u8);
            self.0[slot] ^= (self.0[slot] ^ mate) & mask;
            slot += 1;
        }
        self
    }

    /// The mates after making a used slot's corridor one-way, if its fragment can still be walked.
    #[inline(always)]
    pub(crate) fn restrict_direction(self, slot: u8, is_outward: bool) -> Option<Self> {
        let mate = self.0[usize::from(slot)] & !NOT_TOWARDS;
        let (forbidden_end, allowed_end) = if is_outward { (mate, slot) } else { (slot, mate) };
        (self.0[usize::from(allowed_end)] & NOT_TOWARDS == 0)
            .then(|| self.with_mate(forbidden_end, allowed_end | NOT_TOWARDS))
    }
}

//! Ports: the points at which corridors attach to junctions.

use std::ops::{Index, IndexMut};

use common::ones;

/// One of the four sides of a junction. It can index a slice that has four items per junction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Port(u32);

impl Port {
    /// `direction` is the discriminant of a [`Facing`](common::Facing).
    #[inline(always)]
    pub(crate) fn new(junction: usize, direction: usize) -> Self {
        Self((4 * junction + direction) as u32)
    }

    /// The ports of a junction whose [`bit`](Self::bit)s are in `mask`.
    #[inline(always)]
    pub(crate) fn iter_mask(junction: usize, mask: u8) -> impl Iterator<Item = Self> {
        ones(mask.into()).map(move |direction| Self::new(junction, direction))
    }

    #[inline(always)]
    pub(crate) fn junction(self) -> usize {
        self.0 as usize / 4
    }

    #[inline(always)]
    pub(crate) fn direction(self) -> usize {
        self.0 as usize % 4
    }

    /// Its bit in a mask of its junction's ports.
    #[inline(always)]
    pub(crate) fn bit(self) -> u8 {
        1 << self.direction()
    }

    /// The inverse of [`index`](Self::index).
    #[inline(always)]
    pub(super) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

macro_rules! index_by_port {
    ($($table:ty),*) => {$(
        impl<T> Index<Port> for $table {
            type Output = T;

            #[inline(always)]
            fn index(&self, port: Port) -> &T {
                &self[port.index()]
            }
        }

        impl<T> IndexMut<Port> for $table {
            #[inline(always)]
            fn index_mut(&mut self, port: Port) -> &mut T {
                &mut self[port.index()]
            }
        }
    )*};
}
// A `Vec` has an `Index` of its own for whatever indexes a slice, which hides the slice's.
index_by_port!([T], Vec<T>);

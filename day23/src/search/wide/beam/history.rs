//! The back pointers of a beam's states, from which the best hike is reconstructed.
//!
//! Most states soon have no descendants, so the history stays small with garbage collection.

use crate::context::{MemoryBudget, MemoryReservation, try_reserve_capacity};
use crate::limits::Stop;

/// The index of a state's predecessor in the previous layer (28 bits), and the ports of its move (4).
pub(super) type BackPointer = u32;

pub(super) fn encode_pointer(predecessor: usize, ports: u8) -> BackPointer {
    (predecessor as u32) << 4 | u32::from(ports)
}

pub(super) struct History<'a> {
    pointers: Vec<BackPointer>,
    layer_starts: Vec<usize>,
    /// The number of pointers that are reserved.
    capacity: usize,
    reservation: MemoryReservation<'a>,
}

impl<'a> History<'a> {
    /// The capacity allows this many layers between two garbage collections.
    const LAYERS_PER_COLLECTION: usize = 16;

    pub(super) fn new(memory: &'a MemoryBudget) -> Self {
        Self {
            pointers: Vec::new(),
            layer_starts: Vec::new(),
            capacity: 0,
            reservation: memory.record_allocated(0),
        }
    }

    pub(super) fn push(
        &mut self,
        layer: impl ExactSizeIterator<Item = BackPointer>,
    ) -> Result<(), Stop> {
        let size = layer.len();
        if self.pointers.len() + size > self.capacity {
            if self.capacity >= Self::LAYERS_PER_COLLECTION * size {
                self.collect_garbage();
            }
            self.capacity = self
                .capacity
                .max(2 * self.pointers.len() + Self::LAYERS_PER_COLLECTION * size)
                .max(1 << 15);
            self.reservation.grow_to(
                (self.capacity + self.capacity / Self::LAYERS_PER_COLLECTION)
                    * size_of::<BackPointer>(),
            )?;
            try_reserve_capacity(&mut self.pointers, self.capacity)?;
        }
        self.layer_starts.push(self.pointers.len());
        self.pointers.extend(layer);
        Ok(())
    }

    /// The ports of each move up to `pointer`, which follows the last layer. The latest come first.
    pub(super) fn iter_moves(&self, mut pointer: BackPointer) -> impl Iterator<Item = u8> {
        self.layer_starts.iter().rev().map(move |start| {
            let predecessor = self.pointers[start + (pointer >> 4) as usize];
            std::mem::replace(&mut pointer, predecessor) as u8 & 15
        })
    }

    /// Removes the pointers that no state of the last layer reaches. It works backwards, and
    /// compacts the rest towards the end.
    fn collect_garbage(&mut self) {
        let mut kept_from = self.layer_starts[self.layer_starts.len() - 1];
        let (mut next_layer, mut end) = (kept_from..self.pointers.len(), kept_from);
        let mut new_indices = Vec::new();
        for layer in (0..self.layer_starts.len() - 1).rev() {
            let start = self.layer_starts[layer];
            new_indices.clear();
            new_indices.resize(end - start, 0u32);
            self.pointers[next_layer.clone()]
                .iter()
                .for_each(|&pointer| new_indices[pointer as usize >> 4] = 1);
            let mut count = 0;
            for (old_index, new_index) in new_indices.iter_mut().enumerate() {
                self.pointers[start + count] = self.pointers[start + old_index];
                count += std::mem::replace(new_index, count as u32) as usize;
            }
            for pointer in &mut self.pointers[next_layer] {
                *pointer = new_indices[*pointer as usize >> 4] << 4 | *pointer & 15;
            }
            self.pointers.copy_within(start..start + count, kept_from - count);
            (next_layer, end) = (kept_from - count..kept_from, start);
            kept_from -= count;
            self.layer_starts[layer] = kept_from;
        }
        self.pointers.drain(..kept_from);
        self.layer_starts.iter_mut().for_each(|start| *start -= kept_from);
    }
}

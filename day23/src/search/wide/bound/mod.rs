//! Upper bounds on the longest hike.

pub(crate) mod cut;

pub(crate) mod blossom_cuts;
pub(crate) mod dual;
pub(crate) mod subtour_cuts;

pub(crate) mod lp;

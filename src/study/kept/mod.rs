//! Analysis that outlives its search.

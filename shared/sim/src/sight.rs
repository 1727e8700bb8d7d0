//! What one aircraft can perceive of another.

crate::named_enum! {
    /// What hides an aircraft from its enemies.
    Visibility {
        /// Cloud, fog and ridges.
        LineOfSight = "line-of-sight",
        /// Nothing: everyone is told of every aircraft.
        All = "all",
    }
}

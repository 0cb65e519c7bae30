package player

// SummaryItem holds what the home page shows. It is derived from the other items, so
// it is never exported or imported, and may be rebuilt at any time.
const SummaryItem = "summary"

"""From a blow that lands to all that it does at once."""

"""From the start of a turn to a blow that lands."""

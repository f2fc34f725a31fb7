"""Forms for every write, drawn from the commands' declared fields."""

"""`2d6-injury`: soak throws and conditions, with no hit points. See docs/2d6-injury.md."""

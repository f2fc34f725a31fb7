"""The downtime screen."""

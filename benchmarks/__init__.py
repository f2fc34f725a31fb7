"""Speed, as ratios to yardsticks measured in the same run. See docs/performance.md."""

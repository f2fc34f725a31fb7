"""What every rule system shares: state, commands, events, `decide` and `evolve`. No I/O."""

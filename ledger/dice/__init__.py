"""Dice: what is thrown, where the faces come from, and how the ledger can prove its own."""

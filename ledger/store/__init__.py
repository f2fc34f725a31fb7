"""The campaign file: rows of bytes, append-only and hash-chained. It knows no rules."""

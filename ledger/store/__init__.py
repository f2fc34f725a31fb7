"""A campaign's rows of bytes, append-only and hash-chained, in a file or on a server. It knows no rules."""

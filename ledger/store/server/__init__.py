"""Campaigns on a PostgreSQL server. Only this package needs psycopg, and it is imported when first wanted."""

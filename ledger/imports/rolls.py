def import_rolls() -> None:
    raise NotImplementedError

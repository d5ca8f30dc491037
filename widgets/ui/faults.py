"""What a page says of an error that nobody foresaw."""


def cause_of(error: BaseException) -> str:
    """The exported site lacks some libraries, such as pandas, and that is no bug."""
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        return f"This needs the library {error.name}, which is not available here."
    return f"{type(error).__name__}: {error}"
